import { root } from "../../../scripts/source-alias.js";

const CODES = {
  L: "ArrowLeft",
  R: "ArrowRight",
  U: "ArrowUp",
  D: "ArrowDown",
  J: "Space",
  B: "KeyR",
  X: "KeyX",
  C: "KeyC",
};

/** Runs in the page: takes over its frames, so that a slow machine plays as a fast one does. */
function takeOverFrames(codes) {
  let waiting = [];
  let time = 0;
  let held = "";
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.isRunning = () => waiting.length > 0;
  window.showFrame = (keys, ticks) => {
    for (const [letter, code] of Object.entries(codes)) {
      if (keys.includes(letter) === held.includes(letter)) continue;
      const type = keys.includes(letter) ? "keydown" : "keyup";
      document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    }
    held = keys;
    time += (ticks * 1000) / 60;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(time);
  };
}

/** Opens a game's page past its title card. `play` takes each tick's keys, with B for rewind. */
export async function openGame(browser, path, options) {
  const { page, errors } = await browser.open("about:blank", options);
  await page.addInitScript(takeOverFrames, CODES);
  await page.goto(`${await browser.serve(`${root}/dist/site`)}/${path}`);
  await page.waitForFunction(() => window.isRunning(), undefined, { polling: 50 });
  await page.evaluate(() => {
    document.querySelector("[role=dialog] button")?.click();
    window.showFrame("", 0);
  });

  const play = (ticks) =>
    page.evaluate((ticks) => {
      // The loop runs at most eight ticks a frame.
      for (let at = 0, count = 1; at < ticks.length; at += count, count = 1) {
        while (count < 8 && ticks[at + count] === ticks[at]) count++;
        window.showFrame(ticks[at], count);
      }
    }, ticks);
  const stat = (label) => page.locator(`[data-stat=${label}]`).textContent();
  return { page, errors, play, stat };
}
