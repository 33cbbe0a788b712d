// Each step of a walk from piece to piece searches the parts anew, so a walk through very many costs
// their number squared. This crosses a whole run of them with one search.
//
// A large polygon's parts are often slivers, which cross all those of another. So it is swept as its
// rim: shapes that overlap can part only where their outlines do.

import { withRoom } from "../../core/arrays.ts";
import type { Body } from "./body.ts";
import { clip } from "./hull-probes.ts";
import { somePiece } from "./pieces.ts";
import { path, probe } from "./scratch.ts";

/** Where the path enters and leaves each piece, for the length of one `skipThroughPieces`. */
const spans = {
  enters: /* @__PURE__ */ new Float64Array(0),
  exits: /* @__PURE__ */ new Float64Array(0),
  count: 0,
};

/**
 * Moves the start of `path`, at which `a` overlaps an obstacle, as far on as it is sure to overlap
 * one all the way. Looks as far as the path's length, and overwrites `probe`.
 */
export function skipThroughPieces(a: Body, obstacles: readonly Body[]): void {
  spans.count = 0;
  for (const obstacle of obstacles) noteSpans(a, obstacle);
  if (spans.count === 0) {
    path.start += path.length;
    return;
  }
  const enters = spans.enters.subarray(0, spans.count).sort();
  const exits = spans.exits.subarray(0, spans.count).sort();
  // With both in order, the first gap is where as many pieces have been left as were entered.
  let last = 0;
  while (last + 1 < enters.length && enters[last + 1] < exits[last]) last++;
  // It stops well inside the run, whose exit the walk then finds exactly.
  const inside = (Math.max(enters[last], 0) + exits[last]) / 2;
  path.start += Math.min(inside, path.length);
}

function noteSpans(a: Body, obstacle: Body): void {
  const { parts: partsOfA } = a;
  const { parts: partsOfObstacle } = obstacle;
  a.parts = partsOfA.rim ?? partsOfA;
  obstacle.parts = partsOfObstacle.rim ?? partsOfObstacle;
  somePiece(a, obstacle, noteSpan);
  a.parts = partsOfA;
  obstacle.parts = partsOfObstacle;
}

function noteSpan(hull: Float64Array, end: number): boolean {
  // A piece that is only touched is no obstacle.
  probe.skin = probe.touch;
  if (!clip(hull, end) || probe.exit <= 0) return false;
  spans.enters = withRoom(spans.enters, spans.count + 1);
  spans.exits = withRoom(spans.exits, spans.count + 1);
  spans.enters[spans.count] = probe.enter;
  spans.exits[spans.count] = probe.exit;
  spans.count++;
  return false;
}
