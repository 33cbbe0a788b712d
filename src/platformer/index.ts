/**
 * Platforming on terrain of any pixel shape.
 * @module abut/platformer
 */
export type {
  CharacterOptions,
  MotionOptions,
  MovementOptions,
  ResolvedOptions,
} from "./character-options.ts";
export type { Material } from "./materials.ts";
export type {
  FloatOptions,
  PathPoint,
  PlaneSwitcherOptions,
  SolidOptions,
} from "./solid-options.ts";
export type { Edge, TerrainArea, TerrainLayer, TerrainOptions } from "./terrain.ts";
export { Terrain } from "./terrain.ts";
export type { Side } from "./units.ts";
