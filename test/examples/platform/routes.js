// Run by record.js.
import { middleOf, objectsOf } from "../../../examples/common/platform/level-objects.ts";
import { startGame } from "./games.js";
import { writeRecording } from "./recordings.js";
import { playLeg } from "./search.js";

/** The x of the wall in Battery that is too high without a crate. */
const CRATE_STEP = 35 * 32;

/** Each gives the legs of a way through its game. The maps list their prizes in a playable order. */
const ROUTES = {
  *meadow({ level, game: { picnic } }) {
    for (const berry of objectsOf(level, "berry")) {
      yield { ...middleOf(berry), done: () => !picnic.berries.includes(berry) };
    }
    yield { ...middleOf(objectsOf(level, "goal")[0]), done: () => picnic.atBasket };
  },

  *battery({ level, game, hero }) {
    const [crate] = game.crates.values();
    const [lever] = objectsOf(level, "lever");
    const used = (thing) => !game.things.get(thing).active;
    const broken = () => game.state.health === 0;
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
      if (thing.x > lever.x)
        yield { ...middleOf(lever), failed: () => hero.wet, done: () => used(lever) };
      const { health } = game.state;
      const submerged = game.world.terrain.has(thing.x, thing.y, { material: "water" });
      const failed = submerged || hero.wet ? broken : () => game.state.health < health || hero.wet;
      yield { ...middleOf(thing), failed, done: () => used(thing) };
    }
  },

  *loop({ level, game, hero }) {
    const stumbled = () => game.state.dazedUntil > 0;
    const goal = objectsOf(level, "goal")[0];
    const overLoops = objectsOf(level, "planeSwitcher").filter(
      ({ properties }) => properties.groundedOnly,
    );
    const [first, ...rest] = overLoops;
    const run = (x, moves) => ({ x, moves, failed: stumbled, done: () => hero.x > x });
    yield run(first.x - 600, ["R"]);
    yield run(first.x - 400, ["D"]);
    for (const { x } of [first, ...rest]) {
      yield run(x - 260, ["R", "RJ"]);
      yield run(x + 220, ["R"]);
    }
    yield { ...run(goal.x, ["R", "RJ"]), done: () => game.state.finished };
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROUTES)) {
  const started = await startGame(name);
  const ticks = [];
  for (const leg of ROUTES[name](started)) {
    if (!leg.done()) ticks.push(...playLeg(started.game, started.hero, leg));
  }
  writeRecording(name, ticks);
  console.log(`${name}: ${ticks.length} ticks`);
}
