// What the queries take and give.

import { checkObject, finite, refuse } from "../../core/checks.ts";
import { aimPath, path } from "../geometry/scratch.ts";
import { FAR } from "../geometry/tolerances.ts";
import type { Collider } from "../store/collider.ts";
import { checkFlag } from "../store/collider-options.ts";

/** What a query may find. */
export interface QueryOptions<Data> {
  /** Return false to pass over a collider. Default: all count. */
  readonly filter?: (collider: Collider<Data>) => boolean;
  /** Whether triggers count. Default true for `at` and `overlapping`, false for rays and casts. */
  readonly triggers?: boolean;
}

/** What a ray or a cast shape may hit. */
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
  /** For a ray, the point that it hit. For a shape or a collider, its position then. */
  x: number;
  /** See `x`. */
  y: number;
  /** The normal has length 1, and points out of what was hit. */
  normalX: number;
  /** See `normalX`. */
  normalY: number;
}

export function checkFilter(options: { readonly filter?: unknown }): void {
  checkObject("options", options);
  const { filter } = options;
  if (filter && typeof filter !== "function") refuse("filter", "a function", filter);
}

export function checkQueryOptions<Data>(options: QueryOptions<Data>): void {
  checkFilter(options);
  checkFlag("triggers", options.triggers);
}

/** Checks a cast's arguments, and gives `path` its direction and length. */
export function aimCast<Data>(dx: number, dy: number, options: CastOptions<Data>): void {
  checkQueryOptions(options);
  const { maxDistance = FAR } = options;
  if (!aimPath(finite("dx", dx), finite("dy", dy))) refuse("dx or dy", "other than 0", 0);
  const isDistance = typeof maxDistance === "number" && maxDistance >= 0;
  if (!isDistance) refuse("maxDistance", "0 or more", maxDistance);
  path.length = Math.min(maxDistance, FAR);
}
