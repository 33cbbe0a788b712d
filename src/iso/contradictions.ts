// Intersections and overhang can make a cycle within one column, which no cut resolves. In each
// column, arcs are taken strongest first, and one that would close a cycle is dropped. That
// depends on nothing but the column, so the picture does not depend on the order of work.
import { type Arc, arcsWithin, connect, stronglyConnected, type Vertex } from "./components.ts";
import type { Span } from "./relation.ts";

/** So many ranges of columns are judged at once, a bit for each. */
const BITS = 30;

/** Returns, for each arc that gives way somewhere, the spans in which it does, left to right. */
export function findContradictions(
  arcs: readonly Arc[],
  strongestFirst: (a: Arc, b: Arc) => number,
): Map<Arc, Span[]> {
  const dropped = new Map<Arc, Span[]>();
  // Halving the columns soon breaks a large component into small ones, or none.
  const work = [{ arcs, from: -Infinity, to: Infinity }];
  for (let slab = work.pop(); slab; slab = work.pop()) {
    if (slab.arcs.every((arc) => arc.doubt === 0)) continue;
    const edges = edgesOf(slab.arcs, slab.from, slab.to);
    if (edges.length - 1 <= BITS) {
      dropWeakest(slab.arcs.toSorted(strongestFirst), edges, dropped);
      continue;
    }
    const middle = edges[edges.length >> 1];
    for (const [from, to] of [
      [middle, slab.to],
      [slab.from, middle],
    ]) {
      const alive = slab.arcs.filter((arc) => arc.from < to && arc.to > from);
      for (const component of stronglyConnected(connect(alive))) {
        if (component.length > 1) work.push({ arcs: arcsWithin(component), from, to });
      }
    }
  }
  return dropped;
}

/** Each screen x in a range at which an arc starts or ends, in order. */
function edgesOf(arcs: readonly Arc[], from: number, to: number): number[] {
  const edges = new Set<number>();
  for (const arc of arcs) edges.add(Math.max(arc.from, from)).add(Math.min(arc.to, to));
  return [...edges].sort((a, b) => a - b);
}

/** An arc that was taken, in the ranges whose bits are set. */
interface Taken {
  readonly back: Vertex;
  readonly columns: number;
}

function dropWeakest(arcs: readonly Arc[], edges: number[], dropped: Map<Arc, Span[]>): void {
  const taken = new Map<Vertex, Taken[]>();
  for (const arc of arcs) {
    let columns = 0;
    for (let bit = 0; bit < edges.length - 1; bit++) {
      if (arc.from <= edges[bit] && edges[bit] < arc.to) columns |= 1 << bit;
    }
    const refused = arc.doubt === 0 ? 0 : columnsBehind(taken, arc.front, arc.back, columns);
    if (refused !== columns) {
      const behind = taken.get(arc.front) ?? [];
      behind.push({ back: arc.back, columns: columns & ~refused });
      taken.set(arc.front, behind);
    }
    if (refused === 0) continue;

    const spans = dropped.get(arc) ?? [];
    dropped.set(arc, spans);
    for (let bit = 0; bit < edges.length - 1; bit++) {
      if (!(refused & (1 << bit))) continue;
      const last = spans.at(-1);
      if (last?.to === edges[bit]) last.to = edges[bit + 1];
      else spans.push({ from: edges[bit], to: edges[bit + 1] });
    }
  }
}

/** Those of `columns` in which the arcs taken already put `target` behind `start`. */
function columnsBehind(
  taken: Map<Vertex, Taken[]>,
  target: Vertex,
  start: Vertex,
  columns: number,
): number {
  start.reached = columns;
  const queue = [start];
  for (let at = 0; at < queue.length && target.reached !== columns; at++) {
    const { reached } = queue[at];
    for (const arc of taken.get(queue[at]) ?? []) {
      const fresh = reached & arc.columns & ~arc.back.reached & ~target.reached;
      if (fresh === 0) continue;
      arc.back.reached |= fresh;
      queue.push(arc.back);
    }
  }
  const found = target.reached;
  for (const vertex of queue) vertex.reached = 0;
  return found;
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
