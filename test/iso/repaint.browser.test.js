import { createCanvas } from "@napi-rs/canvas";
import { beforeAll, describe, expect, test } from "vitest";
import { browser } from "../support/shared-browser.js";
import { comparePartialWithFull, compareWithRays } from "./repaint-scenes.js";

const scenes = { comparePartialWithFull, compareWithRays };

let opened;
beforeAll(async () => {
  opened = await browser.openModule(new URL("./repaint-scenes.js", import.meta.url));
});

const SEEDS = Number(process.env.ISO_SEEDS ?? 1);
const SITUATIONS = {
  "after random changes": { frames: 60 },
  "with a heap": { hasHeap: true },
  "on a background": { background: 0x203040 },
  "while scrolling": { scrolls: true },
  "at a whole zoom": { zoom: 2, scrolls: true, background: 0x203040 },
  "at a fractional zoom": { zoom: 1.37, scrolls: true },
  "zoomed out": { zoom: 0.5, scrolls: true },
  "while zooming": { zooms: [0.4, 0.75, 1, 1.5, 2, 3] },
  "on a dense screen": { pixelRatio: 3, scrolls: true },
  "on a screen of fractional density": { pixelRatio: 1.25, background: 0 },
  "after a resize": { resizes: true, scrolls: true },
  "while turning": { turns: true, frames: 40 },
  "while turning and scrolling": { turns: true, scrolls: true, zoom: 2 },
  "with depth sorting": { sortsByDepth: true },
};

describe.each([
  ["Canvas2D in Chromium", "canvas", (name, job) => opened.call(name, job)],
  ["WebGL2 in Chromium", "webgl", (name, job) => opened.call(name, job)],
  ["Canvas2D in Node", "canvas", (name, job) => scenes[name](job, createCanvas)],
])("%s", (_, kind, run) => {
  const situations = Object.entries(SITUATIONS);
  if (kind === "webgl") {
    situations.push(["after a lost context", { losesContext: true, scrolls: true }]);
  }

  test.each(situations)("a partial repaint equals a full one %s", async (name, job) => {
    for (let round = 0; round < SEEDS; round++) {
      const seed = name.length + 100 * round;
      const result = await run("comparePartialWithFull", { kind, seed, frames: 16, ...job });
      expect(result.different, `seed ${seed}`).toBe(0);
      expect(result.painted).toBeGreaterThan(50_000);
      if (job.frames && !job.turns)
        expect(result.partialPieces).toBeLessThan(result.fullPieces / 2);
    }
    expect(opened.errors).toEqual([]);
  });

  test("the overlay leaves no trace", async () => {
    const job = { kind, seed: 1, frames: 3, showsOverlay: true };
    expect((await run("comparePartialWithFull", job)).different).toBe(0);
  });

  test.each([
    ["cyclic", 1, 0],
    ["cyclic", 3, 0],
    ["cyclic", 2, 1],
    ["fractional", 2, 0],
    ["touching", 3, 0],
    ["flat", 2, 0],
    ["sloping", 1, 0],
    ["sloping", 2, 1],
    ["sloping", 3, 2],
    ["sloping", 4, 3],
  ])(
    "plain %s boxes at zoom %d, turn %d, show what the ray caster sees",
    async (boxes, zoom, turn) => {
      const { wrong, covered } = await run("compareWithRays", {
        kind,
        boxes,
        seed: zoom,
        zoom,
        turn,
      });
      expect(wrong).toBe(0);
      expect(covered).toBeGreaterThan(1500);
    },
  );
});
