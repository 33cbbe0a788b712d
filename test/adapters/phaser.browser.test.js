import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { browser } from "../support/shared-browser.js";
import { MARKED_UP } from "./marked-up-maps.js";
import { PHASERS } from "./phaser-versions.js";

describe.each(PHASERS)("Phaser $version", ({ version, phaser }) => {
  let call;
  let errors;
  beforeAll(async () => {
    ({ call, errors } = await browser.openModule(new URL("./phaser-page.js", import.meta.url), {
      alias: { phaser },
    }));
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));

  it("is the version that runs", async () => {
    expect(await call("version")).toMatch(new RegExp(`^${version}[.]`));
  });

  describe("an isometric scene", () => {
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

    it.each(["game object", "canvas"])(
      "draws a ramp, and a %s for each turn, in all four",
      async (look) => {
        for (const { wrong, covered } of await call("drawTurns", look)) {
          expect(wrong).toBe(0);
          expect(covered).toBeGreaterThan(1000);
        }
      },
    );

    it("is drawn by any camera, and left out by one that ignores it", async () => {
      expect(await call("addCamera")).toEqual([0, 0]);
    });

    it.each(["hidden", "destroyed"])("shows nothing of a look that is %s", async (how) => {
      expect(await call("dropFirstBar", how)).toBe(0);
    });

    it("fills every strip with a model's tint, until that is cleared", async () => {
      expect(await call("fillTint")).toEqual({ colors: [0xff000000, 0xff563412], wrong: 0 });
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

    it("plants feet on a slope, between ticks too", async () => {
      expect(await call("climbRamp", {})).toEqual({ gaps: [5], climbed: true });
      expect(await call("climbRamp", { plantFeet: true })).toEqual({ gaps: [0], climbed: true });
      await expect(call("plantCollider")).rejects.toThrow("must be a character");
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

    it.each(Object.entries(MARKED_UP))(
      "equals toPlatformWorld's, for %s",
      async (name, { has }) => {
        const { wrong, materials } = await call("compareMarkUp", name);
        expect({ wrong, materials }).toEqual({ wrong: 0, materials: has });
      },
    );

    it("takes a layer for ground, hidden or not, and reads what the game has changed", async () => {
      expect(await call("changeInGame")).toEqual({ solid: 256, hurt: 256, ladder: 256 });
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

  describe("fromArcade", () => {
    it.each([
      { gravity: 300, speed: 160, jump: -330 },
      { gravity: 900, speed: 130, jump: 320 },
      { gravity: 2000, speed: 415, jump: 900 },
      { gravity: 120, speed: 35, jump: 140 },
    ])("runs and jumps as a real Arcade body does, with %o", async (figures) => {
      const { arcade, abut } = await call("raceArcade", figures);
      const off = (name) => Math.abs(abut[name] - arcade[name]);
      expect(arcade.height).toBeGreaterThan(50);
      expect(off("height")).toBeLessThanOrEqual(1);
      expect(off("airTicks")).toBeLessThanOrEqual(Math.max(1, arcade.airTicks * 0.03));
      expect(off("run")).toBeLessThanOrEqual(1);
      expect(off("runInAir")).toBeLessThanOrEqual(1);
      expect(abut.slide).toBe(0);
    });

    it("names a figure that is no number", async () => {
      await expect(call("raceArcade", { gravity: { y: 300 } })).rejects.toThrow("gravity must be");
    });
  });
});
