import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { root } from "../../scripts/source-alias.js";

/** Bundles a module's text for a browser, with `abut/...` taken from the source. `alias` swaps packages. */
export async function bundle(contents, { minify = false, resolveDir = root, alias } = {}) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir },
    absWorkingDir: root,
    tsconfig: `${root}tsconfig.check.json`,
    bundle: true,
    format: "esm",
    target: "es2022",
    write: false,
    metafile: true,
    minify,
    alias,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  return { code: outputFiles[0].text, files: Object.keys(inputs) };
}

/** Bytes of everything an entry point exports, minified and gzipped. */
export async function gzippedSize(entryPoint) {
  const { code } = await bundle(`export * from "${entryPoint}";`, { minify: true });
  return gzipSync(code, { level: 9 }).length;
}

/** Runs a module's text in a process of its own, and returns what it prints. */
export async function runElsewhere(program, { flags = [], resolveDir } = {}) {
  const { code } = await bundle(program, { resolveDir });
  return execFileSync(process.execPath, [...flags, "--input-type=module"], {
    input: code,
    encoding: "utf8",
  }).trim();
}
