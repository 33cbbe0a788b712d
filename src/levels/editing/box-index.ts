import type { Rectangle } from "../../core/geometry.ts";

const BRANCHES = 16;
// Boxes are packed as [left, top, right, bottom].
const STRIDE = 4;

/** Writes the left, top, right and bottom of an item. */
export type Measure = (index: number, box: Float64Array) => void;

/**
 * Finds the items that reach into a rectangle. It is a tree of bounding boxes over runs of
 * consecutive items. A layer's drawing order is already a sweep over the map, so runs are compact,
 * nothing is sorted, and tiles are found in the order in which to draw them.
 */
export class BoxIndex {
  readonly #count: number;
  readonly #measure: Measure;
  /** From the boxes of runs of items up to the one box of them all. */
  readonly #tiers: Float64Array[] = [];
  readonly #box = new Float64Array(STRIDE);

  constructor(items: number, measure: Measure) {
    this.#count = items;
    this.#measure = measure;
    let count = items;
    do {
      const below = this.#tiers.at(-1);
      const tier = new Float64Array(Math.max(Math.ceil(count / BRANCHES), 1) * STRIDE);
      for (let at = 0; at < tier.length; at++) tier[at] = at % STRIDE < 2 ? Infinity : -Infinity;
      for (let child = 0; child < count; child++) {
        const from = below ? child * STRIDE : 0;
        const boxes = below ?? this.#boxOf(child);
        const at = Math.floor(child / BRANCHES) * STRIDE;
        tier[at] = Math.min(tier[at], boxes[from]);
        tier[at + 1] = Math.min(tier[at + 1], boxes[from + 1]);
        tier[at + 2] = Math.max(tier[at + 2], boxes[from + 2]);
        tier[at + 3] = Math.max(tier[at + 3], boxes[from + 3]);
      }
      this.#tiers.push(tier);
      count = tier.length / STRIDE;
    } while (count > 1);
  }

  /** The left, top, right and bottom of all the items. */
  get extent(): Float64Array {
    return this.#tiers[this.#tiers.length - 1];
  }

  /** `visit` may search again. */
  forEachIn(area: Rectangle, visit: (index: number) => void): void {
    this.#descend(this.#tiers.length - 1, 0, area, visit);
  }

  #descend(depth: number, node: number, area: Rectangle, visit: (index: number) => void): void {
    if (!meets(this.#tiers[depth], node * STRIDE, area)) return;
    const count = depth > 0 ? this.#tiers[depth - 1].length / STRIDE : this.#count;
    const end = Math.min((node + 1) * BRANCHES, count);
    for (let child = node * BRANCHES; child < end; child++) {
      if (depth > 0) this.#descend(depth - 1, child, area, visit);
      else if (meets(this.#boxOf(child), 0, area)) visit(child);
    }
  }

  #boxOf(index: number): Float64Array {
    this.#measure(index, this.#box);
    return this.#box;
  }
}

export function meets(
  boxes: Float64Array,
  at: number,
  { x, y, width, height }: Rectangle,
): boolean {
  return (
    boxes[at] < x + width && boxes[at + 1] < y + height && boxes[at + 2] > x && boxes[at + 3] > y
  );
}

/** Items are sorted into bands of this height, and along each, which makes their runs compact. */
const BAND = 256;

/** Returns a search of things that lie in no order. It finds them in the order given. */
export function searchOf<Item>(
  items: readonly Item[],
  boxOf: (item: Item) => Rectangle,
): (area: Rectangle) => Item[] {
  const boxes = items.map(boxOf);
  const bandOf = (at: number): number => Math.floor(boxes[at].y / BAND);
  const sweep = boxes.map((_, at) => at);
  sweep.sort((a, b) => bandOf(a) - bandOf(b) || boxes[a].x - boxes[b].x);
  const index = new BoxIndex(sweep.length, (at, box) => {
    const { x, y, width, height } = boxes[sweep[at]];
    box.set([x, y, x + width, y + height]);
  });
  return (area) => {
    const found: number[] = [];
    index.forEachIn(area, (at) => found.push(sweep[at]));
    return found.sort((a, b) => a - b).map((at) => items[at]);
  };
}
