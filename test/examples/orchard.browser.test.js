import { afterEach, beforeAll, describe, expect, it } from "vitest";
import { PHASERS } from "../adapters/phaser-versions.js";
import { browser } from "../support/shared-browser.js";

describe.each(PHASERS)("Orchard on Phaser $version", ({ phaser }) => {
  let tab;
  beforeAll(async () => {
    tab = await browser.openModule(new URL("orchard-page.js", import.meta.url), {
      alias: { phaser },
    });
  });
  afterEach(() => expect(tab.errors.splice(0)).toEqual([]));

  it("jumps and bounces as before the port, and now walks up a slope", async () => {
    const before = await tab.call("tryMoves", "arcade");
    const after = await tab.call("tryMoves", "abut");
    expect(before.jump).toBeGreaterThan(50);
    expect(Math.abs(after.jump - before.jump)).toBeLessThanOrEqual(1);
    expect(before.bounce).toBeGreaterThan(10);
    expect(Math.abs(after.bounce - before.bounce)).toBeLessThanOrEqual(3);
    expect([before.climbed, after.climbed]).toEqual([0, 32]);
  });

  it("scores apples, ends at a beetle, and starts afresh", async () => {
    const { score, again } = await tab.call("runIntoBeetle");
    expect(score).toBeGreaterThan(2);
    expect(again).toEqual([0, 12, 48]);
  });

  it("lets the hero land on a beetle", async () => {
    expect(await tab.call("stompBeetle")).toEqual({ alive: true, beetleStopped: true });
  });
});

it("is played with a finger on a phone, before the port and after", async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const { page, errors } = await browser.openSite("orchard/", phone);
  const score = page.locator("[data-stat=Apples]");
  await score.getByText("0").waitFor();
  expect(await page.locator("canvas").boundingBox()).toEqual({ x: 0, y: 0, ...phone.viewport });
  const { x, y, width, height } = await page.locator(".pad").boundingBox();
  const session = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width * 0.72, y: y + height / 2 }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await page
    .getByRole("dialog")
    .getByText(/Apples picked: [1-9]/)
    .waitFor();
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.keyboard.press("b");
  await score.getByText("0").waitFor();
  expect(errors).toEqual([]);
  await page.close();
});
