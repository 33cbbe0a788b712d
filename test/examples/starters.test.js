import { createCanvas, loadImage } from "@napi-rs/canvas";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { launchBrowser } from "../support/browser.js";

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** The colours of a screenshot, a number a pixel. */
async function colorsOf(page) {
  const image = await loadImage(await page.screenshot());
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
}

describe("the starters", () => {
  // Idle animation changes less than `least` pixels; walking away changes more.
  it.each([
    ["pixi", 2500],
    ["phaser", 40_000],
  ])("%s draws a scene that a key changes", async (name, least) => {
    const { page, errors } = await browser.openSite(`${name}/`, {
      viewport: { width: 640, height: 360 },
    });
    const patience = { timeout: 90_000 };
    await expect.poll(async () => new Set(await colorsOf(page)).size, patience).toBeGreaterThan(40);
    const before = await colorsOf(page);
    const changed = async () =>
      (await colorsOf(page)).filter((color, at) => color !== before[at]).length;
    expect(await changed()).toBeLessThan(least);
    await page.keyboard.down("ArrowRight");
    await expect.poll(changed, patience).toBeGreaterThan(least);
    expect(errors).toEqual([]);
    await page.close();
  });
});

describe("the page of examples", () => {
  it("starts with Meadow, and every picture and link on it works", async () => {
    const { page, errors } = await browser.openSite("");
    const links = await page.$$eval("main a", (all) => all.map(({ href }) => href));
    expect(links[0]).toMatch(/\/meadow\/$/);
    const widths = await page.$$eval("img", (all) => all.map((image) => image.naturalWidth));
    expect(widths).toEqual(links.map(() => 640));
    for (const link of links) expect((await fetch(link)).status).toBe(200);
    expect(errors).toEqual([]);
  });
});
