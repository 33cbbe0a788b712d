import { renameSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { root } from "../../scripts/source-alias.js";
import { folderOf, mapFolder, mapText, PATIENTLY, play, tilePng } from "../cli/play-process.js";
import { launchBrowser } from "../support/browser.js";

const GREEN = 0x00ff00;
const RED = 0xff0000;
const ROBOT_BLUE = 0x5688f5;

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** Any console error fails the test. */
async function viewerIn(opening) {
  const { page, errors } = await opening;
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  const textOf = (selector) => page.locator(selector).textContent();
  const read = async (name) => Number((await textOf("#status")).match(`${name} +(\\S+)`)?.[1]);
  return {
    page,
    textOf,
    read,
    until: (value) => expect.poll(value, PATIENTLY),
    ready: () => page.locator("#status", { hasText: "zoom" }).waitFor(),
    /** Holds a key until a figure of the status line passes a test. */
    async hold(key, name, isEnough) {
      await page.keyboard.down(key);
      await expect.poll(() => read(name), PATIENTLY).toSatisfy(isEnough);
      await page.keyboard.up(key);
    },
    /** The mean x of the screen's pixels of a colour, or NaN if there are none. */
    async find(color) {
      const image = await loadImage(await page.screenshot());
      const context = createCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      let [sum, count] = [0, 0];
      for (let at = 0; at < data.length; at += 4) {
        if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) !== color) continue;
        sum += (at / 4) % image.width;
        count++;
      }
      return sum / count;
    },
  };
}

const SMALL = { viewport: { width: 800, height: 360 } };

async function playing(folder, { query = "", file = "map.tmx", ...options } = {}) {
  const server = await play(folder.path(file));
  return {
    server,
    ...(await viewerIn(browser.open(server.url + query, { ...SMALL, ...options }))),
  };
}

/** Drops files or folders on the page as the desktop does. */
async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 200, data });
  }
}

describe("playing", () => {
  it.each(["webgl", "canvas"])("runs and jumps by the keys, drawn with %s", async (painter) => {
    const query = painter === "canvas" ? "?painter=canvas" : "";
    const { page, ready, hold, find } = await playing(mapFolder(), { query });
    await ready();
    expect(await page.locator("canvas").getAttribute("data-painter")).toBe(painter);
    expect(await find(GREEN)).not.toBeNaN();
    const before = await find(ROBOT_BLUE);
    await hold("ArrowRight", "x", (x) => x > 100);
    expect(await find(ROBOT_BLUE)).toBeGreaterThan(before + 60);
    await hold("Space", "y", (y) => y < 130);
  });

  it("pauses, steps a tick at a time, and rewinds to the start", async () => {
    const { page, ready, hold, read, until } = await playing(mapFolder());
    await ready();
    const start = await read("x");
    await hold("ArrowRight", "x", (x) => x > 100);
    await page.keyboard.press("p");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const tick = await read("tick");
    await page.keyboard.press("n");
    await page.getByRole("button", { name: "Step" }).click();
    await until(() => read("tick")).toBe(tick + 2);
    await page.keyboard.press("p");
    await hold("r", "tick", (now) => now === 0);
    expect(await read("x")).toBe(start);
  });

  it("shows the solid pixels on a key, and the rule that made them", async () => {
    const { page, ready, find, until, textOf } = await playing(mapFolder());
    await ready();
    await page.keyboard.press("c");
    await until(() => find(GREEN)).toBeNaN();
    await page.keyboard.press("i");
    expect(await textOf("#layers")).toMatch(/Ground.*80 solid.*rule 4/);
  });

  it("pans by dragging and zooms by the wheel", async () => {
    const { page, ready, find, read, until } = await playing(mapFolder());
    await ready();
    const [before, zoom] = [await find(ROBOT_BLUE), await read("zoom")];
    await page.mouse.move(300, 150);
    await page.mouse.down();
    await page.mouse.move(500, 150);
    await page.mouse.up();
    await until(() => find(ROBOT_BLUE)).toBeCloseTo(before + 200, -1);
    await page.mouse.wheel(0, -300);
    await until(() => read("zoom")).toBeGreaterThan(zoom);
  });

  it("tunes the movement live, and copies the options as code", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const { page, ready, hold, until } = await playing(mapFolder(), { permissions });
    await ready();
    await page.keyboard.press("t");
    await page.getByLabel("topSpeed").fill("0.5");
    await page.getByRole("button", { name: "Copy as code" }).click();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await until(copied).toMatch(/^const hero = world\.addCharacter\(\{.*topSpeed: 0\.5,/s);
    await hold("ArrowRight", "x", (x) => x > 60);
    await hold("ArrowRight", "speed", (speed) => speed === 0.5);
  });

  it("jumps by the on-screen button on a touch screen", async () => {
    const { page, ready, read, until } = await playing(mapFolder(), { hasTouch: true });
    await ready();
    const floor = await read("y");
    await page.keyboard.press("p");
    await page.tap("#jump");
    await page.keyboard.press("n");
    await until(() => read("y")).toBeLessThan(floor);
  });

  it("walks through an isometric map", async () => {
    const { ready, hold, read, find } = await playing(mapFolder({ orientation: "isometric" }));
    await ready();
    const start = await read("x");
    await hold("ArrowRight", "x", (x) => x > start + 20);
    expect(await find(ROBOT_BLUE)).not.toBeNaN();
  });

  it("follows a resized window", async () => {
    const { page, ready, find, until } = await playing(mapFolder());
    await ready();
    await page.setViewportSize({ width: 500, height: 400 });
    await until(() => page.locator("canvas").getAttribute("width")).toBe("500");
    await until(() => find(ROBOT_BLUE)).not.toBeNaN();
  });

  it("only shows a hexagonal map", async () => {
    const { ready, read, find } = await playing(mapFolder({ orientation: "hexagonal" }));
    await ready();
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
    const { page, ready, read, until } = await playing(folder, { file: "levels/two.stl" });
    await ready();
    expect(await read("x")).toBeLessThan(100);
    await page.getByLabel("Level", { exact: true }).selectOption("cave");
    await until(() => read("x")).toBeGreaterThan(450);
  });
});

describe("files", () => {
  it("reloads when an image or the map is saved, and keeps the character's place", async () => {
    const folder = mapFolder();
    const { ready, hold, read, find, until, textOf } = await playing(folder);
    await ready();
    await hold("ArrowRight", "x", (x) => x > 100);
    folder.write("art/tile.png", tilePng("#ff0000"));
    await until(() => find(RED)).not.toBeNaN();
    // As editors save: beside the file, and then over it.
    folder.write("map.new", mapText({ extra: '<objectgroup name="Added"/>' }));
    renameSync(folder.path("map.new"), folder.path("map.tmx"));
    await until(() => textOf("#layers")).toContain("Added");
    expect(await read("x")).toBeGreaterThan(100);
  });

  it("warns of a missing image, and shows it once it is there", async () => {
    const folder = mapFolder({ image: "late.png" });
    const { ready, find, until, textOf } = await playing(folder);
    await ready();
    expect(await textOf("#warnings")).toContain("late.png");
    folder.write("late.png", tilePng("#ff0000"));
    await until(() => find(RED)).not.toBeNaN();
    expect(await textOf("#warnings")).toBe("");
  });

  it("shows a bad file's cause as text, in page and terminal, until it is mended", async () => {
    const name = "&lt;img src=x&gt;";
    const layer = (data) => `<layer name="${name}" width="1" height="1">${data}</layer>`;
    const folder = mapFolder({ extra: layer('<data encoding="morse">1</data>') });
    const { page, server, ready, until, textOf } = await playing(folder);
    await until(() => textOf("#problem-text")).toMatch(/map\.tmx: layer "<img src=x>".*morse/);
    expect(server.stderr).toBe(`error: ${await textOf("#problem-text")}\n`);
    expect(await page.locator("img").count()).toBe(0);

    folder.write("map.tmx", mapText({ extra: layer('<data encoding="csv">1</data>') }));
    await ready();
    expect(await page.locator("#problem").isHidden()).toBe(true);
    expect(await textOf("#layers")).toContain("<img src=x>");
    expect(await page.locator("img").count()).toBe(0);
  });

  it("opens a dropped folder, loose files, and says what is wrong with others", async () => {
    const { page, find, until, textOf } = await viewerIn(browser.openSite("viewer/", SMALL));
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

  it("opens a level by its URL on a static site", async () => {
    const files = { "/maps/map.tmx": mapText(), "/maps/art/tile.png": tilePng("#00ff00") };
    const origin = await browser.serve(`${root}dist/site`, files);
    const url = `${origin}/viewer/?level=../maps/map.tmx`;
    const { ready, find } = await viewerIn(browser.open(url, SMALL));
    await ready();
    expect(await find(GREEN)).not.toBeNaN();
  });
});
