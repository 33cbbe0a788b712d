// From a search's turns to the points that a game walks.

import { NEAR } from "../../collision/internal.ts";
import type { Point } from "../../core/geometry.ts";
import type { Graph } from "./graph.ts";
import { distanceBetween, Spot } from "./plane.ts";

/** The points of a way, both ends included. */
export function pathThrough(graph: Graph, start: Spot, turns: number[], end: Spot): Point[] {
  const points = [{ x: start.x, y: start.y }];
  const place = new Spot();
  for (const turn of turns) {
    const { x, y } = graph.turns.writePlace(turn, place);
    points.push({ x, y });
  }
  points.push({ x: end.x, y: end.y });
  const last = turns.length;
  if (last === 0) return points;
  points[1] = eased(graph, start, turns[0], points[2]) ?? points[1];
  if (last > 1)
    points[last] = eased(graph, end, turns[last - 1] ^ 1, points[last - 1]) ?? points[last];
  return withoutStraights(points, graph.floor.tolerance);
}

/**
 * From between an arc and its bend, the bend may lie backward. A body that asks for a new path each
 * tick would then never get round, so it goes along the arc to the bend's far side instead.
 */
function eased(graph: Graph, from: Spot, turn: number, next: Point): Point | undefined {
  const { turns, floor } = graph;
  if (!turns.hugs(turn, from)) return undefined;
  const bend = turns.bendOf(turn);
  const onward = new Spot().copy(next);
  if (floor.isClear(from, onward)) return next;
  const along = new Spot();
  turns.writeTangent(turn, from, along);
  const { x, y } = bend.last;
  const share = ((bend.x - from.x) * x + (bend.y - from.y) * y) / (along.x * x + along.y * y);
  const point = new Spot().copy({ x: from.x + along.x * share, y: from.y + along.y * share });
  const lengthBy = (middle: Point) => distanceBetween(from, middle) + distanceBetween(middle, next);
  const isBetter = lengthBy(point) < lengthBy(bend) && floor.isFree(point);
  const isClear = isBetter && floor.isClear(from, point) && floor.isClear(point, onward);
  return isClear ? { x: point.x, y: point.y } : undefined;
}

/** Leaves out the points that a path goes straight through, as along a row of pillars. */
function withoutStraights(points: Point[], tolerance: number): Point[] {
  const kept = [points[0]];
  for (let index = 1; index < points.length - 1; index++) {
    const [before, point, after] = [kept[kept.length - 1], points[index], points[index + 1]];
    const [inX, inY] = [point.x - before.x, point.y - before.y];
    const [outX, outY] = [after.x - point.x, after.y - point.y];
    const span = distanceBetween(before, after);
    const isStraight =
      Math.abs(inX * outY - inY * outX) <= tolerance * span && inX * outX + inY * outY > -NEAR;
    if (!isStraight) kept.push(point);
  }
  kept.push(points[points.length - 1]);
  return kept;
}
