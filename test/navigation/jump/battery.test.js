import { objectsOf } from "abut/levels";
import { JumpMap } from "abut/navigation";
import { readLevel } from "abut/node";
import { describe, expect, it } from "vitest";
import { root } from "../../../scripts/source-alias.js";
import { arrives, countArrivals, fly, playingBattery } from "./trips.js";

/** Set JUMP_TRIPS for a larger sample. */
const TRIPS = Number(process.env.JUMP_TRIPS ?? 25);

const level = await readLevel(`${root}examples/battery/public/battery.tmx`);
const makeGame = playingBattery(level);
const { world, hero } = makeGame();
const start = world.snapshot();
const game = { world, hero, map: new JumpMap(world, hero) };

describe("in Battery, with its belts, lifts, crushers and floats,", () => {
  it("planned trips arrive on a new world", () => {
    world.restore(start);
    expect(countArrivals(makeGame, TRIPS, { game })).toBeGreaterThanOrEqual(0.99 * TRIPS);
  });

  it("a plan and a pilot both get from the start to the goal", () => {
    const [goal] = objectsOf(level, "goal");
    world.restore(start);
    const inputs = game.map.plan(hero, goal);
    expect(arrives(makeGame(), inputs, goal)).toBe(true);
    expect(fly(world, game.map.pilot(hero), goal, 2 * inputs.length)).toBeDefined();
  });
});
