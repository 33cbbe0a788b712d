/**
 * What overlaps what: shapes, triggers, events, queries and sweeps.
 * @module abut/collision
 */
export type { Collider, ColliderOptions } from "./collider.ts";
export type { ContactPair } from "./events.ts";
export type { Contact } from "./geometry/contact.ts";
export type { CollisionEvents } from "./listener-set.ts";
export type { MoveOptions, MoveResult, SeparateOptions } from "./motion.ts";
export { collide, overlaps, type Placement } from "./placement.ts";
export type { CastOptions, Hit, QueryOptions } from "./queries.ts";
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
} from "./shape.ts";
export { CollisionWorld } from "./world.ts";
