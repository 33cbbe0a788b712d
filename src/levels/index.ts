/**
 * Reads level files into one plain `Level`, and builds worlds from it.
 * @module abut/levels
 */
export type { LevelHost } from "./host.ts";
export type {
  Color,
  ImageLayer,
  Labels,
  Layer,
  LayerBase,
  Level,
  LevelImage,
  LevelObject,
  ObjectLayer,
  Picture,
  Properties,
  PropertyValue,
  Route,
  Tile,
  TileLayer,
} from "./level.ts";
export { Flip } from "./level.ts";
export { LevelError } from "./level-error.ts";
export { type LoadOptions, loadLevel } from "./load-level.ts";
export { explainMaterials, type LayerMaterials } from "./materials/explain.ts";
export type { MaterialChoice, MaterialOptions, MaterialRule } from "./materials/rules.ts";
export { type PlayerOptions, playerOptions } from "./player-options.ts";
export { LevelCategory, toCollisionWorld } from "./to-collision-world.ts";
export { toIsoScene } from "./to-iso-scene.ts";
export { type PlatformLevelOptions, toPlatformWorld } from "./to-platform-world.ts";
