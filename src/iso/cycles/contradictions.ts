// Intersections and overhang can make a cycle within one column, which no cut resolves. In each
// column, arcs are taken strongest first, and one that would close a cycle is overruled. That
// depends on nothing but the column, so the picture does not depend on the order of work.

import type { Span } from "../links/span.ts";
import { stronglyConnected } from "./components.ts";
import { lanesBetween, MOST_LANES, Precedence } from "./precedence.ts";
import { type Arc, CERTAIN, connect, type Vertex } from "./vertex.ts";

/** For each arc that gives way somewhere, the spans in which it does, left to right. */
export type Contradictions = Map<Arc, Span[]>;

/** Some columns, and the arcs that may form cycles in them, strongest first. */
interface Task extends Span {
  readonly arcs: readonly Arc[];
}

/** Judges arcs, which must come strongest first. */
export function findContradictions(arcs: readonly Arc[]): Contradictions {
  const contradictions: Contradictions = new Map();
  const tasks: Task[] = [{ arcs, from: -Infinity, to: Infinity }];
  for (let task = tasks.pop(); task; task = tasks.pop()) {
    const weakest = task.arcs.at(-1);
    if (!weakest || weakest.doubt === CERTAIN) continue;
    const borders = bordersOfLanes(task);
    const laneCount = borders.length - 1;
    if (laneCount <= MOST_LANES) {
      judge(task.arcs, borders, contradictions);
      continue;
    }
    // Halving the columns soon breaks a large component into small ones, or none. The left half is
    // pushed last and so done first, which keeps each arc's spans in order.
    const middle = borders[Math.floor(borders.length / 2)];
    for (const right of tasksWithin(task.arcs, middle, task.to)) tasks.push(right);
    for (const left of tasksWithin(task.arcs, task.from, middle)) tasks.push(left);
  }
  return contradictions;
}

/** The arcs, less the spans in which they give way. */
export function withoutContradictions(arcs: readonly Arc[], contradictions: Contradictions): Arc[] {
  const kept: Arc[] = [];
  for (const arc of arcs) {
    const gaps = contradictions.get(arc);
    if (!gaps) {
      kept.push(arc);
      continue;
    }
    const { back, front, doubt, to } = arc;
    let { from } = arc;
    for (const gap of gaps) {
      if (from < gap.from) kept.push({ from, to: gap.from, back, front, doubt });
      from = gap.to;
    }
    if (from < to) kept.push({ from, to, back, front, doubt });
  }
  return kept;
}

/** The ends of a task's columns, and each screen x between at which an arc starts or ends, sorted. */
function bordersOfLanes({ arcs, from, to }: Task): Float64Array {
  const borders = new Set([from, to]);
  for (const arc of arcs) {
    if (arc.from > from) borders.add(arc.from);
    if (arc.to < to) borders.add(arc.to);
  }
  return new Float64Array(borders).sort();
}

/** A task for each component that is left when only the arcs that reach some columns count. */
function tasksWithin(arcs: readonly Arc[], from: number, to: number): Task[] {
  const reaching = arcs.filter((arc) => arc.from < to && arc.to > from);
  const byComponent = new Map<Vertex["component"], Arc[]>();
  for (const component of stronglyConnected(connect(reaching))) {
    if (component.length > 1) byComponent.set(component, []);
  }
  for (const arc of reaching) {
    if (arc.back.component === arc.front.component) byComponent.get(arc.back.component)?.push(arc);
  }
  return Array.from(byComponent.values(), (inside) => ({ arcs: inside, from, to }));
}

/** Takes each arc in turn, in the lanes where the stronger ones do not already say the opposite. */
function judge(arcs: readonly Arc[], borders: Float64Array, contradictions: Contradictions): void {
  const precedence = new Precedence(connect(arcs).length);
  for (const arc of arcs) {
    let first = 0;
    let end = borders.length - 1;
    while (borders[first] < arc.from) first++;
    while (borders[end] > arc.to) end--;
    const lanes = lanesBetween(first, end);
    const opposed = lanes & precedence.lanesWhere(arc.front.index, arc.back.index);
    precedence.add(arc.back.index, arc.front.index, lanes & ~opposed);
    if (opposed === 0) continue;

    const spans = contradictions.get(arc) ?? [];
    contradictions.set(arc, spans);
    for (let lane = first; lane < end; lane++) {
      if (opposed & (1 << lane)) appendSpan(spans, borders[lane], borders[lane + 1]);
    }
  }
}

/** Joins it to the last span if they touch. */
function appendSpan(spans: Span[], from: number, to: number): void {
  const last = spans.at(-1);
  if (last?.to === from) spans[spans.length - 1] = { from: last.from, to };
  else spans.push({ from, to });
}
