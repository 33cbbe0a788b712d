import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { root } from "../../scripts/source-alias.js";

/** Gives a page animation frames only on demand, so that a test plays alike on any machine. */
function takeOverFrames() {
  const realFrame = window.requestAnimationFrame.bind(window);
  let waiting = [];
  let time = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.showFrame = (milliseconds) => {
    time += milliseconds;
    const callbacks = waiting;
    waiting = [];
    for (const callback of callbacks) callback(time);
    return new Promise(realFrame);
  };
}

/** Opens Fish or Room at its title card. Each of its `frames` is 100 ms long, so six ticks. */
export async function openGame(browser, path, options) {
  const viewport = { width: 640, height: 360 };
  const { page, errors } = await browser.open("about:blank", { viewport, ...options });
  await page.addInitScript(takeOverFrames);
  const crashed = new Promise((_, reject) => page.once("pageerror", reject));
  const url = `${await browser.serve(join(root, "dist/site"))}/${path}`;
  await Promise.race([crashed, page.goto(url).then(() => page.getByRole("dialog").waitFor())]);

  const frames = (count) =>
    page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await window.showFrame(100);
    }, count);
  const press = async (key) => {
    await page.keyboard.press(key);
    await frames(1);
  };
  /** The canvas's pixels as they are shown, without what lies over it. */
  const pixels = async () => {
    const image = await loadImage(
      await page.screenshot({ style: "body > :not(canvas) { opacity: 0 }" }),
    );
    const context = createCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  };
  await frames(1);

  return {
    page,
    errors,
    frames,
    press,
    pixels,
    play: () => press("Enter"),
    card: () => page.locator(".card h2").textContent(),
    stat: (label) => page.locator(`[data-stat="${label}"]`).textContent(),
    countColors: async () => new Set(await pixels()).size,
    /** How many pixels are not as they were. */
    countChanges: async (before) =>
      (await pixels()).filter((color, at) => color !== before[at]).length,
  };
}
