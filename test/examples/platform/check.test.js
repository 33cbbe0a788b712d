// Every pickup, checkpoint and goal of the side-view examples can be reached by the game's own hero.
import { fileURLToPath } from "node:url";
import { objectsOf } from "abut/levels";
import { exploreLevel } from "abut/navigation";
import { readWorldMap } from "abut/node";
import { expect, test } from "vitest";
import { ABILITIES, HERO } from "../../../examples/caverns/rules/hero.ts";
import { falseProofs, missesOf } from "../../navigation/explore/support.js";
import { startGame } from "./games.js";

function expectAllReached(level, classes, options) {
  const report = exploreLevel(level, options);
  const wanted = classes.flatMap((name) => objectsOf(level, name));
  expect(new Set(report.targets.map(({ object }) => object))).toEqual(new Set(wanted));
  expect(missesOf(report)).toEqual([]);
  expect(falseProofs(level, report, options)).toEqual([]);
  expect(report.traps.map(({ x, y }) => [x, y])).toEqual([]);
  expect(report.complete).toBe(true);
}

async function gameOf(name) {
  const { level, hero } = await startGame(name);
  return { level, markup: {}, player: { ...hero.options, x: hero.x, y: hero.y } };
}

test("Meadow", async () => {
  const { level, ...options } = await gameOf("meadow");
  expectAllReached(level, ["berry", "goal"], options);
});

test("Loop", async () => {
  const { level, ...options } = await gameOf("loop");
  expectAllReached(level, ["gem", "goal"], { ...options, traps: false });
});

test("Battery, once its first crate has been pushed to the wall", async () => {
  const { level, ...options } = await gameOf("battery");
  const [{ y, width, height }] = objectsOf(level, "crate");
  const wall = 35 * level.tileWidth;
  const prepare = (world) => world.addSolid({ x: wall - width, y, width, height });
  expectAllReached(level, ["battery", "checkpoint", "goal"], { ...options, prepare });
});

test("Caverns, gaining each ability at its shrine", async () => {
  const url = new URL("../../../examples/caverns/public/caverns.ldtk", import.meta.url);
  const level = (await readWorldMap(fileURLToPath(url))).merge();
  // The hero shoots cracked blocks away.
  const markup = { material: ({ name }) => (name === "cracked" ? "none" : undefined) };
  const options = { markup, player: HERO, upgrades: ABILITIES, traps: false };
  expectAllReached(level, ["Gem", "Heart", "Checkpoint", "Shrine", "Goal"], options);
});
