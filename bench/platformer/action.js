// Runs the scenes with projectiles and triggers, in turns within one process.
import { seededRandom } from "../../test/support/random.js";
import { allocationPerCall, answer, median, timePerCall } from "../harness.js";
import { setUp } from "./abut.js";
import { COLUMNS, GRAVITY, makeColumns, makeStarts, ROWS, RUNNERS, TILE } from "./level.js";

const ROUNDS = 7;
/** The runners that stay in the scenes of projectiles, as their targets. */
const TARGETS = 20;
const COINS = 200;
const FAR_COINS = 10_000;

/** As many bouncing fireballs as there were runners. They pierce, so that none is ever lost. */
function withProjectiles() {
  const { world } = setUp({});
  for (const runner of world.characters.slice(TARGETS)) world.remove(runner);
  const targets = world.characters;
  for (const { x, y, way } of makeStarts(makeColumns())) {
    world.addProjectile({ x, y, velocityX: 3 * way, gravity: GRAVITY, bounce: 1, pierce: true });
  }
  const step = () => {
    for (let index = 0; index < targets.length; index++) {
      const target = targets[index];
      if (target.pushing) target.data = -target.data;
      target.velocityX = target.data * 3;
    }
    world.step();
  };
  return { step, world };
}

/** Coins among the runners, a sword in every hundredth hand, and more coins where nobody goes. */
function withTriggers(farCoins) {
  const { world, step } = setUp({});
  const random = seededRandom(5);
  const size = { width: 8, height: 8 };
  for (const { x, y } of makeStarts(makeColumns()).slice(0, COINS)) {
    world.addTrigger({ x, y: y + TILE, ...size });
  }
  for (const carrier of world.characters.filter(({ id }) => id % 100 === 0)) {
    world.addTrigger({ x: carrier.x + carrier.width, y: carrier.y, ...size, carrier });
  }
  for (let count = 0; count < farCoins; count++) {
    const x = COLUMNS * TILE + random.whole(TILE, 100_000);
    world.addTrigger({ x, y: random.whole(0, ROWS * TILE), ...size });
  }
  world.on("enter", () => {});
  return { step, world };
}

await answer(() => {
  const scenes = Object.entries({
    characters: setUp({}),
    projectiles: withProjectiles(),
    triggers: withTriggers(0),
    farTriggers: withTriggers(FAR_COINS),
  });
  for (const [, { step }] of scenes) timePerCall(step, { warmUp: 1200, duration: 0 });
  const times = scenes.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    scenes.forEach(([, { step }], index) => {
      times[index].push(timePerCall(step, { warmUp: 50, duration: 200 }));
    });
  }
  const results = scenes.map(([name, { step, world }], index) => {
    const bytes = median([0, 1, 2].map(() => allocationPerCall(step, 5)));
    return [name, { times: times[index], bytes, left: world.projectiles.length / RUNNERS }];
  });
  return Object.fromEntries(results);
});
