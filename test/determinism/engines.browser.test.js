import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { findBun } from "../../scripts/find-bun.js";
import { bundle } from "../support/bundle.js";
import { browser } from "../support/shared-browser.js";
import * as runs from "./recorded-runs.js";

const runsUrl = new URL("./recorded-runs.js", import.meta.url);
const hash = (text) => createHash("sha256").update(text).digest("hex");

it("has one recorded collision run for both kernels", () => {
  expect(hash(runs.collisionInJavaScript())).toBe(hash(runs.collision()));
});

describe.each(Object.entries(runs))("the recorded %s run", (name, run) => {
  const inNode = hash(run());

  it("has the same hash in Bun, whose engine is Safari's and not V8", async () => {
    const bun = findBun();
    if (!bun) throw new Error('Bun is not installed. Run "node scripts/install.js --test".');
    const { code } = await bundle(`
      import { ${name} } from ${JSON.stringify(fileURLToPath(runsUrl))};
      await Bun.write(Bun.stdout, ${name}());`);
    const env = { ...process.env, DO_NOT_TRACK: "1" };
    const printed = execFileSync(bun, ["run", "-"], { input: code, env, maxBuffer: Infinity });
    expect(hash(printed)).toBe(inNode);
  });

  it("has the same hash in Chromium", async () => {
    const { call, errors } = await browser.openModule(runsUrl);
    expect([hash(await call(name)), errors]).toEqual([inNode, []]);
  });
});
