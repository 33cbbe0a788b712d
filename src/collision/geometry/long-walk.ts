// Each step of a walk from piece to piece searches the parts anew, so a walk through very many costs
// their number squared. This crosses a whole run of them with one search.
//
// A large polygon's parts are often slivers, which cross all those of another. So it is swept as its
// rim: shapes that overlap can part only where their outlines do.

import { withRoom } from "../../core/arrays.ts";
import { type Body, UNSET } from "./body.ts";
import { clip, penetrate } from "./hull-probes.ts";
import { somePiece } from "./pieces.ts";
import { path, probe, wayOut } from "./scratch.ts";

/** A leap doubles when it lands and halves when it misses. After this many misses, walking is quicker. */
const MOST_MISSES = 24;
/** Where none of this many pieces reaches back over a leap, few others will. */
const MOST_PIECES_IN_A_LEAP = 8;

/** The leap that is being tried. */
const leap = { length: UNSET, pieces: 0, isCovered: false };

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

/**
 * A body that is much larger than the obstacle's parts is in very many pieces at once, each of which
 * ends just beyond the last. So this moves the start of `path` on by leaps, each within one piece.
 * Overwrites `probe`.
 */
export function leapThroughPieces(a: Body, obstacle: Body): void {
  leap.length = path.start;
  for (let misses = 0; misses < MOST_MISSES && path.start < wayOut.length; ) {
    const { start } = path;
    path.start += leap.length;
    leap.pieces = 0;
    leap.isCovered = false;
    somePiece(a, obstacle, coversLeap);
    if (leap.isCovered) {
      leap.length *= 2;
    } else {
      path.start = start;
      leap.length /= 2;
      misses++;
    }
  }
}

function coversLeap(hull: Float64Array, end: number): boolean {
  probe.skin = probe.touch;
  leap.isCovered = penetrate(hull, end) && clip(hull, end) && probe.enter < -leap.length;
  return leap.isCovered || ++leap.pieces >= MOST_PIECES_IN_A_LEAP;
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
