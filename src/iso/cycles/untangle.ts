import type { Graph } from "../links/graph.ts";
import { outlinesMeet, relate, type Span } from "../links/relation.ts";
import {
  AMBIGUOUS,
  HAS_SPRITE,
  INTERSECTS,
  LEFT,
  LINK_SHIFT,
  RECTANGLE,
  REQUESTED,
  RIGHT,
} from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import { type Arc, connect, stronglyConnected, Vertex } from "./components.ts";
import { findContradictions, withoutDropped } from "./contradictions.ts";
import { type DrawStrip, peel } from "./peel.ts";

// How doubtful an arc is. Boxes that intersect nothing always have an order within a column.
const CERTAIN = 0;
const NEXT_TO_INTERSECTION = 1;
const BY_REQUEST = 2;
const BY_PENETRATION = 3;
const OVERHANG = 4;
const AMBIGUOUS_OVERHANG = 5;

/** Receives a span in which `back` is drawn after `front`, because stronger arcs demand it. */
export type Overrule = (back: number, front: number, span: Span) => void;

/**
 * Orders slots among which there is a cycle. They come sorted by depth and age, and that alone
 * decides each choice made here, so the result does not depend on the scene's history.
 */
export function untangle(
  shapes: Shapes,
  graph: Graph,
  slots: readonly number[],
  draw: DrawStrip,
  overrule: Overrule,
): void {
  const { links, middles, ends } = graph;
  const vertices = new Map<number, Vertex>();
  for (const slot of slots) vertices.set(slot, new Vertex(slot));
  for (const back of vertices.values()) {
    for (let at = middles[back.slot]; at < ends[back.slot]; at++) {
      const front = vertices.get(links[at] >> LINK_SHIFT);
      front?.arcs.push({ from: 0, to: 0, back, front, doubt: CERTAIN });
    }
  }

  const { ids } = shapes;
  const strongestFirst = (a: Arc, b: Arc) =>
    a.doubt - b.doubt ||
    b.to - b.from - (a.to - a.from) ||
    ids[a.back.slot] - ids[b.back.slot] ||
    ids[a.front.slot] - ids[b.front.slot];

  for (const component of stronglyConnected([...vertices.values()])) {
    if (component.length === 1) {
      draw(component[0].slot, -Infinity, Infinity);
      continue;
    }
    const arcs = measure(shapes, graph, component);
    const dropped = findContradictions(
      arcs.some((arc) => arc.doubt !== CERTAIN) ? arcs.toSorted(strongestFirst) : [],
    );
    for (const [{ back, front }, spans] of dropped) {
      for (const span of spans) overrule(back.slot, front.slot, span);
    }
    for (const vertex of component) vertex.arcs = [];
    connect(withoutDropped(arcs, dropped));
    // Without the dropped arcs, much of the component may need no cut.
    for (const part of stronglyConnected(component)) peel(part, draw);
  }
}

/** A component's arcs with their columns, split where a pair is surer in some than in others. */
function measure(shapes: Shapes, graph: Graph, component: readonly Vertex[]): Arc[] {
  const { flags, rectangles } = shapes;
  const intersecting = new Set(component.filter(({ slot }) => graph.intersectsAny(slot)));
  const arcs: Arc[] = [];
  for (const front of component)
    for (const { back } of front.arcs) {
      if (back.component !== component) continue;
      const add = (from: number, to: number, doubt: number) => {
        if (from < to) arcs.push({ from, to, back, front, doubt });
      };
      const relation = relate(shapes, back.slot, front.slot);
      const span = outlinesMeet(shapes, back.slot, front.slot);
      if (span) {
        let doubt = CERTAIN;
        if (relation & INTERSECTS) doubt = relation & REQUESTED ? BY_REQUEST : BY_PENETRATION;
        else if (intersecting.has(back) || intersecting.has(front)) doubt = NEXT_TO_INTERSECTION;
        add(span.from, span.to, doubt);
      }
      if (!((flags[back.slot] | flags[front.slot]) & HAS_SPRITE)) continue;

      const p = back.slot * RECTANGLE;
      const q = front.slot * RECTANGLE;
      const left = Math.max(rectangles[p + LEFT], rectangles[q + LEFT]);
      const right = Math.min(rectangles[p + RIGHT], rectangles[q + RIGHT]);
      const doubt = relation & AMBIGUOUS ? AMBIGUOUS_OVERHANG : OVERHANG;
      add(left, span?.from ?? right, doubt);
      add(span?.to ?? right, right, doubt);
    }
  return arcs;
}
