// Loads one level and guesses at it, each for the first time in its process, as a game does.
import { guessMarkup } from "abut/levels";
import { readLevel } from "abut/node";
import { answer } from "../harness.js";

await answer(async ({ path, level: name }) => {
  const start = performance.now();
  const level = await readLevel(path, { level: name });
  const loaded = performance.now();
  guessMarkup(level);
  return { load: loaded - start, guess: performance.now() - loaded };
});
