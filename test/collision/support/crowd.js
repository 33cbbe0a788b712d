// A crowd that chases a point with `move` alone, among pillars, and packs tight.
import { box, CollisionWorld, capsule, circle } from "abut/collision";
import { seededRandom } from "../../support/random.js";
import { outline } from "./builders.js";

const SPACING = 16;
const SPEED = 0.5;
const SHAPES = {
  circles: [circle(4)],
  boxes: [box(8, 8)],
  mixed: [circle(4), box(7, 5), capsule(4, 9), outline(-4, 4, 0, 1, 4, 4, 0, -4)],
};
export const crowdKinds = Object.keys(SHAPES);

/**
 * Runs a square of `side` by `side` chasers. Returns how many pairs ever overlapped at a step, the
 * number of hits, and their mean distance from the point at the end, as a share of that at the start.
 */
export function packCrowd({ kind, side, ticks, origin = 0, seed = 1 }) {
  const random = seededRandom(seed);
  const world = new CollisionWorld();
  const chasers = [];
  for (let index = 0; index < side * side; index++) {
    const [column, row] = [index % side, Math.floor(index / side)];
    const [x, y] = [column, row].map(
      (at) => origin + SPACING * (at - side / 2) + random.between(0, 2),
    );
    const shape = random.pick(SHAPES[kind]);
    const angle = kind === "mixed" ? random.between(0, 7) : 0;
    if (column % 8 === 2 && row % 8 === 2) world.add({ shape: box(9, 9), x, y, static: true });
    else chasers.push(world.add({ shape, x, y, angle }));
  }
  const measureSpread = () =>
    chasers.reduce((sum, { x, y }) => sum + Math.hypot(x - origin, y - origin), 0);
  const spreadAtStart = measureSpread();
  let overlapping = 0;
  let hits = 0;
  world.on("enter", () => overlapping++);
  for (let tick = 0; tick < ticks; tick++) {
    const [targetX, targetY] = [Math.cos, Math.sin].map((wave) => origin + side * wave(tick / 40));
    for (const chaser of chasers) {
      const [dx, dy] = [targetX - chaser.x, targetY - chaser.y];
      const scale = SPEED / Math.hypot(dx, dy);
      hits += world.move(chaser, dx * scale, dy * scale).hits.length;
    }
    world.step();
  }
  return { overlapping, hits, spread: measureSpread() / spreadAtStart };
}
