/**
 * Platforming on terrain of any pixel shape.
 * @module abut/platformer
 */

export type { Character, CharacterInput } from "./character.ts";
export type {
  CharacterOptions,
  MotionOptions,
  MovementOptions,
  ResolvedMovementOptions,
} from "./character-options.ts";
export type { PlatformEvents } from "./events.ts";
export type { Handle } from "./handle.ts";
export type { Material } from "./materials.ts";
export type { MoveHit, MoveOptions, MoveResult } from "./move.ts";
export type { Preset } from "./presets.ts";
export { presets } from "./presets.ts";
export type { Ledge, Owner, SensorReading, Sensors } from "./sensors.ts";
export type { PlaneSwitcher, Solid } from "./solid.ts";
export type {
  FloatOptions,
  PathPoint,
  PlaneSwitcherOptions,
  ResolvedPlaneSwitcherOptions,
  ResolvedSolidOptions,
  SolidOptions,
  SpringOptions,
} from "./solid-options.ts";
export type { Edge, TerrainArea, TerrainLayer, TerrainOptions } from "./terrain.ts";
export { Terrain } from "./terrain.ts";
export type { Side } from "./units.ts";
export type { PlatformHandle, PlatformWorldOptions } from "./world.ts";
export { PlatformWorld } from "./world.ts";
