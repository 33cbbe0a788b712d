import { afterEach, expect, it } from "vitest";
import { browser } from "../support/shared-browser.js";
import { openGame } from "./arcade-page.js";

let game;

afterEach(async () => {
  expect(game.errors).toEqual([]);
  await game.page.close();
});

const child = () => game.page.evaluate(() => window.game.stage.place.child.item.bounds);
const tv = () =>
  game.page.evaluate(() => {
    const { place, renderer } = window.game.stage;
    const { screenX, screenY, z } = place.movers.find(({ data }) => data.name === "tv");
    return { ...renderer.camera.toCanvas(screenX + 8, screenY), z };
  });
const scale = () => game.page.evaluate(() => window.game.stage.renderer.camera.scale);

/** Returns a function that puts down, moves or lifts some fingers, given as `{ id: [x, y] }`. */
async function openByTouch() {
  game = await openGame(browser, "room/?painter=canvas", { hasTouch: true });
  await game.play();
  const session = await game.page.context().newCDPSession(game.page);
  return async (type, fingers) => {
    const touchPoints = Object.entries(fingers).map(([id, [x, y]]) => ({ id: Number(id), x, y }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await game.frames(3);
  };
}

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

it("sends the child to where a finger taps", async () => {
  const touch = await openByTouch();
  const { x, y } = await game.page.evaluate(() => {
    const { place, renderer } = window.game.stage;
    const { x, y } = place.scene.toScreen(126, 140, 0);
    return renderer.camera.toCanvas(x, y);
  });
  await touch("touchStart", { 1: [x, y] });
  await touch("touchEnd", {});
  await game.frames(15);
  const arrived = await child();
  expect(Math.hypot(arrived.x + 6 - 126, arrived.y + 6 - 140)).toBeLessThan(2);
});

it("drags the TV off its cabinet with the mouse", async () => {
  game = await openGame(browser, "room/?painter=canvas");
  await game.play();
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
  await expect.poll(scale, { timeout: 30_000 }).toBe(2);
});

it("zooms with a pinch", async () => {
  const touch = await openByTouch();
  await touch("touchStart", { 1: [200, 40], 2: [260, 40] });
  await touch("touchMove", { 1: [170, 40], 2: [290, 40] });
  expect(await scale()).toBe(2);
  await touch("touchMove", { 1: [200, 40], 2: [260, 40] });
  expect(await scale()).toBe(1);
});

it("leaves a drag to the finger that began it", async () => {
  const touch = await openByTouch();
  const { x, y } = await tv();
  const held = () => game.page.evaluate(() => window.game.stage.place.hand.held?.data.name);
  await touch("touchStart", { 1: [x, y] });
  await touch("touchStart", { 1: [x, y], 2: [x - 60, y + 60] });
  await touch("touchMove", { 1: [x, y], 2: [x - 120, y + 120] });
  expect((await tv()).x).toBeCloseTo(x, 0);
  await touch("touchEnd", { 2: [x - 120, y + 120] });
  expect([await held(), await scale()]).toEqual(["tv", 1]);
  await touch("touchMove", { 1: [x - 32, y + 16] });
  expect((await tv()).x).toBeCloseTo(x - 32, 0);
  await touch("touchEnd", {});
  expect(await held()).toBeUndefined();
});

it("turns the view by its button and its key, with a picture of the TV for each turn", async () => {
  game = await openGame(browser, "room/?painter=canvas");
  await game.play();
  const seen = [];
  for (let turn = 0; turn < 4; turn++) {
    if (turn % 2) await game.press("t");
    else await game.page.getByRole("button", { name: "Turn the view" }).click();
    await game.frames(1);
    expect(await game.countColors()).toBeGreaterThan(100);
    seen.push(
      await game.page.evaluate(() => {
        const { scene, movers } = window.game.stage.place;
        const { sprite, sprites } = movers.find(({ data }) => data.name === "tv");
        return [scene.turn, sprites.indexOf(sprite), sprite.pivotX];
      }),
    );
  }
  expect(seen).toEqual([
    [1, 1, 32],
    [2, 2, 16],
    [3, 3, 32],
    [0, 0, 16],
  ]);
});

it("fades a wall and the loft while they hide her, and only then", async () => {
  game = await openGame(browser, "room/?painter=canvas");
  await game.play();
  const fadedWithHerAt = async (x, y) => {
    await game.page.evaluate(
      ([x, y]) => {
        const { place } = window.game.stage;
        const { tick } = place;
        // Between ticks the view owns her position, so she is moved within one.
        place.tick = () => {
          place.child.item.setPosition(x, y, 0);
          place.tick = tick;
        };
      },
      [x, y],
    );
    await game.frames(3);
    return game.page.evaluate(() =>
      [...window.game.stage.place.scene.objects()]
        .filter(({ opacity }) => opacity < 1)
        .map(({ data }) => data.name),
    );
  };
  expect(await fadedWithHerAt(236, 152)).toEqual(["partition"]);
  expect(await fadedWithHerAt(224, 40)).toContain("loft");
  expect(await fadedWithHerAt(236, 176)).toEqual([]);
  await game.press("t");
  expect(await fadedWithHerAt(236, 176)).toEqual(["partition"]);
});

it("keeps its button on a screen 320 pixels wide", async () => {
  game = await openGame(browser, "room/?painter=canvas", { viewport: { width: 320, height: 568 } });
  const { x, width } = await game.page.getByRole("button", { name: "Turn the view" }).boundingBox();
  expect(x + width).toBeLessThanOrEqual(320);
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
  for (let star = 0; star < 8; star++) {
    await game.page.evaluate(() => {
      const { stars, child } = window.game.stage.place;
      [...stars][0].setPosition(child.item.x, child.item.y, 0);
    });
    await game.frames(1);
    shown.push(await game.stat("Stars"));
  }
  expect([shown[0], shown[7]]).toEqual(["★☆☆☆☆☆☆☆", "★★★★★★★★"]);
  await game.frames(9);
  expect(await game.card()).toBe("Every star");
  await game.play();
  await game.frames(1);
  expect(await game.stat("Stars")).toBe("☆☆☆☆☆☆☆☆");
});
