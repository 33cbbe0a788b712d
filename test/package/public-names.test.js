import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { listFile, publicNames } from "../../scripts/public-names.js";

it("offers just the names in public-names.txt", () => {
  expect(publicNames()).toEqual(readFileSync(listFile, "utf8").trim().split("\n"));
});
