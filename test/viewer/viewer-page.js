// Drives the viewer on a clock of the test's own, so that no result depends on the machine's speed.
import { renameSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { PATIENTLY, play } from "../cli/play-process.js";

export const ROBOT_BLUE = 0x5688f5;
const KEYS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown", J: "Space", E: "e" };

/** Runs in the page. `runFrames` then gives it frames, and otherwise it gets none. */
function takeOverTheClock() {
  const waiting = [];
  let now = 0;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const frame = (ticks) => {
    now += (ticks * 1000) / 60;
    for (const callback of waiting.splice(0)) callback(now);
  };
  window.runFrames = (ticks) => {
    // A frame of no length draws what is there, and the first starts the loop's clock.
    frame(0);
    for (let left = ticks; left > 0; left -= 8) frame(Math.min(left, 8));
  };
}

/** Runs in the page: the mean x of the canvas's pixels of a colour, or NaN if there are none. */
function meanXOf([color, selector]) {
  window.runFrames(0);
  const canvas = document.querySelector(selector);
  if (canvas.hidden) return Number.NaN;
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.drawImage(canvas, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  let [sum, count] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) !== color) continue;
    sum += (at / 4) % width;
    count++;
  }
  return sum / count;
}

/** A tab on the test's clock. One serves many tests, as opening it is the slowest part of each. */
export async function openTab(browser, options) {
  const tab = await browser.open("about:blank", options);
  await tab.page.addInitScript(takeOverTheClock);
  return tab;
}

/** Shows a URL for the length of the test. Any console error fails the test. */
export async function openViewer({ page, errors }, url) {
  onTestFinished(async () => {
    // A later server may get the same port, and with it what this page remembered.
    if (page.url() !== "about:blank") await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    expect(errors.splice(0)).toEqual([]);
  });
  await page.setViewportSize({ width: 800, height: 360 });
  await page.goto(url);

  const run = (ticks) => page.evaluate((ticks) => window.runFrames(ticks), ticks);
  const textOf = (selector) =>
    page.evaluate((selector) => {
      window.runFrames(0);
      return document.querySelector(selector).textContent;
    }, selector);
  const until = (value) => expect.poll(value, PATIENTLY);
  const read = async (name) => Number((await textOf("#status")).match(`\\b${name} +(\\S+)`)?.[1]);
  const room = () => page.locator("#levels").inputValue();
  return {
    page,
    run,
    textOf,
    until,
    /** A figure of the status line. */
    read,
    place: async () => [await read("x"), await read("y")],
    /** The level that the list names. */
    room,
    /** Plays a recording such as "R30 RJ5 10": letters of keys, and ticks. Gives the rooms entered. */
    async replay(recording) {
      const rooms = [await room()];
      for (const [, letters, ticks] of recording.matchAll(/([A-Z]*)(\d+)/g)) {
        for (const letter of letters) await page.keyboard.down(KEYS[letter]);
        await run(Number(ticks));
        for (const letter of letters) await page.keyboard.up(KEYS[letter]);
        const now = await room();
        if (now !== rooms.at(-1)) rooms.push(now);
      }
      return rooms;
    },
    find: (color, selector = "#canvas") => page.evaluate(meanXOf, [color, selector]),
    /** Shows the whole of a map of this size. Gives a function from its points to the page's. */
    async showWhole(width, height) {
      await page.keyboard.press("m");
      const zoom = await read("zoom");
      const box = await page.locator("#canvas").boundingBox();
      return (x, y) => [
        box.x + box.width / 2 + (x - width / 2) * zoom,
        box.y + box.height / 2 + (y - height / 2) * zoom,
      ];
    },
    ready: () => until(() => textOf("#status")).toContain("zoom"),
    async hold(key, ticks) {
      await page.keyboard.down(key);
      await run(ticks);
      await page.keyboard.up(key);
    },
  };
}

/** Drops files or folders on the page as the desktop does. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 200, data });
  }
}

/** A file that `abut play` serves, once it is shown. Canvas2D starts sooner than WebGL in software. */
export async function openServed(tab, ...parameters) {
  const server = await play(...parameters);
  const viewer = await openViewer(tab, `${server.url}?painter=canvas`);
  await viewer.ready();
  return { server, ...viewer };
}

/** As editors save: beside the file, and then over it. */
export function saveByRenaming(folder, name, content) {
  folder.write("saving.tmp", content);
  renameSync(folder.path("saving.tmp"), folder.path(name));
}
