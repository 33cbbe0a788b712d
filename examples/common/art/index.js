// A small kit for the scripts that draw the examples' pixel art and write their Tiled maps.
export { saveAtlas } from "./atlas.js";
export { dither, mix, shade } from "./color.js";
export { Land } from "./land.js";
export { hash, noise, seeded } from "./noise.js";
export { PhaserMap } from "./phaser-map.js";
export { Sheet } from "./sheet.js";
export {
  ball,
  cobble,
  cycle,
  foliage,
  layered,
  poseSheet,
  seamless,
  slab,
  wave,
} from "./textures.js";
export { TiledMap } from "./tiled-map.js";
export { Tileset } from "./tileset.js";
