// Bundles the source as it is shipped. Constants are inlined, as V8 does not fold one that is
// imported from another module, and code that several entry points use stands once, in a chunk.
import { readFileSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { build } from "rolldown";
import { root } from "./source-alias.js";

/** Enough for a constant that is worked out from one that is worked out from others. */
const INLINING_PASSES = 4;
/**
 * Folders that become one chunk each. A world's hot loops call across its files, which is quickest
 * within one module; the others are only ever used whole.
 */
const WHOLE_FOLDERS = [
  "core",
  "collision",
  "platformer",
  "iso",
  ...["jazz", "ldtk", "supertux", "tiled"].map((format) => `levels/formats/${format}`),
  "navigation/walk",
  "render/webgl",
];

/**
 * A game's bundler drops a whole file that is not used, but within a file only what it can prove
 * harmless. So every other file stays a chunk of its own.
 */
function chunkOf(path) {
  const file = relative(join(root, "src"), path).replaceAll(sep, "/");
  if (/^(\.\.\/|cli\/|\w+\/index\.ts$)/.test(file)) return null;
  const folder = WHOLE_FOLDERS.find((candidate) => file.startsWith(`${candidate}/`));
  return (folder ?? file.replace(/\.ts$/, "")).replaceAll("/", "-");
}

/** The files that package.json offers, such as `iso/index`, each with its source. */
export function entryPoints() {
  const { exports, bin } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const files = [...Object.values(exports).flatMap((target) => target.default ?? []), bin.abut];
  const names = files.map((file) => file.match(/dist\/(.*)\.js$/)[1]);
  return Object.fromEntries(names.map((name) => [name, join(root, "src", `${name}.ts`)]));
}

/** `input` maps each file to write, from `folder` and without its ending, to its source. */
export async function bundleLibrary(input, folder) {
  await build({
    input,
    cwd: root,
    platform: "neutral",
    treeshake: { moduleSideEffects: false },
    external: (name) => !name.startsWith(".") && !isAbsolute(name),
    preserveEntrySignatures: "allow-extension",
    optimization: { inlineConst: { mode: "all", pass: INLINING_PASSES } },
    output: {
      dir: folder,
      sourcemap: true,
      // The types and the source maps have the documentation already.
      comments: { jsdoc: false },
      chunkFileNames: "chunks/[name].js",
      minifyInternalExports: false,
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: chunkOf, debugName: "folders" }],
      },
    },
  });
}
