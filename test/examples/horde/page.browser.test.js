import { expect, test } from "vitest";
import { browser } from "../../support/shared-browser.js";
import { openGame } from "../platform/page-player.js";
import { controlsOf, readRecording } from "../platform/recordings.js";
import { SEED } from "./night.js";

test("a finger on the drawn cross lights the first beacon, and the button flares", async () => {
  const phone = { viewport: { width: 320, height: 480 }, hasTouch: true, isMobile: true };
  const path = `horde/?seed=${SEED}&painter=canvas`;
  const { page, errors, play, stat } = await openGame(browser, path, phone);
  const pad = await page.locator(".pad").boundingBox();
  const button = await page.locator(".touch-button").boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const onFlare = { id: 2, x: button.x + button.width / 2, y: button.y + button.height / 2 };

  const ticks = readRecording("horde").slice(0, 790);
  for (let at = 0, end = 0; at < ticks.length; at = end) {
    while (ticks[end] === ticks[at]) end++;
    const { moveX, moveY, jump } = controlsOf(ticks[at]);
    const [x, y] = [
      pad.x + pad.width * (0.5 + 0.3 * moveX),
      pad.y + pad.height * (0.5 + 0.3 * moveY),
    ];
    await touch("touchStart", [{ id: 1, x, y }, ...(jump ? [onFlare] : [])]);
    await play(new Array(end - at).fill(""));
    await touch("touchEnd", []);
  }
  expect(await stat("Beacons")).toBe("1 / 4");

  await touch("touchStart", [onFlare]);
  await play(["", "", ""]);
  expect(await page.$eval("[data-stat=Flare]", ({ value }) => value)).toBeLessThan(1);
  expect(errors).toEqual([]);
  await page.close();
});

test("Horde draws a detailed picture with WebGL2, and all of the map when asked", async () => {
  const viewport = { width: 320, height: 180 };
  const { page, errors, play } = await openGame(browser, "horde/", { viewport });
  const picture = async () => {
    await play(["", ""]);
    return page.screenshot({ style: ".hud { display: none }" });
  };
  const night = await picture();
  await page.keyboard.press("v");
  expect((await picture()).equals(night)).toBe(false);
  expect(await page.locator("canvas[data-painter=webgl]").count()).toBe(1);
  expect(night.length, "its PNG's bytes, under 2,000 when blank").toBeGreaterThan(6000);
  expect(errors).toEqual([]);
  await page.close();
});
