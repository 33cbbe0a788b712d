import { createCanvas } from "@napi-rs/canvas";
import { IsoScene } from "abut/iso";
import { CanvasPainter, IsoRenderer } from "abut/render";
import { expect, test, vi } from "vitest";
import { withSprites } from "../../bench/iso/art.js";
import { room } from "../../bench/iso/scenes.js";
import { boxOf, THREE_BARS } from "./layouts.js";

function setUp(boxes, options) {
  const scene = new IsoScene();
  const objects = boxes.map((box) => scene.add(box));
  const canvas = createCanvas(300, 240);
  const painter = new CanvasPainter(canvas);
  const renderer = new IsoRenderer(scene, painter, options);
  Object.assign(renderer.camera, { x: -150, y: -80 });
  const context = canvas.getContext("2d");
  const colorAt = (x, y) => [...context.getImageData(x + 150, y + 80, 1, 1).data];
  return { scene, objects, canvas, context, painter, renderer, colorAt };
}

const RED = [255, 0, 0, 255];
const GREEN = [0, 255, 0, 255];
const BLUE = [0, 0, 255, 255];
const CLEAR = [0, 0, 0, 0];
const strip = () => ({ width: 3, height: 1, data: new Uint8Array([...RED, ...GREEN, ...BLUE]) });

test("frames, mirroring, scale and opacity are drawn about the pivot", () => {
  const sprite = { image: strip(), pivotX: 1, pivotY: 0 };
  const { objects, renderer, colorAt } = setUp([{ ...boxOf([10, 0, 5, 1, 1, 0]), sprite }]);
  const rowAfter = (changes) => {
    objects[0].set(changes);
    renderer.render();
    return [8, 9, 10, 11].map((x) => colorAt(x, 0));
  };
  expect(rowAfter({})).toEqual([CLEAR, RED, GREEN, BLUE]);
  expect(rowAfter({ sprite: { ...sprite, flipX: true } })).toEqual([BLUE, GREEN, RED, CLEAR]);
  expect(rowAfter({ sprite: { ...sprite, scaleX: 2 } })).toEqual([RED, RED, GREEN, GREEN]);
  const frame = { x: 1, y: 0, width: 2, height: 1 };
  expect(rowAfter({ sprite: { ...sprite, frame } })).toEqual([CLEAR, GREEN, BLUE, CLEAR]);
  expect(rowAfter({ opacity: 0.2 })[1]).toEqual([0, 255, 0, 51]);
});

test("nothing is drawn for an unchanged frame, or for a change out of view", () => {
  const { scene, painter, renderer } = setUp(withSprites(room()));
  const distant = scene.add(boxOf([5000, 0, 0, 8, 8, 8]));
  renderer.render();
  expect(renderer.stats).toEqual({ regions: 1, pieces: 78 });
  const spies = ["clear", "drawImage", "fillPolygon", "flush"].map((name) =>
    vi.spyOn(painter, name),
  );
  renderer.render();
  distant.setPosition(5001, 0, 0);
  renderer.render();
  expect(renderer.stats).toEqual({ regions: 0, pieces: 0 });
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});

test("the floor is composited once, and scrolling reuses the picture", () => {
  const { objects, renderer } = setUp(withSprites(room()));
  const walker = objects.at(-1);
  const piecesAfter = (change) => {
    change();
    renderer.render();
    return renderer.stats.pieces;
  };
  const walk = () => walker.setPosition(walker.x + 1, walker.y);
  expect(piecesAfter(walk)).toBe(78);
  // One patch alone is not worth compositing the floor for; the next is.
  expect(piecesAfter(walk)).toBeLessThan(16);
  expect(piecesAfter(walk)).toBeGreaterThan(32);
  expect(piecesAfter(walk)).toBeLessThan(6);
  piecesAfter(() => renderer.camera.x++);
  expect(piecesAfter(() => renderer.camera.x++)).toBe(0);
});

test.each([0.6, 0.3, 1.1, 1.37, 2.5])("a tiled floor has no pinholes at zoom %d", (zoom) => {
  const tiles = Array.from({ length: 4900 }, (_, at) => ({
    ...boxOf([16 * (at % 70), 16 * Math.floor(at / 70), 0, 16, 16, 0]),
    kind: "ground",
  }));
  const { context, renderer } = setUp(withSprites(tiles));
  renderer.camera.zoom = zoom;
  renderer.camera.centerOn(0.3, 560.3);
  renderer.render();
  const { data } = context.getImageData(60, 60, 180, 120);
  expect(data.filter((alpha, at) => at % 4 === 3 && alpha !== 255)).toHaveLength(0);
});

test("depth sorting shows the fault that strips mend", () => {
  const tints = [0xff0000, 0x00ff00, 0x0000ff];
  const { renderer, colorAt } = setUp(THREE_BARS.map((bar, at) => ({ ...bar, tint: tints[at] })));
  const seen = () => {
    renderer.render();
    return [colorAt(-28, 2), colorAt(0, -16), colorAt(23, 13)].map((color) =>
      color.findIndex(Boolean),
    );
  };
  expect(seen()).toEqual([1, 2, 0]);
  renderer.depthKey = ({ x, y, z }) => x + y + z;
  expect(seen()).toEqual([1, 2, 2]);
});

test("the overlay shows boxes, cuts, repainted regions and counters", () => {
  const { objects, context, renderer } = setUp([...THREE_BARS, boxOf([90, 0, 0, 8, 8, 8])]);
  renderer.overlay = true;
  renderer.render();
  objects[3].setPosition(92, 0, 0);
  renderer.render();
  const colorsIn = (...area) => {
    const { data } = context.getImageData(...area);
    return new Set(
      Array.from({ length: data.length / 4 }, (_, at) => data.slice(4 * at, 4 * at + 3).join()),
    );
  };
  expect(colorsIn(0, 200, 160, 40)).toContain("255,255,255");
  for (const color of ["92,225,230", "255,77,109", "255,210,63"]) {
    expect(colorsIn(0, 0, 300, 148)).toContain(color);
  }
});

test("invalidate repaints an area, or everything", () => {
  const image = strip();
  const sprite = { image, pivotX: 0, pivotY: 0 };
  const { painter, renderer, colorAt } = setUp([{ ...boxOf([0, 0, 0, 1, 1, 0]), sprite }], {
    background: 0x0000ff,
  });
  renderer.render();
  painter.fillRectangle(20, 20, 10, 10, 0x00ff00);
  renderer.invalidate({ x: 20, y: 20, width: 5, height: 10 });
  renderer.render();
  expect([colorAt(24, 20), colorAt(25, 20)]).toEqual([BLUE, GREEN]);
  image.data.set(GREEN);
  painter.forget(image);
  renderer.invalidate();
  renderer.render();
  expect([colorAt(25, 20), colorAt(0, 0)]).toEqual([BLUE, GREEN]);
});

test("bad arguments are named", () => {
  const { scene, canvas, painter, renderer } = setUp([]);
  expect(() => new IsoRenderer(scene, canvas)).toThrow(/^painter /);
  expect(() => new IsoRenderer(scene, painter, { background: "red" })).toThrow(/^background /);
  expect(() => new IsoRenderer(scene, painter, null)).toThrow(/^options /);
  renderer.depthKey = "x";
  expect(() => renderer.render()).toThrow(/^depthKey /);
  renderer.camera.x = NaN;
  expect(() => renderer.render()).toThrow(/^camera.x /);
});

test.each([8, 32, 96])("a plain ramp %d high shows the edges of its slope", (height) => {
  for (const slope of ["-x", "-y"]) {
    const { renderer, context } = setUp([{ ...boxOf([0, 0, 0, 32, 32, height]), slope }]);
    renderer.render();
    const reds = context.getImageData(0, 0, 300, 240).data.filter((_, at) => at % 4 === 0);
    const [clear, side, top, ...others] = [...new Set(reds)].sort((a, b) => a - b);
    expect([clear, top - side > 8, others]).toEqual([0, true, []]);
  }
});
