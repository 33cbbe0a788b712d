// Finding a free point for one that is not.

import type { Point } from "../../core/geometry.ts";
import type { Floor } from "./floor.ts";
import { Clearance } from "./obstacle.ts";
import { areaAround, distanceBetween, holds, Spot } from "./plane.ts";
import { crossingsOf, projectionsOn, rimOf } from "./rim.ts";

/** One push clears a wall, and two a square corner. Sharper ones are left to `nearestOnRim`. */
const MOST_PUSHES = 3;

const clearance = /* @__PURE__ */ new Clearance();
const deepest = /* @__PURE__ */ new Clearance();

/**
 * Writes where a body at a point stands once it is clear of the walls, or returns false if that is
 * over its radius away. Any nearer, no wall can lie between the two.
 */
export function stepClear(floor: Floor, point: Spot, out: Spot): boolean {
  out.x = point.x;
  out.y = point.y;
  for (let pushes = 0; pushes <= MOST_PUSHES && holds(floor.cells.area, out); pushes++) {
    if (pushOnce(floor, out)) continue;
    const dx = out.x - point.x;
    const dy = out.y - point.y;
    if (dx * dx + dy * dy <= floor.bodyRadius * floor.bodyRadius) return true;
    break;
  }
  const nearest = nearestOnRim(floor, point, floor.bodyRadius);
  if (nearest) out.copy(nearest);
  return nearest !== undefined;
}

/** Moves a point out of the obstacle that it is deepest in. Returns false if it was free. */
function pushOnce(floor: Floor, point: Spot): boolean {
  const obstacles = floor.obstaclesIn[floor.cells.at(point)];
  deepest.distance = 0;
  for (let index = 0; index < obstacles.length; index++) {
    obstacles[index].measure(point, clearance);
    // Ties go by the normal, as the order of the obstacles depends on the map's past.
    const order =
      clearance.distance - deepest.distance ||
      clearance.normalX - deepest.normalX ||
      clearance.normalY - deepest.normalY;
    if (order >= 0) continue;
    deepest.distance = clearance.distance;
    deepest.normalX = clearance.normalX;
    deepest.normalY = clearance.normalY;
  }
  if (deepest.distance >= -floor.tolerance) return false;
  point.x -= deepest.normalX * deepest.distance;
  point.y -= deepest.normalY * deepest.distance;
  return true;
}

/**
 * The free point on any rim that is nearest to a target, within a limit, of those that `accepts`
 * passes. It is either straight across from the target, or where two rims cross.
 */
export function nearestOnRim(
  floor: Floor,
  target: Spot,
  limit: number,
  accepts: (point: Spot) => boolean = () => true,
): Point | undefined {
  const { area, size } = floor.cells;
  const spot = new Spot();
  let nearest: Point | undefined;
  let least = limit;
  const consider = (point: Point): void => {
    const distance = distanceBetween(point, target);
    const order = distance - least || (nearest ? point.x - nearest.x || point.y - nearest.y : -1);
    if (!(order < 0 && floor.isFree(spot.copy(point)) && accepts(spot))) return;
    nearest = point;
    least = distance;
  };

  const done = new Set<unknown>();
  for (let reach = Math.min(size, limit); ; reach *= 2) {
    const window = areaAround(target, reach);
    const byDistance = floor
      .near(window)
      .filter((obstacle) => !done.has(obstacle))
      .map((obstacle) => {
        obstacle.measure(target, clearance);
        return { obstacle, distance: Math.abs(clearance.distance) - floor.tolerance };
      })
      .sort((a, b) => a.distance - b.distance);
    for (const { obstacle, distance } of byDistance) {
      if (distance > least) break;
      done.add(obstacle);
      const rim = rimOf(obstacle);
      projectionsOn(rim, target).forEach(consider);
      for (const other of floor.near(obstacle.reach)) {
        if (other !== obstacle) crossingsOf(rim, rimOf(other), floor.tolerance).forEach(consider);
      }
    }
    const coversAll =
      holds(window, { x: area.left, y: area.top }) &&
      holds(window, { x: area.right, y: area.bottom });
    if (least <= reach || coversAll) return nearest;
  }
}
