import { UNREACHED, type Vertex } from "./vertex.ts";

/**
 * The strongly connected components of some vertices, back to front, by Tarjan's algorithm. Every
 * cycle lies within one of them. The search keeps its own stack, as a path may be thousands long.
 */
export function stronglyConnected(vertices: readonly Vertex[]): Vertex[][] {
  for (const vertex of vertices) {
    vertex.reachedAt = UNREACHED;
    vertex.arcsFollowed = 0;
    vertex.component = undefined;
  }
  const components: Vertex[][] = [];
  /** The vertices that were reached and have no component yet, in the order of reaching. */
  const unassigned: Vertex[] = [];
  const path: Vertex[] = [];
  let reachedCount = 0;
  const reach = (vertex: Vertex) => {
    vertex.reachedAt = ++reachedCount;
    vertex.earliest = vertex.reachedAt;
    unassigned.push(vertex);
    path.push(vertex);
  };

  for (const root of vertices) {
    if (root.reachedAt === UNREACHED) reach(root);
    while (path.length > 0) {
      const vertex = path[path.length - 1];
      if (vertex.arcsFollowed < vertex.arcs.length) {
        const { back } = vertex.arcs[vertex.arcsFollowed];
        if (back.reachedAt === UNREACHED) {
          // The same arc is looked at again when the search comes back.
          reach(back);
          continue;
        }
        if (!back.component) vertex.earliest = Math.min(vertex.earliest, back.earliest);
        vertex.arcsFollowed++;
        continue;
      }

      path.pop();
      if (vertex.earliest < vertex.reachedAt) continue;
      // It leads to nothing earlier, so it and all that were reached since make a component.
      const component = unassigned.splice(unassigned.lastIndexOf(vertex));
      for (const member of component) member.component = component;
      components.push(component);
    }
  }
  return components;
}
