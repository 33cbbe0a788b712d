import { expect, test } from "vitest";
import { gzippedSize } from "../support/bundle.js";

test("the entry point does not grow beyond 23.5 kB, minified and gzipped", async () => {
  expect(await gzippedSize("abut/platformer")).toBeLessThan(23_500);
});
