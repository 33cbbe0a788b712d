import { finishLevel } from "./finish-level.ts";
import { countLdtkLevels, ldtk, openProject, readEntry } from "./formats/ldtk/format.ts";
import { listLevels } from "./formats/ldtk/project.ts";
import { tiled } from "./formats/tiled/index.ts";
import { isTiledWorld, listMaps, type MapEntry } from "./formats/tiled/world-file.ts";
import type { Level } from "./model/level.ts";
import { failAt, LevelError, quote } from "./model/level-error.ts";
import { limits } from "./model/limits.ts";
import type { LoadOptions } from "./model/load-options.ts";
import { Budget } from "./reading/budget.ts";
import { Files } from "./reading/files.ts";
import { type Source, sourceOf } from "./reading/format.ts";
import { Reading } from "./reading/reading.ts";
import { urlHost } from "./url-host.ts";
import { type WorldLevel, worldBoundsOf } from "./world-map/world-level.ts";
import { createWorldMap, type WorldMap } from "./world-map/world-map.ts";

/** What `loadWorldMap` takes. */
export interface WorldMapOptions extends Omit<LoadOptions, "level" | "dataFolder"> {
  /**
   * The names of the files beside a Tiled world, for its patterns to choose from. The default is
   * the host's list of the folder, which `fetch` cannot give.
   */
  fileNames?: readonly string[];
}

/** Enough to hide a server's delay, and few enough for any limit on open files. */
const LEVELS_AT_ONCE = 16;

async function readAll<Entry, Result>(
  entries: Entry[],
  reading: Reading,
  read: (entry: Entry) => Promise<Result>,
): Promise<Result[]> {
  if (entries.length > limits.worldLevels) {
    failAt(reading.file)(
      `its ${entries.length} levels are over the limit of ${limits.worldLevels}`,
    );
  }
  const results: Result[] = [];
  for (let at = 0; at < entries.length; at += LEVELS_AT_ONCE) {
    // All settle first, so that the same fault is named each time and no file is read afterwards.
    for (const outcome of await Promise.allSettled(
      entries.slice(at, at + LEVELS_AT_ONCE).map(read),
    )) {
      if (outcome.status === "rejected") throw outcome.reason;
      results.push(outcome.value);
    }
  }
  return results;
}

async function readLdtkLevels(source: Source, reading: Reading): Promise<Level[]> {
  const owner = await openProject(source, reading);
  const entries = listLevels(owner.project);
  const siblings = entries.map(({ name }) => name);
  return readAll(entries, reading, async (entry) => {
    const own = reading.sibling(reading.file);
    return finishLevel(await readEntry(owner, entry, siblings, own), own);
  });
}

async function readTiledMap(
  { fileName, position, matched }: MapEntry,
  world: Reading,
): Promise<Level[]> {
  const reading = world.sibling(world.resolve(world.file, fileName));
  // A pattern may fit a map's picture or its backup too.
  if (matched && !/\.(tmx|tmj|json|xml)$/i.test(fileName)) return [];
  const source = await reading.load(reading.file, parseMap).catch((error: unknown) => {
    world.budget.check();
    if (!(error instanceof LevelError)) throw error;
    throw new LevelError(error.file, `${error.reason} (a map of ${world.file})`, error.place);
  });
  const name = fileName.replace(/\.\w+$/, "");
  const draft = await tiled.read(source, reading);
  return [finishLevel({ ...draft, name, worldPosition: position, worldDepth: 0 }, reading)];
}

/** It throws, so that no other kind of file counts as part of the world. */
function parseMap(bytes: Uint8Array, path: string, budget: Budget): Source {
  const source = sourceOf(bytes, path, budget);
  return tiled.matches(source) ? source : failAt(path)("it is not a Tiled map");
}

async function readTiledLevels(
  json: Record<string, unknown>,
  reading: Reading,
  fileNames?: readonly string[],
): Promise<Level[]> {
  const entries = await listMaps(json, reading, fileNames);
  const levels = (await readAll(entries, reading, (entry) => readTiledMap(entry, reading))).flat();
  // A world may place one map several times.
  const names = new Set<string>();
  for (const [index, level] of levels.entries()) {
    while (names.has(level.name)) level.name += ` ${index + 1}`;
    names.add(level.name);
  }
  const siblings = [...names];
  return levels.map((level) => ({ ...level, siblings }));
}

function checkPlace(file: string, level: WorldLevel): void {
  const { x, y, width, height } = worldBoundsOf(level);
  if ([x, y, x + width, y + height].every((edge) => Math.abs(edge) <= limits.coordinate)) return;
  failAt(
    file,
    `level ${quote(level.name)}`,
  )(`it lies more than ${limits.coordinate} pixels from the origin`);
}

/**
 * Loads all the levels of an LDtk project or a Tiled `.world` file, told apart by content. Each
 * file is read once. Rejects with a `LevelError` if any level cannot be read.
 */
export async function loadWorldMap(
  url: string | URL,
  options: WorldMapOptions = {},
): Promise<WorldMap> {
  const file = String(url);
  const { host = urlHost, project, onParsed, fileNames } = options;
  const reading = new Reading(file, new Files(file, host, { project, onParsed }));
  const source = await reading.load(file, sourceOf);
  if (!source.head) throw new LevelError(file, "the file is empty");
  let levels: Level[];
  if (ldtk.matches(source)) levels = await readLdtkLevels(source, reading);
  else if (source.json && isTiledWorld(source.json))
    levels = await readTiledLevels(source.json, reading, fileNames);
  else
    throw new LevelError(
      file,
      "it is not an LDtk project or a Tiled world; for one level, use loadLevel",
    );

  if (levels.length === 0) throw new LevelError(file, "the world has no levels");
  for (const level of levels as WorldLevel[]) checkPlace(file, level);
  return createWorldMap(file, levels as WorldLevel[]);
}

/** Whether a file is a Tiled world, or an LDtk project with several levels. A damaged one is not. */
export function isWorld(bytes: Uint8Array): boolean {
  try {
    const { json } = sourceOf(bytes, "", new Budget(""));
    return json !== undefined && (isTiledWorld(json) || countLdtkLevels(json) > 1);
  } catch {
    return false;
  }
}
