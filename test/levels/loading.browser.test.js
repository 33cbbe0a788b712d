import { beforeAll, expect, it } from "vitest";
import { browser } from "../support/shared-browser.js";

let tab;
beforeAll(async () => {
  tab = await browser.openModule(new URL("./loading-page.js", import.meta.url));
});

it("collides by a PNG's own pixels, whatever a canvas gives back", async () => {
  expect(await tab.call("solidPixelsOf", "ramp.tmx")).toBe(1056);
});

it("reads Windows-1252", async () => {
  expect(await tab.call("firstLayerOf", "cp1252.tmx")).toBe("Bob’s 5€ cœur");
});

it("fetches a world's maps, and needs their names for a pattern", async () => {
  expect(await tab.call("solidPixelsOfWorld", "ramps.world", { fileNames: [] })).toBe(2112);
  await expect(tab.call("solidPixelsOfWorld", "ramps.world")).rejects.toThrow(/option fileNames/);
});
