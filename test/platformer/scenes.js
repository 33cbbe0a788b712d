// The conventions of the test scenes: a 512 px wide world, a floor at y = 200, a 12 x 24 hero.
import { Mask } from "abut";
import { PlatformWorld, Terrain } from "abut/platformer";

export const box = (x, y, width, height, material) => ({ x, y, width, height, material });
export const FLOOR = box(0, 200, 512, 16);
/** 45° ramps over 100 <= x < 164, which rise and fall to the right. */
export const UP = { x: 100, y: 136, mask: Mask.from(64, 64, (x, y) => y >= 63 - x) };
export const DOWN = { x: 100, y: 136, mask: Mask.from(64, 64, (x, y) => y >= x) };

export function makeWorld(areas, extent = {}) {
  const terrain = new Terrain({ width: 512, height: 512, ...extent });
  for (const area of areas) terrain.fill(area);
  return new PlatformWorld({ terrain });
}

/** A world and a hero that is steered by input. */
export function scene(areas, x, y, options = {}, extent = {}) {
  const world = makeWorld(areas, extent);
  return { world, hero: world.addCharacter({ x, y, ...options }) };
}

/** The same, with speeds set directly and no corner nudge. */
export function driven(areas, x, y, options = {}, extent = {}) {
  return scene(areas, x, y, { steering: "velocity", cornerNudge: 0, ...options }, extent);
}

/** Steps, calling `before` ahead of each step and `after` behind it with the tick, from 1. */
export function run(world, ticks, before, after) {
  for (let tick = 1; tick <= ticks; tick++) {
    before?.(tick);
    world.step();
    after?.(tick);
  }
}

/** Steps until `done`, and returns how many steps that took. */
export function runUntil(world, done, limit = 5000) {
  for (let ticks = 1; ticks <= limit; ticks++) {
    world.step();
    if (done()) return ticks;
  }
  throw new Error(`Not done within ${limit} ticks.`);
}

/** Collects an event as `[tick, ...the arguments after the character]`. */
export function record(world, event) {
  const seen = [];
  world.on(event, (_, ...details) => seen.push([world.tick, ...details]));
  return seen;
}

export const at = ({ x, y }) => [x, y];

export function addCrate(world, x, y) {
  return world.addCharacter({ x, y, width: 16, height: 16, solid: true, pushable: true });
}

/** The different values that `read` gives over some ticks. */
export function valuesOver(world, ticks, read) {
  const values = new Set();
  run(world, ticks, undefined, () => values.add(read()));
  return [...values];
}

/** For `run`: keeps a driven hero's x speed. */
export const runAt = (hero, speed) => () => {
  hero.velocityX = speed;
};

/** Steps with a button down, and leaves it held. */
export function press(world, hero, button) {
  hero.input[button] = true;
  world.step();
}

/** Releases a button for one step, and presses it in the next. */
export function pressAgain(world, hero, button) {
  hero.input[button] = false;
  world.step();
  press(world, hero, button);
}
