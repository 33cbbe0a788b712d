import { beforeAll, expect, it } from "vitest";
import { folderOf } from "../cli/play-process.js";
import { browser } from "../support/shared-browser.js";
import { CELL, ldtkProject, ldtkRoom, SHEET, tiledMap } from "./sketched-files.js";
import { openServed, openTab } from "./viewer-page.js";

const FLAG = 0xffcf5c;
const STEPS = [
  "              ",
  "              ",
  "          ####",
  "          ####",
  " P    ##  ####",
  "###  ###  ####",
];

let tab;
beforeAll(async () => {
  tab = await openTab(browser);
});

async function whole(sketch, fromAbove, where = tab) {
  const path = folderOf({ ...SHEET, "a.tmx": tiledMap(sketch, { fromAbove }) }).path("a.tmx");
  const viewer = await openServed(where, path, `--view=${fromAbove ? "top-down" : "side"}`);
  const at = await viewer.showWhole(sketch[0].length * CELL, sketch.length * CELL);
  return { ...viewer, at, click: (x, y) => viewer.page.mouse.click(...at(x, y)) };
}

it("sends a jumper over pits, with a flag at its goal until it is there", async () => {
  const { click, run, place, find, textOf, at } = await whole(
    STEPS.map((row) => row.padEnd(32, row.at(-1))),
    false,
  );
  await click(200, 33);
  await run(2);
  expect(await textOf("#errand")).toContain("Finding a way");
  expect(await find(FLAG, "#marks")).toBeCloseTo(at(200, 0)[0], -1.3);
  await run(600);
  expect(await place()).toEqual([expect.closeTo(195, -1.5), 18]);
  expect(await find(FLAG, "#marks")).toBeNaN();

  // The map is used again, and a goal in the rock is given up beside it.
  await click(104, 90);
  await run(2);
  expect(await textOf("#errand")).toBe("");
  await run(900);
  expect(await place()).toEqual([expect.closeTo(85, -0.7), 66]);
  expect(await find(FLAG, "#marks")).toBeNaN();
});

it("maps anew for a jumper that was put where the old map does not reach", async () => {
  const rooms = [
    "##############",
    "     #        ",
    "     #        ",
    "     #     ###",
    "     #     ###",
    " P   #   # ###",
    "##############",
  ];
  const { page, click, run, place, at } = await whole(rooms, false);
  await click(60, 90);
  await run(300);
  await page.mouse.dblclick(...at(108, 90));
  await run(30);
  expect(await place()).toEqual([expect.closeTo(103, -0.7), 82]);
  await click(205, 40);
  await run(600);
  expect(await place()).toEqual([expect.closeTo(200, -1.5), 34]);
});

it("sends a walker round a wall, or as near as it gets, until a key is pressed", async () => {
  const yard = [" P #  # ", "   #  ##", "        "];
  const { page, click, run, place } = await whole(yard, true);
  await click(80, 14);
  await run(200);
  expect(await place()).toEqual([expect.closeTo(80, -0.3), expect.closeTo(14, -0.3)]);
  await click(118, 8);
  await run(200);
  expect((await place())[0]).toBeCloseTo(91, 0);

  await click(8, 14);
  await run(10);
  await page.keyboard.press("q");
  const stopped = await place();
  await run(60);
  expect([await place(), stopped[0] < 91]).toEqual([stopped, true]);
});

it("takes a shaky click or a tap for one, but not a drag", async () => {
  const touchScreen = await openTab(browser, { hasTouch: true });
  const { page, run, read, at } = await whole(["P       ", "        "], true, touchScreen);
  const [x, y] = at(72, 14);
  const pressAndMove = async (...offsets) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (const offset of offsets) await page.mouse.move(x + offset, y);
    await page.mouse.up();
    await run(100);
    return read("x");
  };
  expect(await pressAndMove(40, 0)).toBe(8);
  expect(await pressAndMove(2)).toBeCloseTo(72, -0.3);
  await page.touchscreen.tap(...at(40, 14));
  await run(100);
  expect(await read("x")).toBeCloseTo(40, -0.3);
});

it("sends nobody by a click among a world's rooms", async () => {
  const room = ["    ", " P  ", "####"];
  const project = ldtkProject("Free", ldtkRoom("A", [0, 0], room), ldtkRoom("B", [64, 0], room));
  const path = folderOf({ "a.ldtk": project }).path("a.ldtk");
  const { page, showWhole, run, place } = await openServed(tab, path, "--view=side");
  const [before, at] = [await place(), await showWhole(128, 48)];
  await page.mouse.click(...at(56, 26));
  await run(200);
  expect(await place()).toEqual(before);
});
