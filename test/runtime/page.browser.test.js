import { afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { browser } from "../support/shared-browser.js";

let page;
let errors;
let call;
let session;

beforeAll(async () => {
  const url = new URL("page.js", import.meta.url);
  ({ page, errors, call } = await browser.openModule(url, { hasTouch: true }));
  session = await page.context().newCDPSession(page);
});
beforeEach(() => call("reset"));
afterEach(() => expect(errors).toEqual([]));

it("runs on the browser's animation frames until stopped", async () => {
  expect(await call("runUntil", 10)).toBe(10);
});

describe("keys", () => {
  it.each(["text", "area", "editable", "shadowed"])("type into the field #%s", async (id) => {
    const field = page.locator(`#${id}`);
    await field.pressSequentially("was d");
    expect(await field.evaluate((node) => node.value ?? node.textContent)).toBe("was d");
    expect(await call("tick")).toEqual([]);
  });

  it("leave Space to a checkbox, and the arrows to the game", async () => {
    await page.focus("#box");
    await page.keyboard.press("Space");
    await page.keyboard.press("ArrowLeft");
    expect(await page.isChecked("#box")).toBe(true);
    expect(await call("tick")).toEqual(["left"]);
  });

  it("are let go even in a field that keeps its events to itself", async () => {
    await page.keyboard.down("KeyD");
    expect(await call("tick")).toEqual(["right"]);
    await page.$eval("#text", (field) => {
      field.addEventListener("keyup", (event) => event.stopPropagation());
      field.focus();
    });
    await page.keyboard.up("KeyD");
    expect(await call("tick")).toEqual([]);
  });
});

describe("fingers", () => {
  const RIGHT = { id: 1, x: 95, y: 250 };
  const BUTTON = { id: 2, x: 350, y: 250 };

  async function touch(type, ...touchPoints) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    // Moves are delivered with the next frame.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  it("work a pad and a button at once, and slide between directions", async () => {
    await touch("touchStart", RIGHT, BUTTON);
    expect(await call("tick")).toEqual(["right", "jump"]);
    expect(await call("value", "right")).toBeCloseTo((0.9 - 0.3) / 0.7);
    expect(await page.locator("[data-held]").count()).toBe(2);
    await touch("touchMove", { id: 1, x: 10, y: 120 }, BUTTON);
    expect(await call("tick")).toEqual(["left", "up", "jump"]);
    await touch("touchEnd", BUTTON);
    expect(await call("tick")).toEqual(["left", "up"]);
    await touch("touchCancel");
    expect(await call("tick")).toEqual([]);
    expect(await page.locator("[data-held]").count()).toBe(0);
  });

  it.each([
    [17, 0, ["right"]],
    [-45, 14, ["left"]],
    [45, -20, ["right"]],
    [14, -17, ["up"]],
    [0, 30, ["down"]],
    [30, 30, ["right", "down"]],
    [10, -10, []],
  ])("at %d, %d from the middle of a cross hold %o in full", async (x, y, actions) => {
    await call("reset", { cross: true });
    await touch("touchStart", { id: 1, x: 50 + x, y: 250 + y });
    expect(await call("tick")).toEqual(actions);
    for (const action of actions) expect(await call("value", action)).toBe(1);
    await touch("touchEnd");
  });

  it("keep a tap between two ticks", async () => {
    await page.tap("#button");
    expect([await call("tick"), await call("tick")]).toEqual([["jump"], []]);
  });

  it.each([
    ["the window loses the focus", () => page.evaluate(() => dispatchEvent(new Event("blur")))],
    ["the button is detached", () => call("detach")],
  ])("are released when %s", async (_, happen) => {
    await touch("touchStart", BUTTON);
    expect(await call("tick")).toEqual(["jump"]);
    await happen();
    expect(await call("tick")).toEqual([]);
    await touch("touchEnd");
  });

  it("are released on lifting from a button that has left the page", async () => {
    await touch("touchStart", BUTTON);
    await call("tick");
    await page.$eval("#button", (button) => button.remove());
    await touch("touchEnd");
    expect(await call("tick")).toEqual([]);
  });

  it.each(["Enter", "Space"])("have their like in %s on a focused button", async (key) => {
    await page.focus("#button");
    await page.keyboard.down(key);
    expect([await call("tick"), await call("tick")]).toEqual([["jump"], ["jump"]]);
    await page.focus("#text");
    await page.keyboard.up(key);
    expect(await call("tick")).toEqual([]);
  });

  it("do nothing on a detached button, which is left as it was found", async () => {
    await call("detach");
    await page.tap("#button");
    expect(await call("tick")).toEqual([]);
    expect(await page.$eval("#button", ({ style }) => style.touchAction)).toBe("");
  });
});
