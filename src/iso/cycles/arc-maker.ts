// From links to arcs: first roughly, which is enough to find the cycles, and then, within each
// component, with their true columns and doubts.

import { columnsOfOutlines, columnsOfRectangles } from "../links/columns.ts";
import type { Graph } from "../links/graph.ts";
import { AMBIGUOUS, BEHIND, INTERSECTS, neighbourOf, REQUESTED } from "../links/link.ts";
import { relate } from "../links/relation.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { HAS_SPRITE, PAINTED, WEDGE } from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import type { Heap } from "./heap.ts";
import {
  AGAINST_BOXES,
  AMBIGUOUS_OVERHANG,
  type Arc,
  BY_PUSH,
  BY_REQUEST,
  CERTAIN,
  NEXT_TO_INTERSECTION,
  NEXT_TO_SLOPE,
  OUTSIDE_HEAP,
  OVERHANG,
  Vertex,
} from "./vertex.ts";

/** Makes the vertices and arcs of a scene's tangles. */
export class ArcMaker {
  readonly #shapes: Shapes;
  readonly #graph: Graph;
  /** Working space for `verticesOf`, which leaves it empty. */
  readonly #vertexBySlot: (Vertex | undefined)[] = [];

  constructor(shapes: Shapes, graph: Graph) {
    this.#shapes = shapes;
    this.#graph = graph;
  }

  /**
   * A vertex for each slot, the heap's first, with an arc for each link but those that are left to
   * the heap. Measuring costs, so for now each arc spans all columns.
   */
  verticesOf(slots: readonly number[], heap: Heap): Vertex[] {
    const inHeap = [...heap].map((slot, place) => new Vertex(slot, place));
    const vertices = [...inHeap];
    for (const slot of slots) {
      if (!heap.has(slot)) vertices.push(new Vertex(slot, OUTSIDE_HEAP));
    }
    const bySlot = this.#vertexBySlot;
    while (bySlot.length < this.#shapes.objects.length) bySlot.push(undefined);
    for (const vertex of vertices) bySlot[vertex.slot] = vertex;
    for (const vertex of vertices) this.#addArcsFrom(vertex);
    for (const vertex of inHeap) this.#addRequestsOf(vertex, heap);
    for (const vertex of vertices) bySlot[vertex.slot] = undefined;
    return vertices;
  }

  /**
   * The arcs within a component, with their true columns and doubts. A pair has up to three: where
   * their outlines overlap, and on either side of that, where only their art does.
   */
  measure(component: readonly Vertex[]): Arc[] {
    for (const vertex of component) vertex.intersectsAny = this.#graph.intersectsAny(vertex.slot);
    const arcs: Arc[] = [];
    for (const front of component) {
      for (const { back } of front.arcs) {
        if (back.component === component) this.#measurePair(back, front, arcs);
      }
    }
    return arcs;
  }

  #addArcsFrom(back: Vertex): void {
    const { links, middles, ends } = this.#graph;
    const bySlot = this.#vertexBySlot;
    const isInHeap = back.placeInHeap !== OUTSIDE_HEAP;
    for (let at = middles[back.slot], end = ends[back.slot]; at < end; at++) {
      const front = bySlot[neighbourOf(links[at])];
      if (!front || (isInHeap && front.placeInHeap !== OUTSIDE_HEAP)) continue;
      addRoughArc(back, front);
    }
  }

  /** What `over` asks for holds in a heap too. */
  #addRequestsOf(front: Vertex, heap: Heap): void {
    for (const { slot } of (this.#shapes.objects[front.slot] as IsoObject).over) {
      const holds = heap.has(slot) && relate(this.#shapes, slot, front.slot) & REQUESTED;
      if (holds) addRoughArc(this.#vertexBySlot[slot] as Vertex, front);
    }
  }

  #measurePair(back: Vertex, front: Vertex, arcs: Arc[]): void {
    const shapes = this.#shapes;
    const arePainted = shapes.flags[back.slot] & shapes.flags[front.slot] & PAINTED;
    if (arePainted && relate(shapes, back.slot, front.slot) & BEHIND) {
      const { from, to } = columnsOfRectangles(shapes, back.slot, front.slot);
      arcs.push({ from, to, back, front, doubt: AGAINST_BOXES });
      return;
    }
    const outlines = columnsOfOutlines(shapes, back.slot, front.slot);
    if (outlines) {
      const { from, to } = outlines;
      arcs.push({ from, to, back, front, doubt: this.#doubtOfOutlines(back, front) });
    }
    if (!((shapes.flags[back.slot] | shapes.flags[front.slot]) & HAS_SPRITE)) return;

    const art = columnsOfRectangles(shapes, back.slot, front.slot);
    const doubt = relate(shapes, back.slot, front.slot) & AMBIGUOUS ? AMBIGUOUS_OVERHANG : OVERHANG;
    const addArc = (from: number, to: number) => {
      if (from < to) arcs.push({ from, to, back, front, doubt });
    };
    if (outlines) {
      addArc(art.from, outlines.from);
      addArc(outlines.to, art.to);
    } else {
      addArc(art.from, art.to);
    }
  }

  #doubtOfOutlines(back: Vertex, front: Vertex): number {
    if (!back.intersectsAny && !front.intersectsAny) {
      const { flags } = this.#shapes;
      return (flags[back.slot] | flags[front.slot]) & WEDGE ? NEXT_TO_SLOPE : CERTAIN;
    }
    const relation = relate(this.#shapes, back.slot, front.slot);
    if (relation & REQUESTED) return BY_REQUEST;
    return relation & INTERSECTS ? BY_PUSH : NEXT_TO_INTERSECTION;
  }
}

function addRoughArc(back: Vertex, front: Vertex): void {
  front.arcs.push({ from: -Infinity, to: Infinity, back, front, doubt: CERTAIN });
}
