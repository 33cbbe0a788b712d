// Runs in Chromium, and in Node with another canvas: random changes, drawn twice and compared.
import { Mask } from "abut";
import { IsoScene } from "abut/iso";
import { CanvasPainter, IsoRenderer, WebGLPainter } from "abut/render";
import { heap } from "../../bench/iso/scenes.js";
import { seededRandom } from "../support/random.js";
import { castRay, turnBox } from "../support/ray-caster.js";
import { changeAtRandom, fill, KINDS, solidOf, withFrame } from "./layouts.js";

const WIDTH = 300;
const HEIGHT = 220;

/** Noise, of which a third is opaque, a third translucent and a third missing. */
function makeAtlas(random) {
  const data = new Uint8ClampedArray(128 * 128 * 4).map(() => random.whole(0, 255));
  for (let at = 3; at < data.length; at += 4) data[at] = random.pick([0, 255, data[at]]);
  return { width: 128, height: 128, data };
}

/** A floor, some of it overgrown, under overhanging, translucent and intersecting things. */
function makeWorld(random, hasHeap) {
  const image = makeAtlas(random);
  const frameOf = ({ width, height }) => ({
    x: random.whole(0, 30),
    y: random.whole(0, 30),
    width,
    height,
  });
  const scene = new IsoScene();
  for (let x = -64; x < 96; x += 16) {
    for (let y = -64; y < 96; y += 16) {
      const grass = random.chance(0.04) ? 7 : 0;
      const frame = frameOf({ width: 32, height: 16 + grass });
      const sprite = { image, frame, pivotX: 16, pivotY: grass };
      scene.add({ x, y, z: 0, width: 16, depth: 16, height: 0, sprite });
    }
  }
  const makeBox = () => {
    const box = random.pick(Object.values(KINDS))(random);
    box.x += 50 * random.whole(-1, 1);
    box.y += 50 * random.whole(0, 1);
    box.z = random.chance(0.1) ? box.z : Math.abs(box.z);
    box.opacity = random.pick([1, 1, 0.6]);
    box.tint = random.pick([0xffffff, 0xffffff, 0x80ff40]);
    if (random.chance(0.2)) return { ...box, sprite: undefined };
    const { sprite } = withFrame(box, random, 5);
    const frame = frameOf(sprite.image);
    // Like one made from alpha, this mask leaves out pixels that are drawn.
    const mask = random.chance(0.3)
      ? Mask.from(frame.width, frame.height, (x, y) => x > y)
      : undefined;
    const scaleX = random.pick([1, 1, 1, 0.5, 1.3]);
    return {
      ...box,
      sprite: {
        ...sprite,
        image,
        frame,
        mask,
        scaleX,
        flipX: random.chance(0.3),
        flipY: random.chance(0.1),
      },
    };
  };
  fill(scene, random, makeBox, 30, { disjoint: false });
  // Sunk so far that some of it counts as floor. It is newest, and so gets most of the changes.
  for (const box of hasHeap ? heap(60) : []) {
    scene.add({ ...box, z: box.z - 25, tint: random.whole(0, 0xffffff), opacity: 0.6 });
  }

  const change = () => {
    const objects = [...scene.objects()];
    const object = random.pick(random.chance(0.2) ? objects : objects.slice(-30));
    const { sprite } = object;
    const action = random.whole(0, 5);
    if (action === 0) changeAtRandom(scene, random, makeBox, { disjoint: false });
    else if (action === 1 && sprite)
      object.set({ sprite: { ...sprite, frame: frameOf(sprite.frame) } });
    else if (action === 2) object.set({ opacity: random.next(), visible: random.chance(0.8) });
    else object.setPosition(object.x + random.between(-3, 3), object.y + random.whole(-3, 3));
  };
  return { scene, change };
}

function createPageCanvas(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

function makeView(scene, kind, options, createCanvas) {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const painter = kind === "webgl" ? new WebGLPainter(canvas) : new CanvasPainter(canvas);
  const renderer = new IsoRenderer(scene, painter, options);
  Object.assign(renderer.camera, { x: -150, y: -90 });
  const read = () => {
    const { width, height } = canvas;
    if (kind !== "webgl") {
      return new Uint32Array(canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer);
    }
    const gl = canvas.getContext("webgl2");
    const bytes = new Uint8Array(width * height * 4);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    const pixels = new Uint32Array(bytes.buffer);
    return pixels.map(
      (_, at) => pixels[(height - 1 - Math.floor(at / width)) * width + (at % width)],
    );
  };
  return { canvas, painter, renderer, read };
}

async function loseAndRestore(canvas, meanwhile) {
  const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  const next = (event) => new Promise((resolve) => canvas.addEventListener(event, resolve));
  const lost = next("webglcontextlost");
  extension.loseContext();
  await lost;
  meanwhile();
  await new Promise((resolve) => setTimeout(resolve));
  const restored = next("webglcontextrestored");
  extension.restoreContext();
  await restored;
}

/** Two renderers share a scene. One patches its picture, and the other always starts afresh. */
export async function comparePartialWithFull(job, createCanvas = createPageCanvas) {
  const { kind, seed, frames = 24, zoom = 1, pixelRatio = 1, background, scrolls, zooms } = job;
  const random = seededRandom(seed);
  const { scene, change } = makeWorld(random, job.hasHeap);
  const partial = makeView(scene, kind, { background }, createCanvas);
  const full = makeView(scene, kind, { background }, createCanvas);
  const { camera } = partial.renderer;
  Object.assign(camera, { zoom, pixelRatio });
  camera.centerOn(0, 20);
  const result = { different: 0, painted: 0, partialPieces: 0, fullPieces: 0 };
  for (let frame = 0; frame < frames; frame++) {
    for (let count = random.whole(0, 2); count > 0; count--) change();
    if (scrolls && random.chance(0.6)) {
      camera.x += random.between(-25, 25);
      camera.y += random.between(-15, 15);
    }
    if (zooms && frame % 4 === 3) camera.zoomAt(random.pick(zooms), WIDTH / 2, HEIGHT / 2);
    if (job.turns && frame % 5 === 4) {
      scene.turn += random.whole(1, 3);
      // Some have a sprite for each turn.
      const { sprite } = random.pick([...scene.objects()].slice(-30));
      const sprites = [0, 1, 2, 3].map((turn) => ({ ...sprite, pivotY: 4 * turn }));
      if (sprite) random.pick([...scene.objects()]).set({ sprites });
    }
    if (job.resizes && frame % 8 === 7) full.canvas.width = partial.canvas.width += 13;
    if (job.losesContext && frame % 8 === 7) {
      await loseAndRestore(partial.canvas, () => {
        change();
        partial.renderer.render();
      });
    }
    if (job.sortsByDepth && frame === 2) {
      partial.renderer.depthKey = full.renderer.depthKey = ({ x, y, z }) => x + y + z;
    }
    if (job.showsOverlay) {
      partial.renderer.overlay = true;
      partial.renderer.render();
      partial.renderer.overlay = false;
    }

    partial.renderer.render();
    const patched = partial.read();
    Object.assign(full.renderer.camera, camera);
    full.renderer.invalidate();
    full.renderer.render();
    const fresh = full.read();
    for (let at = 0; at < fresh.length; at++) {
      if (patched[at] !== fresh[at]) result.different++;
      if (fresh[at] !== fresh[0]) result.painted++;
    }
    result.partialPieces += partial.renderer.stats.pieces;
    result.fullPieces += full.renderer.stats.pieces;
  }
  for (const { renderer, painter } of [partial, full]) {
    renderer.destroy();
    painter.destroy();
  }
  return result;
}

/** Draws plain boxes, each in its own colour, and asks the ray caster what each pixel should show. */
export function compareWithRays(
  { kind, boxes, seed, zoom, turn = 0 },
  createCanvas = createPageCanvas,
) {
  const random = seededRandom(seed);
  const scene = fill(new IsoScene(), random, KINDS[boxes], 26);
  const objects = [...scene.objects()];
  // Each channel is none, a little or all, which shading does not blur.
  const levels = (at) => [9, 3, 1].map((place) => Math.floor((at + 1) / place) % 3);
  objects.forEach((object, at) => {
    object.set({ tint: levels(at).reduce((tint, level) => tint * 256 + [0, 64, 255][level], 0) });
  });
  const { renderer, read } = makeView(scene, kind, {}, createCanvas);
  renderer.camera.zoom = zoom;
  renderer.camera.centerOn(0, 0);
  renderer.render();
  scene.turn = turn;
  renderer.render();

  const { x, y } = renderer.camera;
  const plain = objects.map((object, at) =>
    turnBox({ ...solidOf(object), order: object.order, levels: levels(at) }, turn),
  );
  const result = { wrong: 0, covered: 0 };
  read().forEach((pixel, at) => {
    const screenX = x + ((at % WIDTH) + 0.5) / zoom;
    const screenY = y + (Math.floor(at / WIDTH) + 0.5) / zoom;
    const front = castRay(plain, screenX, screenY).at(-1);
    const seen = [0, 8, 16]
      .map((shift) => (pixel >> shift) & 255)
      .map((value) => (value > 64 ? 2 : Math.sign(value)));
    if (front) result.covered++;
    if (String(seen) !== String(front?.levels ?? [0, 0, 0])) result.wrong++;
  });
  return result;
}
