import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { root } from "../../scripts/source-alias.js";
import { folderOf } from "../cli/play-process.js";
import { corpusFolder, describeWith } from "../support/corpus.js";
import { browser } from "../support/shared-browser.js";
import { ldtkProject, ldtkRoom, SHEET, tiledMap, tiledWorld } from "./sketched-files.js";
import { drop, openServed, openTab, openViewer } from "./viewer-page.js";

let tab;
beforeAll(async () => {
  tab = await openTab(browser);
});

const HALL = ["        ", "        ", " P   a  ", "########"];
const CASTLE = [
  ldtkRoom("Hall", [0, 0], HALL),
  ldtkRoom("Stairs", [128, 0], ["        ", "        ", "        ", "####  ##"]),
  ldtkRoom("Cellar", [128, 64], ["        ", "        ", "        ", "  ######"]),
  ldtkRoom("Attic", [0, 0, 1], ["        ", "  b     ", "########", "########"]),
];
const project = (layout) => folderOf({ "a.ldtk": ldtkProject(layout, ...CASTLE) }).path("a.ldtk");

describe("an LDtk world", () => {
  it("is walked from room to room, with no way out into the gaps", async () => {
    const { replay, place, hold, room } = await openServed(tab, project("Free"), "--view=side");
    expect(await replay("R55 R20 30 R60")).toEqual(["Hall", "Stairs", "Cellar"]);
    expect(await place()).toEqual([246, 98]);
    await hold("r", 165);
    expect(await room()).toBe("Hall");
    // The cellar has a hole on its left, and nothing beside it or under it.
    await replay("R75 30 L60 60");
    expect([await room(), (await place())[1]]).toEqual(["Cellar", 98]);
  });

  it("changes depth by a door, by a key and on the map, which shows every room", async () => {
    const { page, replay, place, room, run } = await openServed(
      tab,
      project("Free"),
      "--view=side",
    );
    await replay("R26 20");
    expect(await page.locator("#door").textContent()).toContain("Attic");
    expect([await replay("E1 5"), await place()]).toEqual([
      ["Hall", "Attic"],
      [35, 18],
    ]);
    await page.keyboard.press("PageDown");
    expect([await room(), await place()]).toEqual(["Hall", [35, 18]]);

    await page.keyboard.press("m");
    await run(1);
    const outlines = await page.locator(".room").all();
    expect(await page.locator(".room").allTextContents()).toEqual(
      CASTLE.map((it) => it.identifier),
    );
    for (const outline of outlines) {
      const { x, y, width, height } = await outline.boundingBox();
      expect(Math.min(x, y, 800 - x - width, 360 - y - height)).toBeGreaterThan(0);
    }
    await page.getByRole("button", { name: "Cellar" }).click();
    await run(30);
    expect([await room(), (await place())[1]]).toEqual(["Cellar", 98]);
    expect(await page.locator("#map").isHidden()).toBe(true);
  });

  it("opens level by level if its layout is linear", async () => {
    const { page, replay, read } = await openServed(
      tab,
      project("LinearHorizontal"),
      "--view=side",
    );
    expect([await replay("R90"), await read("x")]).toEqual([["Hall"], 118]);
    await page.keyboard.press("]");
    expect([await replay("1"), await read("x")]).toEqual([["Stairs"], expect.closeTo(0, -2)]);
  });
});

describe("a Tiled world", () => {
  const field = (start) =>
    tiledMap(["######", `  ${start}   `, "      ", "      "], { fromAbove: true });
  const files = { ...SHEET, "m0_0.tmx": field("P"), "m1_1.tmx": field(" ") };

  it("is walked across its join, and not into the gap beside it", async () => {
    const world = tiledWorld({ "m0_0.tmx": [0, 0], "m1_1.tmx": [96, 16] });
    const path = folderOf({ ...files, "a.world": world }).path("a.world");
    const { replay, place } = await openServed(tab, path);
    expect(await replay("D40 R100 D40 L100")).toEqual(["m0_0", "m1_1"]);
    expect(await place()).toEqual([101, 80]);
  });

  it("is found in a dropped folder, with the maps that its pattern fits", async () => {
    const patterns = [{ regexp: "m(\\d)_(\\d)\\.tmx", multiplierX: 96, multiplierY: 16 }];
    const folder = folderOf({ ...files, "z.world": JSON.stringify({ type: "world", patterns }) });
    const site = await browser.serve(`${root}dist/site`);
    const { page, ready, replay } = await openViewer(tab, `${site}/viewer/?painter=canvas`);
    await drop(page, folder.path());
    await ready();
    expect(await replay("D40 R100")).toEqual(["m0_0", "m1_1"]);
  });
});

describeWith([corpusFolder], "real levels in the viewer", () => {
  const open = (path) => openServed(tab, join(corpusFolder, path));

  it("goes through GridVania's garden and down its shaft, or west to its water supply", async () => {
    const { page, replay } = await open("ldtk/samples/WorldMap_GridVania_layout.ldtk");
    const eastAndDown = "1 R30 RJ25 R50 R30 LJ40 L10 LJ30 L20 L20 90";
    expect(await replay(eastAndDown)).toEqual(["Entrance", "Garden", "Entrance", "Cross_roads"]);
    await page.keyboard.press("Backspace");
    expect(await replay("1 L28 LJ40 L80 LJ30 L60")).toEqual(["Entrance", "Water_supply"]);
  });

  it("leaves the house and the town of rpg-lite for its field", async () => {
    const { replay } = await open("worlds/rpg-lite/assets/maps/world.world");
    expect(await replay("U11 R90 U110 L10 U200")).toEqual(["Town_v3", "Field"]);
  });

  it.each([
    "ldtk/samples/Typical_TopDown_example.ldtk",
    "tiled/tiled-examples/orthogonal-outside.tmx",
    "tiled/tiled-examples-copyleft/desert.tmx",
    "tiled/excalibur/example/orthogonal/orthogonal.tmx",
  ])("walks %s in eight directions", async (path) => {
    const { replay, place, hold } = await open(path);
    const start = await place();
    for (const keys of ["R", "RD", "D", "DL", "L", "LU", "U", "UR"]) {
      await replay(`${keys}4`);
      const signs = (await place()).map((at, axis) => Math.sign(Math.round(at - start[axis])) || 0);
      const along = (less, more) => keys.includes(more) - keys.includes(less);
      expect(signs, keys).toEqual([along("L", "R"), along("U", "D")]);
      await hold("r", 4);
    }
  });
});
