import { IntegerList, withRoom } from "./arrays.ts";
import { APART, BEHIND, INTERSECTS, relate } from "./relation.ts";
import type { ScreenGrid } from "./screen-grid.ts";
import { type Shapes, VISIBLE } from "./shapes.ts";

/** A link is the neighbour's slot, shifted by this, with the bits `BEHIND` and `INTERSECTS`. */
export const LINK_SHIFT = 2;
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
    const shapes = this.#shapes;
    const { flags } = shapes;
    const { starts, ends } = this;
    const slots = shapes.objects.length;
    const counts = this.#limits.fill(0);
    const pairs = new IntegerList();
    for (let slot = 0; slot < slots; slot++) {
      if (!(flags[slot] & VISIBLE)) continue;
      const { items, length } = this.#grid.searchAround(slot, true);
      for (let at = 0; at < length; at++) {
        const other = items[at];
        const relation = flags[other] & VISIBLE ? relate(shapes, slot, other) : APART;
        if (relation === APART) continue;
        pairs.push(slot);
        pairs.push((other << LINK_SHIFT) | (relation & LINK_BITS));
        counts[slot]++;
        counts[other]++;
      }
    }

    let used = 0;
    for (let slot = 0; slot < slots; slot++) {
      starts[slot] = used;
      ends[slot] = used;
      used += counts[slot] + SLACK;
      this.#limits[slot] = used;
    }
    this.#used = used;
    this.links = withRoom(this.links, used);
    const { links } = this;
    for (let at = 0; at < pairs.length; at += 2) {
      const slot = pairs.items[at];
      const link = pairs.items[at + 1];
      links[ends[slot]++] = link;
      links[ends[link >> LINK_SHIFT]++] = reversed(slot, link);
    }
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
    if (flags[slot] & VISIBLE) this.#grid.searchAround(slot, false);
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

/** One of a slot's links, as the neighbour holds it. */
function reversed(slot: number, link: number): number {
  return (slot << LINK_SHIFT) | ((link & LINK_BITS) ^ BEHIND);
}
