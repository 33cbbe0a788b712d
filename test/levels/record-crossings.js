// Searches for inputs that cross each map of crossing.js, and writes them to crossings.json.
// After a change to movement: npx tsc && node test/levels/record-crossings.js
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { readLevel } from "abut/node";
import { corpusFolder } from "../support/corpus.js";
import { begin, crossings, press, replay } from "./crossing.js";

const MOVES = ["R", "L", "RJ", "LJ", "", "J", "U", "D"];
const TICKS = 6;

/** How good a state is, and whether a leg of the way can end in it. */
const goals = {
  left: (hero) => ({ score: -hero.x, ends: hero.grounded }),
  right: (hero) => ({ score: hero.x, ends: hero.grounded }),
  ladder: (hero, climbed) => ({ score: climbed, ends: climbed >= hero.height * 2 }),
};

/**
 * Best first over coarse states, until `patience` of them have brought no gain. Returns the best
 * node in which the leg can end.
 */
function search(game, from, goal, patience) {
  const { world, hero } = game;
  const cell = Math.max(8, hero.width / 2);
  const seen = new Set();
  let best = { ...from, climbed: 0, ends: false };
  const queue = [best];
  for (let idle = 0; queue.length > 0 && (idle < patience || !best.ends); idle++) {
    const node = queue.pop();
    for (const keys of MOVES) {
      world.restore(node.state);
      game.lost = false;
      const before = hero.y;
      for (let tick = 0; tick < TICKS; tick++) press(game, keys);
      const climbed = hero.climbing ? node.climbed + before - hero.y : 0;
      const place = [hero.x, hero.y, climbed].map((value) => Math.round(value / cell));
      const motion = [Math.sign(hero.velocityX), Math.round((hero.velocityY * 3) / cell)];
      const key = [place, motion, hero.grounded, hero.climbing, hero.input.jump].join();
      if (game.lost || seen.has(key)) continue;
      seen.add(key);
      const next = { state: world.snapshot(), keys, parent: node, climbed, ...goal(hero, climbed) };
      queue.splice(queue.findLastIndex(({ score }) => score < next.score) + 1, 0, next);
      if (next.ends && (!best.ends || next.score > best.score)) [best, idle] = [next, 0];
    }
  }
  return best;
}

function recordingOf(last) {
  const runs = [];
  for (let node = last; node.parent; node = node.parent) {
    if (runs[0]?.keys === node.keys) runs[0].ticks += TICKS;
    else runs.unshift({ keys: node.keys, ticks: TICKS });
  }
  return runs.map(({ keys, ticks }) => keys + ticks).join(" ");
}

function attempt(level, legs, patience) {
  const game = begin(level);
  let node = { state: game.world.snapshot() };
  for (const leg of legs) node = search(game, node, goals[leg], patience);
  const recording = recordingOf(node);
  return { recording, ...replay(level, recording) };
}

const recordings = {};
for (const [file, { climbs }] of Object.entries(crossings)) {
  const level = await readLevel(resolve(corpusFolder, file));
  const legs = climbs ? ["ladder", "right", "left"] : ["left", "right"];
  let best = attempt(level, legs, 500);
  if (best.share < 0.9) best = attempt(level, legs, 15_000);
  recordings[file] = best.recording;
  console.log(`${file}: ${Math.round(best.share * 100)} % of the ground`);
}
writeFileSync(
  new URL("crossings.json", import.meta.url),
  `${JSON.stringify(recordings, null, 2)}\n`,
);
