import { readdirSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { root } from "../../scripts/source-alias.js";
import { PHASERS } from "../adapters/phaser-versions.js";

const filesIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(root, folder, name));

it.each(PHASERS)("has declarations that hold with Phaser $version", ({ phaser }) => {
  const engine = join(root, "node_modules", phaser, "types/phaser.d.ts");
  const files = [
    ...filesIn("dist/phaser", ".d.ts"),
    ...["phaser", "orchard"].flatMap((name) => filesIn(`examples/${name}`, ".ts")),
  ];
  const options = {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    module: ts.ModuleKind.Preserve,
    target: ts.ScriptTarget.ES2023,
    types: [],
    paths: { phaser: [engine] },
  };
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram(files, options, host);
  const engines = program
    .getSourceFiles()
    .filter(({ fileName }) => /types.phaser\.d/.test(fileName));
  expect(engines.map(({ fileName }) => join(fileName))).toEqual([engine]);
  // Phaser's own declarations do not pass a full check, so only these files get one.
  const errors = files.flatMap((file) =>
    program.getSemanticDiagnostics(program.getSourceFile(file)),
  );
  expect(ts.formatDiagnostics(errors, host)).toBe("");
});
