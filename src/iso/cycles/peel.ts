// Draws sprites that hide each other in cycles, by cutting some into vertical strips. Each sprite
// is drawn from left to right, so its progress is one number, `drawnTo`. A search walks from each
// sprite to one that it still waits for. A sprite that waits for nothing is drawn to its end. When
// the walk meets itself, one sprite of that cycle is drawn just far enough to break it.

import { type Arc, OFF_PATH, type Vertex } from "./vertex.ts";

/** Receives strips in drawing order. A sprite's first starts at −∞, and its last ends at +∞. */
export type DrawStrip = (slot: number, from: number, to: number) => void;

/** What is behind the component must be drawn already, and no single column may hold a cycle. */
export function peel(component: readonly Vertex[], draw: DrawStrip): void {
  // Each vertex on the path waits for the next, through its `awaitedArc`.
  const path: Vertex[] = [];
  const extendPath = (vertex: Vertex) => {
    vertex.placeOnPath = path.length;
    path.push(vertex);
  };
  const shortenPath = (length: number) => {
    while (path.length > length) (path.pop() as Vertex).placeOnPath = OFF_PATH;
  };

  for (const root of component) {
    extendPath(root);
    while (path.length > 0) {
      const vertex = path[path.length - 1];
      skipSatisfiedArcs(vertex);
      if (vertex.arcsSatisfied === vertex.arcs.length) {
        drawStrip(vertex, Infinity, draw);
        shortenPath(vertex.placeOnPath);
        continue;
      }
      const arc = awaitedArc(vertex);
      if (arc.back.placeOnPath === OFF_PATH) {
        extendPath(arc.back);
        continue;
      }
      const easiest = easiestArcOfCycle(path, arc);
      if (!isSatisfied(easiest)) drawAtLeastTo(easiest.back, easiest.to, draw);
      shortenPath(easiest.front.placeOnPath + 1);
    }
  }
}

function isSatisfied(arc: Arc): boolean {
  return arc.back.drawnTo >= arc.to;
}

function skipSatisfiedArcs(vertex: Vertex): void {
  while (vertex.arcsSatisfied < vertex.arcs.length && isSatisfied(awaitedArc(vertex))) {
    vertex.arcsSatisfied++;
  }
}

function awaitedArc(vertex: Vertex): Arc {
  return vertex.arcs[vertex.arcsSatisfied];
}

/**
 * Of the cycle that an arc closes on the path, the arc that takes the least drawing to satisfy: one
 * that an earlier cut has satisfied already, or else the one that ends leftmost.
 */
function easiestArcOfCycle(path: readonly Vertex[], closing: Arc): Arc {
  let easiest = closing;
  for (let place = closing.back.placeOnPath; place < path.length; place++) {
    const arc = awaitedArc(path[place]);
    if (isSatisfied(arc)) return arc;
    if (arc.to < easiest.to) easiest = arc;
  }
  return easiest;
}

/** Draws a vertex at least up to a screen x, after whatever must precede that part of it. */
function drawAtLeastTo(first: Vertex, limit: number, draw: DrawStrip): void {
  const tasks = [{ vertex: first, limit, nextArc: first.arcsSatisfied }];
  while (tasks.length > 0) {
    const task = tasks[tasks.length - 1];
    const { vertex } = task;
    if (task.nextArc === vertex.arcs.length) {
      tasks.pop();
      // Going on as far as it can saves cutting it again.
      drawStrip(vertex, firstBlockedColumn(vertex), draw);
      continue;
    }
    const { back, from, to } = vertex.arcs[task.nextArc++];
    const needed = Math.min(to, task.limit);
    if (from < needed && back.drawnTo < needed) {
      tasks.push({ vertex: back, limit: needed, nextArc: back.arcsSatisfied });
    }
  }
}

/** The least screen x at which something behind a vertex is still to be drawn. */
function firstBlockedColumn(vertex: Vertex): number {
  let blocked = Infinity;
  for (const arc of vertex.arcs) {
    if (!isSatisfied(arc)) blocked = Math.min(blocked, Math.max(arc.from, arc.back.drawnTo));
  }
  return blocked;
}

function drawStrip(vertex: Vertex, to: number, draw: DrawStrip): void {
  if (to <= vertex.drawnTo) return;
  draw(vertex.slot, vertex.drawnTo, to);
  vertex.drawnTo = to;
}
