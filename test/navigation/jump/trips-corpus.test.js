import { join } from "node:path";
import { guessMarkup } from "abut/levels";
import { readLevel } from "abut/node";
import { expect, it } from "vitest";
import { corpusFolder, describeWith, superTuxFolder } from "../../support/corpus.js";
import { CORPUS_LEVELS, countArrivals, playing, SUPERTUX_LEVEL } from "./trips.js";

/** Set JUMP_TRIPS for a larger sample. */
const TRIPS = Number(process.env.JUMP_TRIPS ?? 25);

async function expectArrivals(file) {
  const level = await readLevel(file);
  const arrived = countArrivals(playing(level, guessMarkup(level)), TRIPS);
  expect(arrived).toBeGreaterThanOrEqual(0.99 * TRIPS);
}

describeWith([corpusFolder], "planned trips in other people's levels", () => {
  it.each(CORPUS_LEVELS)("arrive in %s", (name) => expectArrivals(join(corpusFolder, name)));
});

describeWith([superTuxFolder], "planned trips in SuperTux", () => {
  it("arrive in its first level", () => expectArrivals(join(superTuxFolder, SUPERTUX_LEVEL)));
});
