import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { objectsOf } from "abut/levels";
import { readWorldMap } from "abut/node";
import { root } from "../../../../scripts/source-alias.js";
import { controlsOf } from "../recordings.js";

export const CELL = 16;
const FOLDER = join(root, "examples/caverns/public");

export const map = await readWorldMap(join(FOLDER, "caverns.ldtk"));
export const readProject = () => JSON.parse(readFileSync(join(FOLDER, "caverns.ldtk"), "utf8"));

/** The world as it is after `edit` has changed the project's JSON. */
export async function editedMap(edit) {
  const folder = mkdtempSync(join(tmpdir(), "caverns-"));
  try {
    const project = readProject();
    edit(project);
    cpSync(FOLDER, folder, { recursive: true });
    writeFileSync(join(folder, "caverns.ldtk"), JSON.stringify(project));
    return await readWorldMap(join(folder, "caverns.ldtk"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** One tick. Beside the letters of any recording, X shoots and C dashes. */
export function step(game, keys = "") {
  game.step({ ...controlsOf(keys), shoot: keys.includes("X"), dash: keys.includes("C") });
}

/** Holds keys until something is so, and says whether it came to be. */
export function holdUntil(game, keys, isSo, mostTicks = 600) {
  for (let tick = 0; tick < mostTicks && !isSo(); tick++) step(game, keys);
  return isSo();
}

/** A cell of a room, in the world's pixels. */
export function cellOf(game, room, column, row) {
  const { x, y } = game.map.levels.find(({ name }) => name === room).worldPosition;
  return { x: x + column * CELL, y: y + row * CELL, width: CELL, height: CELL };
}

export function thingsIn(game, room, kind) {
  return objectsOf(game.level, kind).filter(({ x, y }) => game.map.levelAt(x, y).name === room);
}

/** Puts the hero on the bottom of a box, and lets a tick pass. */
export function standAt(game, { x, y, width, height }) {
  const { hero } = game;
  hero.setPosition(x + (width - hero.width) / 2, y + height - hero.height);
  step(game);
}
