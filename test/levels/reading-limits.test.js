// The limits that small files can reach. soak-limits.js tries the largest files under a 2 GB heap.
import { LevelError } from "abut/levels";
import { describe, expect, it } from "vitest";
import { limits } from "../../src/levels/internal.ts";
import { loadFrom } from "../support/memory-host.js";
import { element, load, map, object, objects, placed, tileset } from "./tiled-files.js";

async function refusal(loading) {
  const error = await loading.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(LevelError);
  return error.message;
}

/** Runs `body` with one limit lowered, so that a small file reaches it. */
async function withLimit(name, value, body) {
  const usual = limits[name];
  limits[name] = value;
  await body().finally(() => {
    limits[name] = usual;
  });
}

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const json = (more) => ({ type: "map", width: 1, height: 1, tilewidth: 8, tileheight: 8, ...more });

describe("a level", () => {
  const naming = (count) =>
    map(
      {},
      ...times(count, (at) => element("imagelayer", {}, element("image", { source: `${at}.png` }))),
    );

  it("may name as many images as the limit of files, and no more", () =>
    withLimit("files", 20, async () => {
      expect((await load(naming(20))).layers).toHaveLength(20);
      expect(await refusal(load(naming(21)))).toBe("map.tmx: it is over the limit of 20 files");
    }));

  it("is refused for too long a list before its JSON is parsed", () =>
    withLimit("entries", 50, async () => {
      const listing = (count) =>
        JSON.stringify(
          json({ layers: [{ type: "objectgroup", objects: times(count, () => ({})) }] }),
        );
      expect((await load(listing(50))).layers[0].objects).toHaveLength(50);
      expect(await refusal(load(`${listing(51)} cut`))).toMatch(/column \d+: this list is over/);
    }));

  const members = times(10, (at) => ({ name: `m${at}`, type: "int", value: 1 }));
  const classed = map({}, objects({}, ...times(10, () => object({ type: "A" }))));
  const project = { p: { propertyTypes: [{ name: "A", members }] } };
  const entities = {
    __identifier: "L",
    __type: "Entities",
    __cWid: 1,
    __cHei: 1,
    __gridSize: 1,
    entityInstances: times(51, () => ({ __identifier: "A", px: [0, 0] })),
  };
  const values = { ...entities, __type: "IntGrid", __cWid: 51, intGridCsv: times(51, () => 1) };
  const fieldInstances = times(51, (at) => ({ __identifier: `f${at}`, __type: "Int", __value: 1 }));
  const fielded = { __identifier: "A", px: [0, 0], fieldInstances };
  const withLayers = (...layerInstances) => ({
    defs: {},
    levels: [{ identifier: "A", pxWid: 1, pxHei: 1, layerInstances }],
  });
  const superTux = (body) => loadFrom({ a: `(supertux-level (version 3) (sector ${body}))` }, "a");

  it.each([
    ["textBytes", "a map", () => load(map({}))],
    ["xmlParts", "elements", () => load(map({}, "<a/>".repeat(50)))],
    ["lists", "JSON", () => load(json({ unused: times(50, () => []) }))],
    ["lists", "SuperTux", () => superTux("(a)".repeat(50))],
    ["values", "JSON", () => load(json({ unused: times(50, () => 0) }))],
    ["values", "SuperTux", () => superTux(`(a ${"1 ".repeat(60)})`)],
    ["entries", "a list", () => load(json({ layers: times(51, () => ({})) }))],
    ["names", "a record", () => load(json({ unused: { ...times(70, () => 0) } }))],
    [
      "entries",
      "points",
      () =>
        load(map({}, objects({}, object({}, element("polygon", { points: "0,0 ".repeat(51) }))))),
    ],
    ["layers", "groups", () => load(map({}, element("group", {}, "<group/>".repeat(50))))],
    ["objects", "Tiled", () => load(map({}, objects({}, "<object/>".repeat(51))))],
    ["objects", "LDtk", () => load(withLayers(entities))],
    ["objects", "SuperTux", () => superTux("(a)".repeat(51))],
    [
      "details",
      "LDtk's fields",
      () => load(withLayers({ ...entities, entityInstances: [fielded] })),
    ],
    [
      "details",
      "SuperTux's paths",
      () => superTux(`(platform (path ${"(node (x 0) (y 0))".repeat(51)}))`),
    ],
    [
      "layers",
      "LDtk",
      () => load(withLayers(...times(51, () => ({ ...entities, entityInstances: [] })))),
    ],
    ["layers", "SuperTux", () => superTux("(tilemap (width 1) (height 1) (tiles 0))".repeat(51))],
    ["cells", "LDtk", () => load(withLayers(values))],
    [
      "cells",
      "SuperTux",
      () => superTux(`(tilemap (width 51) (height 1) (tiles ${"0 ".repeat(51)}))`),
    ],
    ["details", "a class's defaults", () => load(classed, project, { project: "p" })],
  ])("is refused over the limit of %s, in %s", async (name, _, loading) => {
    await loading();
    await withLimit(name, 50, async () => {
      expect(await refusal(loading())).toMatch(/over the limit of 50 /);
    });
  });
});

it("reads a large map with Windows line ends", async () => {
  const rows = "0,\r\n".repeat(599_999);
  const content = `<layer><data encoding="csv">${rows}1</data></layer>`;
  const level = await load(map({ width: 1, height: 600_000 }, tileset(), content));
  expect(placed(level)).toEqual([[1, 0, 599_999 * 16, 0]]);
});

describe("a layer with an element for each cell", () => {
  const holding = (content, more) =>
    map({ width: 3, height: 1, ...more }, tileset(), `<layer><data>${content}</data></layer>`);
  const cells = '<tile gid="2"/>\n<tile/>\n<tile gid="3" />\n';
  const expected = [
    [2, 0, 0, 0],
    [3, 32, 0, 0],
  ];

  it.each([
    ["as Tiled writes it", holding(cells)],
    [
      "in chunks",
      holding(`<chunk x="0" y="0" width="3" height="1">${cells}</chunk>`, { infinite: 1 }),
    ],
    ["written another way", holding("<tile gid='2'></tile><!-- none --><tile/>7<tile gid=\"3\"/>")],
  ])("is read %s", async (_, content) => {
    expect(placed(await load(content))).toEqual(expected);
  });

  it("does not count toward the limit of elements", () =>
    withLimit("xmlParts", 50, async () => {
      expect((await load(holding(cells.repeat(100), { width: 300 }))).layers[0].count).toBe(200);
    }));

  it("keeps the lines of later faults, and is not looked for in text", async () => {
    const lineOf = (text) => text.slice(0, text.indexOf("&")).split("\n").length;
    const broken = holding(cells).replace("</map>", "\n&</map>");
    expect(await refusal(load(broken))).toContain(`line ${lineOf(broken)},`);
    const text = "<data><tile/></data>";
    const noted = map(
      {},
      `<properties><property name="a"><![CDATA[${text}]]></property></properties>`,
    );
    expect((await load(noted)).properties.a).toBe(text);
  });
});
