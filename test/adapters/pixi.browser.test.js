import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { browser } from "../support/shared-browser.js";

let call;
let errors;
beforeAll(async () => {
  ({ call, errors } = await browser.openModule(new URL("./pixi-page.js", import.meta.url)));
});
afterEach(() => expect(errors.splice(0)).toEqual([]));

describe("IsoContainer", () => {
  it.each([
    {},
    { zoom: 2 },
    { trimmed: true },
    { mirrored: true },
    { trimmed: true, mirrored: true, zoom: 3, opacity: 0.5 },
    { trimmed: true, rotated: true, mirrored: true },
    { look: "container" },
    { look: "container", mirrored: true, zoom: 2, opacity: 0.5 },
    { look: "canvas", mirrored: true },
    { trimmed: true, mirrored: true, resolution: 2, group: true },
    { look: "container", resolution: 2, group: true },
    { plain: true },
  ])("draws three interlocked bars as the ray caster does, with %o", async (options) => {
    const { results, pieces } = await call("drawBars", options);
    expect(pieces).toBeGreaterThan(3);
    expect(results.map(({ wrong }) => wrong)).toEqual([0, 0, 0, 0, 0]);
    expect(results[0].covered).toBeGreaterThan(3000);
  });

  it.each(["texture", "container"])(
    "draws a ramp, and a %s for each turn, in all four",
    async (look) => {
      for (const { wrong, covered } of await call("drawTurns", look)) {
        expect(wrong).toBe(0);
        expect(covered).toBeGreaterThan(1000);
      }
    },
  );

  it.each(["texture", "container", "canvas"])("leaves nothing behind, with a %s", async (look) => {
    const { before, after, made, alive, gamesOwn, picture } = await call("destroyBars", { look });
    expect(after).toEqual(before);
    expect(made).toBeGreaterThan(3);
    expect([alive, gamesOwn, picture.wrong]).toEqual([0, true, 0]);
  });

  it("shows nothing for a look that was destroyed", async () => {
    expect(await call("destroyLook")).toEqual([0, 0, 0]);
  });

  it.each(["app containers looks", "looks app containers", "containers looks app"])(
    "can be ended in the order %s",
    async (order) => {
      expect(await call("destroyInOrder", order.split(" "))).toEqual([true, true, true]);
    },
  );

  it("has children only for what is in view", async () => {
    expect(await call("childrenInView")).toBe(1);
  });
});

describe("LevelContainer", () => {
  it.each([
    [0, 1],
    [640, 2],
  ])("draws what the level renderer draws, at x %i and zoom %i", async (x, zoom) => {
    const { wrong, shades, freed } = await call("drawLevel", x, zoom);
    expect(wrong).toBe(0);
    expect(shades).toBeGreaterThan(20);
    expect(freed).toBeGreaterThan(0);
  });

  it("sorts children by their feet and shows edits, as the level renderer does", async () => {
    expect(await call("drawFigures")).toEqual({ wrong: [0, 0, 0, 0, 0, 0], pictures: 4 });
  });

  it("puts a game's child between two layers", async () => {
    const { labels, wanted } = await call("addBetweenLayers");
    expect(labels).toEqual(wanted);
  });
});

describe("DebugContainer", () => {
  it("shows each of the three worlds until it is destroyed", async () => {
    const results = await call("drawOverlays");
    expect(results.map(({ shown, left }) => [shown > 200, left])).toEqual(Array(3).fill([true, 0]));
  });
});
