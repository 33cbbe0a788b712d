import { readLevel } from "abut/node";
import { Game } from "../../../examples/horde/rules/game.ts";
import { root } from "../../../scripts/source-alias.js";
import { controlsOf } from "../platform/recordings.js";

/** The seed of the recorded night. */
export const SEED = 1;

export async function startNight(seed = SEED) {
  return new Game(await readLevel(`${root}examples/horde/public/horde.tmx`), seed);
}

/** Steps with a recording's keys, of which jump is the flare. */
export function press(game, keys) {
  const { moveX, moveY, jump } = controlsOf(keys);
  game.step({ moveX, moveY, flare: jump });
}
