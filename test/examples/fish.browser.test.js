import { afterEach, expect, it } from "vitest";
import { browser } from "../support/shared-browser.js";
import { openGame } from "./arcade-page.js";

let game;

afterEach(async () => {
  expect(game.errors).toEqual([]);
  await game.page.close();
});

it.each(["webgl", "canvas"])("is drawn and steered on the %s painter", async (painter) => {
  game = await openGame(browser, `fish/?seed=1&painter=${painter}`);
  expect(await game.page.getAttribute("canvas", "data-painter")).toBe(painter);
  expect(await game.countColors()).toBeGreaterThan(100);
  await game.play();
  const heroY = () => game.page.evaluate(() => window.game.sea.hero.body.y);
  const start = await heroY();
  await game.page.keyboard.down("ArrowUp");
  await game.frames(8);
  expect(await heroY()).toBeLessThan(start - 10);
});

it("waits behind its cards, and leads back to the examples", async () => {
  game = await openGame(browser, "fish/?seed=1&painter=canvas");
  const ticks = () => game.page.evaluate(() => window.game.sea.world.tick);
  await game.frames(3);
  expect(await ticks()).toBe(0);
  await game.play();
  await game.press("p");
  expect(await game.card()).toBe("Paused");
  const paused = await ticks();
  await game.frames(3);
  expect(await ticks()).toBe(paused);
  await game.press("p");
  await game.frames(3);
  expect(await ticks()).toBeGreaterThan(paused);
  expect(await game.page.getByRole("link").getAttribute("href")).toBe("../");
});

it("switches to 50,000 fish with their step time, and back", async () => {
  game = await openGame(browser, "fish/?seed=1&painter=canvas");
  await game.play();
  await game.page.getByRole("switch", { name: "50,000 fish" }).click();
  await game.frames(7);
  expect(await game.stat("Fish")).toBe("50,000");
  expect(await game.stat("Step")).toMatch(/^\d+\.\d\d ms$/);
  await game.press("f");
  expect(await game.stat("Fish")).toBe("");
  expect(await game.page.evaluate(() => window.game.sea.population)).toBeLessThan(500);
});

it("shows the colliders on a switch", async () => {
  // Behind the title card nothing moves, so every change is the switch's.
  game = await openGame(browser, "fish/?seed=1&painter=canvas");
  const before = await game.pixels();
  await game.press("o");
  expect(await game.countChanges(before)).toBeGreaterThan(1000);
  await game.press("o");
  expect(await game.countChanges(before)).toBe(0);
});

it.each([
  ["Eaten", 0],
  ["Big fish", 5],
])("ends with the card %s, and starts again", async (title, stage) => {
  game = await openGame(browser, "fish/?seed=1&painter=canvas");
  await game.play();
  await game.page.evaluate((stage) => {
    const { hero, rivals } = window.game.sea;
    while (hero.stage < stage) hero.feed(Infinity);
    Object.assign(hero, { lives: 1, safe: 0 });
    const shark = [...rivals].find(({ species }) => species.name === "shark");
    shark.body.setPosition(1000, 100);
    hero.body.setPosition(1000 + 30 * Math.sign(shark.facing), 100);
  }, stage);
  await game.frames(15);
  expect(await game.card()).toBe(title);
  await game.page.getByRole("button", { name: "Play again" }).click();
  await game.frames(1);
  expect([await game.stat("Score"), await game.stat("Lives")]).toEqual(["0", "♥♥♥"]);
});

it("fits a dense touch screen at a whole zoom, and is steered by its pad", async () => {
  const phone = { viewport: { width: 400, height: 240 }, deviceScaleFactor: 2.5, hasTouch: true };
  game = await openGame(browser, "fish/?seed=1&painter=canvas", phone);
  const { page } = game;
  expect(await page.$eval("canvas", ({ width, height }) => [width, height])).toEqual([1000, 600]);
  expect(await page.evaluate(() => window.game.camera.scale)).toBe(2);
  await page.getByRole("button", { name: "Play" }).tap();
  await page.locator(".pad").tap({ position: { x: 8, y: 66 } });
  await game.frames(2);
  expect(await page.evaluate(() => window.game.sea.hero.velocityX)).toBeLessThan(0);
});
