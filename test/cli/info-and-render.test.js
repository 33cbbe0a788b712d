import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { decodeImage } from "../../src/node/decode-image.ts";
import { event, jazzLevel, jazzTileset, room } from "../levels/files/jazz.js";
import { pixelsOf } from "../levels/files/pictures.js";
import { abut, folderOf, mapFolder, mapText } from "./play-process.js";

const [GREEN, NOTHING] = ["#00ff00ff", "#00000000"];

const linesOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

function gridLevel(identifier, intGridCsv) {
  const layer = { __identifier: "Walls", __type: "IntGrid", __cWid: 2, __cHei: 1, __gridSize: 8 };
  return {
    identifier,
    pxWid: 16,
    pxHei: 8,
    layerInstances: [{ ...layer, layerDefUid: 1, intGridCsv }],
  };
}
const project = JSON.stringify({
  jsonVersion: "1.5.3",
  defaultGridSize: 8,
  defs: { layers: [{ uid: 1, intGridValues: [{ value: 1, color: "#00ff00" }] }] },
  levels: [gridLevel("One", [1, 0]), gridLevel("Two", [1, 1])],
});

describe("abut info", () => {
  it("prints a line of JSON for each file of any format, bad ones too, and then exits with 1", () => {
    const folder = mapFolder(undefined, {
      "broken.tmx": "<map>\n<layer",
      "a.ldtk": project,
      "a.j2l": jazzLevel({
        variant: "batteryCheck",
        rows: room(3, 2),
        events: { "1,0": event(29) },
      }),
      "TILES.J2T": jazzTileset("batteryCheck"),
      "data/images/tiles.strf": "(supertux-tiles (tile (id 1) (solid #t) (ice #t)))",
      "data/levels/a.stl": "(supertux-level (width 2) (height 1) (tilemap 1 0))",
    });
    const result = abut(
      folder,
      "info",
      "--json",
      "map.tmx",
      "broken.tmx",
      "a.ldtk",
      "none",
      "a.j2l",
      "data/levels/a.stl",
    );
    expect([result.status, result.stderr]).toEqual([1, ""]);
    expect(linesOf(result)).toMatchObject([
      {
        file: "map.tmx",
        format: "tiled",
        orientation: "orthogonal",
        columns: 40,
        rows: 12,
        tiles: 80,
        objects: 1,
        solidPixels: 80 * 256,
        start: { x: 40, y: 160 },
        warnings: [],
        layers: [{ name: "Ground", materials: ["solid"], rule: 4 }, { name: "Things" }],
      },
      { file: "broken.tmx", error: expect.stringContaining("line 2") },
      { format: "ldtk", tiles: 0, solidPixels: 64, start: null, levels: ["One", "Two"] },
      { file: "none", error: "none: there is no such file" },
      { format: "batterycheck", columns: 3, tiles: 3, objects: 1, solidPixels: 3072, warnings: [] },
      { format: "supertux", columns: 2, rows: 1, solidPixels: 1024, warnings: [] },
    ]);
  });

  it("tells people which rule decided each layer, with errors on stderr", () => {
    const { status, stdout, stderr } = abut(mapFolder(), "info", "none.tmx", "map.tmx");
    expect(stdout).toMatch(
      /40 × 12 cells of 16 × 16.*Start +40, 160.*Ground +80 tiles +80 solid .*rule 4/s,
    );
    expect([status, stderr]).toEqual([1, "error: none.tmx: there is no such file\n"]);
  });

  it("reads the level that is asked for, or names those that there are", () => {
    const folder = folderOf({ "a.ldtk": project });
    const chosen = abut(folder, "info", "a.ldtk", "--json", "--level", "Two");
    expect([chosen.status, linesOf(chosen)[0].solidPixels]).toEqual([0, 128]);
    expect(abut(folder, "info", "a.ldtk", "--level=Three").stderr).toContain('"One", "Two"');
  });

  it("counts many files on stderr only", () => {
    const result = abut(mapFolder(), "info", "--json", ...Array(20).fill("map.tmx"));
    expect(linesOf(result)).toHaveLength(20);
    expect(result.stderr).toMatch(/^Read 2 of 20 files\n(.*\n){8}Read 20 of 20 files\n$/);
  });

  it("prints no control character from a file", () => {
    const name = "a\x1b[2J\x9b\x07\nb";
    const folder = folderOf({ "a.ldtk": project.replace('"One"', JSON.stringify(name)) });
    const [text, json] = [[], ["--json"]].map((more) => abut(folder, "info", "a.ldtk", ...more));
    expect(text.stdout).toContain("a\\x1b[2J\\x9b\\x07\\x0ab");
    expect(json.stdout.trimEnd()).not.toMatch(/\p{Cc}/u);
    expect(linesOf(json)[0].level).toBe(name);
  });
});

describe("abut render", () => {
  async function rendered(folder, ...parameters) {
    expect(abut(folder, "render", "-o", "out.png", ...parameters).status).toBe(0);
    const image = await decodeImage(readFileSync(folder.path("out.png")));
    return { size: [image.width, image.height], pixel: pixelsOf(image) };
  }
  const withSky = () =>
    mapFolder(undefined, {
      "map.tmx": mapText().replace("<map", '<map backgroundcolor="#0000ff"'),
    });

  it("draws the whole map, or its tiles alone", async () => {
    const all = await rendered(withSky(), "map.tmx");
    expect([all.size, all.pixel(0, 159), all.pixel(0, 160)]).toEqual([
      [640, 192],
      "#0000ffff",
      GREEN,
    ]);
    const { pixel } = await rendered(withSky(), "map.tmx", "--tiles-only");
    expect([pixel(0, 159), pixel(0, 160)]).toEqual([NOTHING, GREEN]);
  });

  it.each([[["--region=-10,150,30,20"]], [["--region", "-10,150,30,20"]]])(
    "draws the region of %j",
    async (region) => {
      const { size, pixel } = await rendered(mapFolder(), "map.tmx", ...region);
      expect([size, pixel(9, 10), pixel(10, 9), pixel(10, 10)]).toEqual([
        [30, 20],
        NOTHING,
        NOTHING,
        GREEN,
      ]);
    },
  );

  it("draws the level that is asked for, to scale", async () => {
    const { size, pixel } = await rendered(
      folderOf({ "a.ldtk": project }),
      "a.ldtk",
      "--level=Two",
      "--scale=3",
    );
    expect([size, pixel(47, 23)]).toEqual([[48, 24], GREEN]);
  });

  it("shows materials that have no picture", async () => {
    const extra =
      '<objectgroup><object id="2" type="water" x="8" y="8" width="9" height="9"/></objectgroup>';
    const { pixel } = await rendered(mapFolder({ extra }), "map.tmx", "--collision");
    expect([pixel(7, 8), pixel(8, 8)]).toEqual([NOTHING, "#3d8bffff"]);
  });

  it("draws a level with a missing image, and warns", () => {
    const { status, stderr } = abut(
      mapFolder({ image: "lost.png" }),
      "render",
      "map.tmx",
      "-o",
      "a.png",
    );
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^warning: .*lost\.png/)]);
  });

  it.each([
    [1, "a bad file", ["art/tile.png", "-o", "old.png"], /art\/tile.png: it is not a/],
    [
      1,
      "a map that is too large",
      ["map.tmx", "-o", "old.png", "--scale=64"],
      /40960 × 12288 pixels is over.*--region/,
    ],
    [1, "a missing folder", ["map.tmx", "-o", "none/a.png"], /folder does not exist/],
    [1, "a folder", ["map.tmx", "-o", "art"], /it is a folder/],
    [2, "the level's own image", ["map.tmx", "-o", "art/tile.png"], /level's own files/],
    [
      2,
      "a region that is too large",
      ["map.tmx", "-o", "old.png", "--region=0,0,50000,50000"],
      /over the limit/,
    ],
    [2, "a short region", ["map.tmx", "-o", "old.png", "--region=1,2,3"], /four whole numbers/],
    [2, "an empty region", ["map.tmx", "-o", "old.png", "--region=0,0,0,5"], /1 or more/],
    [2, "no output", ["map.tmx"], /--output/],
  ])("exits with %i and changes nothing for %s", (status, _, parameters, message) => {
    const folder = mapFolder(undefined, { "old.png": "old" });
    const contents = () => [
      readdirSync(folder.path(), { recursive: true }),
      ...["old.png", "art/tile.png"].map((name) => readFileSync(folder.path(name))),
    ];
    const before = contents();
    expect(abut(folder, "render", ...parameters)).toMatchObject({
      status,
      stderr: expect.stringMatching(message),
    });
    expect(contents()).toEqual(before);
  });
});

it.each(["info", "render"])("abut %s has help with examples, and needs a level", (name) => {
  const folder = folderOf({});
  expect(abut(folder, name, "--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`  abut ${name} `),
  });
  expect(abut(folder, name).status).toBe(2);
});
