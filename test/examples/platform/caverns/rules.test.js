import { expect, test } from "vitest";
import { Game } from "../../../../examples/caverns/rules/game.ts";
import { newProgress } from "../../../../examples/caverns/rules/progress.ts";
import { readRecording } from "../recordings.js";
import { CELL, cellOf, holdUntil, map, standAt, step, thingsIn } from "./caves.js";

const wait = (game, ticks) => holdUntil(game, "", () => false, ticks);
const houndsOf = (game) => game.enemies.all.filter(({ kind }) => kind === "Hound");

test("the recording goes through every room, uses each ability, and ends the game", () => {
  const game = new Game(map);
  const seen = new Set();
  for (const event of ["airJump", "wallJump", "dash"]) game.world.on(event, () => seen.add(event));
  for (const keys of readRecording("caverns")) {
    step(game, keys);
    for (const { kind } of game.happenings) seen.add(kind);
    if (houndsOf(game).some(({ isChasing }) => isChasing)) seen.add("chase");
  }
  expect(game.finished).toBe(true);
  expect(game.progress.abilities).toEqual(["doubleJump", "wallJump", "dash"]);
  expect(game.progress.visited).toHaveLength(map.levels.length);
  const expected = ["airJump", "wallJump", "dash", "crumble", "defeat", "chase", "gem"];
  expect([...seen]).toEqual(expect.arrayContaining(expected));
});

test("one shot brings down a wall of cracked blocks, and none of the rock round it", () => {
  const game = new Game(map);
  const { terrain } = game.world;
  const before = terrain.count();
  standAt(game, cellOf(game, "Cave_Mouth", 23, 12));
  expect(holdUntil(game, "R", () => game.room.name !== "Cave_Mouth", 90)).toBe(false);
  step(game, "X");
  expect(holdUntil(game, "R", () => game.room.name !== "Cave_Mouth", 90)).toBe(true);
  expect(before - terrain.count()).toBe(6 * CELL * CELL);
});

test("a hound climbs the platforms to a hero that it has scented, and goes home when that has left", () => {
  const game = new Game(map);
  const hound = houndsOf(game).find(
    ({ home }) => home.x === cellOf(game, "Hall_of_Hounds", 22, 13).x,
  );
  for (const other of houndsOf(game)) if (other !== hound) game.world.remove(other.body);
  wait(game, 300); // for the hounds' maps
  standAt(game, cellOf(game, "Hall_of_Hounds", 13, 13));
  expect(holdUntil(game, "", () => hound.isChasing, 5)).toBe(true);

  standAt(game, cellOf(game, "Hall_of_Hounds", 22, 4));
  expect(holdUntil(game, "", () => game.health < game.hearts)).toBe(true);
  expect(hound.home.y - hound.body.y).toBeGreaterThan(7 * CELL);

  standAt(game, cellOf(game, "Crossroads", 15, 13));
  wait(game, 400);
  expect(hound.isChasing).toBe(false);
  expect(game.world.overlapping(hound.home)).toContain(hound.body);
});

test("lava costs a heart and puts the hero back on the near shore, even while it is shielded", () => {
  const game = new Game(map);
  const shore = cellOf(game, "Lava_Crossing", 9, 12);
  standAt(game, shore);
  for (const _ of ["unshielded", "shielded"]) {
    expect(holdUntil(game, "R", () => game.away > 0)).toBe(true);
    holdUntil(game, "R", () => game.away === 0);
    expect(Math.abs(game.hero.x - shore.x)).toBeLessThan(CELL);
    expect(game.health).toBe(game.hearts - 1);
  }
});

test("the last heart lost, the hero wakes at its checkpoint with all it found, and the beasts are back", () => {
  const game = new Game(map);
  const beasts = game.enemies.all.length;
  const [checkpoint] = thingsIn(game, "Crossroads", "Checkpoint");
  standAt(game, thingsIn(game, "Cave_Mouth", "Gem")[0]);
  standAt(game, checkpoint);
  standAt(game, cellOf(game, "Mossy_Gallery", 11, 12));
  expect(holdUntil(game, "X", () => game.enemies.all.length < beasts)).toBe(true);

  standAt(game, cellOf(game, "Hall_of_Hounds", 18, 13));
  expect(holdUntil(game, "", () => game.health === 0, 2000)).toBe(true);
  holdUntil(game, "", () => game.away === 0);
  expect(game.world.overlapping(checkpoint)).toContain(game.hero);
  expect(game.health).toBe(game.hearts);
  expect(game.count("Gem").found).toBeGreaterThan(0);
  expect(game.enemies.all).toHaveLength(beasts);
});

test("a dash goes through a beast unharmed", () => {
  const game = new Game(map, { ...newProgress(), abilities: ["dash"] });
  const beasts = game.enemies.all.length;
  standAt(game, cellOf(game, "Mossy_Gallery", 12, 12));
  holdUntil(game, "RC", () => false, 16);
  expect([game.enemies.all.length, game.health]).toEqual([beasts - 1, game.hearts]);
});
