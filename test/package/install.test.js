import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { root } from "../../scripts/source-alias.js";
import { browser } from "../support/shared-browser.js";

const scratch = mkdtempSync(join(tmpdir(), "abut-install-"));
const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
// What `npm test` puts in the environment would point npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_local|package|lifecycle)|NODE_ENV|GIT_)/.test(name),
  ),
);

async function run(command, cwd) {
  const failed = (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`));
  return (await promisify(exec)(command, { cwd, env }).catch(failed)).stdout;
}

async function tarball() {
  // npm runs `prepare` even when told to ignore scripts, which would rebuild dist/ under the other
  // tests. So the files that it would pack are packed from a copy without that script.
  const copy = join(scratch, "copy");
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  for (const name of [
    ...manifest.files.filter((name) => !name.startsWith("!")),
    "README.md",
    "LICENSE",
  ]) {
    cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  return join(copy, (await run("npm pack --silent", copy)).trim());
}

/** A repository of the files as they are now, committed or not. */
async function gitUrl() {
  const repository = join(scratch, "repository");
  const names = (await run("git ls-files -z --cached --others --exclude-standard", root)).split(
    "\0",
  );
  for (const name of names.filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, name), join(repository, name));
  }
  const author = "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false";
  await run(`git init -q && git add -A && git ${author} commit -qm test`, repository);
  return `git+${pathToFileURL(repository)}`;
}

afterAll(() => {
  rmSync(scratch, { recursive: true, force: true });
});

describe.each([
  ["a tarball", tarball],
  ["a git URL", gitUrl],
])("installed from %s", (_, source) => {
  const folder = join(scratch, source.name);
  const install = (names) =>
    run(`npm install --no-audit --no-fund --prefer-offline ${names}`, folder);

  beforeAll(async () => {
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), '{ "type": "module", "private": true }');
    await install(JSON.stringify(await source()));
    cpSync(join(folder, "node_modules/abut/examples"), join(folder, "games"), { recursive: true });
    cpSync(join(folder, "games/meadow/public"), join(folder, "maps"), { recursive: true });
  }, 900_000);

  it("brings neither engine with it", () => {
    const present = (name) => existsSync(join(folder, "node_modules", name));
    expect(["abut", "pixi.js", "phaser"].map(present)).toEqual([true, false, false]);
  });

  it("renders a level", async () => {
    await run("npx abut render maps/meadow.tmx -o out.png --region=0,200,320,180", folder);
    const picture = readFileSync(join(folder, "out.png"));
    expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([320, 180]);
    expect(picture.length).toBeGreaterThan(2000);
  });

  it.each([
    [["maps/meadow.tmx"], "canvas[data-painter]"],
    [[], 'a[href="meadow/"]'],
  ])("plays %j", async (words, selector) => {
    const command = ["abut", "play", ...words, "--no-open", "--port", "0"];
    const server = spawn("npx", command, { cwd: folder, env, detached: true });
    try {
      let output = "";
      while (!/http:\S+\s/.test(output)) output += await once(server.stdout, "data");
      const { page, errors } = await browser.open(output.match(/http:\S+/)[0]);
      await page.waitForSelector(selector);
      if (words.length === 0) {
        await page.click(selector);
        await page.getByText("0 / ").waitFor();
      }
      expect(errors).toEqual([]);
      await page.close();
    } finally {
      // npx does not pass a signal on, so its whole group gets it.
      process.kill(-server.pid);
    }
  });

  it("has examples that build where they are copied to", async () => {
    const entryPoints = [join(folder, "games/horde/main.ts")];
    const outdir = join(folder, "built");
    const { outputFiles } = await build({
      entryPoints,
      bundle: true,
      format: "esm",
      outdir,
      write: false,
    });
    expect(outputFiles[0].text).toContain("moveCrowd");
  });

  it("type-checks and runs a program against every entry point", async () => {
    const tools = ["typescript", "@types/node", "pixi.js", "phaser"];
    await install(tools.map((name) => `${name}@${devDependencies[name]}`).join(" "));
    cpSync(new URL("consumer", import.meta.url), folder, { recursive: true });
    const tsc = "npx tsc --strict --module nodenext --target es2023 --types node";
    // Abut's own declarations are checked in full; the engines' do not all pass that.
    await run(`${tsc} headless.ts && ${tsc} --skipLibCheck engines.ts`, folder);
    expect(JSON.parse(await run("node headless.js", folder))).toEqual({
      meeting: "pike perch 1",
      ticks: 60,
      grounded: true,
      picked: "crate",
      alpha: 255,
      way: 5,
      isoPoints: 2,
      hasGround: true,
    });

    const entryPoints = [join(folder, "engines.js")];
    await build({ entryPoints, bundle: true, format: "esm", outfile: join(folder, "page.js") });
    const html = '<link rel="icon" href="data:,"><script type="module" src="page.js"></script>';
    const { page, errors } = await browser.open(
      await browser.serve(folder, { "/index.html": html }),
    );
    await page.waitForFunction(() => document.title !== "");
    expect([await page.title(), errors]).toEqual(["1 in Pixi, 1 in Phaser", []]);
    await page.close();
  }, 600_000);
});

it("packs to under 4 MB, and passes publint", async () => {
  const packed = await tarball();
  expect(statSync(packed).size).toBeLessThan(4_000_000);
  expect(await run(`npx publint run --strict ${JSON.stringify(packed)}`, root)).toContain(
    "All good",
  );
});
