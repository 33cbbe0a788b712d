// Run by record.js.

import { objectsOf } from "abut/levels";
import { FULL_HEALTH } from "../../../examples/battery/game.ts";
import { middleOf } from "../../../examples/common/platform/level-objects.ts";
import { startGame } from "./games.js";
import { writeRecording } from "./recordings.js";
import { playLeg } from "./search.js";

const TILE = 32;
/** The x of the wall in Battery that is too high without a crate. */
const CRATE_STEP = 35 * TILE;

/** The legs of a way through each game. The maps list their prizes in a playable order. */
const ROUTES = {
  *meadow({ level, game: { picnic, world }, hero }) {
    for (const berry of objectsOf(level, "berry")) {
      yield { ...middleOf(berry), done: () => !picnic.berries.includes(berry) };
    }
    const [goal] = objectsOf(level, "goal");
    yield {
      ...middleOf(goal),
      done: () => world.overlapping(hero).some(({ data }) => data === goal),
    };
  },

  *battery({ level, game, hero }) {
    const [crate] = game.crates.values();
    const [lever] = objectsOf(level, "lever");
    const used = (thing) => !game.things.get(thing).active;
    const broken = () => game.state.health === 0;
    const [crawler] = game.crawlers;
    yield {
      ...middleOf(crawler),
      moves: ["R", "RJ", ""],
      failed: () => game.state.health < FULL_HEALTH,
      done: () => !crawler.active,
    };
    for (const thing of [...objectsOf(level, "battery"), ...objectsOf(level, "goal")]) {
      if (thing.x > crate.x && crate.x + crate.width < CRATE_STEP) {
        yield { x: crate.x - 20, y: crate.y, done: () => hero.x < crate.x && hero.grounded };
        yield {
          x: CRATE_STEP,
          y: crate.y,
          moves: ["R"],
          done: () => crate.x + crate.width === CRATE_STEP,
        };
      }
      if (thing.x > lever.x) {
        yield { ...middleOf(lever), failed: () => hero.wet, done: () => used(lever) };
      }
      const lift = game.world.solids.find(
        ({ options, x, width }) => options.oneWay && x < thing.x && thing.x < x + width,
      );
      if (lift) yield* ride(lift, hero, thing.y + thing.height - hero.height / 2);
      const { health } = game.state;
      const submerged = game.world.terrain.has(thing.x, thing.y, { material: "water" });
      const failed = submerged || hero.wet ? broken : () => game.state.health < health || hero.wet;
      yield { ...middleOf(thing), failed, done: () => used(thing) };
    }
  },

  *loop({ game, hero }) {
    const failed = () => game.state.dazedUntil > 0;
    // Jumps are allowed only near thorns, or the search would leap the half-pipes.
    for (const [column, ...moves] of [
      [30, "R"],
      [36, "D"],
      [96, "R"],
      [124, "R", "RJ"],
      [352, "R"],
    ]) {
      yield { x: column * TILE, moves, failed, done: () => hero.x > column * TILE };
    }
    yield {
      x: game.world.terrain.width,
      moves: ["R", "RJ"],
      failed,
      done: () => game.state.finished,
    };
  },
};

/** Waits for a lift and rides it to above `y`, since a search is slow to think of waiting. */
function* ride(lift, hero, y) {
  const [bottom] = lift.options.path;
  const edge = { x: bottom.x - 40, y: bottom.y - hero.height / 2 };
  yield { ...edge, done: () => hero.velocityX === 0 && Math.abs(middleOf(hero).x - edge.x) < 16 };
  yield { ...edge, moves: [""], done: () => lift.y === bottom.y && lift.previousY < lift.y };
  yield { ...edge, moves: ["R"], done: () => hero.x > lift.x + 12 };
  yield { ...edge, moves: [""], done: () => hero.y < y };
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROUTES)) {
  const started = await startGame(name);
  const ticks = [];
  for (const leg of ROUTES[name](started)) {
    if (!leg.done()) ticks.push(...playLeg(started.game, started.hero, leg));
  }
  writeRecording(name, ticks);
  console.log(`${name}: ${ticks.length} ticks`);
}
