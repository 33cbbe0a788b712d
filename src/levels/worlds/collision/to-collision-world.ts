import { CollisionWorld, type Placement } from "../../../collision/index.ts";
import { oneOf, refuse } from "../../../core/checks.ts";
import type { Edge } from "../../../platformer/index.ts";
import { FloorCells } from "../../markup/floor-cells.ts";
import { findStartObject } from "../../markup/objects.ts";
import type { MaterialOptions } from "../../markup/rules.ts";
import type { Level, LevelObject, ObjectLayer, TileLayer } from "../../model/level.ts";
import { newObject } from "../../reading/defaults.ts";
import { bordersOf } from "../borders.ts";
import { noteSource, type Survey, surveyOf } from "../survey.ts";
import { categoryOf, levelCollider } from "./categories.ts";
import { LevelShapes, moved, type Stamp } from "./level-shapes.ts";
import { RectangleMerger } from "./merge-rectangles.ts";
import { weightOf } from "./placements.ts";

/** What `toCollisionWorld` takes. The result of `guessMarkup` will do. */
export interface CollisionLevelOptions extends MaterialOptions {
  /** The edges of the map that can be passed. Default: none if `view` is `"topDown"`, and else all. */
  open?: readonly Edge[];
  /**
   * The layers, by name, that walkers keep to: a wall goes round the cells that have a tile or a
   * tile object on any of them. Default: none, and empty cells can be walked on.
   */
  floors?: readonly string[];
}

type Add = (placement: Placement, category: number, data: LevelObject | TileLayer) => void;
/** Adds colliders that have been counted, so that a level over the limit is refused before any. */
type Plan = (add: Add) => void;

const EDGES: readonly Edge[] = ["top", "right", "bottom", "left"];

/**
 * A world of a level's tiles and objects, all static, for a game seen from above. What is solid or
 * ice blocks; other materials, and objects that mark an area, are triggers. Each collider's `data`
 * is the object or tile layer that it came from, and `Data` is the type of what the caller adds.
 * With `view: "topDown"`, the map's edges are walls and art gets smooth shapes to slide along.
 * Throws a `LevelError` if a shape, or the number of colliders, is over the limits.
 */
export function toCollisionWorld<Data = never>(
  level: Level,
  options: CollisionLevelOptions = {},
): CollisionWorld<Data | LevelObject | TileLayer> {
  const survey = surveyOf(level, options, true);
  const shapes = shapesFor(survey, options);
  const edges = planEdges(level, shapes, options);
  const floorEdge = planFloorEdge(level, shapes, options);
  const start = findStartObject(level);
  const plans = level.layers.flatMap((layer) => {
    if (layer.kind === "image") return [];
    return layer.kind === "tiles"
      ? planTiles(shapes, layer)
      : planObjects(survey, shapes, layer, start);
  });
  const world = new CollisionWorld<Data | LevelObject | TileLayer>();
  for (const plan of [...plans, edges, floorEdge]) {
    plan((placement, category, data) => world.add(levelCollider(placement, category, data)));
  }
  noteSource(world, level, options);
  return world;
}

export function shapesFor(survey: Survey, { view, tileShape }: MaterialOptions): LevelShapes {
  return new LevelShapes(survey, view === "topDown" && tileShape !== "pixels");
}

function planTiles(shapes: LevelShapes, layer: TileLayer): Plan {
  const { count, tile, flips, x, y } = layer;
  const stamps: Stamp[][] = [];
  const mergers = new Map<number, RectangleMerger>();
  /** The indexes of the tiles that are not rectangles. */
  const shaped: number[] = [];
  let category = 0;
  let merger = new RectangleMerger();
  for (let at = 0; at < count; at++) {
    stamps[tile[at]] ??= [];
    const variants = stamps[tile[at]];
    variants[flips[at]] ??= shapes.ofTile(layer, tile[at], flips[at]);
    const stamp = variants[flips[at]];
    const { rectangle, placements } = stamp;
    if (placements.length > 0) {
      shapes.spend(placements.length);
      shaped.push(at);
    }
    if (!rectangle) continue;
    if (stamp.category !== category) {
      category = stamp.category;
      merger = mergers.get(category) ?? new RectangleMerger();
      mergers.set(category, merger);
    }
    const before = merger.count;
    const left = Math.round(x[at]) + rectangle.x;
    merger.add(left, Math.round(y[at]) + rectangle.y, rectangle.width, rectangle.height);
    if (merger.count === before) continue;
    shapes.check([...mergers.values()].reduce((sum, each) => sum + each.count, 0));
  }
  const merged = [...mergers].map(([category, merger]) => ({ category, boxes: merger.finish() }));
  for (const { boxes } of merged) shapes.spend(boxes.length);

  return (add) => {
    for (const at of shaped) {
      const { category, placements } = shapes.ofTile(layer, tile[at], flips[at]);
      for (const own of placements) {
        add(moved(own, Math.round(x[at]), Math.round(y[at])), category, layer);
      }
    }
    for (const { category, boxes } of merged.splice(0)) {
      for (const box of boxes) add(shapes.ofRectangle(box), category, layer);
    }
  };
}

function planObjects(
  { decide }: Survey,
  shapes: LevelShapes,
  layer: ObjectLayer,
  start: LevelObject | undefined,
): Plan {
  const scrolls = layer.parallax.x !== 1 || layer.parallax.y !== 1;
  const objects = layer.objects.filter((object) => {
    const { materials, rule } = decide(layer, object);
    // No trigger comes of the start, a path, far scenery or what the caller called decoration.
    const marksNothing = object === start || object.shape === "polyline" || scrolls || rule === 1;
    return materials.length > 0 || !marksNothing;
  });
  for (const object of objects) shapes.spend(weightOf(object));
  return (add) => {
    for (const object of objects) {
      const verdict = decide(layer, object);
      const category = categoryOf(verdict.materials);
      for (const placement of shapes.ofObject(object, verdict)) add(placement, category, object);
    }
  };
}

/** A wall a cell thick outside each closed edge. Its `data` is an object of the class `edge`. */
function planEdges(level: Level, shapes: LevelShapes, options: CollisionLevelOptions): Plan {
  const { open = options.view === "topDown" ? [] : EDGES } = options;
  if (!Array.isArray(open)) refuse("open", "a list of edges", open);
  for (const edge of open) oneOf("open", edge, EDGES);
  const walls = EDGES.filter((edge) => !open.includes(edge)).flatMap((edge) =>
    bordersOf(level, edge).map((wall) => ({ edge, wall })),
  );
  return (add) => {
    for (const { edge, wall } of walls) {
      const data = newObject(edge, { ...wall, name: edge, class: "edge" });
      add(shapes.ofRectangle(wall), categoryOf(["solid"]), data);
    }
  };
}

/** A wall a cell thick round the floors. Its `data` is an object of the class `edge` too. */
function planFloorEdge(level: Level, shapes: LevelShapes, { floors }: CollisionLevelOptions): Plan {
  const merger = new RectangleMerger();
  FloorCells.of(level, floors)?.forEachBeside((x, y, width, height) => {
    merger.add(x, y, width, height);
    shapes.check(merger.count);
  });
  const walls = merger.finish();
  shapes.spend(walls.length);
  return (add) => {
    const data = newObject("floor", { ...level.bounds, name: "floor", class: "edge" });
    for (const wall of walls) add(shapes.ofRectangle(wall), categoryOf(["solid"]), data);
  };
}
