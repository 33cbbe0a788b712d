import { objectsOf } from "abut/levels";
import { expect, test } from "vitest";
import { startGame } from "./games.js";
import { controlsOf, replay } from "./recordings.js";

/** Counts whole turns made with the feet on the ground: up one side, overhead and down the other. */
function loopCounter(hero) {
  let [previous, turned] = [0, 0];
  const counter = { anticlockwise: 0, clockwise: 0 };
  counter.watch = () => {
    const change = hero.angle - previous;
    turned = hero.grounded ? turned + Math.atan2(Math.sin(change), Math.cos(change)) : 0;
    previous = hero.angle;
    if (Math.abs(turned) < 1.75 * Math.PI) return;
    counter[turned > 0 ? "clockwise" : "anticlockwise"]++;
    turned = 0;
  };
  return counter;
}

test("the recording rolls, goes right round all four loops and reaches the flag", async () => {
  const { game, hero } = await startGame("loop");
  const loops = loopCounter(hero);
  const used = new Set();
  let [fastestRoll, leapsFromWalls, wasOnWall] = [0, 0, false];
  replay("loop", game, () => {
    loops.watch();
    for (const thing of game.touched) used.add(thing.class);
    if (hero.rolling && hero.grounded) fastestRoll = Math.max(fastestRoll, hero.groundSpeed);
    if (wasOnWall && !hero.grounded && hero.velocityY < -5) leapsFromWalls++;
    wasOnWall = hero.grounded && Math.abs(Math.sin(hero.angle)) > 0.95;
  });
  expect(game.state.finished).toBe(true);
  expect(loops).toMatchObject({ anticlockwise: 4, clockwise: 0 });
  expect(leapsFromWalls, "flights out of the half-pipes").toBe(2);
  expect(fastestRoll).toBeGreaterThan(hero.options.topSpeed * 1.5);
  expect([...used].sort()).toEqual(["booster", "gem", "goal", "spring"]);
  expect(game.result).toBeLessThan(game.state.ticks);
});

test("each loop can also be run from right to left", async () => {
  const { game, hero, level } = await startGame("loop");
  const loops = loopCounter(hero);
  for (const top of objectsOf(level, "planeSwitcher").filter(
    ({ properties }) => properties.groundedOnly,
  )) {
    const radius = top.points[1].y;
    hero.setPosition(top.x + radius + 80, top.y + 2 * radius - hero.height);
    game.step(controlsOf(""));
    hero.groundSpeed = -11;
    for (let tick = 0; tick < 400 && hero.x > top.x - radius - 80; tick++) {
      game.step(controlsOf("L"));
      loops.watch();
    }
  }
  expect(loops).toMatchObject({ anticlockwise: 0, clockwise: 4 });
});

test("the clock waits for the first move", async () => {
  const { game } = await startGame("loop");
  for (const keys of ["", "J", "", "R", ""]) game.step(controlsOf(keys));
  expect(game.state.ticks).toBe(2);
});
