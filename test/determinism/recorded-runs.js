// The recorded run of each deterministic world, as one text that any engine can print.
import { play, playAsCrowd, startGame } from "../collision/support/replay.js";
import { actionRun } from "../platformer/action-replay.js";
import { finalBytes } from "../platformer/replay.js";

const COLLISION_TICKS = 60;

function collisionOn(kernel) {
  const world = startGame({ kernel });
  if (world.kernel !== kernel) throw new Error(`The ${kernel} kernel did not load.`);
  const eventsAndHits = play(world, COLLISION_TICKS);
  const placesAndSights = playAsCrowd(world, COLLISION_TICKS);
  return JSON.stringify([eventsAndHits, placesAndSights, [...world.snapshot()]]);
}

export function collision() {
  return collisionOn("wasm");
}

export function collisionInJavaScript() {
  return collisionOn("javascript");
}

export function platformer() {
  return JSON.stringify(finalBytes());
}

export function platformerAction() {
  return JSON.stringify(actionRun());
}
