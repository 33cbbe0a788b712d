import { Mask } from "abut";
import { box, CollisionWorld, capsule, circle, pixels, polygon, segment } from "abut/collision";

export const circleAt = (x, y, radius) => ({ shape: circle(radius), x, y });

export const boxAt = (left, top, right, bottom) => ({
  shape: box(right - left, bottom - top),
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

export const points = (...numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, at) => ({
    x: numbers[2 * at],
    y: numbers[2 * at + 1],
  }));

export const outline = (...numbers) => polygon(points(...numbers));

/** A world of ten flush tiles, from (0, 10) to (100, 20). */
export function tiledFloor({ reversed = false, isStatic = true } = {}) {
  const world = new CollisionWorld();
  for (let index = 0; index < 10; index++) {
    const x = 5 + 10 * (reversed ? 9 - index : index);
    world.add({ shape: box(10, 10), x, y: 15, static: isStatic });
  }
  return world;
}

/** The names of the events that a world or a collider gets from now on. */
export function recordEventNames(source) {
  const names = [];
  for (const name of ["enter", "stay", "exit"]) source.on(name, () => names.push(name));
  return names;
}

/** Returns a list to which every event adds a line such as "enter 1 2". */
export function recordEvents(world) {
  const log = [];
  for (const event of ["enter", "stay", "exit"]) {
    world.on(event, (a, b) => log.push(`${event} ${a.id} ${b.id}`));
  }
  return log;
}

/** Corners around the origin. They are rational points of a circle, so every engine agrees. */
function around(random, count, radiusOf) {
  const corners = Array.from({ length: count }, (_, index) => {
    const quarters = (4 * (index + random.between(0, 0.7))) / count;
    const t = quarters % 1;
    let [x, y] = [(1 - t * t) / (1 + t * t), (2 * t) / (1 + t * t)];
    for (let turns = 1; turns <= quarters; turns++) [x, y] = [-y, x];
    const radius = radiusOf();
    return { x: x * radius, y: y * radius };
  });
  return random.chance(0.5) ? corners : corners.reverse();
}

/** Makers of random shapes some 20 pixels across, by kind. */
export const shapeMakers = {
  circle: (random) => circle(random.between(1, 12)),
  box: (random) => box(random.between(1, 24), random.between(1, 24)),
  capsule: (random) => capsule(random.between(1, 24), random.between(1, 24)),
  segment: (random) => segment(...points(...[0, 0, 0, 0].map(() => random.between(-12, 12)))),
  convex: (random) => {
    const radius = random.between(3, 12);
    return polygon(around(random, random.whole(3, 8), () => radius));
  },
  concave: (random) => polygon(around(random, random.whole(5, 11), () => random.between(2, 14))),
  pixels: (random) => {
    const density = random.between(0.2, 0.9);
    return pixels(Mask.from(random.whole(2, 8), random.whole(2, 8), () => random.chance(density)));
  },
};

export const kinds = Object.keys(shapeMakers);

export function randomPlacement(random, spread, kind = random.pick(kinds)) {
  const turns = kind !== "pixels" && random.chance(0.6);
  return {
    shape: shapeMakers[kind](random),
    x: random.between(-spread, spread),
    y: random.between(-spread, spread),
    angle: turns ? random.between(-7, 7) : 0,
    offset: random.chance(0.4) ? { x: random.between(-4, 4), y: random.between(-4, 4) } : undefined,
  };
}
