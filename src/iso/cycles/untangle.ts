import { columnsOfOutlines, columnsOfRectangles } from "../links/columns.ts";
import type { Graph } from "../links/graph.ts";
import { AMBIGUOUS, INTERSECTS, neighbourOf, REQUESTED } from "../links/link.ts";
import { relate } from "../links/relation.ts";
import type { Span } from "../links/span.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { HAS_SPRITE, WEDGE } from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import { stronglyConnected } from "./components.ts";
import { findContradictions, withoutContradictions } from "./contradictions.ts";
import type { Heap } from "./heap.ts";
import { type DrawStrip, peel } from "./peel.ts";
import {
  AMBIGUOUS_OVERHANG,
  type Arc,
  BY_PUSH,
  BY_REQUEST,
  CERTAIN,
  connect,
  NEXT_TO_INTERSECTION,
  NEXT_TO_SLOPE,
  OUTSIDE_HEAP,
  OVERHANG,
  Vertex,
} from "./vertex.ts";

/** Receives a span in which `back` may be drawn after `front`, because stronger arcs demand it. */
export type Overrule = (back: number, front: number, span: Span) => void;

/**
 * Orders a tangle: slots among which there is a cycle. They come sorted by nearness and age, and
 * that alone decides each choice made here, so the result does not depend on the scene's history.
 *
 * Each search below takes vertices in the order given, unless an arc makes it fetch one sooner. So
 * the `heap` among the slots needs no arcs of its own: it is enough that it comes first, in order.
 */
export function untangle(
  shapes: Shapes,
  graph: Graph,
  slots: readonly number[],
  heap: Heap,
  draw: DrawStrip,
  overrule: Overrule,
): void {
  for (const component of stronglyConnected(verticesOf(shapes, graph, slots, heap))) {
    if (component.length === 1) {
      draw(component[0].slot, -Infinity, Infinity);
      continue;
    }
    const arcs = measureArcs(shapes, graph, component);
    const doubtful = arcs.some((arc) => arc.doubt !== CERTAIN);
    const contradictions = findContradictions(doubtful ? strongestFirst(shapes, arcs) : []);
    for (const [{ back, front }, spans] of contradictions) {
      for (const span of spans) overrule(back.slot, front.slot, span);
    }

    // A vertex may have lost all its arcs, and then `connect` would not come to it.
    for (const vertex of component) vertex.arcs = [];
    connect(withoutContradictions(arcs, contradictions));
    // With the contradictions gone, much of the component may need no cut.
    for (const part of stronglyConnected(heapFirst(component))) peel(heapFirst(part), draw);
  }
}

/**
 * A vertex for each slot, the heap's first, with an arc for each link but those within the heap.
 * Measuring costs, so for now each arc spans all columns.
 */
function verticesOf(shapes: Shapes, graph: Graph, slots: readonly number[], heap: Heap): Vertex[] {
  const { links, middles, ends } = graph;
  const bySlot = new Map<number, Vertex>();
  for (const slot of heap) bySlot.set(slot, new Vertex(slot, bySlot.size));
  for (const slot of slots) {
    if (!heap.has(slot)) bySlot.set(slot, new Vertex(slot, OUTSIDE_HEAP));
  }
  for (const back of bySlot.values()) {
    for (let at = middles[back.slot]; at < ends[back.slot]; at++) {
      const front = bySlot.get(neighbourOf(links[at]));
      if (!front || isLeftToHeap(shapes, back, front)) continue;
      front.arcs.push({ from: -Infinity, to: Infinity, back, front, doubt: CERTAIN });
    }
  }
  return [...bySlot.values()];
}

/** Whether the heap's order decides between two vertices, in place of their link. */
function isLeftToHeap({ objects }: Shapes, back: Vertex, front: Vertex): boolean {
  if (back.placeInHeap === OUTSIDE_HEAP || front.placeInHeap === OUTSIDE_HEAP) return false;
  const { over } = objects[front.slot] as IsoObject;
  return over.length === 0 || !over.includes(objects[back.slot] as IsoObject);
}

function heapFirst(vertices: Vertex[]): Vertex[] {
  return vertices.sort((a, b) => a.placeInHeap - b.placeInHeap);
}

/**
 * The arcs within a component, with their true columns and doubts. A pair has up to three: where
 * their outlines overlap, and on either side of that, where only their art does.
 */
function measureArcs(shapes: Shapes, graph: Graph, component: readonly Vertex[]): Arc[] {
  const { flags } = shapes;
  const intersecting = new Set(component.filter(({ slot }) => graph.intersectsAny(slot)));
  const arcs: Arc[] = [];
  for (const front of component) {
    for (const { back } of front.arcs) {
      if (back.component !== component) continue;
      const addArc = (from: number, to: number, doubt: number) => {
        if (from < to) arcs.push({ from, to, back, front, doubt });
      };
      const relation = relate(shapes, back.slot, front.slot);
      const outlines = columnsOfOutlines(shapes, back.slot, front.slot);
      if (outlines) {
        const isNextToIntersection = intersecting.has(back) || intersecting.has(front);
        const hasWedge = ((flags[back.slot] | flags[front.slot]) & WEDGE) !== 0;
        addArc(
          outlines.from,
          outlines.to,
          doubtOfOutlines(relation, isNextToIntersection, hasWedge),
        );
      }
      if (!((flags[back.slot] | flags[front.slot]) & HAS_SPRITE)) continue;

      const art = columnsOfRectangles(shapes, back.slot, front.slot);
      const doubt = relation & AMBIGUOUS ? AMBIGUOUS_OVERHANG : OVERHANG;
      if (outlines) {
        addArc(art.from, outlines.from, doubt);
        addArc(outlines.to, art.to, doubt);
      } else {
        addArc(art.from, art.to, doubt);
      }
    }
  }
  return arcs;
}

function doubtOfOutlines(
  relation: number,
  isNextToIntersection: boolean,
  hasWedge: boolean,
): number {
  if (relation & REQUESTED) return BY_REQUEST;
  if (relation & INTERSECTS) return BY_PUSH;
  if (isNextToIntersection) return NEXT_TO_INTERSECTION;
  return hasWedge ? NEXT_TO_SLOPE : CERTAIN;
}

/** The surest first, then the widest, and then by the ages of their ends. */
function strongestFirst({ ids }: Shapes, arcs: readonly Arc[]): Arc[] {
  return arcs.toSorted(
    (a, b) =>
      a.doubt - b.doubt ||
      b.to - b.from - (a.to - a.from) ||
      ids[a.back.slot] - ids[b.back.slot] ||
      ids[a.front.slot] - ids[b.front.slot],
  );
}
