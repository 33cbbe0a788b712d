import type { Arc, Vertex } from "./components.ts";

/** Receives a vertex's columns in drawing order. Its outer ends are infinite. */
export type DrawStrip = (slot: number, from: number, to: number) => void;

/**
 * Draws a component back to front, cutting sprites into vertical strips where it must. Every
 * sprite is drawn from left to right, and what is behind the component must be drawn already.
 * No single column may hold a cycle.
 */
export function peel(component: readonly Vertex[], draw: DrawStrip): void {
  for (const vertex of component) vertex.cursor = 0;
  // Each vertex on the path waits for the next, through the arc at its cursor.
  const path: Vertex[] = [];
  const enter = (vertex: Vertex) => {
    vertex.step = path.push(vertex) - 1;
  };
  const retreatTo = (length: number) => {
    while (path.length > length) (path.pop() as Vertex).step = -1;
  };

  for (const root of component) {
    enter(root);
    while (path.length > 0) {
      const vertex = path[path.length - 1];
      const { arcs } = vertex;
      while (vertex.cursor < arcs.length && isDone(arcs[vertex.cursor])) vertex.cursor++;
      if (vertex.cursor === arcs.length) {
        advance(vertex, Infinity, draw);
        retreatTo(vertex.step);
        continue;
      }
      let weakest = arcs[vertex.cursor];
      if (weakest.back.step < 0) {
        enter(weakest.back);
        continue;
      }
      // A cycle. Its arc that ends leftmost is settled by drawing the least.
      for (let step = weakest.back.step; step < path.length && !isDone(weakest); step++) {
        const arc = path[step].arcs[path[step].cursor];
        if (isDone(arc) || arc.to < weakest.to) weakest = arc;
      }
      if (!isDone(weakest)) drawUpTo(weakest.back, weakest.to, draw);
      retreatTo(weakest.front.step + 1);
    }
  }
}

function isDone(arc: Arc): boolean {
  return arc.back.drawnTo >= arc.to;
}

/** Draws a vertex at least up to a screen x, after whatever must precede that part. */
function drawUpTo(first: Vertex, limit: number, draw: DrawStrip): void {
  const tasks = [{ vertex: first, limit, cursor: first.cursor }];
  while (tasks.length > 0) {
    const task = tasks[tasks.length - 1];
    const { vertex } = task;
    if (task.cursor < vertex.arcs.length) {
      const { back, from, to } = vertex.arcs[task.cursor++];
      const needed = Math.min(to, task.limit);
      if (from < needed && back.drawnTo < needed) {
        tasks.push({ vertex: back, limit: needed, cursor: back.cursor });
      }
      continue;
    }
    tasks.pop();
    // Going on as far as anything allows saves cutting it again.
    let free = Infinity;
    for (const arc of vertex.arcs) {
      if (!isDone(arc)) free = Math.min(free, Math.max(arc.from, arc.back.drawnTo));
    }
    advance(vertex, free, draw);
  }
}

function advance(vertex: Vertex, to: number, draw: DrawStrip): void {
  if (to <= vertex.drawnTo) return;
  draw(vertex.slot, vertex.drawnTo, to);
  vertex.drawnTo = to;
}
