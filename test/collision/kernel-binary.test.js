import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compileKernel, KERNEL_MODULE } from "../../scripts/compile-kernel.js";

it("holds the kernel that its source compiles to", async () => {
  const isCurrent = readFileSync(KERNEL_MODULE, "utf8") === (await compileKernel());
  expect(isCurrent, 'Run "node scripts/compile-kernel.js", and commit the result.').toBe(true);
});
