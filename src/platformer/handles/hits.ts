// Rays and hits as games see them.

import { checkObject, finite, oneOf, refuse } from "../../core/checks.ts";
import { cosine, sine } from "../math/angles.ts";
import { NO_DIRECTION, UNIT_X, UNIT_Y } from "../math/directions.ts";
import { FARTHEST, within } from "../math/units.ts";
import type { Strike } from "../sensing/feeler.ts";
import { Ray } from "../sensing/ray.ts";
import type { Space } from "../state/space.ts";
import { toPlane } from "../terrain/materials.ts";
import { type Character, type Owner, ownerOf } from "./character.ts";
import type { Solid } from "./solid.ts";

/** Where a ray or a projectile met something. `TileEditor.hitTile` takes one. */
export interface SurfaceHit<Data = unknown> {
  /** What was hit. */
  readonly owner: Owner<Data>;
  /** The point on the surface. */
  readonly x: number;
  /** The point on the surface. */
  readonly y: number;
  /** The owner's pixel that was hit. */
  readonly pixelX: number;
  /** The owner's pixel that was hit. */
  readonly pixelY: number;
  /** The normal has length 1, points back out of the surface, and leans with a slope. */
  readonly normalX: number;
  /** See `normalX`. */
  readonly normalY: number;
}

/** What `raycast` returns. */
export interface RayHit<Data = unknown> extends SurfaceHit<Data> {
  /** From the ray's origin, in pixels. */
  readonly distance: number;
}

/** What `raycast` takes. */
export interface RayOptions<Data = unknown> {
  /** In pixels. Default no limit. */
  readonly maxDistance?: number;
  /** Default 0. Characters are on every plane. */
  readonly plane?: number;
  /** Whether one-ways stop it, from the side that they face. Default true. */
  readonly oneWays?: boolean;
  /** Returns false for what the ray should pass through. Terrain always stops it. */
  readonly filter?: (other: Solid<Data> | Character<Data>) => boolean;
}

// Beyond these sizes a direction is scaled, so that its square is neither 0 nor infinite. Others are
// left as they are, since rounding would move a ray that is aimed at a pixel's corner.
const SHORTEST_DIRECTION = 1e-100;
const LONGEST_DIRECTION = 1e100;

export function checkFilter<Filter>(filter: Filter): Filter {
  return !filter || typeof filter === "function" ? filter : refuse("filter", "a function", filter);
}

export function castRay<Data>(
  space: Space,
  x: number,
  y: number,
  dx: number,
  dy: number,
  options: RayOptions<Data>,
): RayHit<Data> | undefined {
  within("x", x, -FARTHEST, FARTHEST);
  within("y", y, -FARTHEST, FARTHEST);
  const size = Math.max(Math.abs(finite("dx", dx)), Math.abs(finite("dy", dy)));
  if (size === 0) refuse("dx and dy", "a direction", "0, 0");
  if (size < SHORTEST_DIRECTION || size > LONGEST_DIRECTION) {
    return castRay(space, x, y, dx / size, dy / size, options);
  }
  const { maxDistance = Infinity, plane = 0, oneWays = true } = checkObject("options", options);
  within("maxDistance", maxDistance, 0, Infinity);
  const filter = checkFilter(options.filter);

  const ray = new Ray(space, x, y, dx, dy);
  ray.plane = toPlane("plane", plane);
  ray.heedsOneWays = oneOf("oneWays", oneWays, [true, false]);
  const length = Math.sqrt(dx * dx + dy * dy);
  if (!ray.cast(maxDistance / length, (body) => !filter || filter(body.handle as Solid<Data>))) {
    return undefined;
  }
  const hit = toSurfaceHit<Data>(space, ray, ray.facingAngle());
  // The coordinate of the side that was crossed is exact.
  const { direction, time } = ray;
  return {
    ...hit,
    x: time > 0 && UNIT_X[direction] ? hit.x : x + dx * time,
    y: time > 0 && UNIT_Y[direction] ? hit.y : y + dy * time,
    distance: Math.min(time * length, maxDistance),
  };
}

/** The point is the middle of the side by which the pixel was entered. */
export function toSurfaceHit<Data>(space: Space, strike: Strike, angle: number): SurfaceHit<Data> {
  const { owner, direction, pixelX, pixelY } = strike;
  const wasInside = direction === NO_DIRECTION;
  return {
    owner: ownerOf<Data>(space, owner),
    x: pixelX + (1 - (wasInside ? 0 : UNIT_X[direction])) / 2,
    y: pixelY + (1 - (wasInside ? 0 : UNIT_Y[direction])) / 2,
    pixelX,
    pixelY,
    normalX: normalPart(sine(angle), cosine(angle)),
    normalY: normalPart(cosine(angle), sine(angle)),
  };
}

/** One part of a unit normal, from that part and the other of a vector into the surface. */
export function normalPart(own: number, other: number): number {
  return (0 - own) / Math.sqrt(own * own + other * other);
}
