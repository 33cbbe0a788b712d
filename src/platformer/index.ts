/**
 * Platforming on terrain of any pixel shape.
 * @module abut/platformer
 */

export type { Character, CharacterInput } from "./handles/character.ts";
export type { PlatformEvents } from "./handles/events.ts";
export type { Handle } from "./handles/handle.ts";
export type { PlaneSwitcher, Solid } from "./handles/solid.ts";
export type { MoveHit, MoveOptions, MoveResult } from "./movement/move.ts";
export type {
  CharacterOptions,
  MotionOptions,
  MovementOptions,
  ResolvedMovementOptions,
} from "./options/character-options.ts";
export type { Preset } from "./options/presets.ts";
export { presets } from "./options/presets.ts";
export type {
  FloatOptions,
  PathPoint,
  PlaneSwitcherOptions,
  ResolvedPlaneSwitcherOptions,
  ResolvedSolidOptions,
  SolidOptions,
  SpringOptions,
} from "./options/solid-options.ts";
export type { Ledge, Owner, SensorReading, Sensors } from "./sensing/sensors.ts";
export type { Material } from "./terrain/materials.ts";
export type { Edge, TerrainArea, TerrainLayer, TerrainOptions } from "./terrain/terrain.ts";
export { Terrain } from "./terrain/terrain.ts";
export type { Side } from "./units.ts";
export type { PlatformHandle, PlatformWorldOptions } from "./world.ts";
export { PlatformWorld } from "./world.ts";
