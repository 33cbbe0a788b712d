// What kernel.browser.test.js runs in a page.
import { play, startGame } from "./replay.js";

export function playGame() {
  const world = startGame();
  const run = JSON.stringify([play(world, 10), [...world.snapshot()]]);
  return { kernels: [world.kernel, startGame().kernel], run };
}
