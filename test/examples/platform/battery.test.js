import { objectsOf } from "abut/levels";
import { expect, test } from "vitest";
import { FULL_HEALTH } from "../../../examples/battery/game.ts";
import { Timeline } from "../../../examples/battery/timeline.ts";
import { middleOf } from "../../../examples/common/platform/level-objects.ts";
import { uprightPose } from "../../../examples/common/platform/upright.ts";
import { startGame } from "./games.js";
import { controlsOf, readRecording, replay } from "./recordings.js";

const TILE = 32;

/** Steps with no keys held until something is so, and says whether it came to be. */
function waitUntil(game, isSo, mostTicks = 1200) {
  for (let tick = 0; tick < mostTicks && !isSo(); tick++) game.step(controlsOf(""));
  return isSo();
}

test("the recording brings every battery to the goal, and is carried by each kind of machine", async () => {
  const { game, hero } = await startGame("battery");
  const [crate] = game.crates.values();
  const crateStart = crate.x;
  const carriers = new Set();
  const happened = new Set();
  let swam = false;
  replay("battery", game, () => {
    const { riding } = hero;
    const moving = riding && (riding.x !== riding.previousX || riding.y !== riding.previousY);
    if (riding?.data && (moving || riding.options.beltSpeed)) carriers.add(riding.data.class);
    for (const { kind } of game.happenings) happened.add(kind);
    swam ||= hero.wet;
  });
  expect(game.state.finished).toBe(true);
  expect(game.batteries).toEqual({ found: 30, total: 30 });
  expect([...carriers].sort()).toEqual(["conveyor", "elevator", "float"]);
  expect([...happened]).toEqual(expect.arrayContaining(["stomp", "lever", "checkpoint"]));
  expect(happened).not.toContain("broken");
  expect(swam).toBe(true);
  expect(crate.x).toBeGreaterThan(crateStart);
});

test("rewinding takes back both worlds and the game's state, and the same keys then do the same", async () => {
  const { game } = await startGame("battery");
  const timeline = new Timeline(game);
  const ticks = readRecording("battery").slice(0, 1000);
  const play = () => {
    for (const keys of ticks) timeline.advance(controlsOf(keys));
  };
  const before = game.save();
  play();
  const after = game.save();
  expect(game.batteries.found).toBeGreaterThan(5);
  expect(game.crawlers[0].active).toBe(false);
  expect(after.state.checkpoint).not.toEqual(before.state.checkpoint);

  for (const _ of ticks) timeline.rewind();
  expect(game.save()).toEqual(before);
  expect(game.batteries.found).toBe(0);
  expect(game.crawlers[0].active).toBe(true);
  play();
  expect(game.save()).toEqual(after);
});

test.each([
  ["coolant", 105, 14],
  ["a press", 79.7, 9.8],
])(
  "%s breaks the robot, which comes back mended at its last checkpoint",
  async (_, column, row) => {
    const { game, hero, level } = await startGame("battery");
    const [checkpoint] = objectsOf(level, "checkpoint");
    hero.setPosition(checkpoint.x, checkpoint.y);
    game.step(controlsOf(""));
    hero.setPosition(column * TILE, row * TILE);
    expect(waitUntil(game, () => game.state.health === 0)).toBe(true);
    expect(waitUntil(game, () => game.state.health === FULL_HEALTH)).toBe(true);
    expect(hero.active).toBe(true);
    expect(middleOf(hero).x).toBe(middleOf(checkpoint).x);
  },
);

test("a crawler that walks into the robot takes one point of health and lives", async () => {
  const { game, hero } = await startGame("battery");
  const [crawler] = game.crawlers;
  hero.setPosition(crawler.x - 50, crawler.y - 20);
  expect(waitUntil(game, () => game.state.health < FULL_HEALTH)).toBe(true);
  waitUntil(game, () => false, 30);
  expect(game.state.health).toBe(FULL_HEALTH - 1);
  expect(crawler.active).toBe(true);
});

test("crawlers turn at drops", async () => {
  const { game } = await startGame("battery");
  game.step(controlsOf(""));
  waitUntil(game, () => game.crawlers.every((crawler) => crawler.grounded));
  expect(waitUntil(game, () => game.crawlers.some((crawler) => !crawler.grounded), 3000)).toBe(
    false,
  );
});

test("the robot teeters, facing the drop, when one foot is over it", async () => {
  const { game, hero } = await startGame("battery");
  hero.setPosition(35 * TILE - 12, 23 * TILE - hero.height);
  game.step(controlsOf(""));
  expect(uprightPose(hero, 0)).toMatchObject({ name: "teeter", facing: -1 });
});
