import { circle } from "abut/collision";
import { expect, test } from "vitest";
import { FOE, WALL } from "../../../examples/horde/rules/categories.ts";
import { Foe } from "../../../examples/horde/rules/horde.ts";
import { readRecording } from "../platform/recordings.js";
import { press, startNight } from "./night.js";

/** West of the crates in the wall of the north-western graveyard, and east of them. */
const [WEST, EAST] = [
  { x: 270, y: 104 },
  { x: 322, y: 104 },
];

function lengthOf(path) {
  return path
    .slice(1)
    .reduce((sum, { x, y }, at) => sum + Math.hypot(x - path[at].x, y - path[at].y), 0);
}

test("the recorded keys win the night, against thousands that keep out of walls and each other", async () => {
  const game = await startNight();
  const { world, level } = game.yard;
  expect(level.warnings).toEqual([]);
  let mostFoes = 0;
  for (const keys of readRecording("horde")) {
    press(game, keys);
    if (game.tick % 500 > 0) continue;
    const bodies = game.horde.foes.map((foe) => foe.body);
    mostFoes = Math.max(mostFoes, bodies.length);
    const meets = (placement, collidesWith) => world.overlapping(placement, { collidesWith });
    expect(bodies.filter((body) => meets(body, WALL).length > 0)).toEqual([]);
    const stacked = bodies.filter(({ x, y }) => meets({ shape: circle(0), x, y }, FOE).length > 1);
    expect(stacked.length / bodies.length).toBeLessThan(0.02);
  }
  expect(mostFoes).toBeGreaterThan(2500);
  expect(game.outcome, "record it again with test/examples/horde/record.js").toBe("won");
});

test("the horde finds a keeper who stands still in the chapel", async () => {
  const game = await startNight();
  while (!game.outcome && game.tick < 6000) press(game, "");
  expect(game.outcome).toBe("lost");
});

test("the keeper aims at the nearest foe that no wall hides", async () => {
  const { yard, keeper } = await startNight();
  keeper.body.setPosition(WEST.x, WEST.y);
  const at = (x, y) => new Foe(yard, "skeleton", { x, y }, 1).body;
  at(EAST.x - 10, EAST.y);
  expect(keeper.target()).toBeUndefined();
  at(WEST.x, WEST.y + 65);
  const nearer = at(WEST.x, WEST.y - 55);
  expect(keeper.target()).toBe(nearer);
});

test("walking into a crate breaks it, which opens a way to sight and to the horde", async () => {
  const game = await startNight();
  const { yard, keeper } = game;
  expect(yard.canSee(WEST, EAST)).toBe(false);
  expect(lengthOf(yard.ways.findPath(WEST, EAST))).toBeGreaterThan(150);
  keeper.body.setPosition(WEST.x, WEST.y);
  for (let tick = 0; tick < 45; tick++) press(game, "R");
  expect(keeper.body.x).toBeGreaterThan(EAST.x);
  expect(yard.canSee(WEST, EAST)).toBe(true);
  expect(yard.ways.findPath(WEST, EAST)).toEqual([WEST, EAST]);
});
