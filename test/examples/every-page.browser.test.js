import { existsSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { root } from "../../scripts/source-alias.js";
import { browser } from "../support/shared-browser.js";

const STARTERS = ["phaser", "pixi"];
const pages = readdirSync(`${root}examples`).filter((name) =>
  existsSync(`${root}examples/${name}/index.html`),
);
const games = pages.filter((name) => !STARTERS.includes(name));
const smallPhone = { viewport: { width: 320, height: 480 }, hasTouch: true, isMobile: true };
const patience = { timeout: 90_000 };

describe("a file that does not arrive", () => {
  const MAP = /\.(tmx|ldtk|json)$/;
  const PICTURE = /\.png$/;

  test.each([
    ...pages.map((name) => [name, PICTURE]),
    ...["meadow", "orchard", "phaser", "pixi"].map((name) => [name, MAP]),
    ["meadow", /tiles\.png$/],
  ])("is named by %s (%s), which can try again", async (name, kind) => {
    const { page } = await browser.open("about:blank", smallPhone);
    const blocked = [];
    // A worker's requests pass the page's routes by.
    await page.context().route(kind, (route) => {
      blocked.push(route.request().url().split("/").pop());
      return route.abort();
    });
    await page.goto(`${await browser.serve(`${root}dist/site`)}/${name}/?painter=canvas`);
    const cause = await page.getByRole("alertdialog").textContent();
    expect(
      blocked.some((file) => cause.includes(file)),
      cause,
    ).toBe(true);

    await page.context().unroute(kind);
    await Promise.all([page.waitForEvent("load"), page.getByText("Try again").tap()]);
    await page.waitForLoadState("networkidle");
    expect(await page.getByRole("alertdialog").count()).toBe(0);
    await page.close();
  });
});

test.each(games)("%s fits 320 px, and a finger pauses and restarts it", async (name) => {
  const { page, errors } = await browser.openSite(`${name}/?painter=canvas`, smallPhone);
  const card = page.getByRole("dialog");
  const pause = page.getByLabel("Pause", { exact: true });
  const start = async () => {
    await pause.waitFor();
    if (await card.count()) await card.getByRole("button").first().tap();
  };
  await start();
  for (const control of await page
    .locator("header :is(.heading, .stat, .switch), .touch > *")
    .all()) {
    const box = await control.boundingBox();
    if (box) expect([box.x >= 0, box.x + box.width <= 320], `${control}`).toEqual([true, true]);
  }

  await pause.tap();
  await card.getByText("Carry on").tap();
  expect(await card.count()).toBe(0);
  await pause.tap();
  await card.getByText("Start over").tap();
  await expect.poll(() => page.getByText("Paused").count(), patience).toBe(0);
  expect(errors).toEqual([]);
  await page.close();
});

test("Enter presses a starter's focused button", async () => {
  const { page, errors } = await browser.openSite("phaser/", smallPhone);
  const jump = page.getByLabel("jump");
  await page.locator("canvas").waitFor();
  await jump.focus();
  await page.keyboard.down("Enter");
  expect(await jump.getAttribute("data-held")).toBe("");
  await page.keyboard.up("Enter");
  expect(await jump.getAttribute("data-held")).toBe(null);
  expect(errors).toEqual([]);
  await page.close();
});
