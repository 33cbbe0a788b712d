import {
  box,
  type Collider,
  type CollisionWorld,
  type Placement,
  type Shape,
} from "../../collision/index.ts";
import { refuse } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import type { TileLayer } from "../model/level.ts";
import { extentOf } from "../model/outline.ts";
import { levelCollider } from "../worlds/collision/categories.ts";
import { type LevelShapes, moved } from "../worlds/collision/level-shapes.ts";
import { grown, holds, overlapOf, placedAt } from "./areas.ts";
import type { LayerCells } from "./layer-cells.ts";
import type { PlacedTile } from "./layer-tiles.ts";
import { recut } from "./recut.ts";
import type { Found, TileHit, WorldEditor } from "./world-editor.ts";

/** What a placed tile is in the world. */
interface Parts {
  category: number;
  rectangle: Rectangle | undefined;
  placements: Placement[];
  footprint: Rectangle | undefined;
}

/** Boxes have whole edges, so this finds those that touch and no others. */
const TOUCHING = 0.5;

/**
 * Changes a collision world's colliders. It finds them by place and by their `data`, and keeps no
 * map from tiles to colliders that a restore could outdate.
 */
export class ColliderEditor implements WorldEditor {
  readonly #world: CollisionWorld;
  readonly #shapes: LevelShapes;
  readonly #layers: LayerCells[];
  /** By id, the index of the layer of each collider that edits have made and not yet removed. */
  readonly #made = new Map<number, number>();
  /** The level's own colliders that edits removed. Held, they come back with their `data`. */
  readonly #retired = new Set<Collider>();

  constructor(world: CollisionWorld, shapes: LevelShapes, layers: LayerCells[]) {
    this.#world = world;
    this.#shapes = shapes;
    this.#layers = layers;
  }

  footprintOf(layer: TileLayer, placed: PlacedTile): Rectangle | undefined {
    return this.#partsOf(layer, placed).footprint;
  }

  replace(cells: LayerCells, before: readonly PlacedTile[], after: readonly PlacedTile[]): void {
    const [old, fresh] = [before, after].map((tiles) =>
      tiles.map((placed) => this.#partsOf(cells.layer, placed)),
    );
    for (const parts of old) {
      for (const placement of parts.placements) {
        const near = this.#collidersIn(cells, surroundingsOf(placement));
        const own = takeOwn(near, { ...parts, placements: [placement] });
        for (const collider of own) this.#remove(collider);
      }
    }
    for (const { placements, category } of fresh) {
      for (const placement of placements) this.#add(cells, placement, category);
    }
    for (const { rectangle, category } of [...old, ...fresh]) {
      if (rectangle) this.#redoBoxes(cells, rectangle, category);
    }
  }

  findHit({ collider, x, y }: TileHit): Found | undefined {
    if (!collider) refuse("hit", "a hit of the collision world, with a collider", collider);
    const cells = this.#layers.find(({ layer }) => layer === collider.data);
    if (!cells) return undefined;
    // The collider's nearest pixel serves a ray's point on its edge, and a mover's centre outside it.
    const inside = grown(collider.bounds, -TOUCHING);
    const pointX = Math.min(Math.max(x ?? inside.x, inside.x), inside.x + inside.width);
    const pointY = Math.min(Math.max(y ?? inside.y, inside.y), inside.y + inside.height);
    const near = cells.near({ x: pointX, y: pointY, width: 0, height: 0 });
    const placed =
      near.findLast((one) => takeOwn([collider], this.#partsOf(cells.layer, one)).length > 0) ??
      near.findLast((one) => {
        const { rectangle, category } = this.#partsOf(cells.layer, one);
        return rectangle && category === collider.category && holds(rectangle, pointX, pointY);
      });
    return placed && { cells, placed };
  }

  save(): number[] {
    return [...this.#made].sort(([a], [b]) => a - b).flat();
  }

  /** A snapshot holds no `data`, so a collider that it brings back from elsewhere has none. */
  restore(numbers: Float64Array): void {
    this.#made.clear();
    for (let at = 0; at < numbers.length; at += 2) {
      this.#made.set(numbers[at], numbers[at + 1]);
      const collider = this.#world.get(numbers[at]);
      if (collider) collider.data = this.#layers[numbers[at + 1]]?.layer;
    }
  }

  /** Makes the merged boxes of a category right again within an area. */
  #redoBoxes(cells: LayerCells, area: Rectangle, category: number): void {
    const around = grown(area, TOUCHING);
    const near = this.#collidersIn(cells, around);
    const patches: Rectangle[] = [];
    for (const placed of cells.near(around)) {
      const parts = this.#partsOf(cells.layer, placed);
      // A tile's collision shape may be a box too, and is not for merging.
      takeOwn(near, parts);
      const patch =
        parts.category === category && parts.rectangle && overlapOf(parts.rectangle, area);
      if (patch) patches.push(patch);
    }
    const boxes = near.filter((one) => one.shape.kind === "box" && one.category === category);
    const wanted = recut(
      boxes.map(({ bounds }) => bounds),
      area,
      patches,
    );
    for (const rectangle of wanted) {
      const placement = this.#shapes.ofRectangle(rectangle);
      const kept = takeOwn(boxes, { category, placements: [placement] });
      if (kept.length === 0) this.#add(cells, placement, category);
    }
    for (const collider of boxes) this.#remove(collider);
  }

  #partsOf(layer: TileLayer, placed: PlacedTile): Parts {
    const stamp = this.#shapes.ofTile(layer, placed.tile, placed.flips);
    const footprint = stamp.footprint && placedAt(stamp.footprint, placed);
    return {
      category: stamp.category,
      rectangle: stamp.rectangle && footprint,
      placements: stamp.placements.map((one) =>
        moved(one, Math.round(placed.x), Math.round(placed.y)),
      ),
      footprint,
    };
  }

  #collidersIn({ layer }: LayerCells, { x, y, width, height }: Rectangle): Collider[] {
    const area = { shape: box(width, height), x: x + width / 2, y: y + height / 2 };
    return this.#world.overlapping(area, { filter: ({ data }) => data === layer });
  }

  #add(cells: LayerCells, placement: Placement, category: number): void {
    const { id } = this.#world.add(levelCollider(placement, category, cells.layer));
    this.#made.set(id, this.#layers.indexOf(cells));
  }

  #remove(collider: Collider): void {
    if (!this.#made.delete(collider.id)) this.#retired.add(collider);
    this.#world.remove(collider);
  }
}

/** Takes out of `colliders`, and returns, one for each of a tile's placements that is among them. */
function takeOwn<Own extends NonNullable<TileHit["collider"]>>(
  colliders: Own[],
  { category, placements }: Pick<Parts, "category" | "placements">,
): Own[] {
  return placements.flatMap(({ shape, x, y, angle = 0 }) => {
    const at = colliders.findIndex(
      (one) =>
        one.x === x &&
        one.y === y &&
        one.angle === angle &&
        one.category === category &&
        (one.shape === shape || areEqual(measuresOf(one.shape), measuresOf(shape))),
    );
    return at < 0 ? [] : colliders.splice(at, 1);
  });
}

/** An area that a placed shape reaches into, however thin it is. */
function surroundingsOf({ shape, x, y }: Placement): Rectangle {
  if (shape.kind === "pixels") return { x, y, width: shape.mask.width, height: shape.mask.height };
  const extent = extentOf("points" in shape ? [...shape.points] : []);
  return grown({ ...extent, x: x + extent.x, y: y + extent.y }, 1);
}

function measuresOf(shape: Shape): unknown[] {
  const { kind } = shape;
  if (kind === "circle") return [kind, shape.radius];
  if (kind === "box" || kind === "capsule") return [kind, shape.width, shape.height];
  if (kind === "pixels") return [kind, shape.mask.width, ...shape.mask.words];
  return [kind, ...shape.points.flatMap(({ x, y }) => [x, y])];
}

function areEqual(a: unknown[], b: unknown[]): boolean {
  return a.length === b.length && a.every((value, at) => value === b[at]);
}
