import { expect, test } from "vitest";
import { gzippedSize } from "../support/bundle.js";

test("the entry point is under 15 kB, minified and gzipped", async () => {
  expect(await gzippedSize("abut/collision")).toBeLessThan(15_000);
});
