import { expect, test } from "vitest";
import { browser } from "../../../support/shared-browser.js";
import { openGame } from "../page-player.js";
import { controlsOf, readRecording } from "../recordings.js";

const PATH = "caverns/?painter=canvas";
// A small window keeps the frames cheap without a graphics card.
const viewport = { width: 320, height: 180 };
const hold = (keys, ticks) => new Array(ticks).fill(keys);

async function reload(page) {
  await page.reload();
  await page.waitForFunction(() => window.isRunning(), undefined, { polling: 50 });
  await page.evaluate(() => window.showFrame("", 0));
  return page.locator("[role=dialog]").textContent();
}

test("the page is played to its end by the keys that finish it in Node", async () => {
  const { page, errors, play } = await openGame(browser, PATH, { viewport });
  await play([...readRecording("caverns"), ...hold("", 100)]);
  expect(await page.getByRole("dialog").textContent()).toContain("will be warm again");
  expect(errors).toEqual([]);
  await page.close();
});

test("fingers on the drawn controls of an upright phone play it to its end too", async () => {
  const phone = { viewport: { width: 320, height: 480 }, hasTouch: true, isMobile: true };
  const { page, errors, play } = await openGame(browser, PATH, phone);
  const pad = await page.locator(".pad").boundingBox();
  const buttons = [];
  for (const [key, hasText] of Object.entries({ J: "Jump", X: "Shoot", C: "Dash" })) {
    const { x, y, width, height } = await page.locator(".touch-button", { hasText }).boundingBox();
    buttons.push([key, { x: x + width / 2, y: y + height / 2 }]);
  }
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const ticks = [...readRecording("caverns"), ...hold("", 100)];
  for (let at = 0, end = 0; at < ticks.length; at = end) {
    while (ticks[end] === ticks[at]) end++;
    const { moveX, moveY } = controlsOf(ticks[at]);
    const thumb = {
      x: pad.x + pad.width * (0.5 + 0.3 * moveX),
      y: pad.y + pad.height * (0.5 + 0.3 * moveY),
    };
    const fingers = [
      thumb,
      ...buttons.flatMap(([key, point]) => (ticks[at].includes(key) ? point : [])),
    ];
    await touch(
      "touchStart",
      fingers.map((point, id) => ({ ...point, id })),
    );
    await play(hold("", end - at));
    await touch("touchEnd", []);
  }
  expect(await page.locator("[role=dialog]").allTextContents()).toEqual([
    expect.stringContaining("will be warm again"),
  ]);
  expect(errors).toEqual([]);
  await page.close();
});

test("a game outlasts the page, and damaged or withheld storage gives a new one", async () => {
  const toFirstGems = readRecording("caverns").slice(0, 130);
  const { page, errors, play, stat } = await openGame(browser, "caverns/", { viewport });
  await play(toFirstGems);
  const gems = await stat("Gems");
  expect(gems).toMatch(/^[1-9]/);
  expect(await reload(page)).toContain("Your saved game goes on");
  expect(await stat("Gems")).toBe(gems);

  await page.evaluate(() => localStorage.setItem(localStorage.key(0), "{"));
  expect(await reload(page)).toContain("No saved game could be read");
  expect(await stat("Gems")).toMatch(/^0 /);

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  expect(await reload(page)).toContain("No saved game could be read");
  await page.evaluate(() => document.querySelector("[role=dialog] button").click());
  await play(toFirstGems);
  expect(await page.getByRole("status").textContent()).toContain("will not save");
  expect(errors).toEqual([]);
  await page.close();
});
