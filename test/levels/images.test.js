import { toPlatformWorld } from "abut/levels";
import { describe, expect, it } from "vitest";
import { decodePng } from "../../src/levels/reading/png.ts";
import { expectOnlyLevelErrors } from "../support/mutate.js";
import * as ase from "./files/aseprite.js";
import { chunk, png } from "./files/png.js";
import { element, image, layer, load, map, problems, tileset } from "./tiled-files.js";

const showing = map({}, element("imagelayer", {}, element("image", { source: "art" })));

/** An image's pixels as [r, g, b, a], and the warnings that it gave. */
async function decoded(art) {
  const level = await load(showing, { art });
  const { data, width, height } = level.layers[0].picture.image;
  const pixels = Array.from({ length: width * height }, (_, at) => [
    ...data.subarray(at * 4, at * 4 + 4),
  ]);
  return { pixels, width, height, warnings: problems(level) };
}

describe("a PNG image", () => {
  const size = { width: 11, height: 9 };
  const kinds = Object.entries({
    0: [1, 2, 4, 8, 16],
    2: [8, 16],
    3: [1, 2, 4, 8],
    4: [8, 16],
    6: [8, 16],
  })
    .flatMap(([type, depths]) => depths.map((depth) => ({ colorType: Number(type), depth })))
    .flatMap((kind) => [false, true].map((interlaced) => ({ ...kind, interlaced })));

  it.each(kinds)("has its exact pixels: %o", async (kind) => {
    const { colorType, depth } = kind;
    const sample = (x, y, channel) => (x * 7919 + y * 1237 + channel * 20011) % 2 ** depth;
    const colors = Array.from({ length: 2 ** Math.min(depth, 8) }, (_, at) => [at, 255 - at, 7]);
    const chunks = [chunk("gAMA", [0, 0, 39, 16]), chunk("tEXt", [0])];
    if (colorType === 3) chunks.push(chunk("PLTE", colors.flat()));
    const expected = Array.from({ length: size.width * size.height }, (_, at) => {
      const [x, y] = [at % size.width, Math.floor(at / size.width)];
      const [a, b, c, d] = [0, 1, 2, 3].map((channel) =>
        Math.round((sample(x, y, channel) * 255) / (2 ** depth - 1)),
      );
      if (colorType === 3) return [...colors[sample(x, y, 0)], 255];
      return { 0: [a, a, a, 255], 2: [a, b, c, 255], 4: [a, a, a, b], 6: [a, b, c, d] }[colorType];
    });
    const file = png({ ...size, ...kind, sample, chunks });
    expect((await decoded(file)).pixels).toEqual(expected);
    expect(decodePng(file) === undefined).toBe(kind.interlaced && depth < 8);
  });

  it.each([
    ["grey", 0, [chunk("tRNS", [0, 1])]],
    ["colour", 2, [chunk("tRNS", [0, 1, 0, 1, 0, 1])]],
    ["palette", 3, [chunk("PLTE", Array(9).fill(5)), chunk("tRNS", [255, 0])]],
  ])("is clear where its %s says", async (_, colorType, chunks) => {
    const file = png({ width: 3, height: 1, colorType, depth: 8, sample: (x) => x, chunks });
    expect((await decoded(file)).pixels.map((pixel) => pixel[3])).toEqual([255, 0, 255]);
  });

  it("is not unpacked beyond its size, yet still opens", async () => {
    const file = png({
      width: 1,
      height: 1,
      colorType: 0,
      depth: 8,
      sample: () => 9,
      surplus: 2 ** 22,
    });
    expect(decodePng(file)).toBeUndefined();
    expect((await decoded(file)).pixels).toEqual([[9, 9, 9, 255]]);
  });
});

it.each(["jpeg", "webp"])("a %s image is read", async (type) => {
  const { width, height, warnings } = await decoded(image(5, 3, undefined, `image/${type}`));
  expect([width, height, warnings]).toEqual([5, 3, []]);
});

describe("an Aseprite image", () => {
  const [RED, GREEN, BLUE, CLEAR] = [
    [255, 0, 0, 255],
    [0, 255, 0, 255],
    [0, 0, 255, 255],
    [0, 0, 0, 0],
  ];
  const strip = { width: 3, height: 1 };
  const pixelsOf = async (settings, ...frames) =>
    (await decoded(ase.aseprite(settings, ...frames))).pixels;
  const twoLayers = (under, over, settings) => [
    ase.layer(),
    ase.layer(settings),
    ase.cel(0, [[under]]),
    ase.cel(1, [[over]]),
  ];
  const dot = { width: 1, height: 1 };

  it("is its first frame, with each cel in its place and cut at the edges", async () => {
    const first = [
      ase.layer(),
      ase.layer(),
      ase.cel(0, [[RED, RED, RED]], { x: -1 }),
      ase.cel(1, [[BLUE], [GREEN]], { x: 1, y: -1, raw: true }),
    ];
    expect(await pixelsOf(strip, first, [ase.cel(0, [[BLUE, BLUE, BLUE]])])).toEqual([
      RED,
      GREEN,
      CLEAR,
    ]);
  });

  it("leaves out hidden layers, those of hidden groups, and references", async () => {
    const layers = [{ flags: 0 }, { flags: 0, type: 1 }, { level: 1 }, { flags: 65 }, {}].map(
      ase.layer,
    );
    const cels = [0, 2, 3].map((index) => ase.cel(index, [[RED, RED, RED]]));
    expect(await pixelsOf(strip, [...layers, ...cels, ase.cel(4, [[BLUE]])])).toEqual([
      BLUE,
      CLEAR,
      CLEAR,
    ]);
  });

  it("mixes layers by their opacity, their blend mode and their cels' order", async () => {
    expect(await pixelsOf(dot, twoLayers(RED, BLUE, { opacity: 51 }))).toEqual([[204, 0, 51, 255]]);
    expect(await pixelsOf(dot, twoLayers(CLEAR, BLUE, { opacity: 51 }))).toEqual([[0, 0, 255, 51]]);
    expect(
      await pixelsOf(dot, twoLayers([200, 100, 0, 255], [51, 255, 9, 255], { blend: 1 })),
    ).toEqual([[40, 100, 0, 255]]);
    const lifted = [
      ase.layer(),
      ase.layer(),
      ase.cel(0, [[RED]], { lift: 1 }),
      ase.cel(1, [[BLUE]]),
    ];
    expect(await pixelsOf(dot, lifted)).toEqual([RED]);
    const { warnings } = await decoded(ase.aseprite(dot, twoLayers(RED, BLUE, { blend: 12 })));
    expect(warnings).toEqual([expect.stringContaining("without its blend mode")]);
  });

  it.each([ase.palette, ase.oldPalette])("looks up indexed pixels in palette %#", async (write) => {
    const frame = (flags) => [
      write([RED, GREEN, BLUE]),
      ase.layer({ flags }),
      ase.cel(0, [[0, 1, 2]]),
    ];
    const indexed = { ...strip, depth: 8, transparent: 1 };
    expect(await pixelsOf(indexed, frame(1))).toEqual([RED, CLEAR, BLUE]);
    expect(await pixelsOf(indexed, frame(9))).toEqual([RED, GREEN, BLUE]);
  });

  it("may be grey", async () => {
    expect(await pixelsOf({ ...dot, depth: 16 }, [ase.layer(), ase.cel(0, [[[90, 128]]])])).toEqual(
      [[90, 90, 90, 128]],
    );
  });

  const tiles = ase.tileset([
    [
      [CLEAR, CLEAR],
      [CLEAR, CLEAR],
    ],
    [
      [RED, GREEN],
      [BLUE, CLEAR],
    ],
  ]);
  const { x, diagonal } = ase.TILE_FLIP;
  const tiled = [tiles, ase.layer({ type: 2 }), ase.tilemap(0, [[1, 1 + x, 1 + diagonal, 0]])];

  it("draws a tilemap layer, with its flips", async () => {
    expect(await pixelsOf({ width: 8, height: 1 }, tiled)).toEqual([
      RED,
      GREEN,
      GREEN,
      RED,
      RED,
      BLUE,
      CLEAR,
      CLEAR,
    ]);
  });

  const set = tileset({ source: "a.aseprite", tilewidth: 2, tileheight: 2 });
  const using = map({}, set, layer({ name: "Ground" }, [[1]]));

  it("is a tileset whose pixels collide", async () => {
    const level = await load(using, { "a.aseprite": ase.aseprite({ width: 8, height: 2 }, tiled) });
    expect([level.warnings, toPlatformWorld(level).terrain.count()]).toEqual([[], 3]);
  });

  it.each([
    ["is too large", { width: 20_000, height: 1 }, [], "over the limit of 16384"],
    [
      "claims a huge cel",
      dot,
      [ase.layer(), ase.cel(0, [[RED]], { size: [65_535, 65_535] })],
      "over the limit",
    ],
    [
      "unpacks to more than it says",
      dot,
      [ase.layer(), ase.cel(0, [[RED, RED]], { size: [1, 1] })],
      "more than the expected",
    ],
    ["lacks its tiles", dot, tiled.slice(1), "tiles are not in the file"],
    ["is cut short", dot, [ase.layer().slice(0, -2)], "cut short"],
  ])("gives a placeholder and a warning when it %s", async (_, settings, frame, cause) => {
    const { warnings } = await decoded(ase.aseprite(settings, frame));
    expect(warnings).toEqual([expect.stringMatching(`placeholder.*${cause}`)]);
  });

  it("gives a level or a LevelError, however it is damaged, and names the cause in words", async () => {
    const frame = [
      ...tiled,
      ase.palette([RED]),
      ase.layer({ type: 1 }),
      ase.layer({ level: 1 }),
      ase.cel(2, [[RED]]),
    ];
    const files = { "map.tmx": using, "a.aseprite": ase.aseprite({ width: 8, height: 2 }, frame) };
    const check = ({ warnings }) => expect(warnings.join()).not.toMatch(/undefined|Invalid|bounds/);
    await expectOnlyLevelErrors(files, "map.tmx", { rounds: 400, check });
  });
});
