import { afterEach, expect, it } from "vitest";
import { browser } from "../support/shared-browser.js";
import { openGame } from "./arcade-page.js";

let game;

afterEach(async () => {
  expect(game.errors).toEqual([]);
  await game.page.close();
});

const child = () => game.page.evaluate(() => window.game.stage.place.child.item.bounds);

it.each(["webgl", "canvas"])("is drawn, and walked in, on the %s painter", async (painter) => {
  game = await openGame(browser, `room/?painter=${painter}`);
  expect(await game.page.getAttribute("canvas", "data-painter")).toBe(painter);
  expect(await game.countColors()).toBeGreaterThan(100);
  await game.play();
  const start = await child();
  await game.page.keyboard.down("ArrowRight");
  await game.frames(2);
  await game.press("Space");
  const { x, y, z } = await child();
  expect([x > start.x, y < start.y, z > 5]).toEqual([true, true, true]);
});

it("drags the TV off its cabinet with the mouse", async () => {
  game = await openGame(browser, "room/?painter=canvas");
  await game.play();
  const tv = () =>
    game.page.evaluate(() => {
      const { place, renderer } = window.game.stage;
      const { screenX, screenY, z } = place.movers.find(({ data }) => data.name === "tv");
      return { ...renderer.camera.toCanvas(screenX + 8, screenY), z };
    });
  const { x, y, z } = await tv();
  const { mouse } = game.page;
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x - 32, y + 16);
  await game.frames(6);
  await mouse.up();
  await mouse.move(x - 100, y + 100);
  await game.frames(2);
  const dropped = await tv();
  expect([z, dropped.z]).toEqual([16, 0]);
  expect(dropped.x).toBeCloseTo(x - 32, 0);
});

it.each([
  ["Depth sorting", "f"],
  ["Overlay", "o"],
])("shows the switch %s, and undoes it", async (name, key) => {
  // Behind the title card nothing moves, so every change is the switch's.
  game = await openGame(browser, "room/?painter=canvas");
  const before = await game.pixels();
  const changes = [];
  for (const on of [true, false]) {
    await game.press(key);
    expect(await game.page.getByRole("switch", { name }).isChecked()).toBe(on);
    changes.push(await game.countChanges(before));
  }
  expect(changes[0]).toBeGreaterThan(100);
  expect(changes[1]).toBe(0);
});

it("zooms by whole steps with the wheel", async () => {
  game = await openGame(browser, "room/?painter=canvas");
  await game.play();
  await game.page.mouse.move(320, 200);
  await game.page.mouse.wheel(0, -120);
  const scale = () => game.page.evaluate(() => window.game.stage.renderer.camera.scale);
  await expect.poll(scale, { timeout: 30_000 }).toBe(2);
});

it("visits a city whose traffic moves, and comes back to the room as it was", async () => {
  game = await openGame(browser, "room/?painter=canvas");
  await game.play();
  await game.press("ArrowLeft");
  await game.frames(1);
  const inRoom = await child();
  await game.press("c");
  expect(await game.stat("Objects")).toBe("10,000");
  const before = await game.pixels();
  await game.frames(2);
  expect(await game.countChanges(before)).toBeGreaterThan(500);
  await game.press("c");
  expect(await child()).toEqual(inRoom);
});

it("counts the stars, ends with the last, and starts again", async () => {
  game = await openGame(browser, "room/?painter=canvas");
  await game.play();
  const shown = [];
  for (let star = 0; star < 6; star++) {
    await game.page.evaluate(() => {
      const { stars, child } = window.game.stage.place;
      [...stars][0].setPosition(child.item.x, child.item.y, 0);
    });
    await game.frames(1);
    shown.push(await game.stat("Stars"));
  }
  expect([shown[0], shown[5]]).toEqual(["★☆☆☆☆☆", "★★★★★★"]);
  await game.frames(9);
  expect(await game.card()).toBe("Every star");
  await game.play();
  await game.frames(1);
  expect(await game.stat("Stars")).toBe("☆☆☆☆☆☆");
});
