/**
 * What overlaps what: shapes, triggers, events, queries and sweeps.
 * @module abut/collision
 */

export type { CrowdOptions } from "./crowd/move-crowd.ts";
export type { Contact } from "./geometry/contact.ts";
export { collide, overlaps, type Placement } from "./geometry/placement.ts";
export {
  type BoxShape,
  box,
  type CapsuleShape,
  type CircleShape,
  capsule,
  circle,
  type PixelsShape,
  type PolygonShape,
  pixels,
  polygon,
  type SegmentShape,
  type Shape,
  segment,
} from "./geometry/shape.ts";
export type { MoveOptions, MoveResult } from "./queries/move.ts";
export type { SeparateOptions } from "./queries/mover.ts";
export type { CastOptions, Hit, QueryOptions } from "./queries/query-options.ts";
export type { ContactPair } from "./step/crossings.ts";
export type { Collider, CollisionEvents } from "./store/collider.ts";
export type { ColliderOptions } from "./store/collider-options.ts";
export type { VisibilityOptions } from "./visibility/visibility.ts";
export { CollisionWorld, type CollisionWorldOptions } from "./world.ts";
