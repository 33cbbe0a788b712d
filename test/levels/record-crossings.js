// Searches for inputs that cross each map of crossing.js, and writes them to crossings.json.
// After a change to movement: npx tsc && node test/levels/record-crossings.js
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { readLevel } from "abut/node";
import { corpusFolder } from "../support/corpus.js";
import { begin, crossings, press, replay } from "./crossing.js";

const MOVES = ["R", "L", "RJ", "LJ", "", "J", "U", "D"];
const TICKS = 6;

const goals = {
  left: (hero) => (hero.grounded ? -hero.x : -Infinity),
  right: (hero) => (hero.grounded ? hero.x : -Infinity),
  // The top of a climb of at least two of its own heights.
  ladder: (hero, climbed) => (climbed >= hero.height * 2 ? 0 : -Infinity),
};

/** Breadth first over coarse states; returns the first node with the best score. */
function search(game, from, score) {
  const { world, hero } = game;
  const cell = Math.max(4, hero.width / 2);
  const seen = new Set();
  const queue = [{ ...from, climbed: 0 }];
  let best = { node: from, score: -Infinity };
  for (const node of queue) {
    for (const keys of MOVES) {
      world.restore(node.state);
      game.lost = false;
      const before = hero.y;
      for (let tick = 0; tick < TICKS; tick++) press(game, keys);
      const climbed = hero.climbing ? node.climbed + before - hero.y : 0;
      const place = [hero.x, hero.y, hero.velocityX * 6, hero.velocityY * 3, climbed];
      const key = [
        ...place.map((value) => Math.round(value / cell)),
        hero.grounded,
        hero.climbing,
        hero.input.jump,
      ].join();
      if (game.lost || seen.has(key)) continue;
      seen.add(key);
      const next = { state: world.snapshot(), keys, parent: node, climbed };
      queue.push(next);
      if (score(hero, climbed) > best.score) best = { node: next, score: score(hero, climbed) };
    }
  }
  return best.node;
}

function recordingOf(last) {
  const runs = [];
  for (let node = last; node.parent; node = node.parent) {
    if (runs[0]?.keys === node.keys) runs[0].ticks += TICKS;
    else runs.unshift({ keys: node.keys, ticks: TICKS });
  }
  return runs.map(({ keys, ticks }) => keys + ticks).join(" ");
}

const recordings = {};
for (const [file, { climbs }] of Object.entries(crossings)) {
  const level = await readLevel(resolve(corpusFolder, file));
  const attempts = [
    ["left", "right"],
    ["right", "left"],
  ].map((legs) => {
    const game = begin(level);
    let node = { state: game.world.snapshot() };
    for (const leg of climbs ? ["ladder", ...legs] : legs) node = search(game, node, goals[leg]);
    const recording = recordingOf(node);
    return { recording, ...replay(level, recording) };
  });
  const { recording, ...result } = attempts.sort((a, b) => b.share - a.share)[0];
  recordings[file] = recording;
  console.log(file, result);
}
writeFileSync(
  new URL("crossings.json", import.meta.url),
  `${JSON.stringify(recordings, null, 2)}\n`,
);
