import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { root } from "../../scripts/source-alias.js";
import { codeOf } from "../support/page-code.js";

const guides = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...guides.map((name) => `docs/${name}`)].map((name) => ({
  name,
  path: join(root, name),
  text: readFileSync(join(root, name), "utf8"),
}));

function anchorsOf(path) {
  const headings = readFileSync(path, "utf8").matchAll(/^#+ (.*)$/gm);
  return [...headings].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

describe("the manual", () => {
  it("has code that type-checks against the built package", () => {
    const modules = new Map(pages.map(({ path, text }) => [`${path}.ts`, codeOf(text)]));
    const options = {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      module: ts.ModuleKind.NodeNext,
      target: ts.ScriptTarget.ES2023,
      types: ["node"],
    };
    const host = ts.createCompilerHost(options);
    const { readFile } = host;
    host.readFile = (path) => modules.get(path) ?? readFile(path);
    const program = ts.createProgram([...modules.keys()], options, host);
    expect(modules.get(join(root, "README.md.ts"))).toContain('from "abut/iso"');
    expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe("");
  });

  it.each(pages)("has no broken link in $name", ({ path, text }) => {
    const prose = text.replace(/```.*?```/gs, "");
    const links = [...prose.matchAll(/\]\(([^)]+)\)|src="([^"]+)"/g)].map(([, a, b]) => a ?? b);
    const broken = links.filter((link) => {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(path), file) : path;
      if (link.startsWith("https:")) return false;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  it("lists every guide in the README", () => {
    const unlisted = pages
      .slice(1)
      .filter(({ path }) => !pages[0].text.includes(`(${relative(root, path)})`));
    expect(unlisted.map(({ name }) => name)).toEqual([]);
  });
});
