// What can be seen from a point: the edges that face it are gathered, and their horizon is traced
// sector by sector. It overwrites the geometry's scratch, once the filter has been asked.

import { checkObject, finite, refuse } from "../../core/checks.ts";
import type { Point } from "../../core/geometry.ts";
import type { Body } from "../geometry/body.ts";
import { ANGLE, COS, POSE_STRIDE, resolveAngle, SIN } from "../geometry/pose.ts";
import { pointAt, wayOut } from "../geometry/scratch.ts";
import { NEAR } from "../geometry/tolerances.ts";
import { findWayOut } from "../geometry/way-out.ts";
import { bodiesOf } from "../queries/mover.ts";
import { findNearby } from "../queries/nearby.ts";
import { checkQueryOptions, type QueryOptions } from "../queries/query-options.ts";
import { QueryScope } from "../queries/query-scope.ts";
import type { ColliderStore } from "../store/collider.ts";
import { FacingEdges } from "./facing-edges.ts";
import { traceHorizon } from "./horizon.ts";

/** How far and which way `visibility` looks, and what blocks the view. */
export interface VisibilityOptions<Data> extends QueryOptions<Data> {
  /** In pixels, at most 10⁹. Default 10,000. */
  readonly radius?: number;
  /** Where the view begins, in radians clockwise from the x axis. Default 0. */
  readonly from?: number;
  /** Where it ends, going clockwise. Default: a whole turn later. */
  readonly to?: number;
}

const DEFAULT_RADIUS = 10_000;
/** Beyond any level, and short of where the rounding of the rim would show in the corners. */
const LONGEST_RADIUS = 1e9;
const WHOLE_TURN = 2 * Math.PI;
const WIDEST_SECTOR = WHOLE_TURN / 4;
/** A view that lacks no more of a whole turn than this, in radians, lost it by rounding. */
const ANGLE_ROUNDING = 1e-12;
/** An eye on a surface is moved this far off it, so that the surface faces it. */
const EYE_RADIUS = NEAR / 2;

export function visibility<Data>(
  store: ColliderStore<Data>,
  x: number,
  y: number,
  options: VisibilityOptions<Data>,
): Point[] {
  finite("x", x);
  finite("y", y);
  // A number here was meant as the radius.
  checkObject("options", options);
  checkQueryOptions(options);
  const { radius = DEFAULT_RADIUS, from = 0, to } = options;
  const isRadius = typeof radius === "number" && radius >= 0 && radius <= LONGEST_RADIUS;
  if (!isRadius) refuse("radius", `from 0 to ${LONGEST_RADIUS}`, radius);
  finite("from", from);
  const turn = to === undefined ? WHOLE_TURN : finite("to", to) - from;
  const sweep = turn < 0 ? (turn % WHOLE_TURN) + WHOLE_TURN : turn;
  if (radius <= NEAR || sweep === 0) return [];

  const scope = new QueryScope(store, options, "without triggers");
  const wanted = findNearby(scope, pointAt(x, y), radius).filter((each) => scope.wants(each));
  const obstacles = bodiesOf(wanted.filter(({ active }) => active));
  const eye = placeEye(x, y, obstacles);
  if (!eye) return [];
  const facing = new FacingEdges(eye, radius);
  for (const obstacle of obstacles) facing.addBody(obstacle);

  if (sweep >= WHOLE_TURN - ANGLE_ROUNDING) {
    // These sectors look along the axes, which adds no rounding.
    return simplifyRing(traceSectors(eye, facing, -WIDEST_SECTOR / 2, WHOLE_TURN));
  }
  return [{ x, y }, ...simplify(traceSectors(eye, facing, from, sweep))];
}

/** A place within a hair of (x, y) that touches no obstacle, unless that is well inside one. */
function placeEye(x: number, y: number, obstacles: readonly Body[]): Point | undefined {
  const eye = pointAt(x, y);
  eye.radius = EYE_RADIUS;
  findWayOut(eye, obstacles);
  const { dx, dy, length } = wayOut;
  if (length === 0) return { x, y };
  return length <= 2 * NEAR ? { x: x + dx * length, y: y + dy * length } : undefined;
}

function traceSectors(eye: Point, { edges }: FacingEdges, from: number, sweep: number): Point[] {
  const count = Math.ceil(sweep / WIDEST_SECTOR);
  const width = sweep / count;
  const side = directionOf(width / 2);
  const sectors = Array.from({ length: count }, (_, index) => ({
    eye,
    ahead: directionOf(from + (index + 0.5) * width),
    widestSlope: side.y / side.x,
  }));
  return sectors.flatMap((sector) => traceHorizon(sector, edges));
}

function directionOf(angle: number): Point {
  const pose = new Float64Array(POSE_STRIDE);
  pose[ANGLE] = angle;
  resolveAngle(pose, 0);
  return { x: pose[COS], y: pose[SIN] };
}

/**
 * Drops the points that enclose nothing: repeats, those along a straight wall, and the needles that
 * rounding lets through the seams between flush tiles.
 */
function simplify(points: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (const point of points) {
    while (kept.length > 1 && isFlat(kept[kept.length - 2], kept[kept.length - 1], point)) {
      kept.pop();
    }
    kept.push(point);
  }
  return kept;
}

/** As `simplify`, also where the last point leads on to the first. */
function simplifyRing(points: readonly Point[]): Point[] {
  const ring = simplify(points);
  while (ring.length > 2) {
    const last = ring.length - 1;
    if (isFlat(ring[last - 1], ring[last], ring[0])) ring.pop();
    else if (isFlat(ring[last], ring[0], ring[1])) ring.shift();
    else break;
  }
  return ring;
}

/** Whether a triangle is no thicker than a hair. */
function isFlat(a: Point, b: Point, c: Point): boolean {
  const twiceArea = Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const size =
    Math.abs(b.x - a.x) + Math.abs(b.y - a.y) + Math.abs(c.x - b.x) + Math.abs(c.y - b.y);
  return twiceArea <= NEAR * size;
}
