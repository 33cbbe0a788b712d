import { CollisionWorld, circle } from "abut/collision";
import { IsoScene } from "abut/iso";
import { Flip, loadLevel, TileEditor, toPlatformWorld } from "abut/levels";
import { DebugContainer, IsoContainer, LevelContainer } from "abut/pixi";
import { CanvasPainter, LevelRenderer } from "abut/render";
import { Application, Container, Rectangle, Sprite, Spritesheet, Texture } from "pixi.js";
import { BARS, compare, FRAME, packBar, pixelsOf, VIEW } from "./bars.js";
import { compareTurns, turningScene } from "./turning.js";

const MEADOW = "/examples/meadow/public/meadow.tmx";
const app = new Application();
const ready = app.init({ autoStart: false, background: 0, preserveDrawingBuffer: true });

async function stageFor(view, zoom = 1, resolution = 1) {
  await ready;
  app.stage.removeChildren();
  app.renderer.resize(view.width * zoom, view.height * zoom, resolution);
  const position = { x: -view.x * zoom, y: -view.y * zoom };
  return app.stage.addChild(new Container({ scale: zoom, position }));
}

/** Two layers, the upper and the lower half, as an avatar has a body and clothes. */
function layered(texture) {
  const half = FRAME.height / 2;
  const layers = [0, half].map((y) => {
    const frame = new Rectangle(texture.frame.x, texture.frame.y + y, FRAME.width, half);
    return new Sprite({ texture: new Texture({ source: texture.source, frame }), y });
  });
  layers[0].isRenderGroup = true;
  return new Container({ children: layers });
}

async function barsScene(options) {
  const scene = new IsoScene();
  for (const [index, bar] of BARS.entries()) {
    const { sheet, atlas, sprite } = packBar(bar, options);
    const base = Texture.from({ resource: sheet, scaleMode: "nearest" }, true);
    const { bar: texture } = await new Spritesheet(base, atlas).parse();
    const { x, y, w: width, h: height } = atlas.frames.bar.frame;
    const looks = {
      texture: () => ({ image: texture }),
      container: () => ({ image: layered(texture) }),
      canvas: () => ({ image: sheet, frame: { x, y, width, height } }),
    };
    if (options.plain) scene.add({ ...bar, tint: 0xff0000 >> (8 * index) });
    else {
      const look = looks[options.look ?? "texture"]();
      scene.add({ ...bar, opacity: options.opacity, sprite: { ...sprite, ...look } });
    }
  }
  return scene;
}

/** The bars, then each pair alone, which needs no cut, then all three again. */
export async function drawBars(options) {
  const scene = await barsScene(options);
  const { zoom = 1, resolution = 1 } = options;
  const container = (await stageFor(VIEW, zoom, resolution)).addChild(new IsoContainer(scene));
  container.isRenderGroup = options.group ?? false;
  const results = [];
  const check = (bars) => {
    app.render();
    results.push(compare(app.canvas, { ...options, zoom: zoom * resolution }, bars));
  };
  check(BARS);
  for (const [index, object] of [...scene.objects()].entries()) {
    object.setPosition(object.x + 1000, object.y);
    check(BARS.toSpliced(index, 1));
    object.setPosition(object.x - 1000, object.y);
  }
  check(BARS);
  return { results, pieces: scene.drawList().length };
}

export async function drawTurns(look) {
  const scene = turningScene((canvas) => {
    const texture = Texture.from({ resource: canvas, scaleMode: "nearest" }, true);
    return look === "container" ? new Container({ children: [new Sprite(texture)] }) : texture;
  });
  (await stageFor(VIEW)).addChild(new IsoContainer(scene));
  return compareTurns(scene, app.canvas, () => app.render());
}

export async function destroyBars(options) {
  const scene = await barsScene(options);
  const images = [...scene.objects()].map(({ sprite }) => sprite.image);
  const count = () => ({
    listeners: images.map((image) => image.source?.listenerCount("resize")),
    uploads: app.renderer.texture.managedTextures.filter(Boolean).length,
    callbacks: app.stage.renderGroup._onRenderContainers.length,
  });
  // The game's own textures are uploaded first, so that only the adapter's are counted.
  const stage = await stageFor(VIEW);
  for (const image of images) {
    if (image instanceof Container) stage.addChild(image);
    else if (image instanceof Texture) stage.addChild(new Sprite(image));
  }
  app.render();
  stage.removeChildren();
  const before = count();
  const container = stage.addChild(new IsoContainer(scene));
  app.render();
  const children = [...container.children];
  container.destroy();
  app.render();
  return {
    before,
    after: count(),
    made: children.length,
    alive: children.filter((child) => !child.destroyed).length,
    gamesOwn: images.every((image) => !image.destroyed && !image.parent),
    picture: compare(app.canvas, {}, []),
  };
}

/** The first bar's look is destroyed while it is shown, and then leaves the view and comes back. */
export async function destroyLook() {
  const scene = await barsScene({ look: "container" });
  const container = (await stageFor(VIEW)).addChild(new IsoContainer(scene));
  const [first] = scene.objects();
  const wrongAt = (x) => {
    container.x = x;
    app.render();
    return compare(app.canvas, {}, x === 0 ? BARS.slice(1) : []).wrong;
  };
  app.render();
  first.sprite.image.destroy({ children: true });
  const wrong = [0, 1000, 0].map(wrongAt);
  container.destroy();
  return wrong;
}

/** Ends an application, its containers and its looks in some order, and each container twice. */
export async function destroyInOrder(order) {
  const own = new Application();
  await own.init({ autoStart: false, width: 64, height: 64 });
  const scene = await barsScene({ look: "container" });
  const level = await loadLevel(MEADOW);
  const made = [new LevelContainer(level), new IsoContainer(scene), new DebugContainer(scene)];
  own.stage.addChild(...made);
  own.render();
  const all = { children: true, texture: true };
  const steps = {
    app: () => own.destroy(true, all),
    containers: () => [...made, ...made].map((container) => container.destroy(all)),
    looks: () => [...scene.objects()].map(({ sprite }) => sprite.image.destroy(all)),
  };
  for (const step of order) {
    steps[step]();
    if (own.renderer) own.render();
  }
  return made.map(({ destroyed }) => destroyed);
}

export async function childrenInView() {
  const scene = new IsoScene();
  for (let at = 0; at < 1000; at++) scene.add({ ...BARS[0], x: at * 100 });
  const container = (await stageFor(VIEW)).addChild(new IsoContainer(scene));
  app.render();
  return container.children.length;
}

function differences(one, other) {
  return one.filter((value, at) => Math.abs(value - other[at]) > 3).length;
}

/** Compares the container with the level renderer, with every tile flipped in some way. */
export async function drawLevel(x, zoom) {
  const level = await loadLevel(MEADOW);
  const all = Flip.diagonal | Flip.horizontal | Flip.vertical;
  for (const { flips } of level.layers) flips?.set(flips.map((_, at) => at & all));
  const view = { x, y: level.start.y - 100, width: 320, height: 160 };
  const container = new LevelContainer(level, { time: 25 });
  (await stageFor(view, zoom)).addChild(container);
  app.render();

  const canvas = new OffscreenCanvas(app.canvas.width, app.canvas.height);
  const renderer = new LevelRenderer(level, new CanvasPainter(canvas));
  Object.assign(renderer.camera, { x: view.x, y: view.y, zoom });
  renderer.render({ time: 25, background: 0 });
  const wanted = pixelsOf(canvas);
  const wrong = differences(pixelsOf(app.canvas), wanted);
  const uploads = () => app.renderer.texture.managedTextures.filter(Boolean).length;
  const held = uploads();
  container.destroy();
  return { wrong, shades: new Set(wanted).size, freed: held - uploads() };
}

/** Compares the container with the level renderer while figures move, tiles change and rewind. */
export async function drawFigures() {
  const level = await loadLevel(MEADOW);
  const world = toPlatformWorld(level);
  const editor = new TileEditor(level, world);
  const view = { x: 0, y: level.start.y - 100, width: 320, height: 160 };
  const moment = { time: 0, sortLayers: level.layers };
  const container = (await stageFor(view)).addChild(new LevelContainer(level, moment));
  const canvas = new OffscreenCanvas(app.canvas.width, app.canvas.height);
  const painter = new CanvasPainter(canvas);
  const renderer = new LevelRenderer(level, painter);
  Object.assign(renderer.camera, { x: view.x, y: view.y });
  const sprites = [0xff0000, 0x00ff00, 0x0000ff].map((tint, at) => {
    const look = { texture: Texture.WHITE, tint, width: 60, height: 90, anchor: { x: 0, y: 1 } };
    return container.addChild(new Sprite({ ...look, x: 40 * at, y: level.start.y + 20 * at }));
  });

  const pictures = new Set();
  const frame = () => {
    app.render();
    const figures = sprites.map(({ x, y, tint }) => ({
      y,
      draw: () => painter.fillRectangle(x, y - 90, 60, 90, tint),
    }));
    const drawOver = (layer) => layer === level.layers.at(-1) && figures.map(({ draw }) => draw());
    renderer.render({
      ...moment,
      background: 0,
      ...(moment.sortLayers ? { figures } : { afterLayer: drawOver }),
    });
    const wanted = pixelsOf(canvas);
    pictures.add(wanted.join());
    return differences(pixelsOf(app.canvas), wanted);
  };
  const wrong = [frame()];
  sprites[0].y += 30;
  wrong.push(frame());
  const before = world.snapshot();
  const [{ layer, column, row }] = editor.at(200, view.y + view.height - 30);
  editor.set(layer, column, row, null);
  wrong.push(frame());
  world.restore(before);
  wrong.push(frame());
  sprites[0].y -= 30;
  wrong.push(frame());
  moment.sortLayers = undefined;
  wrong.push(frame());
  container.destroy();
  return { wrong, pictures: pictures.size };
}

export async function addBetweenLayers() {
  const level = await loadLevel(MEADOW);
  const container = new LevelContainer(level);
  container.addChildAfter(level.layers[0].name, new Container({ label: "hero" }));
  const labels = container.children.map(({ label }) => label).slice(1, 4);
  return { labels, wanted: [level.layers[0].name, "hero", level.layers[1].name] };
}

/** How many bytes each world's overlay colours, and how many are left once it is destroyed. */
export async function drawOverlays() {
  const level = await loadLevel(MEADOW);
  const colliders = new CollisionWorld();
  colliders.add({ shape: circle(20), x: 0, y: 0 });
  const ground = { ...VIEW, x: level.start.x, y: level.start.y - 40 };
  const worlds = [
    [toPlatformWorld(level), ground],
    [colliders, VIEW],
    [await barsScene({ plain: true }), VIEW],
  ];
  const lit = () => {
    app.render();
    return pixelsOf(app.canvas).filter((value, at) => at % 4 < 3 && value > 0).length;
  };
  const results = [];
  for (const [world, view] of worlds) {
    const overlay = (await stageFor(view, 2)).addChild(new DebugContainer(world));
    const shown = lit();
    overlay.destroy();
    results.push({ shown, left: lit() });
  }
  return results;
}
