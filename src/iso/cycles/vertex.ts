// The small graph in which cycles are worked out. Unlike a link, an arc knows in which columns it
// holds, and how sure it is.

import type { Span } from "../links/span.ts";

export const UNREACHED = 0;
export const OFF_PATH = -1;
/** After every place in a heap, and still a small integer in every engine. */
export const OUTSIDE_HEAP: number = 2 ** 30 - 1;

/** An object among others that may hide each other in a cycle. */
export class Vertex {
  readonly slot: number;
  /** Counting from the back, or `OUTSIDE_HEAP`. */
  readonly placeInHeap: number;
  /** The arcs from what is behind it, of whichever part of the graph is being worked on. */
  arcs: Arc[] = [];

  // Written by `ArcMaker.measure`.
  intersectsAny = false;

  // Written by `connect`.
  /** The latest list of vertices that holds it, and its index there. */
  list: readonly Vertex[] | undefined;
  index = 0;

  // Written by `stronglyConnected`.
  /** The vertices with which it shares cycles, itself included. */
  component: readonly Vertex[] | undefined;
  /** When the search reached it, counting from 1. */
  reachedAt: number = UNREACHED;
  /** The earliest `reachedAt` that it leads to, among vertices that have no component yet. */
  earliest = 0;
  arcsFollowed = 0;

  // Written by `peel`.
  /** The screen x up to which it is drawn. */
  drawnTo: number = -Infinity;
  /** So many of its first arcs are known to be satisfied. */
  arcsSatisfied = 0;
  placeOnPath: number = OFF_PATH;

  constructor(slot: number, placeInHeap: number) {
    this.slot = slot;
    this.placeInHeap = placeInHeap;
  }
}

/** `back` must be drawn before `front` in a span of columns. */
export interface Arc extends Span {
  readonly back: Vertex;
  readonly front: Vertex;
  /** One of the values below. In a contradiction, the arc with the highest gives way. */
  readonly doubt: number;
}

/** Outlines overlap, and neither box intersects anything. Such arcs never contradict each other. */
export const CERTAIN = 0;
/** The same, but one is a wedge. Rounding at its slope can leave a cycle in a sliver of a column. */
export const NEXT_TO_SLOPE = 1;
/** Outlines overlap, but one of the boxes intersects a third. */
export const NEXT_TO_INTERSECTION = 2;
/** The boxes intersect, and `over` chose their order. */
export const BY_REQUEST = 3;
/** The boxes intersect, and the shorter push chose their order. */
export const BY_PUSH = 4;
/** Only their art overlaps in these columns. */
export const OVERHANG = 5;
/** Only their art overlaps anywhere, and their order is a guess. */
export const AMBIGUOUS_OVERHANG = 6;
/** A map paints them in this order, and their boxes say the opposite. */
export const AGAINST_BOXES = 7;

/** Makes `arcs` the only ones that their ends hold, and returns those ends. */
export function connect(arcs: readonly Arc[]): Vertex[] {
  const list: Vertex[] = [];
  const include = (vertex: Vertex) => {
    if (vertex.list === list) return;
    vertex.list = list;
    vertex.index = list.length;
    vertex.arcs = [];
    list.push(vertex);
  };
  for (const arc of arcs) {
    include(arc.back);
    include(arc.front);
    arc.front.arcs.push(arc);
  }
  return list;
}
