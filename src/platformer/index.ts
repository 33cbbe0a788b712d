/**
 * Platforming on terrain of any pixel shape.
 * @module abut/platformer
 */

export type { Character, Owner, SensorReading, Sensors } from "./handles/character.ts";
export type { PlatformEvents } from "./handles/events.ts";
export type { Handle } from "./handles/handle.ts";
export type { RayHit, RayOptions, SurfaceHit } from "./handles/hits.ts";
export type { MoveHit, MoveOptions, MoveResult } from "./handles/move-result.ts";
export type { PlaneSwitcher } from "./handles/plane-switcher.ts";
export type { Projectile, ProjectileOptions } from "./handles/projectile.ts";
export type { Solid } from "./handles/solid.ts";
export type { Trigger, TriggerOptions } from "./handles/trigger.ts";
export type { Side } from "./math/directions.ts";
export type { DashOptions, WallJumpOptions } from "./options/ability-options.ts";
export type {
  CharacterOptions,
  MotionOptions,
  MovementOptions,
  ResolvedMovementOptions,
} from "./options/character-options.ts";
export type { Preset } from "./options/presets.ts";
export { presets } from "./options/presets.ts";
export type { ResolvedProjectileOptions } from "./options/projectile-settings.ts";
export type {
  FloatOptions,
  PathPoint,
  PlaneSwitcherOptions,
  ResolvedPlaneSwitcherOptions,
  ResolvedSolidOptions,
  SolidOptions,
  SpringOptions,
} from "./options/solid-options.ts";
export type { ResolvedTriggerOptions } from "./options/trigger-settings.ts";
export type { Ledge } from "./sensing/sensors.ts";
export type { CharacterInput } from "./state/input.ts";
export type { Material } from "./terrain/materials.ts";
export type { Edge, TerrainArea, TerrainLayer, TerrainOptions } from "./terrain/terrain.ts";
export { Terrain } from "./terrain/terrain.ts";
export type { PlatformHandle, PlatformWorldOptions } from "./world.ts";
export { PlatformWorld } from "./world.ts";
