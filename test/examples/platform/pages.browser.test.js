import { expect, test } from "vitest";
import { browser } from "../../support/shared-browser.js";
import { readMap } from "./games.js";
import { openGame } from "./page-player.js";
import { readRecording } from "./recordings.js";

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
