// A recording is words such as `RJ16`: the keys that are held, and for how many ticks.
import { readFileSync, writeFileSync } from "node:fs";

const fileOf = (name) => new URL(`recordings/${name}.txt`, import.meta.url);

/** `keys` has a letter for each of left, right, up, down and jump that is held. */
export function controlsOf(keys) {
  const held = (key) => Number(keys.includes(key));
  return { moveX: held("R") - held("L"), moveY: held("D") - held("U"), jump: keys.includes("J") };
}

/** The keys held on each tick. */
export function readRecording(name) {
  const words = readFileSync(fileOf(name), "utf8").matchAll(/([A-Z]*)(\d+)/g);
  return [...words].flatMap(([, keys, ticks]) => new Array(Number(ticks)).fill(keys));
}

export function writeRecording(name, ticks) {
  const runs = [];
  for (const keys of ticks) {
    if (runs.at(-1)?.keys === keys) runs.at(-1).count++;
    else runs.push({ keys, count: 1 });
  }
  const words = runs.map(
    ({ keys, count }, index) => keys + count + (index % 20 === 19 ? "\n" : " "),
  );
  writeFileSync(fileOf(name), `${words.join("").trim()}\n`);
}

/** Plays a game's recording, and calls `watch` after each tick. */
export function replay(name, game, watch = () => {}) {
  for (const keys of readRecording(name)) {
    game.step(controlsOf(keys));
    watch();
  }
}
