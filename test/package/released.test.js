import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import ts from "typescript";
import { describe, expect, it, onTestFinished } from "vitest";
import { publicNames } from "../../scripts/public-names.js";
import { root } from "../../scripts/source-alias.js";

const releases = join(root, "test/package/released");

/** One entry for each export, and one for each of its members. */
function namesIn(lines) {
  return lines.flatMap((line) => {
    const [exported, members] = line.split(": ");
    return [exported, ...(members?.split(" ") ?? []).map((member) => `${exported}.${member}`)];
  });
}

/** A project that has this checkout installed. Returns the paths of its TypeScript files. */
function layOut(files) {
  const project = mkdtempSync(join(tmpdir(), "abut-released-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  mkdirSync(join(project, "node_modules"));
  symlinkSync(root, join(project, "node_modules/abut"), "junction");
  for (const name of ["@napi-rs", "phaser", "pixi.js", "vite"]) {
    symlinkSync(join(root, "node_modules", name), join(project, "node_modules", name), "junction");
  }
  for (const [path, text] of files) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
  return files.map(([path]) => join(project, path)).filter((path) => path.endsWith(".ts"));
}

describe.each(readdirSync(releases))("release %s", (commit) => {
  const read = (name) => readFileSync(join(releases, commit, name));

  it("still has every public name", () => {
    const released = namesIn(read("public-names.txt").toString().trim().split("\n"));
    const current = new Set(namesIn(publicNames()));
    expect(released).toContain("abut/collision CollisionWorld.move");
    expect(released.filter((name) => !current.has(name))).toEqual([]);
  });

  it("has examples that still type-check against the built package", () => {
    const paths = layOut(JSON.parse(gunzipSync(read("programs.json.gz"))));
    const options = {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      allowImportingTsExtensions: true,
      module: ts.ModuleKind.Preserve,
      target: ts.ScriptTarget.ES2023,
      types: ["node", "vite/client"],
    };
    const host = ts.createCompilerHost(options);
    const program = ts.createProgram(paths, options, host);
    expect(program.getSourceFile(join(root, "dist/platformer/index.d.ts"))).toBeDefined();
    expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe("");
  });
});
