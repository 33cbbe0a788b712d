import { describe, expect, test, vi } from "vitest";
import { View as BatteryView } from "../../../examples/battery/view.ts";
import { View as LoopView } from "../../../examples/loop/view.ts";
import { startGame } from "./games.js";
import { controlsOf, replay } from "./recordings.js";

// A view's tick needs no pictures.
vi.mock("../../../examples/common/images.ts", () => ({ loadImages: async () => ({}) }));

describe.each([
  ["loop", LoopView],
  ["battery", BatteryView],
])("the camera of %s", (name, View) => {
  /** Sizes are in the game's pixels: a wide screen, and a phone of 390 × 844 at a dense zoom. */
  test.each([
    [640, 360],
    [293, 633],
  ])("keeps the hero in a view of %i × %i, and cuts at a restart", async (width, height) => {
    const { level, game, hero } = await startGame(name);
    const view = new View(level, game, { width, height, setView() {} });
    const { camera } = view.renderer;
    const [beginning, firstView] = [game.save(), camera.view];
    let leastMargin = Infinity;
    replay(name, game, () => {
      view.tick();
      const [left, top] = [hero.x - camera.x, hero.y - camera.y];
      const [right, bottom] = [width - left - hero.width, height - top - hero.height];
      leastMargin = Math.min(leastMargin, left, top, right, bottom);
    });
    expect(leastMargin).toBeGreaterThan(16);
    expect(camera.x - firstView.x).toBeGreaterThan(1000);

    game.load(beginning);
    game.step(controlsOf(""));
    view.tick();
    camera.interpolate(0);
    expect(camera.view).toEqual(firstView);
  });
});
