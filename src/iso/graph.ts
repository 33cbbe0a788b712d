import { type IntegerList, withRoom } from "./arrays.ts";
import { flagBits, relationBits } from "./layout.ts";
import { findAllPairs } from "./pairs.ts";
import { relate } from "./relation.ts";
import type { ScreenGrid } from "./screen-grid.ts";
import type { Shapes } from "./shapes.ts";

const { VISIBLE } = flagBits;
const { APART, BEHIND, INTERSECTS, LINK_SHIFT } = relationBits;
const LINK_BITS = BEHIND | INTERSECTS;
/** Spare links for each slot after a rebuild, so that a passer-by does not relocate them. */
const SLACK = 2;

/** For each visible object, the others that it overlaps on screen, in no particular order. */
export class Graph {
  /** A slot's links are `links[starts[slot]]` up to but not including `links[ends[slot]]`. */
  links: Int32Array = new Int32Array(0);
  starts: Int32Array = new Int32Array(0);
  ends: Int32Array = new Int32Array(0);
  #limits = new Int32Array(0);
  #used = 0;
  /** During `relink`, one more than the bits of the link wanted to each neighbour. */
  #wanted = new Uint8Array(0);
  readonly #shapes: Shapes;
  readonly #grid: ScreenGrid;

  constructor(shapes: Shapes, grid: ScreenGrid) {
    this.#shapes = shapes;
    this.#grid = grid;
  }

  makeRoom(slots: number): void {
    this.starts = withRoom(this.starts, slots);
    this.ends = withRoom(this.ends, slots);
    this.#limits = withRoom(this.#limits, slots);
    this.#wanted = withRoom(this.#wanted, slots);
  }

  /** Finds every pair afresh, which is quicker than relinking most of the slots. */
  rebuild(): void {
    const counts = this.#limits.fill(0);
    const pairs = findAllPairs(this.#shapes);
    relatePairs(this.#shapes, pairs, counts);
    this.#layOut(counts);
    const { links, ends } = this;
    const { items, length } = pairs;
    for (let at = 0; at < length; at += 2) {
      const slot = items[at];
      const link = items[at + 1];
      links[ends[slot]++] = link;
      links[ends[link >> LINK_SHIFT]++] = reversed(slot, link);
    }
  }

  /** Gives each slot an empty block with room for its count of links. */
  #layOut(counts: Int32Array): void {
    const { starts, ends } = this;
    let used = 0;
    for (let slot = 0; slot < this.#shapes.objects.length; slot++) {
      starts[slot] = used;
      ends[slot] = used;
      used += counts[slot] + SLACK;
      this.#limits[slot] = used;
    }
    this.#used = used;
    this.links = withRoom(this.links, used);
  }

  /**
   * Brings one slot's links up to date, leaving alone those that still hold. Neighbours that it
   * has begun or ceased to intersect are added to `disturbed`.
   */
  relink(slot: number, disturbed: IntegerList): void {
    const shapes = this.#shapes;
    const { flags } = shapes;
    const { links, starts, ends } = this;
    const wanted = this.#wanted;
    const near = this.#grid.found;
    if (flags[slot] & VISIBLE) this.#grid.searchAround(slot);
    else near.length = 0;
    for (let at = 0; at < near.length; at++) {
      const other = near.items[at];
      if (other === slot || !(flags[other] & VISIBLE)) continue;
      const relation = relate(shapes, slot, other);
      if (relation !== APART) wanted[other] = (relation & LINK_BITS) + 1;
    }

    for (let at = ends[slot] - 1; at >= starts[slot]; at--) {
      const link = links[at];
      const other = link >> LINK_SHIFT;
      if (wanted[other] === (link & LINK_BITS) + 1) {
        wanted[other] = 0;
        continue;
      }
      links[at] = links[--ends[slot]];
      links[links.lastIndexOf(reversed(slot, link), ends[other] - 1)] = links[--ends[other]];
      if (link & INTERSECTS) disturbed.push(other);
    }

    for (let at = 0; at < near.length; at++) {
      const other = near.items[at];
      if (wanted[other] === 0) continue;
      const link = (other << LINK_SHIFT) | (wanted[other] - 1);
      wanted[other] = 0;
      this.#append(slot, link);
      this.#append(other, reversed(slot, link));
      if (link & INTERSECTS) disturbed.push(other);
    }
  }

  /** Whether a slot's box intersects any other that is drawn. */
  intersectsAny(slot: number): boolean {
    for (let at = this.starts[slot]; at < this.ends[slot]; at++) {
      if (this.links[at] & INTERSECTS) return true;
    }
    return false;
  }

  #append(slot: number, link: number): void {
    const { starts, ends } = this;
    if (ends[slot] === this.#limits[slot]) {
      // A slot's room only ever doubles, so the blocks it leaves behind add up to less than it has.
      const count = ends[slot] - starts[slot];
      const start = this.#used;
      this.#used += Math.max(2 * count, 8);
      this.links = withRoom(this.links, this.#used);
      this.links.copyWithin(start, starts[slot], ends[slot]);
      starts[slot] = start;
      ends[slot] = start + count;
      this.#limits[slot] = this.#used;
    }
    this.links[ends[slot]++] = link;
  }
}

/** Keeps the pairs that are not apart, as [slot, link], and counts each slot's links. */
function relatePairs(shapes: Shapes, pairs: IntegerList, counts: Int32Array): void {
  const { items, length } = pairs;
  let kept = 0;
  for (let at = 0; at < length; at += 2) {
    const slot = items[at];
    const other = items[at + 1];
    const relation = relate(shapes, slot, other);
    if (relation === APART) continue;
    items[kept++] = slot;
    items[kept++] = (other << LINK_SHIFT) | (relation & LINK_BITS);
    counts[slot]++;
    counts[other]++;
  }
  pairs.length = kept;
}

/** One of a slot's links, as the neighbour holds it. */
function reversed(slot: number, link: number): number {
  return (slot << LINK_SHIFT) | ((link & LINK_BITS) ^ BEHIND);
}
