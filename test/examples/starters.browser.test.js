import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { browser } from "../support/shared-browser.js";

/** The colours of the page without its buttons, a number a pixel. */
async function colorsOf(page) {
  const image = await loadImage(await page.screenshot({ style: "nav { visibility: hidden }" }));
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
}

describe("the starters", () => {
  // Idle animation changes less than `least` pixels; walking away changes more.
  it.each([
    ["pixi", 500],
    ["phaser", 40_000],
  ])("%s draws a scene that a key changes", async (name, least) => {
    const { page, errors } = await browser.openSite(`${name}/`, {
      viewport: { width: 640, height: 360 },
    });
    const patience = { timeout: 90_000 };
    let before = [];
    const changeTo = (colors) => colors.filter((color, at) => color !== before[at]).length;
    const changed = async () => changeTo(await colorsOf(page));
    const isAtRest = async () => {
      const colors = await colorsOf(page);
      const still = changeTo(colors) < least;
      before = colors;
      return still && new Set(colors).size > 30;
    };
    await expect.poll(isAtRest, patience).toBe(true);
    if (name === "pixi") {
      // The button's label must name the key that shows the overlay.
      const [key] = await page.getByLabel("action").textContent();
      await page.keyboard.press(`Key${key}`);
      await expect.poll(changed, patience).toBeGreaterThan(least);
      await page.keyboard.press(`Key${key}`);
      await expect.poll(changed, patience).toBeLessThan(least);
    }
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
