import { playerOptions, toPlatformWorld } from "abut/levels";
import { expect, test } from "vitest";
import { readMap, startGame } from "./games.js";
import { replay } from "./recordings.js";

test("the recording picks every berry and ends at the basket, by slope, ladder and pond", async () => {
  const { game, hero } = await startGame("meadow");
  const seen = new Set();
  replay("meadow", game, () => {
    if (hero.climbing) seen.add("ladder");
    if (hero.wet) seen.add("pond");
    if (hero.grounded && hero.angle !== 0) seen.add("slope");
    if (hero.grounded && !game.world.overlapsSolid(hero.x, hero.y + 1, hero.width, hero.height)) {
      seen.add("one-way");
    }
  });
  expect(game.picnic.score).toBe("30 / 30");
  expect(game.arrivals).toBe(1);
  expect([...seen].sort()).toEqual(["ladder", "one-way", "pond", "slope"]);
});

test("the viewer's own character starts on the ground and crosses the whole map", async () => {
  const level = await readMap("meadow");
  const world = toPlatformWorld(level);
  const hero = world.addCharacter(playerOptions(level, world));
  expect(hero.grounded).toBe(true);
  for (let tick = 0; tick < 4000; tick++) {
    // It leaps at whatever is in its way, unless there is a ladder.
    const ladder = world.terrain.has(hero.x + hero.width / 2, hero.y + hero.height - 1, {
      material: "ladder",
    });
    hero.input.moveX = 1;
    hero.input.moveY = ladder && hero.blocked.right ? -1 : 0;
    hero.input.jump = !ladder && (hero.grounded ? hero.pushing && tick % 2 === 0 : hero.input.jump);
    world.step();
  }
  expect(hero.x + hero.width).toBe(level.bounds.width);
});
