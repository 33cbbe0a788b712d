import { beforeAll, describe, expect, it } from "vitest";
import { root } from "../../scripts/source-alias.js";
import { folderOf } from "../cli/play-process.js";
import { object, properties } from "../levels/tiled-files.js";
import { browser } from "../support/shared-browser.js";
import { CELL, SHEET, tiledMap, tiledWorld } from "./sketched-files.js";
import { drop, openServed, openTab, openViewer, saveByRenaming } from "./viewer-page.js";

const [REACHED, MISSED, TRAP] = [0x4cf08a, 0xff4d5e, 0xffb020];
/** A coin on the way, a pit that is too deep, a goal beyond that, and a coin in the rock. */
const CAVE = [
  "            ",
  " P c      G ",
  "#####  #####",
  "#####  #####",
  "#c###  #####",
  "#####  #####",
  "#####  #####",
  "############",
];
const FLAT = ["        ", " P    G ", "########"];
const YARD = ["        ", " P #  G ", "   #    ", "####  ##", "c #     "];

let tab;
let site;
beforeAll(async () => {
  tab = await openTab(browser);
  site = await browser.serve(`${root}dist/site`, {
    "/maps/cave.tmx": tiledMap(CAVE),
    "/maps/iso.tmx": tiledMap(YARD, { fromAbove: true, orientation: "isometric" }),
    "/maps/sheet.png": SHEET["sheet.png"],
  });
});

/** Runs in the page. A side view stands still at the end, and one from above just stops. */
function runToEndOfRecording() {
  const [status, errand] = ["#status", "#errand"].map((id) => document.querySelector(id));
  let before;
  do {
    before = status.textContent;
    window.runFrames(8);
  } while (!errand.hidden && status.textContent !== before);
}

/** Adds what a test of the check needs to a viewer, and turns the check on. */
async function checking(viewer, byTouch = false) {
  const { page, ready, until, textOf } = viewer;
  await ready();
  await page.setViewportSize(byTouch ? { width: 320, height: 640 } : { width: 800, height: 520 });
  await (byTouch ? page.tap("#check") : page.keyboard.press("k"));
  return {
    ...viewer,
    says: (headline) => until(() => textOf("#check-headline")).toBe(headline),
    rows: () => page.locator("#findings button").allTextContents(),
    choose: (text) => page.locator("#findings button", { hasText: text }).click(),
    watch: () => page.evaluate(runToEndOfRecording),
  };
}

const onSite = (query, where = tab) =>
  openViewer(where, `${site}/viewer/?painter=canvas&level=../maps/${query}`);

describe("from the side", () => {
  it("lists and marks targets and traps, plays the way to each, and turns off", async () => {
    const viewer = await checking(await onSite("cave.tmx"));
    const { page, says, rows, choose, watch, place, find, textOf, showWhole, run } = viewer;
    await says("Reached 2 of 3, 1 trap");
    expect((await rows()).map((row) => row.replace(/[\d.]+ (s|px)/, "…"))).toEqual([
      "coin #103 not found, … short",
      expect.stringMatching(/^Trap at 80, /),
      "goal #102 reached in …",
      "coin #101 reached in …",
    ]);
    await choose("Trap");
    await watch();
    expect(await place()).toEqual([expect.closeTo(90, -1.5), 7 * CELL - 14]);
    await choose("coin #103");
    expect(await textOf("#errand")).toContain("The nearest attempt at coin #103");

    await page.click("#check-headline");
    const at = await showWhole(12 * CELL, 8 * CELL);
    const { x: left } = await page.locator("#canvas").boundingBox();
    for (const [color, x] of [
      [MISSED, 24],
      [TRAP, 96],
      [REACHED, 112],
    ]) {
      expect(left + (await find(color, "#marks"))).toBeCloseTo(at(x, 0)[0], -1.5);
    }
    const shadowAt = ([x, y]) =>
      page
        .locator("#marks")
        .evaluate(
          (canvas, [x, y]) =>
            canvas.getContext("2d").getImageData(x, y - canvas.offsetTop, 1, 1).data[3],
          [x, y],
        );
    expect(await shadowAt(at(150, 90))).toBeGreaterThan(4 * (await shadowAt(at(130, 24))));

    await page.mouse.click(...at(168, 24));
    await watch();
    const [x] = await place();
    expect([x + 10 > 160, x < 176]).toEqual([true, true]);
    await run(60);
    expect(await page.locator("#errand").isHidden()).toBe(true);

    await page.click("#end-check");
    expect(await find(REACHED, "#marks")).toBeNaN();
    expect(await page.locator("#check-card").isHidden()).toBe(true);
  });

  it("lets a proof be paused, taken over and rewound", async () => {
    const { page, says, choose, run, read, hold, place } = await checking(await onSite("cave.tmx"));
    await says("Reached 2 of 3, 1 trap");
    await hold("ArrowLeft", 4);
    const before = await place();
    await choose("goal");
    await run(5);
    for (const key of "pnnp") await page.keyboard.press(key);
    await run(1);
    expect([await read("tick"), await page.locator("#errand").isVisible()]).toEqual([8, true]);
    await page.keyboard.press("q");
    await run(30);
    expect([await read("speed"), await page.locator("#errand").isVisible()]).toEqual([0, false]);
    await hold("r", 39);
    expect(await place()).toEqual(before);
    await hold("ArrowRight", 15);
    expect(await read("x")).toBeGreaterThan(before[0]);
  });

  it("drops its result at a change of tuning or of the file, and checks again", async () => {
    const folder = folderOf({ ...SHEET, "a.tmx": tiledMap(CAVE) });
    const viewer = await checking(await openServed(tab, folder.path("a.tmx"), "--view=side"));
    const { page, says, find, choose, watch, read } = viewer;
    await says("Reached 2 of 3, 1 trap");
    await page.keyboard.press("t");
    const shownAtOnce = await page
      .locator("#tuning select")
      .first()
      .evaluate((select) => {
        select.value = "modern";
        select.dispatchEvent(new Event("change"));
        window.runFrames(0);
        const card = document.querySelector("#check-details").textContent.trim();
        return [card, document.querySelector("#marks").hidden];
      });
    expect(shownAtOnce).toEqual(["Checking…", true]);
    await says("Reached 2 of 3, no traps found");
    expect(await find(TRAP, "#marks")).toBeNaN();
    await choose("goal");
    await watch();
    expect(await read("x")).toBeGreaterThan(150);

    saveByRenaming(folder, "a.tmx", tiledMap(FLAT));
    await says("Reached 1 of 1, no traps found");
  });

  it("starts a stopped machine for the proof that needs it", async () => {
    const box = { x: 48, y: 124, width: 32, height: 4 };
    const values = properties({ path: 9, running: false, oneWay: true });
    const things = [
      object({ id: 8, type: "elevator", ...box }, values),
      object({ id: 9, x: box.x, y: box.y }, '<polyline points="0,0 0,-90"/>'),
    ];
    const shaft = ["   G  ", ...Array(6).fill("      "), " P    ", "######"];
    const folder = folderOf({ ...SHEET, "a.tmx": tiledMap(shaft, { things }) });
    const viewer = await checking(await openServed(tab, folder.path("a.tmx"), "--view=side"));
    await viewer.says("Reached 1 of 1, no traps found");
    await viewer.choose("goal");
    await viewer.watch();
    expect(await viewer.read("y")).toBeLessThan(CELL);
  });

  it("says when the budget ran out, or is no number", async () => {
    const { page, until, textOf, ready } = await checking(await onSite("cave.tmx&max-states=20"));
    await until(() => textOf("#check-headline")).toContain("budget ran out");
    await page.goto(page.url().replace("=20", "=many"));
    await ready();
    await page.keyboard.press("k");
    await until(() => textOf("#check-notes")).toContain("maxStates must be");
  });

  it("checks a dropped world as one level, and shows names as text", async () => {
    const named = object({ id: 7, type: "goal", name: "&lt;b&gt;End", x: 32, y: 16 }, "<point/>");
    const folder = folderOf({
      ...SHEET,
      "west.tmx": tiledMap(["    ", " P  ", "####"]),
      "east.tmx": tiledMap(["    ", "    ", "####"], { things: [named] }),
      "a.world": tiledWorld({ "west.tmx": [0, 0], "east.tmx": [64, 0] }),
    });
    const empty = await openViewer(tab, `${site}/viewer/?painter=canvas`);
    await drop(empty.page, folder.path());
    const { says, choose, watch, room, page } = await checking(empty);
    await says("Reached 1 of 1, no traps found");
    await choose("<b>End");
    expect(await page.locator("#messages b").count()).toBe(0);
    await watch();
    expect(await room()).toBe("east");
  });

  it("is worked by touch on a phone", async () => {
    const phone = await openTab(browser, { hasTouch: true, isMobile: true });
    const { page, says, run } = await checking(await onSite("cave.tmx", phone), true);
    await says("Reached 2 of 3, 1 trap");
    await page.tap("#check-headline");
    await page.tap("#findings li:last-child button");
    await run(1);
    expect(await page.locator("#findings").isHidden()).toBe(true);
    expect(await page.locator("#errand").isVisible()).toBe(true);
    await page.tap("#jump");
    await run(1);
    expect(await page.locator("#errand").isHidden()).toBe(true);
  });
});

describe("from above", () => {
  it("plays a proof round a wall, and follows a corrected material", async () => {
    const folder = folderOf({ ...SHEET, "a.tmx": tiledMap(YARD, { fromAbove: true }) });
    const viewer = await checking(await openServed(tab, folder.path("a.tmx")));
    const { page, says, choose, watch, place } = viewer;
    await says("Reached 1 of 2");
    await choose("goal");
    await watch();
    expect(await place()).toEqual([expect.closeTo(92, -1), expect.closeTo(26, -1.3)]);
    await page.keyboard.press("i");
    await page
      .locator("#layers li", { hasText: "Walls" })
      .locator("select")
      .first()
      .selectOption("none");
    await says("Reached 2 of 2");
  });

  it("says that an isometric view cannot be checked, and checks its other view", async () => {
    const { page, says, textOf, until } = await checking(await onSite("iso.tmx"));
    await says("Not checked");
    expect(await textOf("#check-notes")).toContain("Isometric");
    await page.keyboard.press("v");
    await until(() => textOf("#check-headline")).toMatch(/^Reached/);
  });
});
