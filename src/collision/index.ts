/**
 * What overlaps what: shapes, triggers, events, queries and sweeps.
 * @module abut/collision
 */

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
export type { MoveOptions, MoveResult, SeparateOptions } from "./queries/motion.ts";
export type { CastOptions, Hit, QueryOptions } from "./queries/queries.ts";
export type { ContactPair } from "./step/events.ts";
export type { Collider, ColliderOptions } from "./store/collider.ts";
export type { CollisionEvents } from "./store/listener-set.ts";
export { CollisionWorld } from "./world.ts";
