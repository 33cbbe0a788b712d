// Arcade Physics without a browser: its own World, Body and tile code, with a stub for the scene.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import * as level from "./level.js";

const { TILE, COLUMNS, ROWS } = level;
const require = createRequire(import.meta.url);
const sourcePath = (path) => join(dirname(require.resolve("phaser/package.json")), "src", path);
const source = (path) => require(sourcePath(path));
// The physics never asks what the device can do, but loading it would probe for a browser.
require.cache[sourcePath("device/index.js")] = { loaded: true, exports: {} };
const SECOND = 60;

function makeLayer(columns) {
  const LayerData = source("tilemaps/mapdata/LayerData.js");
  const Tile = source("tilemaps/Tile.js");
  const layer = new LayerData({ width: COLUMNS, height: ROWS, tileWidth: TILE, tileHeight: TILE });
  layer.data = Array.from({ length: ROWS }, (_, row) =>
    columns.map((top, column) => {
      // It has no slopes, so they are blocks.
      const tile = new Tile(layer, row >= top.row ? 1 : -1, column, row, TILE, TILE, TILE, TILE);
      if (row >= top.row) tile.setCollision(true, true, true, true, false);
      return tile;
    }),
  );
  source("tilemaps/components/CalculateFacesWithin.js")(0, 0, COLUMNS, ROWS, layer);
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

export function setUp() {
  const World = source("physics/arcade/World.js");
  const Body = source("physics/arcade/Body.js");
  const scene = { sys: { scale: { width: COLUMNS * TILE, height: ROWS * TILE } } };
  // The runners pass through each other, so the tree of bodies would only cost time.
  const world = new World(scene, { gravity: { y: level.GRAVITY * SECOND ** 2 }, useTree: false });
  const columns = level.makeColumns();
  const layer = makeLayer(columns);
  const runners = level.makeStarts(columns).map(({ x, y, way }) => {
    const body = new Body(world);
    body.setSize(level.WIDTH, level.HEIGHT, false);
    body.position.set(x, y);
    body.maxVelocity.y = level.MAX_FALL * SECOND;
    world.add(body);
    return { body, way };
  });

  const jumps = level.makeJumps();
  const step = () => {
    for (const runner of runners) {
      const { body } = runner;
      const jump = jumps();
      if (body.blocked.down) {
        if (body.blocked.left || body.blocked.right) runner.way = body.blocked.left ? 1 : -1;
        if (jump) body.velocity.y = -level.JUMP_SPEED * SECOND;
      }
      body.velocity.x = runner.way * level.SPEED * SECOND;
      body.preUpdate(true, 1 / SECOND);
      world.collideSpriteVsTilemapLayer(runner, layer, undefined, undefined, undefined, false);
      body.postUpdate();
    }
  };
  const places = () => runners.map(({ body }) => ({ x: body.x, grounded: body.blocked.down }));
  return { step, places };
}
