// What the page keeps, and what it says, while files are chosen and saved.
import { beforeAll, describe, expect, it } from "vitest";
import { root } from "../../scripts/source-alias.js";
import { folderOf, mapFolder, mapText, tilePng } from "../cli/play-process.js";
import { image, layer, map, object, objects, tileset } from "../levels/tiled-files.js";
import { browser } from "../support/shared-browser.js";
import { GREEN, ldtkProject, ldtkRoom, RED, SHEET, tiledMap } from "./sketched-files.js";
import {
  drop,
  openServed,
  openTab,
  openViewer,
  ROBOT_BLUE,
  saveByRenaming,
} from "./viewer-page.js";

const FLAT = ["        ", "        ", " P      ", "########"];
const twoLevels = (second, layout = "LinearHorizontal") =>
  ldtkProject(layout, ldtkRoom("One", [0, 0], FLAT), ldtkRoom(second, [128, 0], FLAT, "2"));

let tab;
let site;
beforeAll(async () => {
  tab = await openTab(browser);
  site = await browser.serve(`${root}dist/site`);
});

const emptyViewer = () => openViewer(tab, `${site}/viewer/?painter=canvas`);

describe("choosing a level", () => {
  it("keeps the tuning, takes a value beyond its slider, and puts the level in the URL", async () => {
    const path = folderOf({ "a.ldtk": twoLevels("Two") }).path("a.ldtk");
    const { page, hold, read, room, ready, textOf } = await openServed(tab, path, "--view=side");
    await page.keyboard.press("t");
    await page.getByLabel("topSpeed").fill("0.5");
    await page.getByLabel("maxFall").fill("40");
    await page.keyboard.press("Enter");
    await page.keyboard.press("]");
    await hold("ArrowRight", 16);
    expect([await room(), await read("speed")]).toEqual(["Two", 0.5]);
    expect(await textOf("#code")).toContain("maxFall: 40,");

    expect(page.url()).toContain("room=Two");
    await page.reload();
    await ready();
    expect(await room()).toBe("Two");
    await page.goto(page.url().replace("Two", "Gone"));
    await ready();
    expect(await room()).toBe("One");
  });

  it("names what plays, once a broken file's error is dismissed", async () => {
    const { page, ready, until, textOf } = await emptyViewer();
    await drop(page, mapFolder({}, { "z.tmx": "<map" }).path());
    await ready();
    await page.keyboard.press("]");
    await until(() => textOf("#problem-text")).toContain("z.tmx");
    await page.getByRole("button", { name: "Dismiss" }).click();
    expect(await page.locator("#files").inputValue()).toMatch(/map\.tmx$/);
  });

  it("shows its progress through a folder, and opens the last one dropped", async () => {
    const { page, find, until, textOf } = await emptyViewer();
    // The first folder takes for as long as the test wants.
    await page.evaluate(() => {
      const { text } = Blob.prototype;
      const held = new Promise((resolve) => Object.assign(window, { release: resolve }));
      Blob.prototype.text = async function () {
        const content = await text.call(this);
        return this.name === "slow.json" ? held.then(() => content) : content;
      };
    });
    await drop(page, mapFolder({}, { "slow.json": "{}" }).path());
    await until(() => textOf("#progress")).toMatch(/file \d of 3/);
    await drop(page, mapFolder({}, { "art/tile.png": tilePng("#ff0000") }).path());
    await until(() => find(RED)).not.toBeNaN();
    await page.evaluate(() => window.release());
    // Time for the first folder to be opened, if it were going to be.
    await page.waitForTimeout(1000);
    expect([await find(GREEN), await page.locator("#progress").isHidden()]).toEqual([
      Number.NaN,
      true,
    ]);
  });
});

describe("saving", () => {
  it.each(["LinearHorizontal", "Free"])(
    "follows a renamed level of a %s project",
    async (layout) => {
      const folder = folderOf({ "a.ldtk": twoLevels("Two", layout) });
      const viewer = await openServed(tab, folder.path("a.ldtk"), "--level=Two", "--view=side");
      const { page, server, replay, place, room, until } = viewer;
      await replay("R20 20");
      const before = await place();
      saveByRenaming(folder, "a.ldtk", twoLevels("Renamed", layout));
      await until(room).toBe("Renamed");
      expect([await place(), server.stderr]).toEqual([before, ""]);
      expect(page.url()).toContain("room=Renamed");
    },
  );

  it("moves a character that is painted over to the nearest free place, and keeps layers hidden", async () => {
    const rows = (row) => [...Array(7).fill(row), " P".padEnd(2) + row.slice(2), "#".repeat(20)];
    const sketch = (row) => tiledMap(["^".padEnd(20), ...rows(row)]);
    const folder = folderOf({ ...SHEET, "a.tmx": sketch(" ".repeat(20)) });
    const { page, replay, place, find, until, textOf } = await openServed(
      tab,
      folder.path("a.tmx"),
      "--view=side",
    );
    await page.keyboard.press("i");
    await page.getByLabel("Foreground", { exact: true }).uncheck();
    await replay("R70 20");
    const [x, y] = await place();
    expect(x).toBeGreaterThan(176);
    saveByRenaming(folder, "a.tmx", sketch(`${" ".repeat(9)}${"#".repeat(11)}`));
    await until(() => textOf("#notice")).toBe("Reloaded");
    const [movedX, movedY] = await place();
    expect([movedX, movedY]).toEqual([expect.closeTo(144 - 10, -0.5), y]);
    await page.keyboard.press("m");
    expect(await find(RED)).toBeNaN();
    await page.getByLabel("Foreground", { exact: true }).check();
    expect(await find(RED)).not.toBeNaN();
  });

  it("keeps a character behind a building of an isometric map", async () => {
    const ground = Array(8).fill(Array(8).fill(1));
    const tower = ground.map((row, y) => row.map((_, x) => (x === 4 && y === 4 ? 2 : 0)));
    const town = (extra) =>
      map(
        { orientation: "isometric", width: 8, height: 8, tilewidth: 32 },
        tileset({ source: "ground.png", tilewidth: 32 }),
        tileset({ source: "tower.png", firstgid: 2, tilewidth: 32, tileheight: 96 }),
        layer({ name: "Ground" }, ground),
        layer({ name: "Houses" }, tower),
        objects({ name: extra }, object({ name: "start", x: 44, y: 104 }, "<point/>")),
      );
    const art = { "ground.png": image(32, 16), "tower.png": image(32, 96) };
    const folder = folderOf({ ...art, "a.tmx": town("Things") });
    const { replay, place, read, find, until, textOf } = await openServed(
      tab,
      folder.path("a.tmx"),
    );
    await replay("UR56");
    const before = [await place(), await read("z")];
    expect(await find(ROBOT_BLUE)).toBeNaN();
    saveByRenaming(folder, "a.tmx", town("Saved"));
    await until(() => textOf("#layers")).toContain("Saved");
    expect([await place(), await read("z")]).toEqual(before);
  });

  it("says when abut play has stopped", async () => {
    const { page, server, until, textOf } = await openServed(tab, mapFolder().path("map.tmx"));
    expect(await page.locator("#stopped").isHidden()).toBe(true);
    await server.stop();
    await until(() => textOf("#stopped")).toContain("abut play has stopped");
    expect(await page.locator("#stopped").isVisible()).toBe(true);
    // The browser reports each lost connection.
    await page.goto("about:blank");
    expect(tab.errors.splice(0).filter((error) => !error.includes("net::ERR_"))).toEqual([]);
  });
});

describe("the page", () => {
  it("follows a jump above the top of the map", async () => {
    const sketch = [" P".padEnd(40), ...Array(20).fill("#".repeat(40))];
    const path = folderOf({ ...SHEET, "a.tmx": tiledMap(sketch) }).path("a.tmx");
    const { hold, read, find } = await openServed(tab, path, "--view=side");
    await hold("Space", 20);
    expect(await read("y")).toBeLessThan(-40);
    expect(await find(ROBOT_BLUE)).not.toBeNaN();
  });

  it("links to the gallery, served or not", async () => {
    const served = await openServed(tab, mapFolder().path("map.tmx"));
    for (const url of [served.page.url(), `${site}/viewer/`]) {
      await tab.page.goto(url);
      const link = await tab.page
        .getByRole("link", { name: "Gallery" })
        .evaluate(({ href }) => href);
      expect(await (await fetch(link)).text()).toContain('href="viewer/');
    }
  });

  it.each([
    [390, 844],
    [844, 390],
  ])("lets one tune and play at once on a phone of %i × %i", async (width, height) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const phone = await openTab(browser, { hasTouch: true, isMobile: true, permissions });
    const path = folderOf({ "map.tmx": mapText(), "art/tile.png": tilePng("#00ff00") }).path(
      "map.tmx",
    );
    const { page, run, read, find, until, textOf } = await openServed(phone, path);
    await page.setViewportSize({ width, height });
    await page.tap("#tune");
    await page.tap("#copy");
    await until(() => textOf("#notice")).toBe("Copied");
    const panel = await page.locator("#tune-panel").boundingBox();
    for (const id of ["#canvas", "#pad", "#jump", "#notice"]) {
      const box = await page.locator(id).boundingBox();
      const isClear = box.y >= panel.y + panel.height - 1 || box.x + box.width <= panel.x + 1;
      expect(isClear, id).toBe(true);
    }
    for (const button of await page.locator("header button:visible, #copy").all()) {
      const box = await button.boundingBox();
      expect([box.height >= 44, box.x + box.width <= width]).toEqual([true, true]);
    }
    const floor = await read("y");
    await page.tap("#jump");
    await run(2);
    expect(await read("y")).toBeLessThan(floor);
    expect(await find(ROBOT_BLUE)).not.toBeNaN();
  });
});
