// Bundles the source as it is shipped. Constants are inlined, as V8 does not fold one that is
// imported from another module, and code that several entry points use stands once, in a chunk.
import { isAbsolute, join, relative, sep } from "node:path";
import { build } from "rolldown";
import { root } from "./source-alias.js";

/** Enough for a constant that is worked out from one that is worked out from others. */
const INLINING_PASSES = 4;
/** Their hot loops call across files, which is quickest within one module. */
const WORLDS = ["collision", "platformer", "iso"];

/**
 * A game's bundler drops a whole file that is not used, but within a file only what it can prove
 * harmless. So outside the worlds, each folder and each file at a package's top is a chunk.
 */
function chunkOf(path) {
  const [folder, ...rest] = relative(join(root, "src"), path).split(sep);
  if (["..", "cli"].includes(folder) || rest[0] === "index.ts") return null;
  if (WORLDS.includes(folder) || folder === "core") return folder;
  const names = rest.length > 1 ? rest.slice(0, -1) : rest;
  return [folder, ...names].join("-").replace(/\.ts$/, "");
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
      chunkFileNames: "chunks/[name].js",
      minifyInternalExports: false,
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: chunkOf, debugName: "folders" }],
      },
    },
  });
}
