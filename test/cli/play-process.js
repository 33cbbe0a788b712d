// Runs the built `abut` on small maps in a folder of their own.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createCanvas } from "@napi-rs/canvas";
import { expect, onTestFinished } from "vitest";
import { root } from "../../scripts/source-alias.js";

export const command = join(root, "dist/cli/main.js");
export const PATIENTLY = { timeout: 60_000, interval: 50 };

export function tilePng(color) {
  const canvas = createCanvas(16, 16);
  Object.assign(canvas.getContext("2d"), { fillStyle: color }).fillRect(0, 0, 16, 16);
  return canvas.toBuffer("image/png");
}

/** A Tiled map of 40 × 12 cells of 16 px, with a floor from y = 160 and a start at x = 40. */
export function mapText({ image = "art/tile.png", orientation = "orthogonal", extra = "" } = {}) {
  const cells = Array.from({ length: 480 }, (_, index) => (index >= 400 ? 1 : 0));
  return `<map orientation="${orientation}" width="40" height="12" tilewidth="16" tileheight="16">
  <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">
    <image source="${image}" width="16" height="16"/>
  </tileset>
  <layer name="Ground" width="40" height="12"><data encoding="csv">${cells}</data></layer>
  <objectgroup name="Things"><object id="1" name="start" x="40" y="160"><point/></object></objectgroup>
  ${extra}
</map>`;
}

/** Writes files into a folder that lasts for the test, and gives `path` and `write`. */
export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "abut-play-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = (name = "") => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { path, write };
}

export function mapFolder(options, files) {
  return folderOf({ "map.tmx": mapText(options), "art/tile.png": tilePng("#00ff00"), ...files });
}

/** Runs the built command in a folder. */
export function abut(folder, ...parameters) {
  const options = { cwd: folder.path(), encoding: "utf8" };
  const result = spawnSync(process.execPath, [command, ...parameters], options);
  expect(result.stderr).not.toMatch(/^\s+at /m);
  return result;
}

/** Starts a server that lasts for the test. `stop` interrupts it and gives its exit status. */
export async function play(...parameters) {
  const child = spawn(process.execPath, [command, "play", ...parameters, "--port=0", "--no-open"]);
  const closed = once(child, "close");
  const stop = async () => {
    child.kill("SIGINT");
    return (await closed)[0];
  };
  onTestFinished(stop);
  const server = { stdout: "", stderr: "", stop };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (text) => {
      server[stream] += text;
    });
  }
  await expect.poll(() => server.stdout || child.exitCode, PATIENTLY).toMatch(/http:\S+/);
  return Object.assign(server, { url: server.stdout.match(/http:\S+/)[0] });
}
