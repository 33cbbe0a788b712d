// One contender's time to put a scene in order, or Abut's memory, in a process of its own.
import * as current from "abut/iso";
import { answer, median, retainedBytes, timePerCall } from "../harness.js";
import { releasedModule } from "../released.js";
import { withOverhang, withSprites } from "./art.js";
import { city, heap, room, traffic, weave } from "./scenes.js";

function build(boxes, IsoScene) {
  const scene = new IsoScene();
  return { scene, objects: boxes.map((box) => scene.add(box)) };
}

/** What users of PixiJS and Phaser do. The array is sorted in place, so it stays nearly sorted. */
function sortByDepth(items) {
  for (const item of items) item.key = item.x + item.y + item.z;
  items.sort((a, b) => a.key - b.key);
}

const toItems = (boxes) => boxes.map(({ x, y, z }) => ({ x, y, z, key: 0 }));

/**
 * The median time of `work` on a fresh result of `prepare`, once warm. The clock also counts other
 * processes' turns and the processor's time counts helper threads, so the lesser of the two is taken.
 */
function timeFresh(prepare, work) {
  const times = [];
  for (const end = performance.now() + 1200; times.length < 12 || performance.now() < end; ) {
    const prepared = prepare();
    const usage = process.cpuUsage();
    const start = performance.now();
    work(prepared);
    const elapsed = performance.now() - start;
    const { user, system } = process.cpuUsage(usage);
    times.push(Math.min(elapsed, (user + system) / 1000));
  }
  return median(times.slice(times.length >> 1));
}

const MEASURES = {
  sortFromScratch: (boxes) => timeFresh(() => toItems(boxes), sortByDepth),
  sortMoving(boxes) {
    const items = toItems(boxes);
    const sorted = [...items];
    const tick = traffic(boxes, (index, x, y) => {
      items[index].x = x;
      items[index].y = y;
    });
    return timePerCall(() => {
      tick();
      sortByDepth(sorted);
    });
  },
  add: (boxes, IsoScene) =>
    timeFresh(
      () => boxes,
      () => build(boxes, IsoScene),
    ),
  fromScratch: (boxes, IsoScene) =>
    timeFresh(
      () => build(boxes, IsoScene).scene,
      (scene) => scene.drawList(),
    ),
  moving(boxes, IsoScene) {
    const { scene, objects } = build(boxes, IsoScene);
    const tick = traffic(boxes, (index, x, y, z) => objects[index].setPosition(x, y, z));
    scene.drawList();
    return timePerCall(() => {
      tick();
      scene.drawList();
    });
  },
  /** Each box in turn goes a pixel along x, and on its next turn comes back. */
  oneMove(boxes, IsoScene) {
    const { scene, objects } = build(boxes, IsoScene);
    scene.drawList();
    let turn = 0;
    const move = (index) => {
      const { x, y, z } = boxes[index];
      objects[index].setPosition(objects[index].x === x ? x + 1 : x, y, z);
      scene.drawList();
    };
    return timeFresh(() => turn++ % boxes.length, move);
  },
  memory(boxes, IsoScene) {
    const before = retainedBytes();
    const { scene } = build(boxes, IsoScene);
    const start = performance.now();
    const pieces = scene.drawList().length;
    const time = performance.now() - start;
    const bytes = (retainedBytes() - before) / boxes.length;
    return { time, bytes, extraPieces: pieces - scene.size };
  },
};

await answer(async ({ scene, count, sprites, overhang, measure, released }) => {
  const { IsoScene } = released ? await releasedModule("iso") : current;
  const boxes = { room, city, weave, heap }[scene](count);
  if (sprites) withSprites(boxes);
  if (overhang) withOverhang(boxes, overhang);
  return MEASURES[measure](boxes, IsoScene);
});
