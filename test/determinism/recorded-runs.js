// The recorded run of each deterministic world, as one text that any engine can print.
import { play, startGame } from "../collision/support/replay.js";
import { finalBytes } from "../platformer/replay.js";

const COLLISION_TICKS = 60;

export function collision() {
  const world = startGame();
  const eventsAndHits = play(world, COLLISION_TICKS);
  return JSON.stringify([eventsAndHits, [...world.snapshot()]]);
}

export function platformer() {
  return JSON.stringify(finalBytes());
}
