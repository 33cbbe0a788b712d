// The nearest of many edges in each direction of a sector, which is at most a quarter turn wide.
//
// A direction is its slope: how far it goes to the side for each pixel ahead. Nearness is one over
// how far ahead a point is. Along a straight edge, nearness is then a linear function of the slope,
// and what can be seen is the upper envelope of those lines. It is found by merging halves.

import type { Point } from "../../core/geometry.ts";
import { ROUNDING } from "../geometry/tolerances.ts";

const ROUNDINGS_IN_A_SEAM = 4;

/** Runs clockwise around the eye. */
export interface Edge {
  readonly from: Point;
  readonly to: Point;
}

export interface Sector {
  readonly eye: Point;
  /** The unit direction of its middle. */
  readonly ahead: Point;
  /** Its sides have this slope and its negative. */
  readonly widestSlope: number;
}

/** An edge as a sector sees it. */
interface Line {
  readonly edge: Edge;
  /** Those of its ends. One behind the eye has an infinite slope. */
  readonly fromSlope: number;
  readonly toSlope: number;
  readonly nearnessAhead: number;
  readonly nearnessPerSlope: number;
}

/** The slopes between which a line is the nearest. A horizon is spans in order, perhaps with gaps. */
interface Span {
  readonly line: Line;
  readonly start: number;
  end: number;
}

/** The two ends of each stretch of an edge that can be seen, clockwise. */
export function traceHorizon(sector: Sector, edges: readonly Edge[]): Point[] {
  const spans: Span[] = [];
  for (const edge of edges) {
    const span = project(sector, edge);
    if (span) spans.push(span);
  }
  const points: Point[] = [];
  for (const { line, start, end } of horizonOf(spans, 0, spans.length)) {
    points.push(pointOn(sector, line, start), pointOn(sector, line, end));
  }
  return points;
}

function project({ eye, ahead, widestSlope }: Sector, edge: Edge): Span | undefined {
  const { from, to } = edge;
  const fromAhead = (from.x - eye.x) * ahead.x + (from.y - eye.y) * ahead.y;
  const fromAside = (from.y - eye.y) * ahead.x - (from.x - eye.x) * ahead.y;
  const toAhead = (to.x - eye.x) * ahead.x + (to.y - eye.y) * ahead.y;
  const toAside = (to.y - eye.y) * ahead.x - (to.x - eye.x) * ahead.y;
  if (fromAhead <= 0 && toAhead <= 0) return undefined;
  const fromSlope = fromAhead > 0 ? fromAside / fromAhead : -Infinity;
  const toSlope = toAhead > 0 ? toAside / toAhead : Infinity;
  if (fromSlope >= widestSlope || toSlope <= -widestSlope) return undefined;
  const start = Math.max(fromSlope - slopeRounding(from, fromAhead), -widestSlope);
  const end = Math.min(toSlope + slopeRounding(to, toAhead), widestSlope);
  if (start >= end) return undefined;
  const cross = fromAhead * toAside - fromAside * toAhead;
  const nearnessAhead = (toAside - fromAside) / cross;
  const nearnessPerSlope = (fromAhead - toAhead) / cross;
  return { line: { edge, fromSlope, toSlope, nearnessAhead, nearnessPerSlope }, start, end };
}

/** A span is widened by this, since flush tiles may each round their shared corner another way. */
function slopeRounding({ x, y }: Point, distanceAhead: number): number {
  const rounding = ROUNDINGS_IN_A_SEAM * ROUNDING * (Math.abs(x) + Math.abs(y) + 1);
  return distanceAhead > 0 ? rounding / distanceAhead : 0;
}

function nearnessOf(line: Line, slope: number): number {
  return line.nearnessAhead + line.nearnessPerSlope * slope;
}

function pointOn({ eye, ahead }: Sector, line: Line, slope: number): Point {
  // Corners are handed back as they came, with no rounding.
  if (slope <= line.fromSlope) return line.edge.from;
  if (slope >= line.toSlope) return line.edge.to;
  const nearness = nearnessOf(line, slope);
  return {
    x: eye.x + (ahead.x - ahead.y * slope) / nearness,
    y: eye.y + (ahead.y + ahead.x * slope) / nearness,
  };
}

function horizonOf(spans: readonly Span[], from: number, to: number): Span[] {
  if (to - from < 2) return spans.slice(from, to);
  const middle = (from + to) >> 1;
  return merge(horizonOf(spans, from, middle), horizonOf(spans, middle, to));
}

function merge(first: readonly Span[], second: readonly Span[]): Span[] {
  const merged: Span[] = [];
  let inFirst = 0;
  let inSecond = 0;
  let slope = -Infinity;
  while (inFirst < first.length && inSecond < second.length) {
    const a = first[inFirst];
    const b = second[inSecond];
    const earlier = a.start <= b.start ? a : b;
    const laterStart = Math.max(a.start, b.start);
    const start = Math.max(slope, earlier.start);
    if (start < laterStart) {
      slope = Math.min(earlier.end, laterStart);
      append(merged, earlier.line, start, slope);
    } else {
      slope = Math.min(a.end, b.end);
      appendNearer(merged, a.line, b.line, start, slope);
    }
    if (a.end <= slope) inFirst++;
    if (b.end <= slope) inSecond++;
  }
  const rest = inFirst < first.length ? first.slice(inFirst) : second.slice(inSecond);
  for (const { line, start, end } of rest) append(merged, line, Math.max(slope, start), end);
  return merged;
}

function appendNearer(horizon: Span[], a: Line, b: Line, start: number, end: number): void {
  const leadAtStart = nearnessOf(a, start) - nearnessOf(b, start);
  const leadAtEnd = nearnessOf(a, end) - nearnessOf(b, end);
  if (Math.sign(leadAtStart) * Math.sign(leadAtEnd) >= 0) {
    append(horizon, leadAtStart + leadAtEnd >= 0 ? a : b, start, end);
    return;
  }
  const crossing = Math.min(start + (end - start) * (leadAtStart / (leadAtStart - leadAtEnd)), end);
  append(horizon, leadAtStart > 0 ? a : b, start, crossing);
  append(horizon, leadAtStart > 0 ? b : a, crossing, end);
}

function append(horizon: Span[], line: Line, start: number, end: number): void {
  if (start >= end) return;
  const last = horizon.length > 0 ? horizon[horizon.length - 1] : undefined;
  if (last?.line === line && last.end === start) last.end = end;
  else horizon.push({ line, start, end });
}
