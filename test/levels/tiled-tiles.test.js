import { deflateSync, gzipSync } from "node:zlib";
import { Flip } from "abut/levels";
import { describe, expect, it } from "vitest";
import {
  D,
  element,
  H,
  image,
  layer,
  load,
  map,
  object,
  placed,
  problems,
  properties,
  shapedTile,
  sheet,
  tileset,
  V,
  zstd,
} from "./tiled-files.js";

const jsonTileset = {
  firstgid: 1,
  name: "sheet",
  tilewidth: 16,
  tileheight: 16,
  image: "sheet.png",
};
const jsonMap = (fields) => ({
  type: "map",
  width: 2,
  height: 2,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [jsonTileset],
  ...fields,
});
const corners = (level) => placed(level).map(([, x, y]) => [x, y]);
const full = [
  [1, 2],
  [3, 4],
];
const tall = (settings = {}, ...children) =>
  tileset({ source: "tall.png", tilewidth: 32, tileheight: 64, ...settings }, ...children);
const tallFiles = { "tall.png": image(32, 64) };
const grid = { tilewidth: 32, tileheight: 32 };

describe("tile data", () => {
  const cells = [1, 0, H + 3, 4];
  const bytes = Buffer.from(new Uint32Array(cells).buffer);
  const expected = [
    [1, 0, 0, 0],
    [3, 0, 16, Flip.horizontal],
    [4, 16, 16, 0],
  ];
  const packed = { "": bytes, zlib: deflateSync(bytes), gzip: gzipSync(bytes), zstd: zstd(bytes) };
  const xml = (attributes, ...content) =>
    map(
      { width: 2, height: 2 },
      tileset(),
      element("layer", {}, element("data", attributes, ...content)),
    );

  it.each(Object.keys(packed))(
    "reads base64 with compression %j in both syntaxes",
    async (compression) => {
      const data = packed[compression].toString("base64");
      const layers = [{ type: "tilelayer", encoding: "base64", compression, data }];
      expect(
        placed(await load(xml({ encoding: "base64", compression }, `\n  ${data}\n `))),
      ).toEqual(expected);
      expect(placed(await load(jsonMap({ layers })))).toEqual(expected);
    },
  );

  it("reads csv, <tile> elements and JSON arrays, signed ones too", async () => {
    const elements = cells.map((gid) => element("tile", gid ? { gid } : {}));
    const array = (data) => jsonMap({ layers: [{ type: "tilelayer", data }] });
    const files = [
      xml({ encoding: "csv" }, `\n${cells}\n`),
      xml({}, ...elements),
      array(cells),
      array(cells.map((cell) => cell | 0)),
    ];
    for (const file of files) expect(placed(await load(file))).toEqual(expected);
  });

  it("clears the unused fourth flag, and reads turns on hexagonal maps", async () => {
    const cells = layer({}, [[0x10000000 + 1, D + 1, D + H + V + 1]]);
    const flips = async (orientation) =>
      placed(await load(map({ orientation }, tileset(), cells))).map(([id, , , bits]) => [
        id,
        bits,
      ]);
    const mirrors = Flip.horizontal | Flip.vertical;
    expect(await flips("orthogonal")).toEqual([
      [1, 0],
      [1, Flip.diagonal],
      [1, Flip.diagonal | mirrors],
    ]);
    expect(await flips("hexagonal")).toEqual([
      [1, Flip.turn120],
      [1, Flip.turn60],
      [1, Flip.turn60 | mirrors],
    ]);
  });

  it("takes an infinite map's extent from its chunks, and draws across them by rows", async () => {
    const chunk = (x, y, data) => element("chunk", { x, y, width: 2, height: 2 }, data);
    const data = element(
      "data",
      { encoding: "csv" },
      chunk(-2, -2, "0,1,0,3"),
      chunk(0, -2, "2,0,4,0"),
    );
    const empty = element("layer", {}, element("data", { encoding: "csv" }));
    const level = await load(
      map({ infinite: 1, width: 1, height: 1 }, tileset(), element("layer", {}, data), empty),
    );
    expect(placed(level)).toEqual([
      [1, -16, -32, 0],
      [2, 0, -32, 0],
      [3, -16, -16, 0],
      [4, 0, -16, 0],
    ]);
    expect(level.bounds).toEqual({ x: -32, y: -32, width: 64, height: 32 });
    expect([level.columns, level.layers[1].count, problems(level)]).toEqual([1, 0, []]);
  });
});

describe("placing tiles", () => {
  it.each([
    ["right-down", [1, 2, 3, 4]],
    ["right-up", [3, 4, 1, 2]],
    ["left-down", [2, 1, 4, 3]],
    ["left-up", [4, 3, 2, 1]],
  ])("draws %s", async (renderorder, order) => {
    const level = await load(map({ renderorder }, tileset(), layer({}, full)));
    expect(placed(level).map(([id]) => id)).toEqual(order);
  });

  it.each([
    [
      { orientation: "isometric", tilewidth: 32 },
      [
        [1, 16, 0],
        [3, 0, 8],
        [2, 32, 8],
        [4, 16, 16],
      ],
      [64, 32],
    ],
    [
      { orientation: "staggered" },
      [
        [1, 0, 0],
        [2, 16, 0],
        [3, 8, 8],
        [4, 24, 8],
      ],
      [40, 24],
    ],
    [
      { orientation: "staggered", staggeraxis: "x", staggerindex: "even" },
      [
        [2, 8, 0],
        [1, 0, 8],
        [4, 8, 16],
        [3, 0, 24],
      ],
      [24, 40],
    ],
    [
      { orientation: "hexagonal", hexsidelength: 8, staggerindex: "even" },
      [
        [1, 8, 0],
        [2, 24, 0],
        [3, 0, 12],
        [4, 16, 12],
      ],
      [40, 28],
    ],
    [
      { orientation: "hexagonal", hexsidelength: 8, staggeraxis: "x" },
      [
        [1, 0, 0],
        [2, 12, 8],
        [3, 0, 16],
        [4, 12, 24],
      ],
      [28, 40],
    ],
    [
      { orientation: "oblique", skewx: 4, skewy: 2 },
      [
        [1, 0, 0],
        [2, 16, 2],
        [3, 4, 16],
        [4, 20, 18],
      ],
      [36, 34],
    ],
  ])("lays out %j", async (settings, tiles, [width, height]) => {
    const level = await load(map({ width: 2, height: 2, ...settings }, tileset(), layer({}, full)));
    expect(placed(level).map((tile) => tile.slice(0, 3))).toEqual(tiles);
    expect(level.bounds).toEqual({ x: 0, y: 0, width, height });
  });

  it("anchors an oversized tile at its cell's bottom-left, also with its axes swapped", async () => {
    const level = await load(
      map(
        grid,
        tall(),
        layer({}, [
          [0, 0],
          [1, D + H + 1],
        ]),
      ),
      tallFiles,
    );
    expect(corners(level)).toEqual([
      [0, 0],
      [32, 32],
    ]);
    expect(level.tiles[0]).toMatchObject({ width: 32, height: 64 });
  });

  it("adds the tileset's offset, whatever the flips", async () => {
    const shifted = tileset({}, element("tileoffset", { x: 3, y: -5 }));
    expect(corners(await load(map({}, shifted, layer({}, [[1, H + V + 1]]))))).toEqual([
      [3, -5],
      [19, -5],
    ]);
  });

  it("scales tiles and their shapes to the grid, stretched or to fit", async () => {
    const shape = shapedTile(0, object({ x: 0, y: 32, width: 32, height: 32 }));
    const scaled = (fillmode) =>
      load(
        map(grid, tall({ tilerendersize: "grid", fillmode }, shape), layer({}, [[1]])),
        tallFiles,
      );
    const stretched = await scaled("stretch");
    expect([corners(stretched), stretched.tiles[0].width, stretched.tiles[0].height]).toEqual([
      [[0, 0]],
      32,
      32,
    ]);
    expect(stretched.tiles[0].shapes[0].points[0]).toEqual({ x: 0, y: 16 });
    const fitted = await scaled("preserve-aspect-fit");
    expect([corners(fitted), fitted.tiles[0].width, fitted.tiles[0].height]).toEqual([
      [[8, 0]],
      16,
      32,
    ]);
  });
});

describe("tilesets", () => {
  it("cuts by margin and spacing, trusting the image over a stale size", async () => {
    const settings = { source: "", tilewidth: 8, tileheight: 8, margin: 2, spacing: 1, columns: 9 };
    const spaced = tileset(
      settings,
      element("image", { source: "spaced.png", width: 99, height: 99 }),
    );
    const level = await load(map({}, spaced, layer({}, [[3, 4]])), { "spaced.png": image(28, 19) });
    expect(level.tiles.map(({ picture }) => picture.frame)).toEqual([
      { x: 20, y: 2, width: 8, height: 8 },
      { x: 2, y: 11, width: 8, height: 8 },
    ]);
  });

  it("looks a collection's tiles up by id, across gaps, and crops them", async () => {
    const tile = (attributes) =>
      element("tile", attributes, element("image", { source: "sheet.png" }));
    const collection = tileset(
      { source: "", firstgid: 5, tilecount: 2 },
      tile({ id: 40, x: 8, y: 2, width: 5, height: 6 }),
      tile({ id: 3 }),
    );
    const level = await load(map({}, collection, tileset(), layer({}, [[45, 8, 4]])));
    expect(level.tiles.map(({ picture }) => Object.values(picture.frame))).toEqual([
      [8, 2, 5, 6],
      [0, 0, 64, 16],
      [48, 0, 16, 16],
    ]);
    expect(problems(level)).toEqual([]);
  });

  it("loads either syntax from either, with images relative to the tileset", async () => {
    const files = {
      "sets/a.tsx": tileset({ source: "../sheet.png", firstgid: undefined }),
      "sets/a.tsj": { ...jsonTileset, firstgid: 77, image: "../sheet.png" },
    };
    const maps = [
      jsonMap({
        tilesets: [{ firstgid: 3, source: "sets/a.tsx" }],
        layers: [{ type: "tilelayer", data: [4, 0, 0, 0] }],
      }),
      map({}, element("tileset", { firstgid: 3, source: "sets/a.tsj" }), layer({}, [[4]])),
    ];
    for (const content of maps) {
      const { picture } = (await load(content, files)).tiles[0];
      expect([picture.image.missing, picture.frame.x]).toEqual([false, 16]);
    }
  });

  it("reads images embedded in a map", async () => {
    const data = element("data", { encoding: "base64" }, sheet.toString("base64"));
    const embedded = tileset({ source: "" }, element("image", { format: "png" }, data));
    const level = await load(map({}, embedded, layer({}, [[2]])), { "sheet.png": "" });
    expect(level.tiles[0].picture.image).toMatchObject({ width: 64, missing: false });
  });

  it("makes the colour key transparent", async () => {
    const keyed = tileset(
      { source: "" },
      element("image", { source: "sheet.png", trans: "040000" }),
    );
    const { data } = (await load(map({}, keyed, layer({}, [[1]])))).tiles[0].picture.image;
    expect([data[3], data[7], data[11]]).toEqual([255, 0, 255]);
  });

  it("leaves colours as they are in a file with a gamma chunk", async () => {
    const linear = Buffer.from("0000000467414d41000186a031e8965f", "hex");
    const plain = image(16, 16);
    const at = plain.indexOf("IDAT") - 4;
    const files = {
      "sheet.png": Buffer.concat([plain.subarray(0, 33), linear, plain.subarray(at)]),
    };
    const { data } = (await load(map({}, tileset(), layer({}, [[1]])), files)).tiles[0].picture
      .image;
    expect([...data.subarray(0, 4)]).toEqual([200, 100, 50, 255]);
  });

  it.each(["image/jpeg", "image/webp"])("reads %s", async (type) => {
    const level = await load(map({}, tileset(), layer({}, [[2]])), {
      "sheet.png": image(32, 16, undefined, type),
    });
    expect(level.tiles[0].picture.image).toMatchObject({ width: 32, height: 16, missing: false });
  });

  it("gives animations in ticks, by local ids", async () => {
    const frames = [
      [2, 100],
      [0, 250],
    ].map(([tileid, duration]) => element("frame", { tileid, duration }));
    const animated = tileset(
      { firstgid: 10 },
      element("tile", { id: 0 }, element("animation", {}, ...frames)),
    );
    const { animation } = (await load(map({}, animated, layer({}, [[10]])))).tiles[0];
    expect(animation.map(({ picture, ticks }) => [picture.frame.x, ticks])).toEqual([
      [32, 6],
      [0, 15],
    ]);
  });

  it("accepts a tile's class as `type` or `class`", async () => {
    const classed = tileset(
      {},
      element("tile", { id: 0, type: "old" }),
      element("tile", { id: 1, class: "new" }, properties({ a: 1 })),
    );
    const { tiles } = await load(map({}, classed, layer({}, [[1, 2]])));
    expect(tiles).toMatchObject([{ class: "old" }, { class: "new", properties: { a: 1 } }]);
  });

  it("projects shapes on an isometric tileset's grid", async () => {
    const diamond = element("grid", { orientation: "isometric", width: 32, height: 16 });
    const level = await load(
      map(
        {},
        tall({}, diamond, shapedTile(0, object({ width: 16, height: 16 }))),
        layer({}, [[1]]),
      ),
      tallFiles,
    );
    const [{ x, y, points }] = level.tiles[0].shapes;
    expect(points.map((point) => [x + point.x, y + point.y])).toEqual([
      [16, 48],
      [32, 56],
      [16, 64],
      [0, 56],
    ]);
  });

  it("reads JSON from before version 1.2", async () => {
    const old = {
      ...jsonTileset,
      tiles: { 1: { type: "brick" } },
      tileproperties: { 1: { strength: "3" }, 2: { solid: true } },
      tilepropertytypes: { 1: { strength: "int" } },
    };
    const layers = [{ type: "tilelayer", data: [2, 3, 0, 0] }];
    const level = await load(
      jsonMap({
        type: undefined,
        version: 1,
        tilesets: [old],
        layers,
        properties: { title: "Old" },
      }),
    );
    expect(level.tiles).toMatchObject([
      { class: "brick", properties: { strength: 3 } },
      { properties: { solid: true } },
    ]);
    expect(level.properties.title).toBe("Old");
  });
});

describe("layers", () => {
  it("combines the values of nested groups, and keeps the order across kinds", async () => {
    const inner = {
      name: "inner",
      offsetx: 1,
      offsety: 2,
      opacity: 0.5,
      tintcolor: "#80ff8000",
      parallaxx: 0.5,
    };
    const outer = {
      name: "outer",
      offsetx: 10,
      opacity: 0.5,
      tintcolor: "#80ffff",
      parallaxx: 0.5,
      visible: 0,
    };
    const group = element(
      "group",
      outer,
      element("objectgroup", { name: "b" }),
      element("group", inner, layer({ name: "c", offsety: 100 }, [[1]])),
    );
    const level = await load(
      map({}, tileset(), element("imagelayer", { name: "a" }), group, layer({ name: "d" }, [[1]])),
    );
    expect(level.layers.map(({ name }) => name)).toEqual(["a", "b", "c", "d"]);
    expect(level.layers[2]).toMatchObject({
      visible: false,
      opacity: 0.25,
      tint: { rgb: 0x808000, alpha: 128 / 255 },
      parallax: { x: 0.25, y: 1 },
      groups: [{ name: "inner" }, { name: "outer" }],
    });
    expect(placed(level, 2)).toEqual([[1, 11, 102, 0]]);
    expect(level.layers[3]).toMatchObject({ visible: true, opacity: 1, offset: { x: 0, y: 0 } });
  });

  it("reads image layers, the background and the parallax origin", async () => {
    const picture = element(
      "imagelayer",
      { offsetx: 5, offsety: 6, repeatx: 1 },
      element("image", { source: "sheet.png" }),
    );
    const level = await load(map({ backgroundcolor: "#336699", parallaxoriginx: 7 }, picture));
    expect(level.layers[0]).toMatchObject({
      bounds: { x: 5, y: 6, width: 64, height: 16 },
      repeat: { x: 64, y: 0 },
    });
    expect(level).toMatchObject({
      background: { rgb: 0x336699, alpha: 1 },
      parallaxOrigin: { x: 7, y: 0 },
    });
  });
});
