// Runs in Chromium: whole frames of the city, with Abut's renderer and with PixiJS.
import { IsoScene } from "abut/iso";
import { CanvasPainter, IsoRenderer, WebGLPainter } from "abut/render";
import { BufferImageSource, Container, Rectangle, Sprite, Texture, WebGLRenderer } from "pixi.js";
import { Counters } from "../../src/render/iso/counters.ts";
import { withSprites } from "./art.js";
import { city, room, traffic } from "./scenes.js";

const BACKGROUND = 0x20242c;
const WARM_UP_ROUNDS = 3;
const makeBoxes = (name) => withSprites(name === "room" ? room() : city(10_000));

/** A view of the whole scene at one to one, or of its middle in a window of the size given. */
function viewOf(boxes, size) {
  const side = Math.max(...boxes.map((box) => box.x + box.width));
  const [width, height] = size ?? [2 * side, side + 64];
  return { x: -width / 2, y: size ? (side - height) / 2 : -64, width, height };
}

function createCanvas({ width, height }) {
  return document.body.appendChild(
    Object.assign(document.createElement("canvas"), { width, height }),
  );
}

/** Each contender gives `tick`, `draw`, and `finish`, which waits until the pixels exist. */
const CONTENDERS = {
  abut(boxes, view, { painter: kind, overlay = false, full, scrolls }) {
    const scene = new IsoScene();
    const objects = boxes.map((box) => scene.add(box));
    const canvas = createCanvas(view);
    // Without a GPU, this is by far the quicker of Chromium's two ways to draw a canvas.
    const context =
      kind === "webgl" ? undefined : canvas.getContext("2d", { willReadFrequently: true });
    const painter = context ? new CanvasPainter(canvas) : new WebGLPainter(canvas);
    if (!context) skipPixels(canvas);
    const renderer = new IsoRenderer(scene, painter, { background: BACKGROUND });
    Object.assign(renderer.camera, { x: view.x, y: view.y });
    renderer.overlay = overlay;
    return {
      canvas,
      painter,
      renderer,
      tick: traffic(boxes, (index, x, y, z) => objects[index].setPosition(x, y, z)),
      draw() {
        if (full) renderer.invalidate();
        if (scrolls) renderer.camera.x += 2;
        renderer.render();
      },
      finish: () => (context ? context.getImageData(0, 0, 1, 1) : readPixel(canvas)),
      end() {
        renderer.destroy();
        painter.destroy();
      },
    };
  },

  async pixi(boxes, view) {
    const canvas = createCanvas(view);
    const renderer = new WebGLRenderer();
    await renderer.init({ canvas, width: view.width, height: view.height, background: BACKGROUND });
    skipPixels(canvas);
    const { data, width, height } = boxes[0].sprite.image;
    const source = new BufferImageSource({ resource: data, width, height, scaleMode: "nearest" });
    const textures = new Map();
    const stage = new Container({ sortableChildren: true, x: -view.x, y: -view.y });
    const place = (index, x, y, z) => {
      sprites[index].position.set(x - y, (x + y) / 2 - z);
      sprites[index].zIndex = x + y + z;
    };
    const sprites = boxes.map(({ sprite: { frame, pivotX, pivotY } }) => {
      if (!textures.has(frame)) {
        const part = new Rectangle(frame.x, frame.y, frame.width, frame.height);
        textures.set(frame, new Texture({ source, frame: part }));
      }
      const sprite = stage.addChild(new Sprite(textures.get(frame)));
      sprite.pivot.set(pivotX, pivotY);
      return sprite;
    });
    for (const [index, { x, y, z }] of boxes.entries()) place(index, x, y, z);
    return {
      canvas,
      tick: traffic(boxes, place),
      draw: () => renderer.render(stage),
      finish: () => readPixel(canvas),
      end: () => renderer.destroy(),
    };
  },
};

/** Only JavaScript is timed on WebGL, and filling pixels in software takes up to a second a frame. */
function skipPixels(canvas) {
  const gl = canvas.getContext("webgl2");
  gl.enable(gl.RASTERIZER_DISCARD);
}

function readPixel(canvas) {
  const gl = canvas.getContext("webgl2");
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

function start(job) {
  const boxes = makeBoxes(job.scene);
  return CONTENDERS[job.library ?? "abut"](boxes, viewOf(boxes, job.size), job);
}

/** The mean of the middle half, since the browser's clock is too coarse for a median. */
function typical(times) {
  const quarter = times.length >> 2;
  const middle = times.toSorted((a, b) => a - b).slice(quarter, times.length - quarter);
  return middle.reduce((sum, time) => sum + time, 0) / middle.length;
}

const yieldToBrowser = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Runs the named jobs in turns of so many milliseconds. For each: milliseconds a frame in
 * JavaScript, the same until the pixels exist, and the sprites that Abut drew.
 */
export async function timeFrames(jobs, rounds, turn) {
  const runs = [];
  for (const [name, job] of Object.entries(jobs)) {
    runs.push({ name, contender: await start(job), script: [], whole: [], pieces: [] });
  }
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    for (const { contender, script, whole, pieces } of runs) {
      for (const end = performance.now() + turn; performance.now() < end; ) {
        const before = performance.now();
        contender.tick();
        contender.draw();
        const drawn = performance.now();
        contender.finish();
        if (round < 0) continue;
        whole.push(performance.now() - before);
        script.push(drawn - before);
        pieces.push(contender.renderer?.stats.pieces ?? 0);
      }
      await yieldToBrowser();
    }
  }
  const results = {};
  for (const { name, contender, script, whole, pieces } of runs) {
    results[name] = { script: typical(script), whole: typical(whole), pieces: typical(pieces) };
    contender.end();
    contender.canvas.remove();
  }
  return results;
}

/** How many of the painter's methods a frame calls when nothing has changed, and when 1% has. */
export async function countCalls(job) {
  const { canvas, painter, tick, draw, end } = await start(job);
  for (let frame = 0; frame < 3; frame++) {
    tick();
    draw();
  }
  let calls = 0;
  for (const name of ["clear", "drawImage", "fillPolygon", "fillRectangle", "drawLine", "flush"]) {
    const method = painter[name];
    painter[name] = (...values) => {
      calls++;
      method.apply(painter, values);
    };
  }
  draw();
  const unchanged = calls;
  tick();
  draw();
  end();
  canvas.remove();
  return { unchanged, moving: calls - unchanged };
}

/** Milliseconds a frame with the overlay on, and those of drawing its text alone. */
export async function timeText(job, frames) {
  const { canvas, painter, tick, draw, finish, end } = await start({ ...job, overlay: true });
  const counters = new Counters(painter);
  const times = { frame: [], text: [] };
  const time = (name, work) => {
    const before = performance.now();
    work();
    times[name].push((performance.now() - before) / (frames / 10));
  };
  for (let round = 0; round < 10; round++) {
    time("frame", () => {
      for (let frame = 0; frame < frames / 10; frame++) {
        tick();
        draw();
        finish();
      }
    });
    time("text", () => {
      for (let frame = 0; frame < frames / 10; frame++) {
        counters.draw({ objects: 10_000, cuts: 12, regions: 100, drawn: 1000 + frame }, 2);
      }
      finish();
    });
    await yieldToBrowser();
  }
  end();
  canvas.remove();
  return { frame: typical(times.frame), text: typical(times.text) };
}
