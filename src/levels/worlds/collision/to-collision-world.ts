import { CollisionWorld, type Placement } from "../../../collision/index.ts";
import type { Rectangle } from "../../../core/geometry.ts";
import type { Material } from "../../../platformer/index.ts";
import { findStartObject } from "../../markup/objects.ts";
import { decideMaterials, type MaterialOptions, type Verdict } from "../../markup/rules.ts";
import type { Level, LevelObject, ObjectLayer, TileLayer } from "../../model/level.ts";
import { flipping, Masks } from "../../pixels/masks.ts";
import type { Survey } from "../platform/terrain.ts";
import { mergeRectangles } from "./merge-rectangles.ts";
import { placementsOfObjects, placementsOfPatch } from "./placements.ts";

/**
 * The bits that `toCollisionWorld` sets in a collider's `category`, beside the default 1: one for
 * each of its materials, or `marker` for an object of none. One-ways of any direction have
 * `oneWay`. Lower bits are left to the game.
 */
export const LevelCategory: Readonly<
  Record<Exclude<Material, "oneWayLeft" | "oneWayDown" | "oneWayRight"> | "marker", number>
> = {
  solid: 1 << 24,
  ice: 1 << 25,
  oneWay: 1 << 26,
  water: 1 << 27,
  ladder: 1 << 28,
  hurt: 1 << 29,
  marker: 1 << 30,
};

type Add = (placement: Placement, category: number, data: LevelObject | TileLayer) => void;

/**
 * A world of a level's tiles and objects, all static, for a game seen from above. What is solid or
 * ice blocks; other materials, and objects that mark an area, are triggers. Each collider's `data`
 * is the object or tile layer that it came from, and `Data` is the type of what the caller adds.
 * Throws a `LevelError` if a shape is over the limits.
 */
export function toCollisionWorld<Data = never>(
  level: Level,
  options: MaterialOptions = {},
): CollisionWorld<Data | LevelObject | TileLayer> {
  const decide = decideMaterials(level, options, true);
  const survey = { level, decide, masks: new Masks(level) };
  const world = new CollisionWorld<Data | LevelObject | TileLayer>();
  const add: Add = (placement, category, data) => {
    const trigger = (category & (LevelCategory.solid | LevelCategory.ice)) === 0;
    world.add({ ...placement, static: true, trigger, category, data });
  };
  const start = findStartObject(level);
  for (const layer of level.layers) {
    if (layer.kind === "tiles") addTiles(survey, layer, add);
    if (layer.kind === "objects") addObjects(survey, layer, start, add);
  }
  return world;
}

/** What one kind of tile becomes, measured from its corner: a rectangle to merge, or shapes. */
interface Stamp {
  category: number;
  rectangle?: Rectangle;
  placements: Placement[];
}

function addTiles(survey: Survey, layer: TileLayer, add: Add): void {
  const stamps = new Map<number, Stamp>();
  const byCategory = new Map<number, Rectangle[]>();
  for (let at = 0; at < layer.count; at++) {
    const key = layer.tile[at] * 256 + layer.flips[at];
    const stamp = stamps.get(key) ?? stampOf(survey, layer, at);
    stamps.set(key, stamp);
    const { category, rectangle, placements } = stamp;
    const x = Math.round(layer.x[at]);
    const y = Math.round(layer.y[at]);
    for (const own of placements) add({ ...own, x: x + own.x, y: y + own.y }, category, layer);
    if (!rectangle) continue;
    const rectangles = byCategory.get(category) ?? [];
    rectangles.push({ ...rectangle, x: x + rectangle.x, y: y + rectangle.y });
    byCategory.set(category, rectangles);
  }
  for (const [category, rectangles] of byCategory) {
    for (const merged of mergeRectangles(rectangles).flatMap(placementsOfPatch)) {
      add(merged, category, layer);
    }
  }
}

function stampOf({ level, decide, masks }: Survey, layer: TileLayer, at: number): Stamp {
  const tile = level.tiles[layer.tile[at]];
  const flips = layer.flips[at];
  const verdict = decide(layer, tile);
  const category = categoryOf(verdict);
  if (verdict.materials.length === 0) return { category, placements: [] };
  const patch = masks.ofTile(tile, flips, verdict);
  if (!patch.mask) return { category, rectangle: patch, placements: [] };
  // Shapes are smooth to slide along, where pixels are stairs.
  const isDrawn = tile.shapes.length > 0 && !tile.mask;
  const exact = isDrawn ? placementsOfObjects(tile.shapes, flipping(tile, flips)) : undefined;
  return { category, placements: exact ?? placementsOfPatch(patch) };
}

function addObjects(
  survey: Survey,
  layer: ObjectLayer,
  start: LevelObject | undefined,
  add: Add,
): void {
  const scrolls = layer.parallax.x !== 1 || layer.parallax.y !== 1;
  for (const object of layer.objects) {
    const verdict = survey.decide(layer, object);
    const isMarker = verdict.materials.length === 0;
    // No trigger comes of the start, a path, far scenery or what the caller called decoration.
    const marksNothing =
      object === start || object.shape === "polyline" || scrolls || verdict.rule === 1;
    if (isMarker && marksNothing) continue;
    // A solid tile object blocks with its tile's outline; a marker is its whole box.
    const isPicture = object.mask || (object.shape === "tile" && !isMarker);
    const exact = isPicture ? undefined : placementsOfObjects([object]);
    for (const placement of exact ?? placementsOfPatch(survey.masks.ofObject(object, verdict))) {
      add(placement, categoryOf(verdict), object);
    }
  }
}

function categoryOf({ materials }: Verdict): number {
  const bitOf: Partial<Record<Material, number>> = LevelCategory;
  const bits = materials.reduce(
    (sofar, material) => sofar | (bitOf[material] ?? LevelCategory.oneWay),
    0,
  );
  return 1 | (bits || LevelCategory.marker);
}
