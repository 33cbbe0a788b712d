// Scenes for WalkMap, and slow answers that ask only the collision world.
import { Mask } from "abut";
import { box, CollisionWorld, capsule, circle, pixels, polygon, segment } from "abut/collision";

export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);
export const lengthOf = (path) =>
  path.slice(1).reduce((sum, point, index) => sum + distance(path[index], point), 0);

export function addBox(world, x, y, width, height, options) {
  const centre = { x: x + width / 2, y: y + height / 2 };
  return world.add({ shape: box(width, height), ...centre, static: true, ...options });
}

/** Walks a path with `move`. Returns what it hit. */
export function hitsAlong(world, radius, path) {
  const body = world.add({ shape: circle(radius), ...path[0] });
  const hits = path.slice(1).flatMap(({ x, y }) => world.move(body, x - body.x, y - body.y).hits);
  world.remove(body);
  return hits.map(({ collider, x, y }) => ({ id: collider.id, x, y }));
}

const cornersOfBox = (width, height) =>
  [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((y) => ({ x: x * width, y: y * height })));

/** A random static, whose `data` holds its corners and their roundness for the reference. */
export function addRandomShape(world, random, bounds) {
  const size = () => random.between(4, 60);
  const [width, height] = [size(), size()];
  const round = Math.min(width, height) / 2;
  const star = Array.from({ length: 6 }, (_, index) => {
    const reach = random.between(5, 35);
    return { x: Math.cos(index) * reach, y: Math.sin(index) * reach };
  });
  const makeMask = () => {
    const mask = Mask.from(3, 2, (x, y) => x === 0 || y === 0);
    const corners = [0, 0, 3, 0, 3, 1, 1, 2, 0, 2].flatMap((x, at, all) =>
      at % 2 ? [] : { x, y: all[at + 1] },
    );
    return [pixels(mask), corners, 0];
  };
  const [shape, corners, roundness] = random.pick([
    () => [box(width, height), cornersOfBox(width, height), 0],
    () => [circle(round), [{ x: 0, y: 0 }], round],
    () => [capsule(width, height), cornersOfBox(width - 2 * round, height - 2 * round), round],
    () => [polygon(star), star, 0],
    () => [segment(star[0], star[3]), [star[0], star[3]], 0],
    makeMask,
  ])();
  const angle = shape.kind === "pixels" || random.chance(0.3) ? 0 : random.between(0, 7);
  const data = { corners, roundness };
  return world.add({ shape, ...randomPoint(random, bounds), angle, static: true, data });
}

export function addRandomTile(world, random, bounds, size = 16) {
  const x = bounds.x + random.whole(0, bounds.width / size - 1) * size;
  const y = bounds.y + random.whole(0, bounds.height / size - 1) * size;
  return addBox(world, x, y, size, size, {
    data: { corners: cornersOfBox(size, size), roundness: 0 },
  });
}

export function randomPoint(random, { x, y, width, height }) {
  return { x: x + random.between(0, width), y: y + random.between(0, height) };
}

/** Odd seeds give tiles, with gaps that some of the radii fit exactly, and even ones any shapes. */
export function randomScene(seed, random, crowding = 1) {
  const world = new CollisionWorld();
  const bounds = { x: -64, y: 32, width: 192, height: 160 };
  const isTiled = seed % 2 === 1;
  const add = () => (isTiled ? addRandomTile : addRandomShape)(world, random, bounds);
  for (let count = (isTiled ? 30 : 10) * crowding; count > 0; count--) add();
  const radius = isTiled ? random.pick([3, 8, 8, 8 * Math.SQRT2]) : random.between(1, 10);
  return { world, bounds, radius, add };
}

export function fits({ world, bounds, radius }, { x, y }) {
  const slack = 1e-9;
  const isWithin = (value, start, size) =>
    value >= start + radius - slack && value <= start + size - radius + slack;
  if (!isWithin(x, bounds.x, bounds.width) || !isWithin(y, bounds.y, bounds.height)) return false;
  return world.overlapping({ shape: circle(radius), x, y }).every((found) => !found.static);
}

export function randomFreePoint(scene, random) {
  for (;;) {
    const point = randomPoint(random, scene.bounds);
    if (fits(scene, point)) return point;
  }
}

/** Dijkstra's search over a ring of points round every corner. Returns the distance to any point. */
export function referenceFrom(scene, start, sides = 16) {
  const { world, radius } = scene;
  const shape = circle(radius);
  const ring = world.colliders().flatMap(({ x, y, angle, data }) =>
    data.corners.flatMap((corner) =>
      Array.from({ length: sides }, (_, side) => {
        const reach = (radius + data.roundness) / Math.cos(Math.PI / sides);
        const turn = angle + ((side + 0.5) * 2 * Math.PI) / sides;
        return {
          x: x + corner.x * Math.cos(angle) - corner.y * Math.sin(angle) + reach * Math.cos(turn),
          y: y + corner.x * Math.sin(angle) + corner.y * Math.cos(angle) + reach * Math.sin(turn),
          cost: Infinity,
        };
      }),
    ),
  );
  const sees = (a, b) => {
    const maxDistance = distance(a, b);
    if (maxDistance === 0) return true;
    return !world.shapeCast({ shape, x: a.x, y: a.y }, b.x - a.x, b.y - a.y, { maxDistance });
  };
  const waiting = [{ ...start, cost: 0 }, ...ring.filter((point) => fits(scene, point))];
  const settled = [];
  while (waiting.sort((a, b) => b.cost - a.cost || 0).at(-1)?.cost < Infinity) {
    const from = waiting.pop();
    settled.push(from);
    for (const to of waiting) {
      const cost = from.cost + distance(from, to);
      if (cost < to.cost && sees(from, to)) to.cost = cost;
    }
  }
  return (goal) =>
    Math.min(
      ...settled.map((from) => (sees(from, goal) ? from.cost + distance(from, goal) : Infinity)),
    );
}
