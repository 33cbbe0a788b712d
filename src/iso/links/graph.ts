import { withRoom } from "../../core/arrays.ts";
import { BOTTOM, LEFT, RECTANGLE, RIGHT, TOP, VISIBLE } from "../store/layout.ts";
import type { ScreenGrid } from "../store/screen-grid.ts";
import type { Shapes } from "../store/shapes.ts";
import type { Store } from "../store/store.ts";
import { BEHIND, INTERSECTS, linkTo, neighbourOf, PairList, reversed } from "./link.ts";
import { findAllPairs } from "./pairs.ts";
import { linkAll } from "./relation.ts";

/** Spare room in each block after a rebuild, so that a passer-by does not make it move. */
const SPARE_LINKS = 2;
/** The least room that a block is given when it moves. */
const SMALLEST_MOVED_BLOCK = 8;
const NO_LINK = -1;

/**
 * For each visible object, links to the others that it overlaps on screen. Both of a pair hold one.
 * A slot's links lie in one block of `links`, in no particular order within each part:
 *
 *     starts[slot]       middles[slot]        ends[slot]    limits[slot]
 *     | to those behind  | to those in front  | spare room  |
 */
export class Graph {
  links: Int32Array = new Int32Array(0);
  starts: Int32Array = new Int32Array(0);
  middles: Int32Array = new Int32Array(0);
  ends: Int32Array = new Int32Array(0);
  #limits = new Int32Array(0);
  /** Where the last block ends. */
  #used = 0;
  readonly #shapes: Shapes;
  readonly #grid: ScreenGrid;

  // Working space for `relink`.
  #candidates = new Int32Array(0);
  readonly #wanted = new PairList(0);
  /** By neighbour, the link to it that is wanted and not yet known to exist. Else `NO_LINK`. */
  #missing = new Int32Array(0);

  constructor({ shapes, grid }: Store) {
    this.#shapes = shapes;
    this.#grid = grid;
  }

  makeRoom(slotCount: number): void {
    this.starts = withRoom(this.starts, slotCount);
    this.middles = withRoom(this.middles, slotCount);
    this.ends = withRoom(this.ends, slotCount);
    this.#limits = withRoom(this.#limits, slotCount);
    this.#missing = withRoom(this.#missing, slotCount, NO_LINK);
  }

  /** Finds every pair afresh, which is quicker than relinking most of the slots. */
  rebuild(): void {
    const pairs = findAllPairs(this.#shapes);
    turnBackToFront(pairs);
    this.#layOutBlocks(pairs);
    this.#fillBlocks(pairs);
  }

  /**
   * Brings one slot's links up to date, leaving alone those that still hold. Neighbours that it
   * has begun or ceased to intersect are added to `disturbed`.
   */
  relink(slot: number, disturbed: number[]): void {
    const wanted = this.#findLinks(slot);
    const missing = this.#missing;
    for (let index = 0; index < wanted.length; index++) {
      missing[neighbourOf(wanted.links[index])] = wanted.links[index];
    }

    const { links, starts, ends } = this;
    for (let at = ends[slot] - 1; at >= starts[slot]; at--) {
      const link = links[at];
      const neighbour = neighbourOf(link);
      if (missing[neighbour] === link) {
        missing[neighbour] = NO_LINK;
        continue;
      }
      this.#remove(slot, at);
      this.#remove(neighbour, links.indexOf(reversed(slot, link), starts[neighbour]));
      if (link & INTERSECTS) disturbed.push(neighbour);
    }

    for (let index = 0; index < wanted.length; index++) {
      const link = wanted.links[index];
      const neighbour = neighbourOf(link);
      if (missing[neighbour] === NO_LINK) continue;
      missing[neighbour] = NO_LINK;
      this.#insert(slot, link);
      this.#insert(neighbour, reversed(slot, link));
      if (link & INTERSECTS) disturbed.push(neighbour);
    }
  }

  /** Whether a slot's box intersects any other that is drawn. */
  intersectsAny(slot: number): boolean {
    for (let at = this.starts[slot]; at < this.ends[slot]; at++) {
      if (this.links[at] & INTERSECTS) return true;
    }
    return false;
  }

  /** Gives each slot an empty block, with room on either side of its middle for its pairs. */
  #layOutBlocks(pairs: PairList): void {
    const slotCount = this.#shapes.objects.length;
    const { behind, inFront } = countNeighbours(pairs, slotCount);
    const { starts, middles, ends } = this;
    const limits = this.#limits;
    let used = 0;
    for (let slot = 0; slot < slotCount; slot++) {
      const middle = used + behind[slot];
      used = middle + inFront[slot] + SPARE_LINKS;
      starts[slot] = middle;
      middles[slot] = middle;
      ends[slot] = middle;
      limits[slot] = used;
    }
    this.#used = used;
    this.links = withRoom(this.links, used);
  }

  /** Fills the blocks from their middles outward. */
  #fillBlocks(pairs: PairList): void {
    const { links, starts, ends } = this;
    for (let index = 0; index < pairs.length; index++) {
      const back = pairs.slots[index];
      const link = pairs.links[index];
      links[ends[back]++] = link;
      links[--starts[neighbourOf(link)]] = reversed(back, link);
    }
  }

  /** The links that a slot should have now. The next call overwrites the result. */
  #findLinks(slot: number): PairList {
    const { flags, rectangles } = this.#shapes;
    const wanted = this.#wanted;
    wanted.length = 0;
    if (!(flags[slot] & VISIBLE)) return wanted;

    const near = this.#grid.search(
      rectangles[slot * RECTANGLE + LEFT],
      rectangles[slot * RECTANGLE + TOP],
      rectangles[slot * RECTANGLE + RIGHT],
      rectangles[slot * RECTANGLE + BOTTOM],
    );
    this.#candidates = withRoom(this.#candidates, near.length);
    const candidates = this.#candidates;
    let count = 0;
    for (let index = 0; index < near.length; index++) {
      const other = near[index];
      if (other !== slot && flags[other] & VISIBLE) candidates[count++] = other;
    }
    linkAll(this.#shapes, slot, candidates, count, wanted);
    return wanted;
  }

  #insert(slot: number, link: number): void {
    if (this.ends[slot] === this.#limits[slot]) this.#moveToLargerBlock(slot);
    const { links, middles, ends } = this;
    if (link & BEHIND) {
      // The first link to something in front moves to the end, and leaves its place to this one.
      links[ends[slot]] = links[middles[slot]];
      links[middles[slot]++] = link;
    } else {
      links[ends[slot]] = link;
    }
    ends[slot]++;
  }

  /** Only links further on move into the gap, so a loop may remove as it runs backward. */
  #remove(slot: number, at: number): void {
    const { links, middles, ends } = this;
    let gap = at;
    if (at < middles[slot]) {
      gap = --middles[slot];
      links[at] = links[gap];
    }
    links[gap] = links[--ends[slot]];
  }

  /** A slot's room only ever doubles, so the blocks it leaves behind add up to less than it has. */
  #moveToLargerBlock(slot: number): void {
    const { starts, middles, ends } = this;
    const count = ends[slot] - starts[slot];
    const start = this.#used;
    this.#used += Math.max(2 * count, SMALLEST_MOVED_BLOCK);
    this.links = withRoom(this.links, this.#used);
    this.links.copyWithin(start, starts[slot], ends[slot]);
    middles[slot] += start - starts[slot];
    starts[slot] = start;
    ends[slot] = start + count;
    this.#limits[slot] = this.#used;
  }
}

/** Turns each pair so that its slot is the one behind, and its link leads to the one in front. */
function turnBackToFront({ slots, links, length }: PairList): void {
  for (let index = 0; index < length; index++) {
    const slot = slots[index];
    const link = links[index];
    // A branch here would often be mispredicted. `BEHIND` is 1, so this is 0 unless they must swap.
    const swap = Math.imul(link & BEHIND, neighbourOf(link) - slot);
    slots[index] = slot + swap;
    links[index] = linkTo(neighbourOf(link) - swap, link & INTERSECTS);
  }
}

/** By slot, how many neighbours it has on each side. The pairs must run back to front. */
function countNeighbours({ slots, links, length }: PairList, slotCount: number) {
  const behind = new Int32Array(slotCount);
  const inFront = new Int32Array(slotCount);
  for (let index = 0; index < length; index++) {
    inFront[slots[index]]++;
    behind[neighbourOf(links[index])]++;
  }
  return { behind, inFront };
}
