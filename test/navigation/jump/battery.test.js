import { objectsOf, TileEditor } from "abut/levels";
import { JumpMap } from "abut/navigation";
import { readLevel } from "abut/node";
import { describe, expect, it } from "vitest";
import { root } from "../../../scripts/source-alias.js";
import { arrives, countArrivals, fly, playingBattery } from "./trips.js";

/** Set JUMP_TRIPS for a larger sample. */
const TRIPS = Number(process.env.JUMP_TRIPS ?? 25);

const FILE = `${root}examples/battery/public/battery.tmx`;

const level = await readLevel(FILE);
const makeGame = playingBattery(level);
const { world, hero } = makeGame();
const start = world.snapshot();
const game = { world, hero, map: new JumpMap(world, hero) };

describe("in Battery, with its belts, lifts, crushers and floats,", () => {
  it("planned trips arrive on a new world", () => {
    world.restore(start);
    expect(countArrivals(makeGame, TRIPS, { game })).toBeGreaterThanOrEqual(0.99 * TRIPS);
  });

  it("a snapshot holds both a pilot's goal and edited tiles", async () => {
    const edited = await readLevel(FILE);
    const { world, hero } = playingBattery(edited)();
    const editor = new TileEditor(edited, world);
    const pilot = new JumpMap(world, hero, { budget: 0 }).pilot(hero);
    const under = () => editor.at(hero.x, hero.y + hero.height);
    const [{ layer, column, row, tile }] = under();
    const { length } = under();
    editor.set(layer, column, row, null);
    pilot.goal = hero.bounds;
    const saved = world.snapshot();
    editor.set(layer, column, row, tile);
    pilot.goal = undefined;
    world.restore(saved);
    expect(under()).toHaveLength(length - 1);
    expect(pilot.goal).toEqual(hero.bounds);
  });

  it("a plan and a pilot both get from the start to the goal", () => {
    const [goal] = objectsOf(level, "goal");
    world.restore(start);
    const inputs = game.map.plan(hero, goal);
    expect(arrives(makeGame(), inputs, goal)).toBe(true);
    expect(fly(world, game.map.pilot(hero), goal, 2 * inputs.length)).toBeDefined();
  });
});
