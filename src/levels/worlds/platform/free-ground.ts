import type { Point, Rectangle } from "../../../core/geometry.ts";
import type { Material, PlatformWorld } from "../../../platformer/index.ts";
import { objectsOf } from "../../markup/objects.ts";
import type { Level } from "../../model/level.ts";
import { extentOf, outlineOf } from "../../model/outline.ts";
import type { Size } from "../../reading/images.ts";

/** Each outweighs any distance, and those before it. */
const CRAMPED = 2 ** 32;
const HARMFUL = 2 ** 33;
const OUTSIDE = 2 ** 34;

/** How far down ground is looked for, in pixels. */
const DEEPEST = 1 << 15;

/** Places that are tried in full before a flawed one will do, as in a map that is all under water. */
const PATIENCE = 10_000;

function holds<Data>(
  { terrain }: PlatformWorld<Data>,
  material: Material,
  region: Rectangle,
): boolean {
  return terrain.read(region, { material, plane: 0 }).words.some(Boolean);
}

/** Whether a hull that drops straight down meets nothing before it leaves the terrain. */
export function isOverPit<Data>(world: PlatformWorld<Data>, hull: Rectangle): boolean {
  const { terrain } = world;
  const height = Math.max(1, terrain.y + terrain.height - hull.y + 1);
  if (height > DEEPEST) return false;
  const below = { ...hull, height };
  // One-way platforms and springs catch it too, though they are not solid.
  const catches = ({ x, y, width, height }: Rectangle): boolean =>
    x < hull.x + hull.width && x + width > hull.x && y + height > hull.y;
  return (
    !world.overlapsSolid(hull.x, hull.y, hull.width, height) &&
    !holds(world, "oneWay", below) &&
    !holds(world, "water", below) &&
    ![...world.solids].some(catches)
  );
}

/**
 * The corner of a free place where a hull stands on something: the nearest to `near`, or without
 * that the one furthest left. Only the tops of tiles and objects are tried, so empty space is free.
 */
export function findFreeGround<Data>(
  level: Level,
  world: PlatformWorld<Data>,
  { width, height }: Size,
  near?: Point,
): Point | undefined {
  const { bounds } = level;
  // Reading one-ways is slow, and this is asked of every tile of scenery.
  const hasOneWays = world.terrain.count({ material: "oneWay" }) > 0;
  const bears = (x: number, y: number, depth: number): boolean =>
    world.overlapsSolid(x, y, width, depth) ||
    (hasOneWays && holds(world, "oneWay", { x, y, width, height: depth }));
  const isHarmful = (x: number, y: number): boolean =>
    holds(world, "hurt", { x, y, width, height }) || holds(world, "water", { x, y, width, height });
  const isRoomy = (x: number, y: number): boolean =>
    !world.overlapsSolid(x, y - height, width * 3, height) ||
    !world.overlapsSolid(x - width * 2, y - height, width * 3, height);

  let best: Point | undefined;
  let bestCost = Infinity;
  let bestDistance = Infinity;
  let tried = 0;
  const consider = (middle: number, top: number, depth: number): void => {
    const distance = near
      ? Math.abs(middle - near.x) + Math.abs(top - near.y)
      : middle - bounds.x + (bounds.y + bounds.height - top) / 4;
    if (distance >= (tried < PATIENCE ? bestCost : bestDistance)) return;
    const x = Math.round(middle - width / 2);
    const from = Math.floor(top);
    if (world.overlapsSolid(x, from - height, width, height)) return;
    let [clear, blocked] = [0, Math.min(Math.ceil(depth) + 1, DEEPEST)];
    if (!bears(x, from, blocked)) return;
    while (blocked - clear > 1) {
      const between = (clear + blocked) >> 1;
      if (bears(x, from, between)) blocked = between;
      else clear = between;
    }
    tried++;
    const y = from + clear - height;
    let cost = distance;
    if (y < bounds.y) cost += OUTSIDE;
    if (!isRoomy(x, y)) cost += CRAMPED;
    if (cost < bestCost && isHarmful(x, y)) cost += HARMFUL;
    if (cost < bestCost) [best, bestCost, bestDistance] = [{ x, y }, cost, distance];
  };

  for (const layer of level.layers) {
    if (layer.kind !== "tiles" || layer.solid === false) continue;
    for (let at = 0; at < layer.count; at++) {
      const tile = level.tiles[layer.tile[at]];
      consider(layer.x[at] + tile.width / 2, layer.y[at], tile.height);
    }
  }
  for (const object of objectsOf(level)) {
    const box = extentOf(outlineOf(object));
    consider(box.x + Math.min(width, box.width / 2), box.y, box.height);
    consider(box.x + box.width / 2, box.y, box.height);
  }
  return best;
}
