// A relation says how another object stands to this one, in the bits below. A link is one number
// that holds a neighbour's slot and the two lowest bits of the relation.

import { withRoom } from "../../core/arrays.ts";

/** The other object is the one in front: no bit is set. */
export const IN_FRONT = 0;
/** The other object is the one behind. */
export const BEHIND = 1;
/** Their boxes intersect, so no order is right. */
export const INTERSECTS = 2;
/** Each is behind the other on some axis, so only their art can meet, and the order is a guess. */
export const AMBIGUOUS = 4;
/** The order was asked for with `over`. */
export const REQUESTED = 8;

const LINK_BITS = 3; // BEHIND and INTERSECTS
const NEIGHBOUR_SHIFT = 2;

export function linkTo(neighbour: number, relation: number): number {
  return (neighbour << NEIGHBOUR_SHIFT) | (relation & LINK_BITS);
}

export function neighbourOf(link: number): number {
  return link >> NEIGHBOUR_SHIFT;
}

/** One of a slot's links, as the neighbour holds it. */
export function reversed(slot: number, link: number): number {
  return linkTo(slot, link ^ BEHIND);
}

/** Pairs of objects that overlap on screen, each as a slot and that slot's link to the other. */
export class PairList {
  slots: Int32Array;
  links: Int32Array;
  length = 0;

  constructor(capacity: number) {
    this.slots = new Int32Array(capacity);
    this.links = new Int32Array(capacity);
  }

  makeRoomFor(more: number): void {
    if (this.length + more <= this.slots.length) return;
    this.slots = withRoom(this.slots, this.length + more);
    this.links = withRoom(this.links, this.length + more);
  }
}
