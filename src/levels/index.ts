/**
 * Reads level files into one plain `Level`, and builds worlds from it.
 * @module abut/levels
 */

export { TileEditor, type TileInCell } from "./editing/tile-editor.ts";
export type { TileHit } from "./editing/world-editor.ts";
export { guessMarkup, type KnownMarkup, type Markup } from "./guess/guess-markup.ts";
export { loadLevel } from "./load-level.ts";
export { loadWorldMap, type WorldMapOptions } from "./load-world-map.ts";
export { explainMaterials, type LayerMaterials } from "./markup/explain.ts";
export { objectsOf } from "./markup/objects.ts";
export type {
  IdsByMaterial,
  LevelView,
  MaterialChoice,
  MaterialOptions,
} from "./markup/options.ts";
export type { MaterialRule } from "./markup/rules.ts";
export type { LevelHost } from "./model/host.ts";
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
} from "./model/level.ts";
export { Flip } from "./model/level.ts";
export { LevelError } from "./model/level-error.ts";
export type { LoadOptions } from "./model/load-options.ts";
export type { WorldLevel } from "./world-map/world-level.ts";
export type { MergeOptions, WorldMap } from "./world-map/world-map.ts";
export { LevelCategory } from "./worlds/collision/categories.ts";
export {
  type CollisionLevelOptions,
  toCollisionWorld,
} from "./worlds/collision/to-collision-world.ts";
export { type IsoLevelOptions, toIsoScene } from "./worlds/iso/to-iso-scene.ts";
export { type PlayerOptions, playerOptions } from "./worlds/platform/player-options.ts";
export { type PlatformLevelOptions, toPlatformWorld } from "./worlds/platform/to-platform-world.ts";
