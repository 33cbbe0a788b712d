import { deflateSync, gzipSync } from "node:zlib";
import { LevelError, toPlatformWorld } from "abut/levels";
import { describe, expect, it } from "vitest";
import { expectOnlyLevelErrors } from "../support/mutate.js";
import {
  element,
  H,
  layer,
  load,
  map,
  object,
  objects,
  placed,
  polygon,
  polyline,
  problems,
  properties,
  shapedTile,
  sheet,
  tileset,
  zstd,
} from "./tiled-files.js";

async function refusal(content, files, options) {
  const error = await load(content, files, options)
    .then(toPlatformWorld)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(LevelError);
  return error.message;
}

const packedLayer = (compression, bytes, size = {}) =>
  element(
    "layer",
    { name: "L", ...size },
    element("data", { encoding: "base64", compression }, bytes.toString("base64")),
  );
const external = element("tileset", { firstgid: 1, source: "set.tsx" });

describe("a file that cannot be read", () => {
  it.each([
    ["", "map.tmx: the file is empty"],
    ["hello", /^map.tmx: it is not a Tiled, LDtk/],
    ['<?xml version="1.0"?><svg/>', 'map.tmx: it is not a Tiled map: its root is "svg"'],
    [{ type: "Map", tilewidth: 8 }, 'map.tmx: it is not a Tiled map: its type is "Map"'],
    [tileset(), "map.tmx: it is a Tiled tileset; open a map that uses it"],
    [
      "<map>\n  <layer>\n</map>",
      "map.tmx: line 3, column 1: bad XML: Missing end tag for element layer",
    ],
    [
      '{\n "type": "map",\n "width": oops }',
      /^map.tmx: line 3, column 11: bad JSON: expected a value but found "oops/,
    ],
    [
      '{ "layers": [1, 2',
      'map.tmx: line 1, column 18: bad JSON: expected "," or "]" but found the end of the file',
    ],
    [map({ tilewidth: undefined }), 'map.tmx: field "tilewidth": it is missing'],
    [
      map({ tilewidth: 0 }),
      /field "tilewidth": expected a whole number from 1 to 8192 but found "0"/,
    ],
    [map({ orientation: "round" }), /field "orientation".*"round"/],
    [
      map({}, objects({ name: "Things" }, object({ id: 12, x: "left" }))),
      /^map.tmx: layer "Things", object 12, field "x": expected a number/,
    ],
    [
      map({}, layer({ name: "L", width: 3 }, [[1, 2]])),
      'map.tmx: layer "L": the data holds 2 cells, but the size calls for 3',
    ],
    [
      map({}, layer({ name: "L" }, [[1, "x"]])),
      'map.tmx: layer "L": unexpected "x" after 1 cells of csv',
    ],
    [
      map({}, packedLayer("zlib", Buffer.from("not zlib at all"))),
      /layer "L": the zlib data is damaged/,
    ],
    [map({}, packedLayer("gzip", gzipSync(Buffer.alloc(8)))), /unpacks to 8 bytes, not 64/],
    [
      map({}, packedLayer("lzma", Buffer.alloc(8))),
      /the compression "lzma" is not zlib, gzip or zstd/,
    ],
    [map({}, external), "set.tsx: there is no such file (a tileset of map.tmx)"],
  ])("gives the file, the place and the cause: %#", async (content, message) => {
    const found = await refusal(content);
    if (typeof message === "string") expect(found).toBe(message);
    else expect(found).toMatch(message);
  });

  it.each([
    ["zlib", deflateSync],
    ["gzip", gzipSync],
  ])("has a changed byte under %s", async (compression, pack) => {
    const packed = pack(Buffer.alloc(64), { level: 0 }).fill(1, 30, 31);
    expect(await refusal(map({}, packedLayer(compression, packed)))).toMatch(/bad checksum/);
  });

  it("is named, not the map that refers to it", async () => {
    const error = await load(map({}, external), { "set.tsx": "<tileset>\n<" }).catch(
      (thrown) => thrown,
    );
    expect(error).toMatchObject({ file: "set.tsx", place: "line 2, column 1" });
  });

  it("does not hold the level that was asked for", async () => {
    expect(await refusal(map({}), {}, { level: "Cave" })).toMatch(
      /one level only, so there is no "Cave"/,
    );
  });

  it("refers to itself", async () => {
    const instance = object({ template: "a.tx" });
    const looped = { name: "A", members: [{ name: "a", type: "class", propertyType: "A" }] };
    expect(await refusal(map({}, external), { "set.tsx": external })).toMatch(
      /^set.tsx: .*refer to itself/,
    );
    expect(await refusal(map({}, element("tileset", { source: "map.tmx" })))).toMatch(
      /refers to itself/,
    );
    expect(
      await refusal(map({}, objects({}, instance)), { "a.tx": element("template", {}, instance) }),
    ).toMatch(/^a.tx: .*refer to itself/);
    expect(await refusal(map({}), { p: { propertyTypes: [looped] } }, { project: "p" })).toBe(
      'p: class "A": the class contains itself',
    );
  });
});

describe("what is missing or unknown", () => {
  it.each([
    [{}, "there is no such file"],
    [{ "lost.png": "just some text, long enough to have a header" }, "it is not a PNG"],
    [{ "lost.png": sheet.subarray(0, 40) }, "it is damaged"],
    [{ "lost.png": Buffer.from(sheet).fill(1, 17, 18) }, "65600 × 16 pixels are over the limit"],
  ])("gives a warning and a placeholder for an image: %#", async (files, cause) => {
    const level = await load(
      map({}, tileset({ source: "lost.png" }), layer({ name: "Ground" }, [[1, 900]])),
      files,
    );
    expect(level.warnings).toEqual([expect.stringContaining(`"lost.png": ${cause}`)]);
    expect(level.tiles.map(({ picture }) => picture.image.missing)).toEqual([true, true]);
    expect(toPlatformWorld(level).terrain.count()).toBe(512);
  });

  it("keeps an unknown tile as a placeholder, and says so once", async () => {
    const level = await load(map({}, tileset(), layer({}, [[9, 9, 1]])));
    expect(problems(level)).toEqual(["A placeholder stands for tile 9, which no tileset has."]);
    expect(placed(level).map(([id]) => id)).toEqual([9, 9, 1]);
  });

  it("warns of a blend mode and of an unknown kind of layer", async () => {
    const layers = [
      { type: "objectgroup", name: "a", mode: "add" },
      { type: "future", name: "b" },
    ];
    const level = await load({
      type: "map",
      width: 1,
      height: 1,
      tilewidth: 8,
      tileheight: 8,
      layers,
    });
    expect(problems(level)).toEqual([
      expect.stringMatching(/"a".*"add"/),
      expect.stringMatching(/"b".*"future"/),
    ]);
  });

  it("counts warnings past the first 200", async () => {
    const level = await load(
      map({}, layer({ name: "Ground" }, [Array.from({ length: 250 }, (_, at) => at + 1)])),
    );
    expect(level.warnings.slice(200)).toEqual(["There are 50 more warnings."]);
  });
});

describe("limits", () => {
  const zeros = Buffer.alloc(2 ** 24);
  // Each block of four bytes stands for 128 kB of zeros.
  const endless = Buffer.from(`28b52ffd0038${"02001000".repeat(40_000)}03001000`, "hex");
  const hugeWindow = Buffer.from("28b52ffd00a003001000", "hex");

  it.each([
    ["zlib", deflateSync(zeros)],
    ["gzip", gzipSync(zeros)],
    ["zstd", endless],
    ["zstd", hugeWindow],
    ["zstd", Buffer.concat([zstd(Buffer.alloc(4)), hugeWindow])],
  ])("refuse a %s bomb", async (compression, bomb) => {
    expect(await refusal(map({}, packedLayer(compression, bomb)))).toMatch(
      /more than the expected 64 bytes/,
    );
  });

  it("refuse a billion cells in a header, a layer or a chunk", async () => {
    const size = { width: 40_000, height: 25_000 };
    const chunk = element(
      "layer",
      {},
      element("data", { encoding: "csv" }, element("chunk", { x: 0, y: 0, ...size }, "1")),
    );
    for (const content of [
      map(size),
      map({}, packedLayer("zlib", deflateSync("x"), size)),
      map({ infinite: 1 }, chunk),
    ]) {
      expect(await refusal(content)).toMatch(/40000 × 25000 cells .* limit of 33554432 cells/);
    }
  });

  it.each([200, 100_000])("refuse nesting %i deep", async (depth) => {
    expect(await refusal(map({}, "<group>".repeat(depth) + "</group>".repeat(depth)))).toMatch(
      /nested more than 128/,
    );
    expect(await refusal(`{"layers":${"[".repeat(depth)}${"]".repeat(depth)}}`)).toMatch(
      /nested more than 128/,
    );
  });

  it("never expand an entity that the file defines", async () => {
    const content = map({ class: "&big;" }).replace(
      "<map",
      '<!DOCTYPE map [<!ENTITY big "ha">]><map',
    );
    expect(await refusal(content)).toMatch(/bad XML: Named entity isn't defined/);
  });

  it("refuse terrain and shapes that are too large", async () => {
    const solid = (...content) => map({}, objects({ name: "Solid" }, object(...content)));
    expect(await refusal(solid({ width: 1e6, height: 1e6 }))).toMatch(/cover more than the limit/);
    expect(await refusal(solid({ x: 6e7, width: 1, height: 1 }))).toMatch(
      /a terrain of 60000001 × 64 pixels/,
    );
    expect(await refusal(solid({}, polygon("0,0 60000,0 0,60000")))).toMatch(
      /a shape of 60001 × 60001 pixels/,
    );
  });
});

describe("damaged files", () => {
  const cells = Buffer.from(new Uint32Array([1, 2, H + 3, 4]).buffer);
  const size = { width: 2, height: 2 };
  const animation = element(
    "tile",
    { id: 1, type: "ladder" },
    element("animation", {}, element("frame", { tileid: 3, duration: 90 })),
  );
  const lift = object(
    { id: 1, type: "elevator", x: 8, y: 8, width: 16, height: 4 },
    properties({ path: 2, speed: 2, wait: 5, plane: 1 }),
  );
  const shared = {
    "sheet.png": sheet,
    "set.tsx": tileset(
      { margin: 0, spacing: 0 },
      element("tileoffset", { x: 1, y: 1 }),
      animation,
      shapedTile(2, object({ x: 0, y: 16, rotation: 5 }, polygon("0,0 16,-16 16,0"))),
    ),
    "box.tx": element(
      "template",
      {},
      external,
      object({ gid: 1, width: 20, height: 20, rotation: 30 }),
    ),
  };

  it("give a level or a LevelError: TMX", async () => {
    const content = map(
      { orientation: "orthogonal", infinite: 0 },
      external,
      element(
        "group",
        { offsetx: 2, opacity: 0.5, tintcolor: "#ff8080" },
        layer({ name: "Ground" }, [
          [1, 2],
          [3, 4],
        ]),
      ),
      ...[packedLayer("zlib", deflateSync(cells), size), packedLayer("zstd", zstd(cells), size)],
      objects(
        { name: "Solid" },
        lift,
        object({ id: 2, x: 9, y: 9 }, polyline("0,0 0,30")),
        object({ id: 3, template: "box.tx", x: 30, y: 30 }),
        object({ id: 4, name: "hero", gid: 2, x: 3, y: 20, width: 8, height: 9 }),
        object({ id: 5, type: "planeSwitcher", x: 3, y: 2 }, polyline("0,0 0,9")),
        object({ id: 6, x: 40, y: 3, width: 9, height: 7 }, "<ellipse/>"),
      ),
    );
    const { loaded, refused } = await expectOnlyLevelErrors(
      { ...shared, "map.tmx": content },
      "map.tmx",
      { rounds: 500 },
    );
    expect(Math.min(loaded, refused)).toBeGreaterThan(100);
  });

  it("give a level or a LevelError: JSON", async () => {
    const chunks = [{ x: -2, y: 0, ...size, data: [1, 2, 3, 5] }];
    const tiles = [
      {
        id: 0,
        image: "sheet.png",
        x: 2,
        width: 9,
        properties: [{ name: "solid", type: "bool", value: true }],
      },
    ];
    const list = [
      { id: 1, template: "box.tx", x: 4, y: 5 },
      {
        id: 2,
        type: "float",
        x: 1,
        y: 2,
        width: 9,
        height: 3,
        properties: [{ name: "maxSink", type: "int", value: 4 }],
      },
      {
        id: 3,
        x: 0,
        y: 0,
        polygon: [
          { x: 0, y: 0 },
          { x: 9, y: 1 },
          { x: 3, y: 8 },
        ],
      },
    ];
    const content = {
      ...{
        type: "map",
        orientation: "hexagonal",
        hexsidelength: 6,
        infinite: true,
        ...size,
        tilewidth: 16,
        tileheight: 16,
      },
      properties: [
        { name: "a", type: "class", value: { b: 1 } },
        { name: "c", type: "list", value: [{ type: "int", value: 1 }] },
      ],
      tilesets: [
        { firstgid: 1, source: "set.tsx" },
        { firstgid: 5, tilerendersize: "grid", tiles },
      ],
      layers: [
        { type: "tilelayer", name: "Ground", chunks },
        { type: "group", layers: [{ type: "imagelayer", image: "sheet.png", repeatx: true }] },
        { type: "objectgroup", name: "Solid", objects: list },
      ],
    };
    const { loaded, refused } = await expectOnlyLevelErrors(
      { ...shared, "map.json": content },
      "map.json",
      { rounds: 500 },
    );
    expect(Math.min(loaded, refused)).toBeGreaterThan(100);
  });
});
