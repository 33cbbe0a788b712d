// Arcade Physics without a browser: its own World, Body and tile code, with a stub for the scene.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { COLUMNS, GRAVITY, MAX_FALL, ROWS, TILE } from "./level.js";

const require = createRequire(import.meta.url);
const sourcePath = (path) => join(dirname(require.resolve("phaser/package.json")), "src", path);
const source = (path) => require(sourcePath(path));
// The physics never asks what the device can do, but loading it would probe for a browser.
require.cache[sourcePath("device/index.js")] = { loaded: true, exports: {} };
export const SECOND = 60;

/** It has no slopes, so they are blocks. `isBlock` may add more, by column and row. */
export function makeLayer(columns, { isBlock, oneWays = [] } = {}) {
  const LayerData = source("tilemaps/mapdata/LayerData.js");
  const Tile = source("tilemaps/Tile.js");
  const layer = new LayerData({ width: COLUMNS, height: ROWS, tileWidth: TILE, tileHeight: TILE });
  layer.data = Array.from({ length: ROWS }, (_, row) =>
    columns.map((top, column) => {
      const isSolid = row >= top.row || isBlock?.(column, row);
      const tile = new Tile(layer, isSolid ? 1 : -1, column, row, TILE, TILE, TILE, TILE);
      if (isSolid) tile.setCollision(true, true, true, true, false);
      return tile;
    }),
  );
  source("tilemaps/components/CalculateFacesWithin.js")(0, 0, COLUMNS, ROWS, layer);
  for (const { column, row } of oneWays) {
    layer.data[row][column].index = 2;
    layer.data[row][column].setCollision(false, false, true, false, false);
  }
  const camera = { scrollX: 0, scrollY: 0 };
  layer.tilemapLayer = {
    layer,
    x: 0,
    y: 0,
    scaleX: 1,
    scaleY: 1,
    scrollFactorX: 1,
    scrollFactorY: 1,
    isTilemap: true,
    collisionCategory: 1,
    collisionMask: 1,
    scene: { cameras: { main: camera } },
    tilemap: {
      _convert: { WorldToTileXY: source("tilemaps/components/WorldToTileXY.js") },
      tileWidth: TILE,
      tileHeight: TILE,
    },
    tileToWorldX: (column) => column * TILE,
    tileToWorldXY: (column, row) => ({ x: column * TILE, y: row * TILE }),
    tileToWorldY: (row) => row * TILE,
  };
  return layer.tilemapLayer;
}

export function makeWorld(gravity = GRAVITY) {
  const World = source("physics/arcade/World.js");
  const scene = { sys: { scale: { width: COLUMNS * TILE, height: ROWS * TILE } } };
  // The runners pass through each other, so the tree of bodies would only cost time.
  return new World(scene, { gravity: { y: gravity * SECOND ** 2 }, useTree: false });
}

export function addBody(world, x, y, width, height) {
  const Body = source("physics/arcade/Body.js");
  const body = new Body(world);
  body.setSize(width, height, false);
  body.position.set(x, y);
  body.maxVelocity.y = MAX_FALL * SECOND;
  world.add(body);
  return body;
}

/** One tick of a runner, which is anything with a `body`. */
export function advance(world, runner, layer) {
  runner.body.preUpdate(true, 1 / SECOND);
  world.collideSpriteVsTilemapLayer(runner, layer, undefined, undefined, undefined, false);
  runner.body.postUpdate();
}
