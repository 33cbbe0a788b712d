import { Mask } from "abut";
import { box, CollisionWorld } from "abut/collision";
import { IsoScene } from "abut/iso";
import { toTerrain } from "abut/phaser";
import { PlatformWorld, Terrain } from "abut/platformer";
import * as Phaser from "phaser";
import { BARS, compare, packBar, pixelsOf, VIEW } from "./bars.js";
import { inScene } from "./phaser-scene.js";
import { compareTurns, turningScene } from "./turning.js";

export * from "./phaser-arcade.js";
export * from "./phaser-markup.js";

export const version = () => Phaser.VERSION;

function addBars(scene, options) {
  const isoScene = new IsoScene();
  for (const [index, bar] of BARS.entries()) {
    const { sheet, atlas, sprite } = packBar(bar, options);
    const { x, y, w: width, h: height } = atlas.frames.bar.frame;
    if (!scene.textures.exists(`bar${index}`)) scene.textures.addAtlas(`bar${index}`, sheet, atlas);
    if (options.plain) {
      isoScene.add({ ...bar, tint: 0xff0000 >> (8 * index) });
      continue;
    }
    let look = { image: sheet, frame: { x, y, width, height } };
    if (options.look !== "canvas") look = { image: scene.add.sprite(0, 0, `bar${index}`, "bar") };
    if (options.look === "flipped") {
      look = { image: look.image.setFlipX(true), flipX: false, pivotX: width - sprite.pivotX };
    }
    isoScene.add({ ...bar, opacity: options.opacity, sprite: { ...sprite, ...look } });
  }
  scene.cameras.main.setZoom(options.zoom ?? 1).centerOn(0, 0);
  return { isoScene, layer: scene.abut.addIsoScene(isoScene) };
}

/** The bars, then each pair alone, which needs no cut, then all three again. */
export function drawBars(options) {
  return inScene(options, (scene, frame) => {
    const { isoScene } = addBars(scene, options);
    const results = [];
    const check = (bars) => {
      frame();
      results.push(compare(scene.game.canvas, options, bars));
    };
    check(BARS);
    for (const [index, object] of [...isoScene.objects()].entries()) {
      object.setPosition(object.x + 1000, object.y);
      check(BARS.toSpliced(index, 1));
      object.setPosition(object.x - 1000, object.y);
    }
    check(BARS);
    return { results, pieces: isoScene.drawList().length };
  });
}

export function drawTurns(look) {
  return inScene({}, (scene, frame) => {
    const isoScene = turningScene((canvas, turn) => {
      if (look === "canvas") return canvas;
      scene.textures.addCanvas(`bench${turn}`, canvas);
      return scene.add.image(0, 0, `bench${turn}`);
    });
    scene.cameras.main.centerOn(0, 0);
    scene.abut.addIsoScene(isoScene);
    return compareTurns(isoScene, scene.game.canvas, frame);
  });
}

export function changeFrame() {
  return inScene({}, (scene, frame) => {
    const { isoScene, layer } = addBars(scene, {});
    frame();
    for (const { sprite } of isoScene.objects()) sprite.image.setTexture("__WHITE");
    frame();
    return layer.list.map((image) => image.texture.key);
  });
}

/** The colours that the bars show, when their models are filled with a tint and then cleared. */
export function fillTint() {
  return inScene({}, (scene, frame) => {
    const models = [...addBars(scene, {}).isoScene.objects()].map(({ sprite }) => sprite.image);
    for (const model of models) {
      if (model.setTintMode) model.setTint(0x123456).setTintMode(Phaser.TintModes.FILL);
      else model.setTintFill(0x123456);
    }
    frame();
    const colors = new Set(new Uint32Array(pixelsOf(scene.game.canvas).buffer));
    for (const model of models) model.clearTint();
    frame();
    return { colors: [...colors].sort(), wrong: compare(scene.game.canvas, {}).wrong };
  });
}

/** A second camera, as for a HUD or a map: the wrong pixels with it on top, and then ignoring. */
export function addCamera() {
  return inScene({}, (scene, frame) => {
    const { layer } = addBars(scene, {});
    const second = scene.cameras.add().setZoom(2).centerOn(0, 0);
    second.ignore(layer);
    frame();
    const ignored = compare(scene.game.canvas, {}).wrong;
    second.setZoom(1).setBackgroundColor("#000000");
    layer.cameraFilter = 0;
    scene.cameras.remove(scene.cameras.main);
    frame();
    return [ignored, compare(scene.game.canvas, {}).wrong];
  });
}

/** The wrong pixels after the first bar is hidden from the start, or loses its look. */
export function dropFirstBar(how) {
  return inScene({}, (scene, frame) => {
    const [first] = addBars(scene, {}).isoScene.objects();
    if (how === "hidden") first.set({ visible: false });
    else {
      frame();
      first.sprite.image.destroy();
      scene.textures.remove("bar0");
    }
    frame();
    return compare(scene.game.canvas, {}, BARS.slice(1)).wrong;
  });
}

export function showContainer() {
  return inScene({}, (scene) => {
    const isoScene = new IsoScene();
    const image = scene.add.container().setSize(8, 8);
    isoScene.add({ ...BARS[0], sprite: { image, pivotX: 0, pivotY: 0 } });
    const layer = scene.abut.addIsoScene(isoScene);
    try {
      return scene.events.emit("postupdate");
    } catch (error) {
      return error.message;
    } finally {
      layer.destroy();
    }
  });
}

/** Fills a scene, ends it by `stop`, `restart` or `remove`, and reports what is left. */
export function endScene(how) {
  return inScene({}, (scene, frame) => {
    const { game, events } = scene;
    const plugin = scene.abut;
    const ownTextures = () => game.textures.getTextureKeys().filter((key) => /^abut/.test(key));
    const world = new CollisionWorld();
    let ticks = 0;
    plugin.run(world);
    plugin.on("tick", () => ticks++);
    plugin.follow(scene.add.rectangle(), world.add({ shape: box(4, 4), x: 0, y: 0 }));
    const { layer } = addBars(scene, { look: "canvas" });
    frame();
    const images = [...layer.list];
    const before = { textures: ownTextures().length, images: images.length, ticks };
    plugin.loop.tickRate = 10;
    scene.scene[how]();
    for (let count = 0; count < 3; count++) frame();
    const listening = events
      .eventNames()
      .flatMap((name) => [events._events[name]].flat())
      .filter(({ context }) => context === plugin).length;
    const after = {
      textures: ownTextures().length,
      images: images.filter((image) => image.scene).length,
      ticks: Math.max(ticks, world.tick),
      tickRate: plugin.loop.tickRate,
    };
    return { before, after, listening };
  });
}

/** Runs a character and a collider for two seconds on a screen of some rate. */
export function runAt(rate) {
  return inScene({}, (scene, frame) => {
    const terrain = new Terrain({ width: 1024, height: 64 });
    const world = new PlatformWorld({ terrain });
    const hero = world.addCharacter({ x: 0, y: 40, width: 12, height: 24, steering: "velocity" });
    const colliders = new CollisionWorld();
    const collider = colliders.add({ shape: box(4, 4), x: 0, y: 7 });
    const [figure, marker] = [scene.add.rectangle().setOrigin(0.5, 1), scene.add.rectangle()];
    scene.abut.run(world);
    scene.abut.follow(figure, hero);
    scene.abut.follow(marker, collider, { offsetY: 1 });
    scene.abut.on("tick", () => {
      hero.velocityX = 2;
      collider.set({ x: collider.x + 3, angle: 0.5 });
    });
    const trail = [];
    for (let count = 0; count < 2 * rate; count++) {
      frame(1000 / rate);
      trail.push([figure.x, marker.x]);
    }
    const strides = trail.at(-1).map((value, at) => value - trail.at(-2)[at]);
    return {
      tick: world.tick,
      x: hero.x,
      feet: figure.y,
      marker: [marker.y, marker.rotation],
      strides,
    };
  });
}

/** Walks up a 45° ramp at 120 Hz, and gives how far above it a sprite's feet are in each frame. */
export function climbRamp(options) {
  return inScene({}, (scene, frame) => {
    const terrain = new Terrain({ width: 200, height: 200 });
    terrain.fill({ x: 0, y: 0, mask: Mask.from(200, 200, (x, y) => y >= 199 - x) });
    const world = new PlatformWorld({ terrain });
    const hero = world.addCharacter({ x: 20, y: 130, width: 12, height: 24 });
    while (!hero.grounded) world.step();
    const figure = scene.add.rectangle().setOrigin(0.5, 1);
    scene.abut.run(world);
    scene.abut.follow(figure, hero, options);
    hero.input.moveX = 1;
    frame();
    const gaps = Array.from({ length: 60 }, () => {
      frame(1000 / 120);
      return 199 - figure.x - figure.y;
    });
    return { gaps: [...new Set(gaps)], climbed: hero.x > 60 };
  });
}

export function plantCollider() {
  return inScene({}, (scene) => {
    const collider = new CollisionWorld().add({ shape: box(4, 4), x: 0, y: 0 });
    scene.abut.follow(scene.add.rectangle(), collider, { plantFeet: true });
  });
}

/** Tile 1 is a lopsided slope, 2 a block, 3 a block with a small collision shape, 4 a ladder. */
function addLayer(scene, gids) {
  const sheet = scene.textures.createCanvas("tiles", 64, 16);
  sheet.context.fillStyle = "white";
  for (let x = 0; x < 16; x++) sheet.context.fillRect(x, 15 - (x >> 1), 1, 16);
  sheet.context.fillRect(16, 0, 48, 16);
  sheet.refresh();
  const size = { tilewidth: 16, tileheight: 16 };
  const shape = { id: 1, x: 2, y: 4, width: 5, height: 3, rotation: 0 };
  const tiles = [
    { id: 2, objectgroup: { objects: [shape] } },
    { id: 3, properties: [{ name: "ladder", type: "bool", value: true }] },
  ];
  const grid = { width: 4, height: gids.length / 4 };
  const data = {
    ...size,
    ...grid,
    version: "1.10",
    orientation: "orthogonal",
    tilesets: [
      {
        ...size,
        name: "tiles",
        firstgid: 1,
        image: "tiles",
        imagewidth: 64,
        imageheight: 16,
        margin: 0,
        spacing: 0,
        tiles,
      },
    ],
    layers: [
      {
        ...grid,
        type: "tilelayer",
        name: "Ground",
        x: 0,
        y: 0,
        opacity: 1,
        visible: true,
        data: gids,
      },
    ],
  };
  scene.cache.tilemap.add("map", { format: Phaser.Tilemaps.Formats.TILED_JSON, data });
  const map = scene.make.tilemap({ key: "map" });
  return map.createLayer("Ground", map.addTilesetImage("tiles"), 0, 0);
}

/** The slope in all eight flips: terrain must be solid just where Phaser draws it. */
export function compareTerrain(scale) {
  return inScene({}, (scene, frame) => {
    const gids = Array.from({ length: 8 }, (_, flips) => flips * 2 ** 29 + 1);
    const layer = addLayer(scene, gids).setPosition(-3, 5).setScale(scale);
    const terrain = toTerrain(layer);
    frame();
    const data = pixelsOf(scene.game.canvas);
    let wrong = 0;
    for (let at = 0; at < data.length / 4; at++) {
      wrong += Number(
        terrain.has(at % VIEW.width, Math.floor(at / VIEW.width)) !== data[at * 4] > 0,
      );
    }
    return { wrong, solid: terrain.count() };
  });
}

export function countMaterials() {
  return inScene({}, (scene) => {
    const layer = addLayer(scene, [1, 2, 3, 4]);
    const count = (options) => {
      const terrain = toTerrain(layer, options);
      return ["solid", "oneWay", "ladder"].map((material) => terrain.count({ material }));
    };
    const unmarked = count();
    const cells = count({ tileShape: "cell" });
    const chosen = count({ material: ({ index }) => (index === 2 ? undefined : "none") });
    layer.setCollision(1);
    layer.getTileAt(1, 0).setCollision(false, false, true, false);
    return { unmarked, cells, chosen, marked: count() };
  });
}
