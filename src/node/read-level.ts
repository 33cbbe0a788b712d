import { fileURLToPath } from "node:url";
import {
  type Level,
  type LoadOptions,
  loadLevel,
  loadWorldMap,
  type WorldMap,
  type WorldMapOptions,
} from "../levels/index.ts";
import { fromDisk, type LevelFile } from "./disk-host.ts";

/** What `readLevel` takes. */
export interface ReadOptions extends Omit<LoadOptions, "host"> {
  /** @internal Hears of each file that the level asks for, also if the load then fails. */
  onFile?: (file: LevelFile) => void;
}

/** What `readWorldMap` takes. */
export interface ReadWorldMapOptions extends Omit<WorldMapOptions, "host"> {
  /** @internal Hears of each file that the world asks for, also if the load then fails. */
  onFile?: (file: LevelFile) => void;
}

function pathOf(path: string | URL): string {
  return path instanceof URL ? fileURLToPath(path) : path;
}

/** Reads a level from disk, as `loadLevel` does from a URL. Rejects with a `LevelError`. */
export function readLevel(path: string | URL, options: ReadOptions = {}): Promise<Level> {
  return loadLevel(pathOf(path), { ...options, ...fromDisk(options.onFile) });
}

/** Reads a world map from disk, as `loadWorldMap` does from a URL. Rejects with a `LevelError`. */
export function readWorldMap(
  path: string | URL,
  options: ReadWorldMapOptions = {},
): Promise<WorldMap> {
  return loadWorldMap(pathOf(path), { ...options, ...fromDisk(options.onFile) });
}
