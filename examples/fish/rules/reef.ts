import type { Point } from "abut";
import { box, type CollisionWorld, polygon } from "abut/collision";
import type { Random } from "../../common/random.ts";
import outlines from "../rocks.json";
import { ROCK } from "./species.ts";

/** The water runs from the surface, at y = 0, down to the sand. */
export const WIDTH = 2048;
export const DEPTH = 520;

/** Each rock stands in the sand. Its art is painted from the same outline. */
export const ROCKS = (
  [
    ["spire", -40],
    ["mound", 210],
    ["tower", 520],
    ["boulder", 690],
    ["table", 1090],
    ["boulder", 1330],
    ["spire", 1480],
    ["mound", 1660],
    ["tower", 1940],
  ] as const
).map(([name, x]) => {
  const corners = outlines[name].split(" ").map((pair) => {
    const [x, y] = pair.split(",").map(Number);
    return { x, y };
  });
  return { name, corners, x, y: DEPTH + 8 - Math.max(...corners.map(({ y }) => y)) };
});

/** For each column, the depth of a gentle slope that clears every rock. */
const SKYLINE = Array.from({ length: WIDTH }, (_, column) => {
  const over = ({ corners, x, y }: (typeof ROCKS)[number]) =>
    corners.map((corner) => y + corner.y + Math.abs(x + corner.x - column) * 0.9);
  return Math.min(DEPTH, ...ROCKS.flatMap(over));
});

/** How much of the sea's depth is open water, at and near an x. */
export function openShare(x: number): number {
  return SKYLINE[Math.min(Math.max(Math.floor(x), 0), WIDTH - 1)] / DEPTH;
}

/** Adds the rocks, and four walls around the water. */
export function addReef<Data>(world: CollisionWorld<Data>): void {
  const solid = { static: true, category: ROCK };
  for (const { corners, x, y } of ROCKS) world.add({ ...solid, shape: polygon(corners), x, y });
  const across = box(WIDTH + 200, 100);
  const down = box(100, DEPTH);
  world.add({ ...solid, shape: across, x: WIDTH / 2, y: -50 });
  world.add({ ...solid, shape: across, x: WIDTH / 2, y: DEPTH + 50 });
  world.add({ ...solid, shape: down, x: -50, y: DEPTH / 2 });
  world.add({ ...solid, shape: down, x: WIDTH + 50, y: DEPTH / 2 });
}

/** The options of a move or a query that only rocks should stop. */
export const ROCKS_ONLY = { collidesWith: ROCK };

/** A place with `radius` of open water around it, at least `distance` to one side of `from`. */
export function findOpenWater<Data>(
  world: CollisionWorld<Data>,
  random: Random,
  radius: number,
  from: Point,
  distance: number,
): Point {
  for (;;) {
    const x = random.between(0, WIDTH);
    const y = random.between(0, DEPTH);
    if (Math.abs(x - from.x) < distance) continue;
    if (!world.nearest(x, y, { ...ROCKS_ONLY, maxDistance: radius })) return { x, y };
  }
}
