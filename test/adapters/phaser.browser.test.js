import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { browser } from "../support/shared-browser.js";

let call;
let errors;
beforeAll(async () => {
  ({ call, errors } = await browser.openModule(new URL("./phaser-page.js", import.meta.url)));
});
afterEach(() => expect(errors.splice(0)).toEqual([]));

describe("an isometric scene in Phaser", () => {
  it.each([
    {},
    { trimmed: true, zoom: 2 },
    { mirrored: true },
    { trimmed: true, mirrored: true, zoom: 3, opacity: 0.5 },
    { trimmed: true, mirrored: true, renderer: "CANVAS" },
    { look: "flipped", mirrored: true },
    { look: "canvas", mirrored: true },
    { plain: true },
  ])("draws three interlocked bars as the ray caster does, with %o", async (options) => {
    const { results, pieces } = await call("drawBars", options);
    expect(pieces).toBeGreaterThan(3);
    expect(results.map(({ wrong }) => wrong)).toEqual([0, 0, 0, 0, 0]);
    expect(results[0].covered).toBeGreaterThan(3000);
  });

  it("is drawn by any camera, and left out by one that ignores it", async () => {
    expect(await call("addCamera")).toEqual([0, 0]);
  });

  it.each(["hidden", "destroyed"])("shows nothing of a look that is %s", async (how) => {
    expect(await call("dropFirstBar", how)).toBe(0);
  });

  it("names what a look must be", async () => {
    expect(await call("showContainer")).toMatch(/must be an Image or Sprite.*got a Container/);
  });

  it("shows a game object's new frame in every strip", async () => {
    const keys = await call("changeFrame");
    expect(keys.length).toBeGreaterThan(3);
    expect(new Set(keys)).toEqual(new Set(["__WHITE"]));
  });
});

describe("AbutPlugin", () => {
  it.each([30, 60, 144])("ticks 60 times a second and moves evenly at %i Hz", async (rate) => {
    const { tick, x, feet, marker, strides } = await call("runAt", rate);
    expect([tick, x, feet, marker]).toEqual([120, 240, 64, [8, 0.5]]);
    expect(strides[0]).toBeCloseTo(120 / rate);
    expect(strides[1]).toBeCloseTo(180 / rate);
  });

  it.each(["stop", "restart", "remove"])("leaves nothing behind after a %s", async (how) => {
    const { before, after, listening } = await call("endScene", how);
    expect(before).toMatchObject({ textures: 3, ticks: 1 });
    expect(before.images).toBeGreaterThan(3);
    expect(after).toEqual({ textures: 0, images: 0, ticks: 1, tickRate: 60 });
    // A scene that can start again keeps its plugin.
    expect(listening).toBe(how === "remove" ? 0 : 4);
  });
});

describe("toTerrain", () => {
  const SLOPE = 72;

  it.each([1, 2])("is solid where Phaser draws a flipped slope, at scale %i", async (scale) => {
    expect(await call("compareTerrain", scale)).toEqual({
      wrong: 0,
      solid: 8 * SLOPE * scale ** 2,
    });
  });

  it("follows collision flags, shapes, properties and options", async () => {
    expect(await call("countMaterials")).toEqual({
      unmarked: [SLOPE + 256 + 15, 0, 256],
      cells: [256 + 256 + 15, 0, 256],
      chosen: [256, 0, 0],
      marked: [SLOPE, 16, 256],
    });
  });
});
