import type { Span } from "../links/relation.ts";

/** An object among others that may hide each other in a cycle. */
export class Vertex {
  readonly slot: number;
  /** The arcs from what is behind it, of whichever part of the graph is being worked on. */
  arcs: Arc[] = [];
  /** The next of those arcs to look at. */
  cursor = 0;
  /** Which list of vertices holds it, as `stronglyConnected` last found. */
  component: Vertex[] | undefined;
  /** Tarjan's numbers: when it was reached, and the earliest open vertex that it leads to. */
  index = 0;
  lowest = 0;
  /** While peeling: the screen x up to which it is drawn, and its place on the path, or −1. */
  drawnTo: number = -Infinity;
  step = -1;

  constructor(slot: number) {
    this.slot = slot;
  }
}

/** `back` must be drawn before `front` in a span of columns. */
export interface Arc extends Span {
  readonly back: Vertex;
  readonly front: Vertex;
  /** In a contradiction the highest gives way. At 0 an arc is certain, and never does. */
  readonly doubt: number;
}

/** Makes `arcs` the only ones that their ends hold, and returns those ends. */
export function connect(arcs: readonly Arc[]): Vertex[] {
  const vertices: Vertex[] = [];
  const meet = (vertex: Vertex) => {
    if (vertex.component === vertices) return;
    vertex.component = vertices;
    vertex.arcs = [];
    vertices.push(vertex);
  };
  for (const arc of arcs) {
    meet(arc.back);
    meet(arc.front);
    arc.front.arcs.push(arc);
  }
  return vertices;
}

/** Tarjan's strongly connected components, back to front. It keeps its own stack. */
export function stronglyConnected(vertices: readonly Vertex[]): Vertex[][] {
  for (const vertex of vertices) {
    vertex.index = 0;
    vertex.cursor = 0;
    vertex.component = undefined;
  }
  const components: Vertex[][] = [];
  const open: Vertex[] = [];
  const path: Vertex[] = [];
  let reached = 0;
  for (const root of vertices) {
    if (root.index === 0) path.push(root);
    while (path.length > 0) {
      const vertex = path[path.length - 1];
      if (vertex.index === 0) {
        vertex.index = ++reached;
        vertex.lowest = reached;
        open.push(vertex);
      }
      if (vertex.cursor < vertex.arcs.length) {
        const { back } = vertex.arcs[vertex.cursor];
        if (back.index === 0) path.push(back);
        else {
          if (!back.component) vertex.lowest = Math.min(vertex.lowest, back.lowest);
          vertex.cursor++;
        }
        continue;
      }
      path.pop();
      if (vertex.lowest < vertex.index) continue;
      const component = open.splice(open.lastIndexOf(vertex));
      for (const member of component) member.component = component;
      components.push(component);
    }
  }
  return components;
}
