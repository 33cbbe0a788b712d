import { toCollisionWorld } from "abut/levels";
import { expect, it } from "vitest";
import { robotFrame } from "../../src/viewer/robot/robot.ts";
import { Walker } from "../../src/viewer/stages/top-down/walker.ts";
import { load } from "../levels/tiled-files.js";
import { seededRandom } from "../support/random.js";
import { SHEET, tiledMap } from "./sketched-files.js";

const YARD = [
  "           ",
  "           ",
  "##### #####",
  "           ",
  "           ",
  "           ",
  "           ",
  "           ",
];
const DIRECTIONS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? [[x, y]] : [])));

async function walkerAt(x, y) {
  const level = await load(tiledMap(YARD, { fromAbove: true }), SHEET);
  const world = toCollisionWorld(level, { view: "topDown" });
  const walker = new Walker(level, world, { x, y });
  const hold = (ticks, across, down, rewind = false) => {
    const controls = { held: () => rewind, axis: (from) => (from === "left" ? across : down) };
    for (let tick = 0; tick < ticks; tick++) walker.tick(controls);
    return walker.feet;
  };
  return { walker, hold };
}

/** The robot's picture and flips. */
function lookOf(walker) {
  let look;
  const drawImage = (image, _frame, _x, _y, _width, _height, { flips }) => {
    look = `${Buffer.from(image.data).toString("base64")} ${flips}`;
  };
  walker.figure({ fillRectangle() {}, drawImage }, 1).draw();
  return look;
}

it("walks at one speed in eight directions, with an animation of its own for each", async () => {
  const looks = new Set();
  for (const [across, down] of DIRECTIONS) {
    const { walker, hold } = await walkerAt(88, 96);
    const frames = new Set();
    for (let step = 0; step < 4; step++) frames.add(hold(5, across, down) && lookOf(walker));
    const pace = 30 / Math.hypot(across, down);
    expect(walker.feet.x).toBeCloseTo(88 + across * pace);
    expect(walker.feet.y).toBeCloseTo(96 + down * pace);
    expect(frames.size).toBe(4);
    for (const frame of frames) looks.add(frame);
  }
  expect(looks.size).toBe(8 * 4);
});

it("shows its eyes to the front and not to the back", () => {
  const hasEyes = (turn) =>
    Buffer.from(robotFrame("march", 0, turn).image.data).includes(Buffer.from([0x74, 0xf7, 0xe0]));
  expect([hasEyes("front"), hasEyes("back")]).toEqual([true, false]);
});

it("slides along a wall, and stands still against it head on", async () => {
  const { hold } = await walkerAt(16, 64);
  expect(hold(20, 0, -1)).toEqual({ x: 16, y: 58 });
  const { x, y } = hold(20, 1, -1);
  expect([x, y]).toEqual([expect.closeTo(16 + 30 / Math.SQRT2), 58]);
});

it.each([-9, -8, -4, 0, 4, 8, 9])("slips through a door that it misses by %i px", async (miss) => {
  const { hold } = await walkerAt(88 + miss, 64);
  expect(hold(34, 0, -1).y).toBeLessThan(32);
});

it("never leaves the map or enters a wall, and rewinds to where it began", async () => {
  const random = seededRandom(5);
  const { walker, hold } = await walkerAt(88, 96);
  const path = [];
  for (let leg = 0; leg < 100; leg++) {
    const [across, down] = random.pick(DIRECTIONS);
    for (let tick = 0; tick < 30; tick++) path.push(hold(1, across, down));
  }
  const isAstray = ({ x, y }) =>
    Math.abs(x - 88) > 83.001 ||
    Math.abs(y - 69) > 59.001 ||
    (Math.abs(y - 45) < 8 && Math.abs(x - 88) > 3.001);
  expect(path.filter(isAstray)).toEqual([]);
  expect(hold(1000, 0, 0, true)).toEqual(path.at(-1001));
  expect([hold(3000, 0, 0, true), walker.ticks]).toEqual([{ x: 88, y: 96 }, 0]);
});

it("is placed at the nearest free point of the map", async () => {
  const { walker } = await walkerAt(24, 52);
  expect(walker.feet).toEqual({ x: 24, y: 58 });
  walker.place({ x: -100, y: 96 });
  expect(walker.feet.x).toBeGreaterThanOrEqual(5);
  expect(Math.hypot(walker.feet.x - 5, walker.feet.y - 96)).toBeLessThan(12);
});
