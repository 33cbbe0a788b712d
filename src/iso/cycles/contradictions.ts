// Intersections and overhang can make a cycle within one column, which no cut resolves. In each
// column, arcs are taken strongest first, and one that would close a cycle is dropped. That
// depends on nothing but the column, so the picture does not depend on the order of work.

import type { Span } from "../links/relation.ts";
import { type Arc, connect, stronglyConnected, type Vertex } from "./components.ts";

/** So many ranges of columns are judged at once, a bit for each. */
const BITS = 30;

/**
 * Returns, for each arc that gives way somewhere, the spans in which it does, left to right. The
 * arcs come strongest first.
 */
export function findContradictions(all: readonly Arc[]): Map<Arc, Span[]> {
  const dropped = new Map<Arc, Span[]>();
  // Halving the columns soon breaks a large component into small ones, or none.
  const work: [arcs: readonly Arc[], from: number, to: number][] = [[all, -Infinity, Infinity]];
  for (let slab = work.pop(); slab; slab = work.pop()) {
    const [arcs, from, to] = slab;
    if (!arcs.at(-1)?.doubt) continue;
    const edges = edgesOf(arcs, from, to);
    if (edges.length - 1 <= BITS) {
      dropWeakest(arcs, edges, dropped);
      continue;
    }
    const middle = edges[edges.length >> 1];
    for (const [left, right] of [
      [middle, to],
      [from, middle],
    ]) {
      const alive = arcs.filter((arc) => arc.from < right && arc.to > left);
      const parts = new Map<Vertex[] | undefined, Arc[]>();
      for (const component of stronglyConnected(connect(alive))) {
        if (component.length > 1) parts.set(component, []);
      }
      for (const arc of alive) {
        if (arc.back.component === arc.front.component) parts.get(arc.back.component)?.push(arc);
      }
      for (const part of parts.values()) work.push([part, left, right]);
    }
  }
  return dropped;
}

/** The ends of a range, and each screen x within it at which an arc starts or ends, in order. */
function edgesOf(arcs: readonly Arc[], from: number, to: number): Float64Array {
  const edges = new Set([from, to]);
  for (const arc of arcs) {
    if (arc.from > from) edges.add(arc.from);
    if (arc.to < to) edges.add(arc.to);
  }
  return new Float64Array(edges).sort();
}

function dropWeakest(arcs: readonly Arc[], edges: Float64Array, dropped: Map<Arc, Span[]>): void {
  const vertices = connect(arcs);
  const count = vertices.length;
  const before = new Int32Array(count * count);
  for (let index = 0; index < count; index++) {
    vertices[index].index = index;
    before[index * count + index] = -1;
  }
  for (const arc of arcs) {
    let first = 0;
    let last = edges.length - 1;
    while (edges[first] < arc.from) first++;
    while (edges[last] > arc.to) last--;
    const columns = (1 << last) - (1 << first);
    const refused = columns & before[arc.front.index * count + arc.back.index];
    const fresh = columns & ~refused & ~before[arc.back.index * count + arc.front.index];
    if (fresh !== 0) take(before, count, arc.back.index, arc.front.index, fresh);
    if (refused === 0) continue;

    const spans = dropped.get(arc) ?? [];
    dropped.set(arc, spans);
    for (let bit = first; bit < last; bit++) {
      if (!(refused & (1 << bit))) continue;
      const span = spans.at(-1);
      if (span?.to === edges[bit]) span.to = edges[bit + 1];
      else spans.push({ from: edges[bit], to: edges[bit + 1] });
    }
  }
}

/**
 * Takes an arc in some columns. `before[a * count + b]` holds the columns in which the arcs taken
 * put `a` before `b`, however indirectly, so that most arcs are judged at a glance.
 */
function take(before: Int32Array, count: number, back: number, front: number, columns: number) {
  const later: number[] = [];
  for (let b = 0; b < count; b++) {
    if (columns & before[front * count + b] & ~before[back * count + b]) later.push(b);
  }
  for (let row = 0; row < before.length; row += count) {
    const gained = columns & before[row + back] & ~before[row + front];
    if (gained !== 0) for (const b of later) before[row + b] |= gained & before[front * count + b];
  }
}

/** The arcs without the spans in which they were dropped. */
export function withoutDropped(arcs: readonly Arc[], dropped: Map<Arc, Span[]>): Arc[] {
  const kept: Arc[] = [];
  for (const arc of arcs) {
    const { back, front, doubt, to } = arc;
    let { from } = arc;
    for (const gap of dropped.get(arc) ?? []) {
      if (from < gap.from) kept.push({ from, to: gap.from, back, front, doubt });
      from = gap.to;
    }
    if (from < to) kept.push({ from, to, back, front, doubt });
  }
  return kept;
}
