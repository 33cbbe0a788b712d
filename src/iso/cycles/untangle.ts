import type { Span } from "../links/span.ts";
import type { Shapes } from "../store/shapes.ts";
import type { ArcMaker } from "./arc-maker.ts";
import { stronglyConnected } from "./components.ts";
import { findContradictions, withoutContradictions } from "./contradictions.ts";
import type { Heap } from "./heap.ts";
import { type DrawStrip, peel } from "./peel.ts";
import { type Arc, CERTAIN, connect, type Vertex } from "./vertex.ts";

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
  maker: ArcMaker,
  slots: readonly number[],
  heap: Heap,
  draw: DrawStrip,
  overrule: Overrule,
): void {
  for (const component of stronglyConnected(maker.verticesOf(slots, heap))) {
    if (component.length === 1) {
      draw(component[0].slot, -Infinity, Infinity);
      continue;
    }
    const arcs = maker.measure(component);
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

function heapFirst(vertices: Vertex[]): Vertex[] {
  return vertices.sort((a, b) => a.placeInHeap - b.placeInHeap);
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
