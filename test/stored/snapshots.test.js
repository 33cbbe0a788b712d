import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { platformGame, topDownGame } from "./games.js";

const read = (name) => readFileSync(new URL(name, import.meta.url));

test("a stored platform snapshot of version 2 restores its abilities, shots, tiles and pilots", async () => {
  const { world, editor, hero, chaser, pilot, step } = await platformGame();
  expect(editor.at(88, 88)).toHaveLength(1);
  world.restore(read("platform-2-tiles-1-pilots-1.bin"));
  expect([world.tick, hero.dashing, hero.airJumpsLeft]).toEqual([12, true, 0]);
  expect([editor.at(88, 88), world.isSolid(88, 88)]).toEqual([[], false]);
  expect(world.triggers.map(({ width }) => width)).toEqual([100]);
  expect(world.projectiles.map(({ x }) => x)).toEqual([16]);
  expect(pilot.goal).toEqual({ x: 4, y: 120, width: 4, height: 4 });
  for (let tick = 0; tick < 200; tick++) step();
  expect([chaser.x < 8, world.projectiles]).toEqual([true, []]);
});

test("a stored collision snapshot restores its edited tiles", async () => {
  const { world, editor, hero } = await topDownGame();
  world.restore(read("collision-1-tiles-1.bin"));
  expect([hero.x, editor.at(104, 24)]).toEqual([70, []]);
  expect(world.move(hero, 70, 0).hits).toEqual([]);
});
