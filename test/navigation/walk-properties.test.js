// Set SEEDS to try more scenes than the usual few.
import { circle } from "abut/collision";
import { WalkMap } from "abut/navigation";
import { expect, it } from "vitest";
import { seededRandom } from "../support/random.js";
import {
  distance,
  fits,
  hitsAlong,
  lengthOf,
  randomFreePoint,
  randomPoint,
  randomScene,
  referenceFrom,
} from "./support/walks.js";

/** Going round a circle by eighths of a turn is this much longer than the arc. */
const OCTAGON = (8 * Math.tan(Math.PI / 8)) / Math.PI;

function forScenes(title, usual, check, crowding) {
  const seeds = Array.from({ length: Number(process.env.SEEDS ?? usual) }, (_, seed) => seed);
  it.each(seeds)(`${title}, seed %i`, (seed) => {
    const random = seededRandom(seed);
    const scene = randomScene(seed, random, crowding);
    const { world, bounds, radius } = scene;
    check({ ...scene, ground: new WalkMap(world, { bounds, radius }) }, random);
  });
}

/** A free point against a wall or in a crevice, where a body that was pushed about ends up. */
function pressedPoint(scene, random) {
  const { world, radius } = scene;
  for (;;) {
    const body = world.add({ shape: circle(radius), ...randomFreePoint(scene, random) });
    world.move(body, random.between(-60, 60), random.between(-60, 60));
    world.remove(body);
    if (fits(scene, body)) return { x: body.x, y: body.y };
  }
}

forScenes(
  "finds a clear path wherever the reference does, and about as short",
  4,
  (scene, random) => {
    const { world, radius, ground } = scene;
    const from = randomFreePoint(scene, random);
    const reference = referenceFrom(scene, from);
    for (let trip = 0; trip < 20; trip++) {
      const to = randomFreePoint(scene, random);
      const path = ground.findPath(from, to);
      expect(path ? lengthOf(path) : Infinity).toBeLessThanOrEqual(reference(to) * OCTAGON);
      if (!path) continue;
      expect([path[0], path.at(-1)]).toEqual([from, to]);
      expect(hitsAlong(world, radius, path)).toEqual([]);
      expect(path.filter((point) => !fits(scene, point))).toEqual([]);
    }
  },
);

forScenes(
  "finds a way back from wherever a body can be pushed",
  8,
  (scene, random) => {
    const { world, radius, ground } = scene;
    for (let trip = 0; trip < 10; trip++) {
      const home = randomFreePoint(scene, random);
      const body = world.add({ shape: circle(radius), ...home });
      for (let push = 0; push < 12; push++) {
        const { hits } = world.move(body, random.between(-25, 25), random.between(-25, 25));
        // The world has no wall at the bounds.
        if (![...hits, body].every((point) => fits(scene, point))) break;
        for (const path of [ground.findPath(body, home), ground.findPath(home, body)]) {
          expect(path).toBeDefined();
          body.set({ trigger: true });
          expect(hitsAlong(world, radius, path)).toEqual([]);
          body.set({ trigger: false });
        }
      }
      world.remove(body);
    }
  },
  1.5,
);

forScenes("gives the same answers after updates as a new map, to the bit", 8, (scene, random) => {
  const { world, bounds, radius, ground, add } = scene;
  const goal = randomPoint(random, bounds);
  const field = ground.flowTo(goal);
  // Tile centres make for many ties.
  const place = () => {
    const { x, y } = randomPoint(random, bounds);
    return { x: Math.floor(x / 16) * 16 + 8, y: Math.floor(y / 16) * 16 + 8 };
  };
  for (let change = 0; change < 6; change++) {
    const collider = random.pick(world.colliders());
    let area = collider.bounds;
    random.pick([
      () => {
        area = add().bounds;
      },
      () => world.remove(collider),
      () => collider.set({ trigger: !collider.trigger }),
      () => collider.set(place()),
    ])();
    ground.update(area);
    const rebuilt = new WalkMap(world, { bounds, radius });
    const rebuiltField = rebuilt.flowTo(goal);
    for (let trip = 0; trip < 10; trip++) {
      const [from, to, options] = [place(), place(), { nearest: trip === 0 }];
      expect(ground.findPath(from, to, options)).toEqual(rebuilt.findPath(from, to, options));
      const [now, anew] = [field, rebuiltField].map((one) => {
        const out = { distance: one.distance(from.x, from.y) };
        return [one.steer(from.x, from.y, out), out];
      });
      expect(now).toEqual(anew);
    }
  }
});

forScenes(
  "goes no farther from a goal than any point that can be reached",
  6,
  (scene, random) => {
    const { world, bounds, radius, ground } = scene;
    const from = randomFreePoint(scene, random);
    const reachable = Array.from({ length: 150 }, () => pressedPoint(scene, random)).filter(
      (point) => ground.findPath(from, point),
    );
    for (let trip = 0; trip < 10; trip++) {
      const to = randomPoint(random, { ...bounds, x: bounds.x - 30 });
      const path = ground.findPath(from, to, { nearest: true });
      expect(hitsAlong(world, radius, path)).toEqual([]);
      const least = Math.min(...[from, ...reachable].map((point) => distance(point, to)));
      expect(distance(path.at(-1), to)).toBeLessThanOrEqual(least + 1e-6);
    }
  },
  1.5,
);

forScenes("steers a body to the goal in about the field's distance", 8, (scene, random) => {
  const { world, radius, ground } = scene;
  const speed = 1.5;
  const goal = pressedPoint(scene, random);
  const field = ground.flowTo(goal);
  const heading = { x: 0, y: 0 };
  for (let trip = 0; trip < 8; trip++) {
    const from = pressedPoint(scene, random);
    const path = ground.findPath(from, goal);
    const way = field.distance(from.x, from.y);
    expect(way < Infinity).toBe(path !== undefined);
    if (!path) continue;
    expect(way).toBeGreaterThan(lengthOf(path) - 1e-6);
    expect(way).toBeLessThan(lengthOf(path) + 2 * radius + 10);
    const body = world.add({ shape: circle(radius), ...from });
    for (let ticks = (way * 1.1) / speed + 10; ticks > 0 && distance(body, goal) > speed; ticks--) {
      field.steer(body.x, body.y, heading);
      world.move(body, heading.x * speed, heading.y * speed);
    }
    expect(distance(body, goal)).toBeLessThanOrEqual(speed);
    world.remove(body);
  }
});
