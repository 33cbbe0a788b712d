import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { decodeImage } from "../../src/node/decode-image.ts";
import { pixelsOf } from "../levels/files/pictures.js";
import { abut, mapFolder, mapText } from "./play-process.js";

const FLOOR_PIXELS = 80 * 256;

/** The documented rules know nothing of this layer's name. */
const oddlyNamed = (name = "Stuff") =>
  mapFolder(undefined, { "map.tmx": mapText().replace('"Ground"', `"${name}"`) });

const infoOf = (folder, ...flags) =>
  JSON.parse(abut(folder, "info", "map.tmx", "--json", ...flags).stdout);

describe("the guess in the commands", () => {
  it("is a field of its own in info's JSON, beside what the rules say", () => {
    expect(infoOf(oddlyNamed())).toMatchObject({
      solidPixels: 0,
      warnings: [expect.stringMatching(/^Nothing is solid/)],
      layers: [{ name: "Stuff", rule: 0 }, {}],
      guess: {
        view: "side",
        start: { x: 40, y: 160 },
        layers: { Stuff: "solid" },
        solidPixels: FLOOR_PIXELS,
      },
    });
  });

  it("is explained to people", () => {
    const { stdout } = abut(oddlyNamed(), "info", "map.tmx");
    expect(stdout).toMatch(/Guess +side view; 20480 solid pixels; start 40, 160\n +The view is/);
    expect(stdout).toContain('The layer "Stuff" is solid, because');
    expect(stdout).not.toContain("Nothing is solid");
  });

  it("gives way to --view and to each --material", () => {
    const flags = ["--view", "top-down", "--material", "a=b=ice", "--material=Things=none"];
    expect(infoOf(oddlyNamed("a=b"), ...flags)).toMatchObject({
      solidPixels: FLOOR_PIXELS,
      layers: [{ materials: ["ice"], rule: 1 }, {}],
      guess: { view: "topDown", layers: { "a=b": "ice", Things: "none" } },
    });
  });

  it("describes an isometric map's scene", () => {
    const folder = mapFolder(undefined, {
      "map.tmx": mapText({ orientation: "isometric" }).replace('"Ground"', '"Stuff"'),
    });
    const { stdout } = abut(folder, "info", "map.tmx");
    expect(stdout).toMatch(/isometric view; a scene of 8\d boxes, of which 80 block/);
    expect(stdout).not.toMatch(/Nothing is solid|not solid/);
  });

  it("decides what render shows as collision", async () => {
    const folder = oddlyNamed();
    const floorWith = async (...flags) => {
      const { stderr } = abut(folder, "render", "map.tmx", "-o", "out.png", ...flags);
      const pixel = pixelsOf(await decodeImage(readFileSync(folder.path("out.png"))));
      return { color: pixel(100, 170), warns: stderr.includes("Nothing is solid") };
    };
    const plain = await floorWith();
    expect(plain.warns).toBe(false);
    expect((await floorWith("--collision")).color).not.toBe(plain.color);
    expect(await floorWith("--collision", "--material", "Stuff=none")).toEqual({
      color: plain.color,
      warns: true,
    });
  });

  it.each([
    [["info", "--view", "above"], "side and top-down"],
    [["info", "--material", "Ground=stone"], "solid, none, oneWay"],
    [["info", "--material", "solid"], "such as Walls=solid"],
    [
      ["info", "--material", "ground=solid"],
      'names "ground", but the layers are "Ground", "Things"',
    ],
    [["render", "-o", "out.png", "--material", "Sky=none"], 'the layers are "Ground", "Things"'],
  ])("refuses %j as bad usage, and lists what there is", (parameters, message) => {
    const { status, stderr } = abut(mapFolder(), ...parameters, "map.tmx");
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
