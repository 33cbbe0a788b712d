import { withRoom } from "../../core/arrays.ts";
import { BOX_HULL_LENGTH, type Parts, writeBoxHull } from "../geometry/parts.ts";
import type { Shape } from "../geometry/shape.ts";

// What a slot has for a place if it has no hull in the arena.
/** Its record is its very shape. */
export const IS_UPRIGHT = 0;
/** It has several parts or very many corners, and is left to JavaScript. */
export const IS_INTRICATE = -1;
export const FIRST_PLACE = 1;

/** In doubles, which is 64 corners. The kernel's working memory is made for no more. */
export const LONGEST_HULL = 256;
/** The arena is copied whole at every step, so little of it should stand empty. */
const TIGHT_GROWTH = 1.125;

const boxHull = /* @__PURE__ */ new Float64Array(BOX_HULL_LENGTH);

/** The hulls of a store's convex colliders in one array, which the kernel can copy at once. */
export class HullArena {
  /** Each hull's length, and then the hull. */
  items: Float64Array = new Float64Array(0);
  /** For each slot, where that is. */
  places: Int32Array = new Int32Array(0);
  /** The store's own list, by slot. */
  readonly #shapes: readonly Shape[];
  #placesByShape = new WeakMap<Shape, number>();
  #end = FIRST_PLACE;
  #endWhenPacked = FIRST_PLACE;

  constructor(shapes: readonly Shape[]) {
    this.#shapes = shapes;
  }

  get isEmpty(): boolean {
    return this.#end === FIRST_PLACE;
  }

  /** Gives a place to a slot that has none, and whose shape has these parts. */
  add(slot: number, parts: Parts): void {
    // Waiting for this much growth spreads the cost of packing thinly.
    if (this.#end > 2 * this.#endWhenPacked + this.#shapes.length) this.pack();
    const hull = parts.hull ?? writeBoxHull(boxHull, parts.nodes, 0);
    const isSimple = parts.isConvex && hull.length <= LONGEST_HULL;
    this.places[slot] = isSimple ? this.#placeOf(this.#shapes[slot], hull) : IS_INTRICATE;
  }

  /** Drops the hulls that no slot has any more. */
  pack(): void {
    if (this.isEmpty) return;
    const { items, places } = this;
    this.items = new Float64Array(0);
    this.#placesByShape = new WeakMap();
    this.#end = FIRST_PLACE;
    this.#shapes.forEach((shape, slot) => {
      const place = places[slot];
      if (place < FIRST_PLACE) return;
      places[slot] = this.#placeOf(shape, items.subarray(place + 1, place + 1 + items[place]));
    });
    this.#endWhenPacked = this.#end;
  }

  #placeOf(shape: Shape, hull: Float64Array): number {
    const known = this.#placesByShape.get(shape);
    if (known !== undefined) return known;
    const place = this.#end;
    this.#end += 1 + hull.length;
    this.items = withRoom(this.items, this.#end, 0, TIGHT_GROWTH);
    this.items[place] = hull.length;
    this.items.set(hull, place + 1);
    // A shape that a game wrote out itself may have other measures when it is next given.
    if (Object.isFrozen(shape)) this.#placesByShape.set(shape, place);
    return place;
  }
}
