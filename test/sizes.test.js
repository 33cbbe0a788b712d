import { expect, it } from "vitest";
import { bundle, gzippedSize } from "./support/bundle.js";

// These only catch accidents, such as a world that pulls in a library. They are no goals.
it.each([
  ["abut/collision", 40_000],
  ["abut/platformer", 45_000],
  ["abut/iso", 21_000],
])("%s is under %i bytes, minified and gzipped", async (entryPoint, most) => {
  expect(await gzippedSize(entryPoint)).toBeLessThan(most);
});

it("drawing a level does not bring the guess with it", async () => {
  const hasGuess = async (contents) =>
    (await bundle(contents)).code.includes("function guessMarkup");
  expect(await hasGuess('export { guessMarkup } from "abut/levels";')).toBe(true);
  expect(await hasGuess('export * from "abut/render";')).toBe(false);
});
