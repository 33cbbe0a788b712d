// What Abut's other packages use beyond the public API. None of it is promised to games.

export { holds, placedAt } from "./editing/areas.ts";
export { searchOf } from "./editing/box-index.ts";
export { drawnBoxOf, editedLayers, LayerTiles, type OrderedTile } from "./editing/layer-tiles.ts";
export { covers } from "./editing/material-bits.ts";
export { isWorld } from "./load-world-map.ts";
export { layerKeysOf } from "./markup/keys.ts";
export { findStartObject } from "./markup/objects.ts";
export { anyWord, specialsOf } from "./markup/words.ts";
export { checkLevel } from "./model/check-level.ts";
export { FORMAT_NAMES } from "./model/format-names.ts";
export { quote, reasonOf } from "./model/level-error.ts";
export { limits } from "./model/limits.ts";
export { nameKey } from "./model/name-key.ts";
export { extentOf, outlineOf } from "./model/outline.ts";
export { NOTHING_SOLID } from "./model/warnings.ts";
export { Masks, type Patch } from "./pixels/masks.ts";
export { measure } from "./pixels/rasterize.ts";
export { objectDefaults, tileDefaults } from "./reading/defaults.ts";
export { barePng, decodePng, isPng } from "./reading/png.ts";
export { decodeInBrowser } from "./url-host.ts";
export { worldBoundsOf } from "./world-map/world-level.ts";
export { leftOutOfScene } from "./worlds/iso/left-out.ts";
export { type Art, TileArt } from "./worlds/iso/tile-art.ts";
export { hasDepth } from "./worlds/iso/to-iso-scene.ts";
export { solidOrigins } from "./worlds/platform/solid-origins.ts";
export { fixedObjectsOn } from "./worlds/platform/terrain.ts";
export { type Survey, surveyOf } from "./worlds/survey.ts";
