import { readdirSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, it } from "vitest";
import { root } from "../../scripts/source-alias.js";

const { exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const folders = Object.values(exports).flatMap((target) => target.default?.split("/")[2] ?? []);
const chunks = readdirSync(join(root, "dist/chunks"))
  .filter((name) => name.endsWith(".js"))
  .map((name) => readFileSync(join(root, "dist/chunks", name), "utf8"));
/** A world is one file, whose scratch space stays when only a small part of it is used. */
const MOST_UNSHAKEN_BYTES = 8000;

/** What a game's bundler makes of `export <names> from <file>`. */
async function bundled(names, file) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export ${names} from "./${file}";`, resolveDir: root },
    external: ["pixi.js", "phaser", "node:*", "@napi-rs/canvas"],
    bundle: true,
    format: "esm",
    minify: true,
    write: false,
    metafile: true,
  });
  return { bytes: outputFiles[0].text.length, names: Object.values(metafile.outputs)[0].exports };
}

describe.each(folders)("dist/%s", (folder) => {
  const [shipped, source] = [`dist/${folder}/index.js`, `src/${folder}/index.ts`];

  it("exports what its source does, and nothing more", async () => {
    expect((await bundled("*", shipped)).names).toEqual((await bundled("*", source)).names);
  });

  it("costs a game only what it imports", async () => {
    for (const name of (await bundled("*", source)).names) {
      const least = (await bundled(`{ ${name} }`, source)).bytes;
      const { bytes } = await bundled(`{ ${name} }`, shipped);
      expect(bytes - least, name).toBeLessThan(MOST_UNSHAKEN_BYTES);
    }
  });
});

it("holds shared code once", () => {
  expect(chunks.filter((code) => code.includes("function refuse("))).toHaveLength(1);
});

it("inlines a constant where it is imported", () => {
  expect(readFileSync(join(root, "src/core/snapshot-envelope.ts"), "utf8")).toContain(
    "export const HEADER_WORDS",
  );
  expect(chunks.filter((code) => /import .*HEADER_WORDS/.test(code))).toEqual([]);
});

it("maps the bundle back to its source", () => {
  const path = join(root, "dist/chunks/core.js");
  const lines = readFileSync(path, "utf8").split("\n");
  const payload = JSON.parse(readFileSync(`${path}.map`, "utf8"));
  const line = lines.findIndex((text) => text.startsWith("function refuse("));
  const { originalSource, originalLine } = new SourceMap(payload).findEntry(line, 0);
  const original = payload.sourcesContent[payload.sources.indexOf(originalSource)];
  expect(original.split("\n")[originalLine]).toContain("export function refuse(");
});
