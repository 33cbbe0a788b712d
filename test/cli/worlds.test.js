import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { decodeImage } from "../../src/node/decode-image.ts";
import { ldtkProject, ldtkRoom } from "../viewer/sketched-files.js";
import { abut, folderOf, mapFolder, mapText, PATIENTLY, play } from "./play-process.js";

const maps = [
  { fileName: "map.tmx", x: 0, y: 0 },
  { fileName: "east.tmx", x: 640, y: -16 },
];
const listed = () =>
  mapFolder(undefined, {
    "east.tmx": mapText(),
    "a.world": JSON.stringify({ type: "world", maps }),
  });

function project(second) {
  const levels = ["One", "Two"].map((identifier, at) => ({
    identifier,
    worldX: at * 16,
    worldY: 0,
    pxWid: 16,
    pxHei: 8,
    layerInstances: [],
  }));
  const apart = { ...levels[1], layerInstances: null, externalRelPath: "two.ldtkl" };
  const whole = { jsonVersion: "1.5.3", defaultGridSize: 8, defs: {}, levels: [levels[0], apart] };
  return folderOf({
    "a.ldtk": JSON.stringify(whole),
    "two.ldtkl": second ?? JSON.stringify(levels[1]),
  });
}

const manifestOf = async ({ url }) => (await fetch(new URL("manifest", url))).json();

describe("worlds in the commands", () => {
  it("info describes a Tiled world whole, or one of its maps, and lists its rooms", () => {
    const folder = listed();
    const info = (...flags) => abut(folder, "info", "a.world", ...flags);
    expect(JSON.parse(info("--json").stdout)).toMatchObject({
      file: "a.world",
      tiles: 160,
      levels: ["map", "east"],
      rooms: [{ name: "map" }, { name: "east", x: 640, y: -16, width: 640, height: 192, depth: 0 }],
      guess: { view: "side", solidPixels: 160 * 256 },
    });
    expect(info("--level", "east").stdout).toMatch(
      /east +640 × 192 pixels at 640, -16.*Tiles +80/s,
    );
    expect(info("--level", "west")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"map", "east"'),
    });
  });

  it("info lists an LDtk project's rooms, and still describes a level beside a bad one", () => {
    const [good, bad] = [project(), project("{")].map((it) => abut(it, "info", "a.ldtk", "--json"));
    expect(JSON.parse(good.stdout).rooms).toMatchObject([{ name: "One" }, { name: "Two", x: 16 }]);
    expect([bad.status, JSON.parse(bad.stdout).rooms]).toEqual([0, undefined]);
  });

  it("info explains the guess that the viewer plays", () => {
    const hall = ldtkRoom("Hall", [0, 0], ["        ", "        ", "########"]);
    const yard = ldtkRoom("Yard", [128, 0], ["        ", " P      ", "########"]);
    const folder = folderOf({
      "free.ldtk": ldtkProject("Free", hall, yard),
      "row.ldtk": ldtkProject("LinearHorizontal", hall, yard),
    });
    const guessOf = (file) => JSON.parse(abut(folder, "info", file, "--json").stdout).guess;
    expect(guessOf("free.ldtk")).toMatchObject({
      levels: ["Hall", "Yard"],
      start: { x: 152, y: 32 },
      solidPixels: 16 * 256,
    });
    const alone = guessOf("row.ldtk");
    expect(alone).toMatchObject({ levels: ["Hall"], start: null, solidPixels: 8 * 256 });
    expect(alone.reasons[0]).toContain("the start is on the ground");
    expect(abut(folder, "info", "free.ldtk").stdout).toContain("2 rooms are played as one map");
  });

  it("info names a misspelt material", () => {
    expect(abut(listed(), "info", "a.world", "--material=Ground=sold")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('There is no material "sold". The materials are solid,'),
    });
  });

  it("render draws all of a Tiled world", async () => {
    const folder = listed();
    expect(abut(folder, "render", "a.world", "-o", "out.png").status).toBe(0);
    const { width, height } = await decodeImage(readFileSync(folder.path("out.png")));
    expect([width, height]).toEqual([1280, 208]);
  });

  it("play serves and watches the levels of an LDtk project that are not the first", async () => {
    const folder = project();
    const server = await play(folder.path("a.ldtk"));
    expect(await manifestOf(server)).toMatchObject({
      world: {},
      files: { [folder.path("two.ldtkl")]: expect.any(String) },
    });
    folder.write("two.ldtkl", "{");
    await expect.poll(() => server.stderr, PATIENTLY).toMatch(/Only this level.*two\.ldtkl/);
    expect(await manifestOf(server)).not.toHaveProperty("world");
  });

  it("play finds a new map that fits a Tiled world's pattern", async () => {
    const patterns = [{ regexp: "m(\\d+)_(\\d+)\\.tmx", multiplierX: 640, multiplierY: 192 }];
    const world = JSON.stringify({ type: "world", patterns });
    const folder = mapFolder(undefined, { "m0_0.tmx": mapText(), "a.world": world });
    const server = await play(folder.path("a.world"));
    expect((await manifestOf(server)).world).toEqual({ fileNames: ["m0_0.tmx"] });
    folder.write("m1_0.tmx", mapText());
    await expect.poll(() => server.stdout, PATIENTLY).toContain("Reloaded");
    expect(Object.keys((await manifestOf(server)).files)).toContain(folder.path("m1_0.tmx"));
  });
});
