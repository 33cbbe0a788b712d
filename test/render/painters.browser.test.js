import { createCanvas } from "@napi-rs/canvas";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { browser } from "../support/shared-browser.js";
import * as scenes from "./painter-scenes.js";

const NONE_WRONG = scenes.SCALES.map(() => 0);
/** The last three are bitmaps, by their `premultiplyAlpha`. */
const IMAGE_KINDS = ["pixels", "canvas", "none", "premultiply", "default"];
const inNode = { ...scenes };
let tab;
beforeAll(async () => {
  tab = await browser.openModule(new URL("./painter-scenes.js", import.meta.url));
});
afterAll(() => {
  expect(tab.errors).toEqual([]);
});

describe.each([
  ["Canvas2D in Node", (name) => inNode[name]("canvas", createCanvas(scenes.SIZE, scenes.SIZE))],
  ["Canvas2D in Chromium", (name) => tab.call(name, "canvas")],
  ["WebGL2", (name) => tab.call(name, "webgl")],
])("%s", (_, run) => {
  it.each([
    ["samples every flip at every scale as a slow reference does", "againstReference"],
    ["repaints inside a clip exactly as in full", "clippedAgainstFull"],
    ["draws strips that add up to the whole", "stripsAgainstWhole"],
    ["leaves no seam between tiles, and bleeds nothing in from the atlas", "seams"],
    ["draws into a surface as into the canvas", "surfaceAgainstDirect"],
  ])("%s", async (_, scene) => {
    expect(await run(scene)).toEqual(NONE_WRONG);
  });

  it("follows a resized canvas", async () => {
    expect(await run("resized")).toEqual({ wrong: 0, announced: true });
  });
});

describe("the two painters", () => {
  it("agree on translucent, tinted art", async () => {
    expect(await tab.call("paintersApart")).toEqual(NONE_WRONG);
  });

  it.each(IMAGE_KINDS)("blend a translucent image alike: %s", async (kind) => {
    expect(await tab.call("quarterWhite", kind)).toEqual([64, 64]);
  });

  it("agree on a turned image", async () => {
    expect(await tab.call("turnedApart")).toBeLessThan(0.001);
  });

  it("are chosen by what the canvas can do", async () => {
    expect(await tab.call("chosenPainters")).toEqual([true, true]);
  });
});

describe("WebGLPainter", () => {
  it("survives a lost context", async () => {
    expect(await tab.call("lostContext")).toEqual({ announced: true, wrong: 0 });
  });

  it("draws 8,000 strips and boxes from five images in one call", async () => {
    expect(await tab.call("drawCalls")).toBe(1);
  });

  it.each(IMAGE_KINDS)("draws an image larger than the largest texture: %s", async (kind) => {
    expect(await tab.call("beyondLargestTexture", kind)).toEqual([0, 0]);
  });

  it.each(["width", "height"])("names the limit of a canvas's %s, and recovers", async (side) => {
    const error = expect.stringMatching(/over this device's WebGL limit of \d+ a side/);
    expect(await tab.call("oversizedCanvas", side)).toEqual({ errors: [error, error], red: 255 });
  });
});
