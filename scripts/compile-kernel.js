// Compiles the collision kernel from AssemblyScript into the module that holds it as text. That
// module is committed, so that tests, tsc and the site work from the source without a build.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import { root } from "./source-alias.js";

export const KERNEL_MODULE = join(root, "src/collision/kernel/binary.ts");
const SOURCES = join(root, "src/collision/kernel/assembly");
const OPTIONS = [
  ...["--enable", "simd", "--runtime", "stub", "--use", "abort=", "--noAssert"],
  ...["--importMemory", "--noExportMemory", "--zeroFilledMemory"],
  ...["--optimizeLevel", "3", "--shrinkLevel", "0"],
];
const NUMERIC_CONSTANT = /^(?:export )?const [A-Z_]+(?:: number)? = [\w.+\-*/ ]+;$/gm;

/**
 * Of the library's other files the kernel sees only the numeric constants, so that a layout or a
 * tolerance stands in one place.
 */
function readSource(name, folder) {
  const path = resolve(folder, name);
  if (!existsSync(path)) return null;
  const text = readFileSync(path, "utf8");
  // The compiler wants imports without their endings.
  if (path.startsWith(SOURCES)) return text.replaceAll('.ts";', '";');
  return (text.match(NUMERIC_CONSTANT) ?? []).join("\n").replaceAll(": number", "");
}

/** The text of the module. `options` go to the compiler: `--debug` keeps names for a profiler. */
export async function compileKernel(options = []) {
  let binary;
  const { error, stderr } = await asc.main(
    ["index.ts", "--baseDir", SOURCES, "--outFile", "kernel.wasm", ...OPTIONS, ...options],
    {
      readFile: readSource,
      writeFile(name, contents) {
        if (name.endsWith(".wasm")) binary = contents;
      },
    },
  );
  if (error) throw new Error(`The kernel does not compile.\n${stderr}`, { cause: error });
  return [
    "// Made from assembly/ by scripts/compile-kernel.js, which `npm run build` runs. Do not edit.",
    "",
    "/** The kernel's WebAssembly, in hexadecimal, which compresses better than base 64. */",
    "export const BINARY: string =",
    `  "${Buffer.from(binary).toString("hex")}";`,
    "",
  ].join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const text = await compileKernel(process.argv.slice(2));
  const isCurrent = existsSync(KERNEL_MODULE) && readFileSync(KERNEL_MODULE, "utf8") === text;
  if (!isCurrent) writeFileSync(KERNEL_MODULE, text);
}
