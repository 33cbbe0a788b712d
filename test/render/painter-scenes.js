// Scenes that run unchanged in Chromium, on both painters, and in Node.
import { CanvasPainter, createPainter, WebGLPainter } from "abut/render";
import { seededRandom } from "../support/random.js";

export const SIZE = 160;
export const SCALES = [1, 2, 3, 1.5, 1.37, 0.5, 0.73];

export function noise(width, height, seed, translucent = false) {
  const random = seededRandom(seed);
  const data = new Uint8ClampedArray(width * height * 4);
  for (let at = 0; at < data.length; at++) {
    data[at] = at % 4 === 3 && !translucent ? 255 : random.whole(0, 255);
  }
  return { width, height, data };
}

/** A painter and a way to read what its canvas shows. Node passes its own `canvas`. */
export function stage(kind, canvas = new OffscreenCanvas(SIZE, SIZE)) {
  const painter = kind === "webgl" ? new WebGLPainter(canvas) : new CanvasPainter(canvas);
  const read = () => {
    painter.flush();
    const { width, height } = canvas;
    const context = (kind === "webgl" ? new OffscreenCanvas(width, height) : canvas).getContext(
      "2d",
    );
    if (kind === "webgl") context.drawImage(canvas, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  };
  return { canvas, painter, read };
}

export function differing(one, other, tolerance = 0) {
  return one.reduce((count, byte, at) => count + (Math.abs(byte - other[at]) > tolerance), 0);
}

function randomSprites(seed, translucent) {
  const random = seededRandom(seed);
  const images = Array.from({ length: 11 }, (_, index) => noise(64, 64, index, translucent));
  return Array.from({ length: 40 }, () => {
    const [x, y, width, height] = [0, 0, 1, 1].map((least) => random.whole(least, 32));
    const style = { flips: random.whole(0, 7) };
    if (translucent)
      Object.assign(style, { opacity: random.next(), tint: random.whole(0, 0xffffff) });
    const size = style.flips & 1 ? [height, width] : [width, height];
    const box = [random.between(-10, 90), random.between(-10, 90), ...size];
    return { image: random.pick(images), frame: { x, y, width, height }, box, style };
  });
}

function paint(painter, sprites, crop) {
  for (const { image, frame, box, style } of sprites) {
    painter.drawImage(image, frame, ...box, { ...style, ...crop });
  }
}

/** The rule of the Painter interface, a pixel at a time in exact arithmetic, for opaque art. */
function reference(sprites, viewX, viewY, scale) {
  const data = new Uint8ClampedArray(SIZE * SIZE * 4);
  const snap = (edge, view) => Math.ceil(edge * scale - 0.5) - Math.round(view * scale);
  for (const { image, frame, box, style } of sprites) {
    const [left, top] = [snap(box[0], viewX), snap(box[1], viewY)];
    const width = snap(box[0] + box[2], viewX) - left;
    const height = snap(box[1] + box[3], viewY) - top;
    for (let y = Math.max(0, -top); y < Math.min(height, SIZE - top); y++) {
      for (let x = Math.max(0, -left); x < Math.min(width, SIZE - left); x++) {
        const across = [style.flips & 2 ? width - x - 0.5 : x + 0.5, width];
        const down = [style.flips & 4 ? height - y - 0.5 : y + 0.5, height];
        const [u, v] = style.flips & 1 ? [down, across] : [across, down];
        const column = frame.x + Math.floor((u[0] * frame.width) / u[1]);
        const row = frame.y + Math.floor((v[0] * frame.height) / v[1]);
        const at = (row * image.width + column) * 4;
        data.set(image.data.subarray(at, at + 4), ((top + y) * SIZE + left + x) * 4);
      }
    }
  }
  return data;
}

/** Each of these gives the count of wrong bytes at every scale. */
export function againstReference(kind, canvas) {
  const { painter, read } = stage(kind, canvas);
  return SCALES.map((scale, seed) => {
    const sprites = randomSprites(seed, false);
    painter.setView(-3.3, 2.6, scale);
    painter.clear();
    paint(painter, sprites);
    return differing(read(), reference(sprites, -3.3, 2.6, scale));
  });
}

export function clippedAgainstFull(kind, canvas) {
  const { painter, read } = stage(kind, canvas);
  return SCALES.map((scale, seed) => {
    const random = seededRandom(seed);
    const sprites = randomSprites(seed, true);
    const repaint = (clip) => {
      painter.setClip(clip);
      painter.clear();
      paint(painter, sprites);
    };
    painter.setView(0, 0, scale);
    repaint();
    const full = read();
    for (let patch = 0; patch < 20; patch++) {
      const [x, y, width, height] = [-5, -5, 1, 1].map((least) => random.whole(least, 90));
      repaint({ x, y, width, height });
    }
    return differing(read(), full);
  });
}

export function stripsAgainstWhole(kind, canvas) {
  const { painter, read } = stage(kind, canvas);
  const corners = [5, 60, 110, 50].map((x, index, all) => ({ x, y: all[(index + 3) % 4] }));
  return SCALES.map((scale, seed) => {
    const sprites = randomSprites(seed, true);
    const draw = (cuts) => {
      painter.clear(0x203040);
      for (let cut = 1; cut < cuts.length; cut++) {
        const crop = { cropLeft: cuts[cut - 1], cropRight: cuts[cut] };
        paint(painter, sprites, crop);
        painter.fillPolygon(corners, 0xff8000, { opacity: 0.3, ...crop });
      }
      return read();
    };
    painter.setView(1.2, 0, scale);
    return differing(
      draw([-Infinity, 7, 8, 20.5, Math.round(33 * scale) / scale, 71, Infinity]),
      draw([-1e6, 1e6]),
    );
  });
}

/** Tiles of one colour, from an atlas where another surrounds them, must give that colour. */
export function seams(kind, canvas) {
  const { painter, read } = stage(kind, canvas);
  const atlas = noise(48, 48, 1);
  for (let y = 16; y < 32; y++) atlas.data.fill(255, (y * 48 + 16) * 4, (y * 48 + 32) * 4);
  const frame = { x: 16, y: 16, width: 16, height: 16 };
  return SCALES.map((scale) => {
    painter.setView(0.37, 5.81, scale);
    painter.clear();
    for (let cell = 0; cell < 24 * 24; cell++) {
      const [x, y] = [(cell % 24) * 16, Math.floor(cell / 24) * 16];
      painter.drawImage(atlas, frame, x, y, 16, 16, { flips: cell % 8 });
    }
    return read().filter((byte) => byte !== 255).length;
  });
}

export function surfaceAgainstDirect(kind, canvas) {
  const { painter, read } = stage(kind, canvas);
  const surface = painter.createSurface(SIZE, SIZE);
  return SCALES.map((scale, seed) => {
    const sprites = randomSprites(seed, true);
    for (const target of [surface, undefined]) {
      painter.setTarget(target);
      painter.setView(0, 0, scale);
      painter.clear(0x102030);
      paint(painter, sprites);
    }
    const direct = read();
    painter.clear();
    painter.setView(0, 0, 1);
    painter.drawImage(surface, undefined, 0, 0, SIZE, SIZE);
    return differing(read(), direct);
  });
}

export function resized(kind, given) {
  const { canvas, painter, read } = stage(kind, given);
  const sprites = randomSprites(1, false);
  canvas.width = 20;
  painter.setClip({ x: 0, y: 0, width: 5, height: 5 });
  const before = painter.generation;
  canvas.width = SIZE;
  painter.setView(0, 0, 2);
  paint(painter, sprites);
  const wrong = differing(read(), reference(sprites, 0, 0, 2));
  return { wrong, announced: painter.generation !== before };
}

export function paintersApart() {
  const stages = [stage("canvas"), stage("webgl")];
  return SCALES.map((scale, seed) => {
    const [one, other] = stages.map(({ painter, read }) => {
      painter.setView(0, 0, scale);
      painter.clear(0x406080);
      paint(painter, randomSprites(seed, true));
      painter.fillRectangle(3.4, 9.9, 50, 20, 0x00ff80, 0.5);
      painter.drawLine(2, 40, 90, 40, 0xffffff);
      return read();
    });
    return differing(one, other, 5);
  });
}

export function turnedApart() {
  const image = noise(4, 3, 1);
  const [one, other] = ["canvas", "webgl"].map((kind) => {
    const { painter, read } = stage(kind);
    painter.clear(0);
    painter.drawImage(image, undefined, 30, 40, 100, 75, { angle: 0.6, flips: 3, cropRight: 120 });
    return read();
  });
  return differing(one, other, 5) / one.length;
}

export async function lostContext() {
  const { canvas, painter, read } = stage("webgl", document.createElement("canvas"));
  canvas.width = canvas.height = SIZE;
  const sprites = randomSprites(2, false);
  const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  const after = (type, action) =>
    new Promise((resolve) => {
      canvas.addEventListener(type, () => setTimeout(resolve));
      action();
    });
  const draw = () => {
    painter.clear();
    paint(painter, sprites);
    painter.flush();
    return painter.generation;
  };
  const before = draw();
  await after("webglcontextlost", () => extension.loseContext());
  draw();
  await after("webglcontextrestored", () => extension.restoreContext());
  return { announced: draw() !== before, wrong: differing(read(), reference(sprites, 0, 0, 1)) };
}

export function drawCalls() {
  const { canvas, painter } = stage("webgl");
  const gl = canvas.getContext("webgl2");
  let calls = 0;
  gl.drawArraysInstanced = () => calls++;
  const images = [0, 1, 2, 3, 4].map((seed) => noise(8, 8, seed));
  for (let index = 0; index < 4000; index++) {
    painter.drawImage(images[index % 5], undefined, 0, 0, 8, 8, { cropLeft: index % 7 });
    painter.fillRectangle(0, 0, 2, 2, index);
  }
  painter.flush();
  return calls;
}

function largestTexture() {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  return gl.getParameter(gl.MAX_TEXTURE_SIZE);
}

/** Raw pixels as another kind of image. */
function imageAs(kind, { width, height, data }) {
  const pixels = new ImageData(data, width, height);
  if (kind === "pixels") return pixels;
  if (kind !== "canvas") return createImageBitmap(pixels, { premultiplyAlpha: kind });
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas;
}

/** The wrong bytes across the join of two textures, in a tall image and in a wide one. */
export async function beyondLargestTexture(kind) {
  const limit = largestTexture();
  const wrong = [];
  for (const [image, frame] of [
    [noise(8, limit + 50, 1), { x: 0, y: limit - 20, width: 8, height: 40 }],
    [noise(limit + 50, 8, 1), { x: limit - 20, y: 0, width: 40, height: 8 }],
  ]) {
    const { painter, read } = stage("webgl");
    const sprite = { image, frame, box: [0, 0, frame.width, frame.height], style: {} };
    paint(painter, [{ ...sprite, image: await imageAs(kind, image) }]);
    wrong.push(differing(read(), reference([sprite], 0, 0, 1)));
  }
  return wrong;
}

/** What each painter makes of white at a quarter's opacity, over black. */
export async function quarterWhite(kind) {
  const data = Uint8ClampedArray.of(255, 255, 255, 64);
  const image = await imageAs(kind, { width: 1, height: 1, data });
  return ["canvas", "webgl"].map((backEnd) => {
    const { painter, read } = stage(backEnd);
    painter.clear(0);
    painter.drawImage(image, undefined, 0, 0, 4, 4);
    return read()[0];
  });
}

/** The errors on making and on growing too large a canvas, and its red once it has shrunk again. */
export function oversizedCanvas(side) {
  const { canvas, painter, read } = stage("webgl");
  const oversize = (target) => Object.assign(target, { [side]: largestTexture() + 1 });
  const errors = [
    () => createPainter(oversize(new OffscreenCanvas(1, 1))),
    () => oversize(canvas) && painter.clear(0),
  ].map((attempt) => {
    try {
      attempt();
      return "no error";
    } catch (error) {
      return error.message;
    }
  });
  canvas[side] = SIZE;
  painter.clear(0xff0000);
  return { errors, red: read()[0] };
}

export function chosenPainters() {
  const taken = new OffscreenCanvas(1, 1);
  taken.getContext("2d");
  return [
    createPainter(new OffscreenCanvas(1, 1)) instanceof WebGLPainter,
    createPainter(taken) instanceof CanvasPainter,
  ];
}
