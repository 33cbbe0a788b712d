import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { describe, expect, it } from "vitest";
import { root } from "../scripts/source-alias.js";
import { bundle } from "./support/bundle.js";

const WORLDS = ["collision", "platformer", "iso"];
const LEVELS = ["levels", ...WORLDS, "core"];
const BROWSER = ["render", "runtime", ...LEVELS];
const FILE_PACKAGES = [
  ...["@exodus/bytes/encoding-browser.js", "@rgrove/parse-xml", "jsonc-parser", "valibot"],
  ...["adler-32", "crc-32", "fast-png", "fflate", "fzstd", "image-meta"],
];
/** The folders and packages that each folder may import. */
const ALLOWED = {
  core: [],
  collision: ["core"],
  platformer: ["core"],
  iso: ["core"],
  runtime: ["core"],
  levels: [...LEVELS, ...FILE_PACKAGES],
  navigation: LEVELS,
  render: [...LEVELS, "twgl.js"],
  node: [...LEVELS, "node:", "@napi-rs/canvas"],
  pixi: [...BROWSER, "pixi.js"],
  phaser: [...BROWSER, "phaser"],
  // It shares with the command line only the description of what the server sends.
  viewer: [...BROWSER, "navigation", "cli", "lil-gui"],
  cli: [
    ...BROWSER,
    "navigation",
    "node",
    "node:",
    "commander",
    "open",
    "sirv",
    "write-file-atomic",
    "@napi-rs/canvas",
  ],
};

/**
 * The rows within a package, lowest first. A row, which is a folder or a file, imports only itself
 * and rows before it. What is not listed is the package's top, and may import any row.
 */
const ROWS = {
  collision: [
    "geometry",
    "search",
    "store",
    "step",
    "kernel",
    "queries",
    "visibility",
    "crowd",
    "snapshot",
  ],
  iso: ["model", "store", "links", "cycles", "order", "queries", "events"],
  platformer: [
    "math",
    "terrain",
    "options",
    "state",
    "sensing",
    "movement",
    "abilities",
    "control.ts",
    "tick.ts",
    "handles",
    "snapshot",
  ],
  levels: [
    "model",
    "reading",
    "formats",
    "markup",
    "pixels",
    "worlds",
    "editing",
    "world-map",
    "guess",
    "playing",
  ],
};
const PACKAGES = Object.keys(ALLOWED);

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

/** The files of src/ that a file imports, types included. */
function filesImportedBy(file) {
  return importsOf(file)
    .filter((name) => name.startsWith(".") && name.endsWith(".ts"))
    .map((name) => join(dirname(file), name));
}

/** Each import that leaves a file of a package, as the two paths from src/, split at folders. */
function linksFrom(folder) {
  const partsOf = (file) => relative(join(root, "src"), file).split(sep);
  return sourcesIn(`src/${folder}`).flatMap((file) =>
    filesImportedBy(file).map((target) => ({ from: partsOf(file), to: partsOf(target) })),
  );
}

const describeLink = ({ from, to }) => `${from.join("/")} imports ${to.join("/")}`;

/** A circle of imports that can be reached from one of `files`, or else undefined. */
function findCircle(files, trail = [], cleared = new Set()) {
  for (const file of files) {
    if (trail.includes(file)) return trail.slice(trail.indexOf(file));
    if (cleared.has(file)) continue;
    const circle = findCircle(filesImportedBy(file), [...trail, file], cleared);
    if (circle) return circle;
    cleared.add(file);
  }
  return undefined;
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

  it.each(PACKAGES)("enters other packages from %s only by index.ts or internal.ts", (folder) => {
    // The core is a set of separate tools, with no inside to hide.
    const strays = linksFrom(folder).filter(
      ({ to }) => ![folder, "core"].includes(to[0]) && !["index.ts", "internal.ts"].includes(to[1]),
    );
    expect(strays.map(describeLink)).toEqual([]);
  });

  it.each(Object.entries(ROWS))("keeps the rows of %s in order", (folder, rows) => {
    const entries = readdirSync(join(root, "src", folder));
    const folders = entries.filter((name) => !name.includes("."));
    expect(rows).toEqual(expect.arrayContaining(folders));
    expect(entries).toEqual(expect.arrayContaining(rows));

    const rowOf = ([, name]) => (rows.includes(name) ? rows.indexOf(name) : rows.length);
    const upward = linksFrom(folder).filter(
      ({ from, to }) => to[0] === folder && rowOf(to) > rowOf(from),
    );
    expect(upward.map(describeLink)).toEqual([]);
  });

  it.each(PACKAGES)("has no circle of imports in %s, types included", (folder) => {
    expect(findCircle(sourcesIn(`src/${folder}`))).toBeUndefined();
  });

  it("lets examples reach the library only through its entry points", () => {
    const names = sourcesIn("examples").flatMap(importsOf);
    expect(names).toContain("abut/iso");
    expect(names.filter((name) => name.includes("/src/"))).toEqual([]);
  });

  it.each(["collision", "platformer", "core", "navigation/walk", "navigation/iso"])(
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
