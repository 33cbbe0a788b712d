import { expect, test } from "vitest";
import { browser } from "../../support/shared-browser.js";
import { readMap } from "./games.js";
import { openGame } from "./page-player.js";
import { controlsOf, readRecording } from "./recordings.js";

// A small window keeps the hundreds of frames cheap without a graphics card.
const viewport = { width: 320, height: 180 };

test.each(["meadow", "battery", "loop"])("the map of %s loads with no warning", async (name) => {
  expect((await readMap(name)).warnings).toEqual([]);
});

test.each([
  ["meadow", "You found every berry."],
  ["battery", "30 of 30 batteries"],
  ["loop", "gems make"],
])(
  "the page of %s is played to its end by the keys that finish it in Node",
  async (name, ending) => {
    const { page, errors, play } = await openGame(browser, `${name}/?painter=canvas`, { viewport });
    await play(readRecording(name));
    expect(await page.getByRole("dialog").textContent()).toContain(ending);
    expect(errors).toEqual([]);
    await page.close();
  },
);

test.each([
  ["meadow", "Berries"],
  ["battery", "Batteries"],
  ["loop", "Gems"],
])("%s scores and draws a detailed picture with WebGL2", async (name, label) => {
  const { page, errors, play, stat } = await openGame(browser, `${name}/`, { viewport });
  await play(readRecording(name).slice(0, 120));
  expect(Number.parseInt(await stat(label), 10)).toBeGreaterThan(0);
  const canvas = page.locator("canvas[data-painter=webgl]");
  expect(await canvas.count()).toBe(1);
  const picture = await page.screenshot({ style: ".hud { display: none }" });
  expect(picture.length, "its PNG's bytes, under 2,000 when blank").toBeGreaterThan(6000);
  expect(errors).toEqual([]);
  await page.close();
});

test("holding R in Battery puts the batteries back", async () => {
  const { page, errors, play, stat } = await openGame(browser, "battery/?painter=canvas", {
    viewport,
  });
  await play(readRecording("battery").slice(0, 160));
  expect(await stat("Batteries")).not.toBe("0 / 30");
  await play(new Array(88).fill("B"));
  expect(await stat("Batteries")).toBe("0 / 30");
  expect(errors).toEqual([]);
  await page.close();
});

test("a finger on the arms of the drawn cross runs Loop to its end, as the keys do", async () => {
  const phone = { viewport, hasTouch: true, isMobile: true };
  const { page, errors, play } = await openGame(browser, "loop/?painter=canvas", phone);
  const pad = await page.locator(".pad").boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const ticks = readRecording("loop");
  for (let at = 0, end = 0; at < ticks.length; at = end) {
    while (ticks[end] === ticks[at]) end++;
    const { moveX, moveY, jump } = controlsOf(ticks[at]);
    // Near the hub, where a stick would give a seventh of its input.
    const x = pad.x + pad.width * (0.5 + 0.2 * moveX);
    await touch("touchStart", { x, y: pad.y + pad.height * (0.5 + 0.2 * moveY) });
    await play(new Array(end - at).fill(jump ? "J" : ""));
    await touch("touchEnd");
  }
  expect(await page.locator("[role=dialog]").allTextContents()).toEqual([
    expect.stringContaining("gems make"),
  ]);
  expect(errors).toEqual([]);
  await page.close();
});

test("Start over, in a pause, puts Battery's batteries back", async () => {
  const { page, errors, play, stat } = await openGame(browser, "battery/?painter=canvas", {
    viewport: { width: 320, height: 320 },
  });
  await play(readRecording("battery").slice(0, 160));
  expect(await stat("Batteries")).not.toBe("0 / 30");
  await page.getByLabel("Pause").dispatchEvent("click");
  await page.getByText("Start over").dispatchEvent("click");
  await play(["", ""]);
  expect(await stat("Batteries")).toBe("0 / 30");
  expect(errors).toEqual([]);
  await page.close();
});
