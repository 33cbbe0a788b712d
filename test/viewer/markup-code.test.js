import * as levels from "abut/levels";
import { expect, it } from "vitest";
import { loadContents } from "../../src/viewer/files/contents.ts";
import {
  correctedMarkup,
  NO_CORRECTIONS,
  withLayer,
  withValue,
} from "../../src/viewer/markup/corrections.ts";
import { markupCode } from "../../src/viewer/markup/markup-code.ts";
import { Areas } from "../../src/viewer/world/areas.ts";
import { layer, map, tileset } from "../levels/tiled-files.js";
import { memoryHost } from "../support/memory-host.js";
import { ldtkProject, ldtkRoom, SHEET, tiledMap, tiledWorld } from "./sketched-files.js";

const ROOM = ["      ", " P  = ", "######"];
const rooms = [ldtkRoom("One", [0, 0], ROOM), ldtkRoom("Two", [96, 0], ROOM)];
const host = memoryHost({
  ...SHEET,
  "a.tmx": tiledMap(ROOM),
  "twice.tmx": map(
    { width: 2, height: 1 },
    tileset(),
    layer({ name: "Wall art" }, [[2, 0]]),
    layer({ name: "Wall art" }, [[0, 2]]),
  ),
  "row.world": tiledWorld({ "a.tmx": [0, 0], "twice.tmx": [96, 0] }),
  "pile.world": tiledWorld({ "twice.tmx": [0, 0], "a.tmx": [0, 0] }),
  "blank.tmx": map({ width: 6, height: 3 }),
  "blank.world": tiledWorld({ "blank.tmx": [0, 0], "twice.tmx": [0, 0], "a.tmx": [0, 0] }),
  "free.ldtk": ldtkProject("Free", ...rooms),
  "linear.ldtk": ldtkProject("LinearHorizontal", ...rooms),
});

async function areaOf(file, level) {
  const contents = await loadContents(file, { host, level });
  return { contents, area: new Areas(contents).around(contents.level) };
}

/** Runs the code as a module would, with the files in memory. */
function paste(code) {
  const library = { ...levels };
  for (const name of ["loadLevel", "loadWorldMap"]) {
    const load = library[name];
    library[name] = (file, options) => load(file, { ...options, host });
  }
  const body = code.replace(/^import (\{.*\}) from "abut\/levels";/, "const $1 = library;");
  const run = new Function(
    "library",
    `return (async () => { ${body} return { level, markup, world }; })();`,
  );
  return run(library);
}

const materialsOf = (level, markup) =>
  levels.explainMaterials(level, markup).map(({ materials, count }) => [materials, count]);

const SIDE = { ...NO_CORRECTIONS, view: "side" };

it.each([
  ["a.tmx", undefined, NO_CORRECTIONS],
  ["a.tmx", undefined, { ...NO_CORRECTIONS, view: "topDown", layers: { Walls: "ice" } }],
  ["twice.tmx", undefined, { ...SIDE, layers: { "Wall art#2": "ladder" } }],
  ["row.world", undefined, { ...SIDE, layers: { Walls: "oneWay" } }],
  ["pile.world", "a", SIDE],
  ["free.ldtk", undefined, withValue(SIDE, "Collisions", "2", "water")],
  [
    "linear.ldtk",
    "Two",
    withValue({ ...SIDE, layers: { Collisions: "ice" } }, "Collisions", "2", "none"),
  ],
])("copies code that makes the viewer's world of %s", async (file, name, corrections) => {
  const { contents, area } = await areaOf(file, name);
  const markup = correctedMarkup(area, corrections);
  const pasted = await paste(markupCode(contents, area, corrections, markup));
  expect([pasted.level.name, pasted.level.bounds]).toEqual([area.level.name, area.level.bounds]);
  expect([pasted.markup.view, pasted.markup.start]).toEqual([markup.view, markup.start]);
  expect(materialsOf(pasted.level, pasted.markup)).toEqual(materialsOf(area.level, markup));
  expect("terrain" in pasted.world).toBe(markup.view === "side");
});

it("changes one value, and leaves the layer's others as they were chosen", async () => {
  const { area } = await areaOf("linear.ldtk");
  const corrections = withValue(
    { ...SIDE, layers: { Collisions: "ice" } },
    "Collisions",
    "2",
    "water",
  );
  const { terrain } = levels.toPlatformWorld(area.level, correctedMarkup(area, corrections));
  expect(["ice", "water"].map((material) => terrain.count({ material }) / 256)).toEqual([6, 1]);
});

it("changes one of two namesakes, though a choice was made for both", async () => {
  const { area } = await areaOf("twice.tmx");
  const both = { ...SIDE, layers: { "Wall art": "ice", Elsewhere: "hurt" } };
  const corrections = withLayer(both, area.level, "Wall art#2", "ladder");
  expect(corrections.layers).toEqual({
    "Wall art#1": "ice",
    "Wall art#2": "ladder",
    Elsewhere: "hurt",
  });
  expect(materialsOf(area.level, correctedMarkup(area, corrections))).toEqual([
    [["ice"], 1],
    [["ladder"], 1],
  ]);
});

it.each([
  ["row.world", 2],
  ["free.ldtk", 2],
  ["pile.world", 0],
  ["linear.ldtk", 0],
])("walks between the levels of %s only if they are laid out for it", async (file, count) => {
  expect((await areaOf(file)).area.rooms).toHaveLength(count);
});

it("opens a pile of maps at its fullest if the first is blank, unless that is asked for", async () => {
  const firstOf = async (...where) => new Areas((await areaOf(...where)).contents).first.name;
  expect(await firstOf("blank.world")).toBe("a");
  expect(await firstOf("blank.world", "blank")).toBe("blank");
  expect(await firstOf("pile.world")).toBe("twice");
});
