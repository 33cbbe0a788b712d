import { withRoom } from "../store/arrays.ts";
import * as layout from "../store/layout.ts";
import { BOTTOM, LEFT, RECTANGLE, RIGHT, TOP, VISIBLE } from "../store/layout.ts";
import type { ScreenGrid } from "../store/screen-grid.ts";
import type { Shapes } from "../store/shapes.ts";
import { findAllPairs } from "./pairs.ts";
import { linkAll } from "./relation.ts";

// V8 folds a module's own constants into a loop, but reloads imported ones at every use.
const BEHIND = layout.BEHIND;
const INTERSECTS = layout.INTERSECTS;
const LINK_BITS = layout.LINK_BITS;
const LINK_SHIFT = layout.LINK_SHIFT;

/** Spare links for each slot after a rebuild, so that a passer-by does not relocate them. */
const SLACK = 2;

/** For each visible object, the others that it overlaps on screen, in no particular order. */
export class Graph {
  /**
   * A slot's links to what is behind it run from `starts[slot]` to `middles[slot]`, and those to
   * what is in front from there to `ends[slot]`.
   */
  links: Int32Array = new Int32Array(0);
  starts: Int32Array = new Int32Array(0);
  middles: Int32Array = new Int32Array(0);
  ends: Int32Array = new Int32Array(0);
  #limits = new Int32Array(0);
  #used = 0;
  /** During `relink`, one more than the bits of the link wanted to each neighbour. */
  #wanted = new Uint8Array(0);
  #pairs = new Int32Array(0);
  readonly #shapes: Shapes;
  readonly #grid: ScreenGrid;

  constructor(shapes: Shapes, grid: ScreenGrid) {
    this.#shapes = shapes;
    this.#grid = grid;
  }

  makeRoom(slots: number): void {
    this.starts = withRoom(this.starts, slots);
    this.middles = withRoom(this.middles, slots);
    this.ends = withRoom(this.ends, slots);
    this.#limits = withRoom(this.#limits, slots);
    this.#wanted = withRoom(this.#wanted, slots);
  }

  /** Finds every pair afresh, which is quicker than relinking most of the slots. */
  rebuild(): void {
    const pairs = findAllPairs(this.#shapes);
    countLinks(pairs, this.starts.fill(0), this.ends.fill(0));
    this.#layOut();
    const { links, starts, ends } = this;
    for (let at = 0; at < pairs.length; at += 2) {
      const back = pairs[at];
      const link = pairs[at + 1];
      links[ends[back]++] = link;
      links[--starts[link >> LINK_SHIFT]] = reversed(back, link);
    }
  }

  /** Turns the counts in `starts` and `ends` into empty blocks, to be filled from the middle. */
  #layOut(): void {
    const { starts, middles, ends } = this;
    const limits = this.#limits;
    let used = 0;
    for (let slot = 0, slots = this.#shapes.objects.length; slot < slots; slot++) {
      const middle = used + starts[slot];
      used = middle + ends[slot] + SLACK;
      starts[slot] = middle;
      middles[slot] = middle;
      ends[slot] = middle;
      limits[slot] = used;
    }
    this.#used = used;
    this.links = withRoom(this.links, used);
  }

  /**
   * Brings one slot's links up to date, leaving alone those that still hold. Neighbours that it
   * has begun or ceased to intersect are added to `disturbed`.
   */
  relink(slot: number, disturbed: number[]): void {
    const shapes = this.#shapes;
    const { flags, rectangles } = shapes;
    const { links, starts, ends } = this;
    const wanted = this.#wanted;
    const near = this.#grid.search(
      rectangles[slot * RECTANGLE + LEFT],
      rectangles[slot * RECTANGLE + TOP],
      rectangles[slot * RECTANGLE + RIGHT],
      rectangles[slot * RECTANGLE + BOTTOM],
    );
    let count = 0;
    for (let at = 0; at < near.length; at++) {
      const other = near[at];
      if (other !== slot && flags[slot] & flags[other] & VISIBLE) near[count++] = other;
    }
    this.#pairs = withRoom(this.#pairs, 2 * count);
    const pairs = this.#pairs;
    const length = linkAll(shapes, slot, near, count, pairs, 0);
    for (let at = 1; at < length; at += 2)
      wanted[pairs[at] >> LINK_SHIFT] = (pairs[at] & LINK_BITS) + 1;

    for (let at = ends[slot] - 1; at >= starts[slot]; at--) {
      const link = links[at];
      const other = link >> LINK_SHIFT;
      if (wanted[other] === (link & LINK_BITS) + 1) {
        wanted[other] = 0;
        continue;
      }
      this.#remove(slot, at);
      this.#remove(other, links.indexOf(reversed(slot, link), starts[other]));
      if (link & INTERSECTS) disturbed.push(other);
    }

    for (let at = 1; at < length; at += 2) {
      const link = pairs[at];
      const other = link >> LINK_SHIFT;
      if (wanted[other] === 0) continue;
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
    const { starts, middles, ends } = this;
    if (ends[slot] === this.#limits[slot]) {
      // A slot's room only ever doubles, so the blocks it leaves behind add up to less than it has.
      const count = ends[slot] - starts[slot];
      const start = this.#used;
      this.#used += Math.max(2 * count, 8);
      this.links = withRoom(this.links, this.#used);
      this.links.copyWithin(start, starts[slot], ends[slot]);
      middles[slot] += start - starts[slot];
      starts[slot] = start;
      ends[slot] = start + count;
      this.#limits[slot] = this.#used;
    }
    const { links } = this;
    const at = link & BEHIND ? middles[slot]++ : ends[slot];
    links[ends[slot]++] = links[at];
    links[at] = link;
  }

  /** Removes a link. Only links further on move, so a loop may remove as it runs backward. */
  #remove(slot: number, at: number): void {
    const { links, middles, ends } = this;
    let hole = at;
    if (at < middles[slot]) {
      hole = --middles[slot];
      links[at] = links[hole];
    }
    links[hole] = links[--ends[slot]];
  }
}

/** Counts each slot's links, and turns every pair so that its slot is the one behind. */
function countLinks(pairs: Int32Array, behind: Int32Array, ahead: Int32Array): void {
  for (let at = 0; at < pairs.length; at += 2) {
    const link = pairs[at + 1];
    // Which way round they come is too random to branch on.
    const swap = (0 - (link & BEHIND)) & ((link >> LINK_SHIFT) - pairs[at]);
    const back = pairs[at] + swap;
    const front = (link >> LINK_SHIFT) - swap;
    pairs[at] = back;
    pairs[at + 1] = (front << LINK_SHIFT) | (link & INTERSECTS);
    ahead[back]++;
    behind[front]++;
  }
}

/** One of a slot's links, as the neighbour holds it. */
function reversed(slot: number, link: number): number {
  return (slot << LINK_SHIFT) | ((link & LINK_BITS) ^ BEHIND);
}
