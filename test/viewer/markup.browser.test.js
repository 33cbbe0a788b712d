import { beforeAll, describe, expect, it } from "vitest";
import { folderOf } from "../cli/play-process.js";
import { browser } from "../support/shared-browser.js";
import { GREY, ldtkProject, ldtkRoom, RED, SHEET, tiledMap } from "./sketched-files.js";
import { openServed, openTab, ROBOT_BLUE } from "./viewer-page.js";

const YARD = [
  "############",
  "#          #",
  "#    ^^^   #",
  "# P  ^^^ # #",
  "#    ^^^   #",
  "#          #",
  "############",
];

let tab;
beforeAll(async () => {
  tab = await openTab(browser, { permissions: ["clipboard-read", "clipboard-write"] });
});

const yard = () =>
  folderOf({ ...SHEET, "a.tmx": tiledMap(YARD, { fromAbove: true }) }).path("a.tmx");
const viewOf = ({ textOf }) => textOf("#views [aria-pressed=true]");

describe("playing by the guess", () => {
  it("walks from above, under a roof and up to a wall, and rewinds", async () => {
    const viewer = await openServed(tab, yard());
    const { page, hold, place, find, textOf } = viewer;
    expect(await viewOf(viewer)).toBe("Top-down");
    expect(await textOf("#reasons")).toMatch(/from above.*"Walls" is solid/);
    expect(await find(ROBOT_BLUE)).not.toBeNaN();
    await hold("ArrowRight", 42);
    expect([await find(ROBOT_BLUE), await place()]).toEqual([Number.NaN, [103, 64]]);
    await hold("ArrowDown", 60);
    expect(await place()).toEqual([103, 96]);
    await hold("r", 102);
    expect(await place()).toEqual([40, 64]);
    expect(await find(GREY)).not.toBeNaN();
    await page.keyboard.press("c");
    expect(await find(GREY)).toBeNaN();
    expect(await find(RED)).not.toBeNaN();
  });

  it("keeps the map in the middle when the window changes, and shows that it is up", async () => {
    const { page, find } = await openServed(tab, yard());
    await page.keyboard.press("m");
    const before = await find(GREY);
    expect(await page.locator("#fit").getAttribute("aria-pressed")).toBe("true");
    await page.setViewportSize({ width: 1000, height: 360 });
    expect((await find(GREY)) - before).toBeCloseTo(100, -1);
  });

  it("goes behind a foreground layer from the side", async () => {
    const sketch = ["     ^^^    ", "     ^^^    ", " P   ^^^    ", "############"];
    const folder = folderOf({ ...SHEET, "a.tmx": tiledMap(sketch) });
    const { hold, find } = await openServed(tab, folder.path("a.tmx"), "--view=side");
    const seen = [];
    for (const ticks of [0, 36, 24]) {
      await hold("ArrowRight", ticks);
      seen.push(!Number.isNaN(await find(ROBOT_BLUE)));
    }
    expect(seen).toEqual([true, false, true]);
  });
});

describe("correcting the guess", () => {
  it("switches the view and a material, remembers and copies them, and goes back", async () => {
    const viewer = await openServed(tab, yard());
    const { page, ready, run, read, until } = viewer;
    const fall = async () => (await run(60)) ?? read("y");
    await page.getByRole("button", { name: "Side" }).click();
    expect(await fall()).toBe(96 - 14);
    await page.keyboard.press("i");
    await page.getByLabel("Material of Roof").selectOption("solid");

    await page.reload();
    await ready();
    await fall();
    expect(await viewOf(viewer)).toBe("Side");
    await page.keyboard.press("i");
    expect(await page.getByLabel("Material of Roof").inputValue()).toBe("solid");
    await page.locator("#copy-markup").click();
    await until(() => page.evaluate(() => navigator.clipboard.readText())).toContain(
      'guessMarkup(level, { view: "side", layers: { Roof: "solid" } })',
    );
    await page.keyboard.press("v");
    await viewer.replay("U20 R60");
    expect(await read("x")).toBe(75);

    await page.getByRole("button", { name: "Back to the guess" }).click();
    await viewer.replay("R10");
    expect(await read("x")).toBe(90);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  it("keeps to an island until told otherwise, and says that it remembers", async () => {
    const sketch = [
      "~~~~~~~~~~",
      "~        ~",
      "~ P      ~",
      "~      # ~",
      "~        ~",
      "~~~~~~~~~~",
    ];
    const folder = folderOf({ ...SHEET, "a.tmx": tiledMap(sketch, { fromAbove: true }) });
    const { page, ready, replay, read, textOf } = await openServed(tab, folder.path("a.tmx"));
    await replay("L40");
    expect(await read("x")).toBe(21);
    await page.keyboard.press("i");
    await page.getByLabel("Keep to the floor").click();
    await page.reload();
    await ready();
    expect(await textOf("#notice")).toContain("earlier corrections");
    expect(await textOf("#markup-code")).toContain('{ view: "topDown", floors: [] }');
    await replay("L40");
    expect(await read("x")).toBe(5);
  });

  it("switches one value of an IntGrid", async () => {
    const room = ldtkRoom("One", [0, 0], ["        ", " P  =   ", "########"]);
    const folder = folderOf({ "a.ldtk": ldtkProject("Free", room) });
    const { page, replay, read } = await openServed(tab, folder.path("a.ldtk"), "--view=side");
    await replay("R60");
    expect(await read("x")).toBe(54);
    await page.keyboard.press("i");
    await page.getByText("2 values").click();
    await page.getByLabel("Material of crate on Collisions").selectOption("none");
    await replay("R60");
    expect([await read("x"), await read("y")]).toEqual([118, 18]);
  });

  it("obeys the command line over what it remembers, and ignores a damaged memory", async () => {
    const viewer = await openServed(tab, yard(), "--view=side", "--material=Roof=ladder");
    const { page, ready } = viewer;
    const reload = async () => (await page.reload()) && ready();
    await page.keyboard.press("v");
    await reload();
    expect(await viewOf(viewer)).toBe("Side");
    await page.evaluate(() => {
      localStorage.setItem(localStorage.key(0), '{"layers":{"Walls":"jelly"},"values":{}}');
    });
    await reload();
    const chosen = ["Roof", "Walls"].map((name) =>
      page.getByLabel(`Material of ${name}`).inputValue(),
    );
    expect(await Promise.all(chosen)).toEqual(["ladder", ""]);
  });
});
