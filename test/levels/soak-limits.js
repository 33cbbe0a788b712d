// Makes worlds of files as large as the limits allow, or larger, each under a heap of 2 GB.
// Needs a build. Usage: node test/levels/soak-limits.js [pattern of cases' names]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { toCollisionWorld, toIsoScene, toPlatformWorld } from "abut/levels";
import { readLevel } from "abut/node";

const MEBI = 2 ** 20;
const listOf = (count, item) => Array.from({ length: count }, (_, at) => item(at.toString(36)));
const copies = (count, text) => `${text},`.repeat(count - 1) + text;
const tmx = (content, side = 1) =>
  `<map width="${side}" height="${side}" tilewidth="16" tileheight="16">${content}</map>`;
const tmj = (fields) =>
  `{"type":"map","width":1,"height":1,"tilewidth":16,"tileheight":16,${fields}}`;
const tmjObjects = (list) => tmj(`"layers":[{"type":"objectgroup","objects":[${list}]}]`);
const boxes = () =>
  Array.from(
    { length: MEBI },
    (_, at) => `{"x":${(at % 1024) * 32},"y":${(at >> 10) * 32},"width":16,"height":16}`,
  );
const ldtk = (fields, side = 1) =>
  `{"defs":{},"levels":[{"identifier":"A","pxWid":16,"pxHei":16,"layerInstances":[{"__identifier":"L","__cWid":${side},"__cHei":${side},"__gridSize":16,${fields}}]}]}`;
const superTux = (content) => `(supertux-level (version 3) (sector ${content}))`;
const tileElements = (side, element) =>
  tmx(`<layer><data>${element.repeat(side * side)}</data></layer>`, side);

const WITHIN = {
  "tile elements": () => tileElements(2900, '<tile gid="1"/>'),
  "XML elements": () => tmx("<a/> ".repeat(2 * MEBI - 20)),
  "XML tile entries": () => tmx(`<tileset>${'<tile id="1"/>'.repeat(MEBI - 20)}</tileset>`),
  "XML objects": () => tmx(`<objectgroup>${'<object x="1"/>'.repeat(MEBI - 20)}</objectgroup>`),
  "XML layers": () => tmx("<objectgroup/>".repeat(65_536)),
  "XML with an emoji": () => tmx(`<a b="😀"/>${" ".repeat(63 * MEBI)}`),
  "XML lines": () => tmx("\r\n".repeat(60 * MEBI)),
  "JSON records": () => tmj(`"unused":[${copies(12 * MEBI - 20, "{}")}]`),
  "JSON names": () => tmj(`"unused":[${listOf(2 * MEBI - 20, (name) => `{"_${name}":0}`)}]`),
  "JSON strings": () => tmj(`"unused":[${listOf(15 * MEBI, (name) => `"${name}"`)}]`),
  "JSON objects": () => tmjObjects(copies(MEBI, "{}")),
  "JSON walls": () =>
    tmj(`"layers":[{"type":"objectgroup","name":"Walls","objects":[${boxes()}]}]`),
  "JSON isometric boxes": () =>
    tmj(`"orientation":"isometric","layers":[{"type":"objectgroup","objects":[${boxes()}]}]`),
  "JSON points": () => tmjObjects(copies(8, `{"polygon":[${copies(MEBI, "{}")}]}`)),
  "LDtk tiles": () =>
    ldtk(
      `"__type":"Tiles","gridTiles":[${copies(2.5 * MEBI, '{"px":[0,0],"src":[0,0],"f":0,"t":0,"d":[0]}')}]`,
    ),
  "LDtk values": () => ldtk(`"__type":"IntGrid","intGridCsv":[${copies(5790 ** 2, "1")}]`, 5790),
  "LDtk entities": () =>
    ldtk(
      `"__type":"Entities","entityInstances":[${copies(MEBI, '{"__identifier":"A","px":[0,0]}')}]`,
    ),
  "SuperTux cells": () =>
    superTux(`(tilemap (width 5790) (height 5790) (tiles ${"0 ".repeat(5790 ** 2)}))`),
  "SuperTux objects": () => superTux("(a (x 1) (y 1))".repeat(MEBI)),
};

const BEYOND = {
  "too much XML with an emoji": () => tmx(`<a b="😀"/>${" ".repeat(120 * MEBI)}`),
  "too many XML elements": () => tileElements(2800, "<tile gid='1'/>"),
  "too many XML entities": () => tmx("&lt;".repeat(30 * MEBI)),
  "too many XML points": () =>
    tmx(
      `<objectgroup><object><polygon points="${"0,0 ".repeat(30 * MEBI)}"/></object></objectgroup>`,
    ),
  "too many JSON records": () => tmjObjects(copies(40 * MEBI, "{}")),
  "too many JSON objects": () => tmjObjects(copies(11 * MEBI, "{}")),
  "too many JSON names": () => tmj(listOf(9 * MEBI, (name) => `"_${name}":0`).join()),
  "too many JSON values": () => ldtk(`"__type":"IntGrid","intGridCsv":[${copies(60 * MEBI, "1")}]`),
  "too many SuperTux lists": () => superTux("(a)".repeat(40 * MEBI)),
  "too many SuperTux words": () => superTux("1x ".repeat(39 * MEBI)),
};

const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

async function readOne(path) {
  const times = [];
  const timed = async (name, work) => {
    const start = cpuSeconds();
    try {
      return await work();
    } finally {
      times.push(`${name} ${(cpuSeconds() - start).toFixed(1)} s`);
    }
  };
  let outcome = "loaded";
  try {
    const level = await timed("reading", () => readLevel(path));
    const bridges =
      level.orientation === "isometric" ? [toIsoScene] : [toPlatformWorld, toCollisionWorld];
    for (const bridge of bridges) await timed(bridge.name, () => void bridge(level));
  } catch (error) {
    outcome = error.name === "LevelError" ? `refused: ${error.reason}` : error.stack;
  }
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(`${outcome} (CPU: ${times.join(", ")}; ${megabytes} MB)`);
}

function readAll(wanted = "") {
  const folder = mkdtempSync(join(tmpdir(), "abut-limits-"));
  const path = join(folder, "level");
  for (const [name, make] of Object.entries({ ...WITHIN, ...BEYOND })) {
    if (!new RegExp(wanted).test(name)) continue;
    writeFileSync(path, make());
    const command = ["--max-old-space-size=2048", fileURLToPath(import.meta.url), "--one", path];
    const { stdout, error } = spawnSync(process.execPath, command, {
      encoding: "utf8",
      timeout: 600_000,
    });
    const isRight = stdout.startsWith(name in WITHIN ? "loaded" : "refused");
    if (!isRight) process.exitCode = 1;
    console.log(
      `${isRight ? "ok   " : "WRONG"} ${name}: ${stdout.trim() || (error ? "it ran out of time" : "the process died")}`,
    );
  }
  rmSync(folder, { recursive: true });
}

if (process.argv[2] === "--one") await readOne(process.argv[3]);
else readAll(process.argv[2]);
