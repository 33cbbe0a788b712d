import { beforeAll, describe, expect, it } from "vitest";
import { root } from "../../scripts/source-alias.js";
import { folderOf, mapFolder, mapText, play, tilePng } from "../cli/play-process.js";
import { browser } from "../support/shared-browser.js";
import { drop, openTab, openViewer, ROBOT_BLUE, saveByRenaming } from "./viewer-page.js";

const GREEN = 0x00ff00;
const RED = 0xff0000;
const TEXT = '<objectgroup name="Signs"><object id="2"><text>Exit</text></object></objectgroup>';

let tab;
let site;
beforeAll(async () => {
  tab = await openTab(browser, { permissions: ["clipboard-read", "clipboard-write"] });
  site = await browser.serve(`${root}dist/site`, {
    "/maps/flat.tmx": mapText(),
    "/maps/isometric.tmx": mapText({ orientation: "isometric", extra: TEXT }),
    "/maps/hexagonal.tmx": mapText({ orientation: "hexagonal" }),
    "/maps/art/tile.png": tilePng("#00ff00"),
  });
});

// Most tests draw with Canvas2D, since WebGL in software is slow to start.

/** A map of the static site, once it is shown. */
async function showing(name, where = tab) {
  const url = `${site}/viewer/?level=../maps/${name}.tmx&painter=canvas`;
  const viewer = await openViewer(where, url);
  await viewer.ready();
  return viewer;
}

/** A file that `abut play` serves. */
async function playing(path, query = "?painter=canvas") {
  const server = await play(path);
  return { server, ...(await openViewer(tab, server.url + query)) };
}

describe("playing", () => {
  it.each(["webgl", "canvas"])("runs and jumps by the keys, drawn with %s", async (painter) => {
    const query = painter === "canvas" ? "?painter=canvas" : "";
    const { page, ready, hold, read, find } = await playing(mapFolder().path("map.tmx"), query);
    await ready();
    expect(await page.locator("#canvas").getAttribute("data-painter")).toBe(painter);
    expect(await find(GREEN)).not.toBeNaN();
    const [before, x, floor] = [await find(ROBOT_BLUE), await read("x"), await read("y")];
    await hold("ArrowRight", 30);
    expect(await read("x")).toBeGreaterThan(x + 60);
    expect(await find(ROBOT_BLUE)).toBeGreaterThan(before + 60);
    await hold("Space", 20);
    expect(floor - (await read("y"))).toBeCloseTo(3.3 * 16, -1);
  });

  it("runs by itself on the browser's own frames", async () => {
    const url = `${site}/viewer/?level=../maps/flat.tmx&painter=canvas`;
    const { page, errors } = await browser.open(url, { viewport: { width: 400, height: 300 } });
    await page.locator("#status", { hasText: /tick \d\d/ }).waitFor({ state: "attached" });
    await page.close();
    expect(errors).toEqual([]);
  });

  it("pauses, steps a tick at a time, and rewinds to the start", async () => {
    const { page, run, hold, read } = await showing("flat");
    const start = await read("x");
    await hold("ArrowRight", 30);
    await page.keyboard.press("p");
    await run(10);
    expect(await read("tick")).toBe(30);
    await page.keyboard.press("n");
    await page.getByRole("button", { name: "Step" }).click();
    expect(await read("tick")).toBe(32);
    await page.keyboard.press("p");
    await hold("r", 12);
    expect(await read("tick")).toBe(20);
    await hold("r", 40);
    expect([await read("tick"), await read("x")]).toEqual([0, start]);
  });

  it("shows the solid pixels on a key, and the rule that made them", async () => {
    const { page, find, textOf } = await showing("flat");
    expect(await find(GREEN)).not.toBeNaN();
    await page.keyboard.press("c");
    expect(await find(GREEN)).toBeNaN();
    await page.keyboard.press("i");
    expect(await textOf("#layers")).toMatch(/Ground.*80 solid.*rule 4/);
  });

  it("pans by dragging, zooms by the wheel and follows a resized window", async () => {
    const { page, find, read, until } = await showing("flat");
    const [before, zoom] = [await find(ROBOT_BLUE), await read("zoom")];
    await page.mouse.move(300, 150);
    await page.mouse.down();
    await page.mouse.move(500, 150);
    await page.mouse.up();
    await until(() => find(ROBOT_BLUE)).toBeCloseTo(before + 200, -1);
    await page.mouse.wheel(0, -100);
    await until(() => read("zoom")).toBeGreaterThan(zoom);
    await page.setViewportSize({ width: 500, height: 400 });
    expect(await find(ROBOT_BLUE)).not.toBeNaN();
    expect(await page.locator("#canvas").getAttribute("width")).toBe("500");
  });

  it("tunes the movement live, and copies the options as code", async () => {
    const { page, hold, read, until } = await showing("flat");
    await page.keyboard.press("t");
    await page.getByLabel("topSpeed").fill("0.5");
    await page.getByRole("button", { name: "Copy as code" }).click();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await until(copied).toMatch(/^const hero = world\.addCharacter\(\{.*topSpeed: 0\.5,/s);
    await hold("ArrowRight", 16);
    expect(await read("speed")).toBe(0.5);
  });

  it("switches an ability on in the tuning, with its own sliders and its key", async () => {
    const { page, hold, read, textOf } = await showing("flat");
    await page.keyboard.press("t");
    const [speed, hint] = [page.getByLabel("dash.speed"), page.locator(".hints .for-dash")];
    expect([await speed.isVisible(), await hint.isVisible()]).toEqual([false, false]);
    await page.getByLabel("dash", { exact: true }).check();
    await speed.fill("3");
    await page.keyboard.press("Enter");
    expect(await textOf("#code")).toMatch(/dash: \{ speed: 3, ticks: 10,/);
    await hold("x", 2);
    expect([await read("speed"), await hint.isVisible()]).toEqual([3, true]);
  });

  it("jumps by the on-screen button on a touch screen", async () => {
    const touchScreen = await openTab(browser, { hasTouch: true });
    const { page, run, read } = await showing("flat", touchScreen);
    const floor = await read("y");
    await page.tap("#jump");
    await run(2);
    expect(await read("y")).toBeLessThan(floor);
  });

  it("walks through an isometric map, and says what it does not show", async () => {
    const { hold, read, find, textOf } = await showing("isometric");
    expect(await textOf("#notice")).toMatch(/not shown/);
    expect(await textOf("#warnings")).toBe('The scene leaves out the text on layer "Signs".');
    const start = await read("x");
    await hold("ArrowRight", 40);
    expect(await read("x")).toBeGreaterThan(start + 20);
    expect(await find(ROBOT_BLUE)).not.toBeNaN();
  });

  it("walks on a hexagonal map from above, and only shows it from the side", async () => {
    const { page, hold, read, find } = await showing("hexagonal");
    const start = await read("x");
    await hold("ArrowRight", 10);
    expect(await read("x")).toBe(start + 15);
    await page.keyboard.press("v");
    expect(await read("x")).toBeNaN();
    expect(await find(GREEN)).not.toBeNaN();
  });

  it("switches between the sectors of a file", async () => {
    const sector = (name, x) => `(sector (name "${name}") (spawnpoint (name "main") (x ${x}) (y 0))
      (invisible_wall (x 0) (y 200) (width 640) (height 32))
      (tilemap (solid #t) (width 20) (height 10) (tiles ${"0 ".repeat(200)})))`;
    const folder = folderOf({
      "images/tiles.strf": "(supertux-tiles)",
      "levels/two.stl": `(supertux-level (version 2) ${sector("main", 64)} ${sector("cave", 500)})`,
    });
    const { page, ready, read, until } = await playing(folder.path("levels/two.stl"));
    await ready();
    expect(await read("x")).toBeLessThan(100);
    await page.getByLabel("Level", { exact: true }).selectOption("cave");
    await until(() => read("x")).toBeGreaterThan(450);
  });
});

describe("files", () => {
  it("reloads when an image, a tileset or the map is saved, and keeps the place", async () => {
    const tileset = (image) =>
      `<tileset name="tiles" tilewidth="16" tileheight="16"><image source="${image}"/></tileset>`;
    const map = (extra) =>
      mapText({ extra }).replace(/<tileset.*tileset>/s, '<tileset firstgid="1" source="a.tsx"/>');
    const folder = mapFolder(
      {},
      { "map.tmx": map(), "a.tsx": tileset("art/tile.png"), "green.png": tilePng("#00ff00") },
    );
    const { ready, hold, read, find, until, textOf } = await playing(folder.path("map.tmx"));
    await ready();
    await hold("ArrowRight", 30);
    const place = await read("x");
    folder.write("art/tile.png", tilePng("#ff0000"));
    await until(() => find(RED)).not.toBeNaN();
    saveByRenaming(folder, "a.tsx", tileset("green.png"));
    await until(() => find(GREEN)).not.toBeNaN();
    for (const name of ["Added", "Again"]) {
      saveByRenaming(folder, "map.tmx", map(`<objectgroup name="${name}"/>`));
      await until(() => textOf("#layers")).toContain(name);
    }
    expect(await read("x")).toBe(place);
  });

  it("catches up when a hidden tab is shown, and goes on after a bad file is dropped", async () => {
    const folder = mapFolder({ image: "late.png" }, { "bad.tmx": "<map" });
    const { page, server, ready, find, until, textOf } = await playing(folder.path("map.tmx"));
    await ready();
    expect(await textOf("#warnings")).toContain("late.png");
    await drop(page, folder.path("bad.tmx"));
    await until(() => textOf("#problem-text")).toContain("bad.tmx");
    expect(await textOf("#title")).toBe("map.tmx");

    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await setHidden(true);
    saveByRenaming(folder, "late.png", tilePng("#ff0000"));
    await until(() => server.stdout).toContain("Reloaded");
    expect(await find(RED)).toBeNaN();
    await setHidden(false);
    await until(() => find(RED)).not.toBeNaN();
    expect(await textOf("#warnings")).toBe("");
  });

  it("shows a bad file's cause as text, in page and terminal, until it is mended", async () => {
    const name = "&lt;img src=x&gt;";
    const layer = (data) => `<layer name="${name}" width="1" height="1">${data}</layer>`;
    const folder = mapFolder({ extra: layer('<data encoding="morse">1</data>') });
    const { page, server, ready, until, textOf } = await playing(folder.path("map.tmx"));
    await until(() => textOf("#problem-text")).toMatch(/map\.tmx: layer "<img src=x>".*morse/);
    await until(() => server.stderr).toBe(`error: ${await textOf("#problem-text")}\n`);
    expect(await page.locator("img").count()).toBe(0);

    saveByRenaming(folder, "map.tmx", mapText({ extra: layer('<data encoding="csv">1</data>') }));
    await ready();
    expect(await page.locator("#problem").isHidden()).toBe(true);
    expect(await textOf("#layers")).toContain("<img src=x>");
    expect(await page.locator("img").count()).toBe(0);
  });

  it("opens a dropped folder, loose files, and says what is wrong with others", async () => {
    const { page, find, until, textOf } = await openViewer(tab, `${site}/viewer/?painter=canvas`);
    await page.getByText("Drop a level here").waitFor();
    const folder = mapFolder(
      {},
      { "other/second.tmx": mapText({ image: "x/red.png" }), "red.png": tilePng("#ff0000") },
    );
    await drop(page, folder.path());
    await until(() => find(GREEN)).not.toBeNaN();
    expect(await page.locator("#files option").count()).toBe(2);

    await drop(page, folder.path("other/second.tmx"), folder.path("red.png"));
    await until(() => find(RED)).not.toBeNaN();

    await drop(page, folder.path("red.png"));
    await until(() => textOf("#problem-text")).toMatch(/red\.png: it is not a Tiled/);
  });
});
