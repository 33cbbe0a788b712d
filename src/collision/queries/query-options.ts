// What the queries take and give.

import { checkFlag, checkObject, checkOptional, finite, refuse } from "../../core/checks.ts";
import { aimPath, path } from "../geometry/scratch.ts";
import { FAR } from "../geometry/tolerances.ts";
import type { Collider } from "../store/collider.ts";
import { checkBits } from "../store/collider-options.ts";

/** What a query may find. */
export interface QueryOptions<Data> {
  /** Only colliders with one of these categories count. Quicker than a filter. Default: all. */
  readonly collidesWith?: number;
  /** Return false to pass over a collider. Default: all count. */
  readonly filter?: (collider: Collider<Data>) => boolean;
  /** Whether triggers count. Default true for `at` and `overlapping`, and else false. */
  readonly triggers?: boolean;
}

/** What a ray, a cast shape or `nearest` may hit. */
export interface CastOptions<Data> extends QueryOptions<Data> {
  /** In pixels, whatever the direction's length. Default `Infinity`. */
  readonly maxDistance?: number;
}

/** Where a ray, a cast shape or a moved collider met a collider. */
export interface Hit<Data> {
  /** What was hit. */
  collider: Collider<Data>;
  /** Pixels travelled before the hit. */
  distance: number;
  /** For a ray or `nearest`, the point hit. For a shape or a collider, its position then. */
  x: number;
  /** See `x`. */
  y: number;
  /** The normal has length 1, and points out of what was hit. */
  normalX: number;
  /** See `normalX`. */
  normalY: number;
}

/** Stands in for missing options, so that a call without any allocates none. */
export const NO_OPTIONS = {};

/** Checks the two options that choose among colliders, which `move` and `separate` have too. */
export function checkChoice(options: {
  readonly collidesWith?: number;
  readonly filter?: unknown;
}): void {
  checkOptional(options);
  const { collidesWith, filter } = options;
  checkBits("collidesWith", collidesWith);
  if (filter && typeof filter !== "function") refuse("filter", "a function", filter);
}

export function checkQueryOptions<Data>(options: QueryOptions<Data>): void {
  checkChoice(options);
  checkFlag("triggers", options.triggers);
}

export function checkCastOptions<Data>(options: CastOptions<Data>): void {
  // A number here was meant as `maxDistance`.
  if (options) checkObject("options", options);
  checkQueryOptions(options);
  const { maxDistance = FAR } = options;
  if (maxDistance === null || !(maxDistance >= 0)) refuse("maxDistance", "0 or more", maxDistance);
}

/** Checks a cast's arguments, and gives `path` its direction and length. */
export function aimCast<Data>(dx: number, dy: number, options: CastOptions<Data>): void {
  checkCastOptions(options);
  if (!aimPath(finite("dx", dx), finite("dy", dy))) refuse("dx or dy", "other than 0", 0);
  path.length = Math.min(options.maxDistance ?? FAR, FAR);
}

/** With no `collidesWith`, even a collider that has no category counts. */
export function isOfCategories<Data>(
  collider: Collider<Data>,
  collidesWith: number | undefined,
): boolean {
  return collidesWith === undefined || (collider.category & collidesWith) !== 0;
}
