import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { describe, expect, it } from "vitest";
import { root } from "../../scripts/source-alias.js";
import { bundle } from "../support/bundle.js";

const WORLDS = ["collision", "platformer", "iso"];
const LEVELS = ["levels", ...WORLDS, "core"];
const BROWSER = ["render", "runtime", ...LEVELS];
/** The folders and packages that each folder may import. */
const ALLOWED = {
  core: [],
  collision: ["core"],
  platformer: ["core"],
  iso: ["core"],
  runtime: ["core"],
  levels: [...LEVELS, "@rgrove/parse-xml", "fflate", "fzstd", "valibot"],
  render: [...LEVELS, "twgl.js"],
  node: [...LEVELS, "node:", "@napi-rs/canvas"],
  pixi: [...BROWSER, "pixi.js"],
  phaser: [...BROWSER, "phaser"],
  // It shares with the command line only the description of what the server sends.
  viewer: [...BROWSER, "cli", "lil-gui"],
  cli: [...BROWSER, "node", "node:", "commander", "@napi-rs/canvas"],
};

function sourcesIn(folder) {
  return readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(root, folder, name));
}

function importsOf(file) {
  const pattern = /(?:\bfrom |^import |\bimport\()"([^"]+)"[;)]/gm;
  const found = readFileSync(file, "utf8").matchAll(pattern);
  return [...found].map(([, name]) => name);
}

/** The folder of src/, or the package, that an import names. */
function targetOf(file, name) {
  if (name.startsWith("."))
    return relative(join(root, "src"), join(dirname(file), name)).split(sep)[0];
  if (name === "abut") return "core";
  return name.replace(/^abut\//, "").replace(/^node:.*/, "node:");
}

describe("the layout", () => {
  it("has a rule for every folder", () => {
    expect(readdirSync(join(root, "src")).sort()).toEqual(Object.keys(ALLOWED).sort());
  });

  it.each(Object.entries(ALLOWED))("lets %s import only what is below it", (folder, allowed) => {
    const targets = sourcesIn(`src/${folder}`).flatMap((file) =>
      importsOf(file).map((name) => targetOf(file, name)),
    );
    expect(targets).toContain(folder);
    expect(targets.filter((target) => ![folder, ...allowed].includes(target))).toEqual([]);
  });

  it("lets examples reach the library only through its entry points", () => {
    const names = sourcesIn("examples").flatMap(importsOf);
    expect(names).toContain("abut/iso");
    expect(names.filter((name) => name.includes("/src/"))).toEqual([]);
  });

  it.each(["collision", "platformer", "core"])(
    "keeps %s to arithmetic that every engine rounds alike",
    (folder) => {
      const inexact = /Math\.(a?(sin|cos|tan)h?|atan2|hypot|pow|exp\w*|log\w*|cbrt|random)\(/;
      const files = sourcesIn(`src/${folder}`);
      expect(files.filter((file) => inexact.test(readFileSync(file, "utf8")))).toEqual([]);
    },
  );

  it.each(WORLDS)("bundles abut/%s with nothing but the core", async (world) => {
    const { files } = await bundle(`export * from "abut/${world}";`);
    const folders = new Set(files.map((file) => file.split("/").slice(0, 2).join("/")));
    expect([...folders].sort()).toEqual(["<stdin>", `src/${world}`, "src/core"].sort());
  });
});
