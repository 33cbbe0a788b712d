import { readLevel } from "abut/node";
import { Loop } from "abut/runtime";
import { describe, expect, it } from "vitest";
import { root } from "../../scripts/source-alias.js";
import { runPage } from "./run-page.js";

/** The guide's game on Horde's map. `keys` holds the actions that are down. */
async function start() {
  const keys = new Set();
  let loop;
  const game = await runPage(
    "top-down.md",
    { width: 960, height: 540 },
    {
      loadLevel: (url) => readLevel(`${root}examples/horde/public/${url}`),
      Input: class {
        update() {}
        axis = (negative, positive) => keys.has(positive) - keys.has(negative);
      },
      Loop: class extends Loop {
        start() {
          loop = this;
        }
      },
    },
  );
  const play = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) loop.step();
  };
  return { ...game, keys, play };
}

describe("the top-down guide's game", () => {
  it("brings enemies to the hero, who shoots them", async () => {
    const { play, player } = await start();
    play(1500);
    expect(player.score).toBeGreaterThan(10);
  });

  it("takes health for a bite", async () => {
    const { play, player, spawn, hero } = await start();
    play(1);
    spawn({ x: hero.x + 10, y: hero.y });
    play(5);
    expect(player.health).toBe(9);
  });

  it("breaks a crate that the hero walks into, and opens its cell to the enemies", async () => {
    const { play, keys, hero, level, world, ways } = await start();
    const crates = level.layers.find(({ name }) => name === "Crates");
    const { count } = crates;
    const middles = Array.from(crates.x, (x, at) => ({ x: x + 8, y: crates.y[at] + 8 }));
    const middle = middles.find(({ x, y }) => ways.findPath(hero, { x: x - 16, y }));
    expect(ways.findPath(hero, middle)).toBeUndefined();
    hero.setPosition(middle.x - 16, middle.y);
    keys.add("right");
    play(6);
    expect(crates.count).toBe(count - 1);
    expect(world.at(middle.x, middle.y)).toEqual([]);
    expect(ways.findPath(hero, middle)).toBeDefined();
  });

  it("draws the hero, and darkness beyond its sight", async () => {
    const { play, render, renderer, painter, canvas, hero } = await start();
    const colorAt = (x, y) => {
      const point = renderer.camera.toCanvas(hero.x + x, hero.y + y);
      return [...canvas.getContext("2d").getImageData(point.x, point.y, 1, 1).data.slice(0, 3)];
    };
    play(1);
    renderer.render();
    painter.flush();
    const [near, far] = [colorAt(12, 0), colorAt(200, 0)];
    render();
    expect(colorAt(0, -4)).toEqual([0xff, 0xcf, 0x5c]);
    expect(colorAt(12, 0)).toEqual(near);
    expect(colorAt(200, 0)[1]).toBeLessThan(far[1]);
  });
});
