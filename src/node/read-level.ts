import { readdir, readFile, stat } from "node:fs/promises";
import { dirname, isAbsolute, join, normalize, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Level, type LevelHost, type LoadOptions, loadLevel } from "../levels/index.ts";
import { limits } from "../levels/internal.ts";
import { decodeImage } from "./decode-image.ts";
import { findFile } from "./find-file.ts";

/** A file that a level asked for. */
export interface LevelFile {
  /** The path that was asked for. It is absolute if the level's own path is. */
  requested: string;
  /** The file on disk, which may be in another letter case. Absent if there is none. */
  path?: string;
  /** Whether it held what it should: a level, a tileset or an image, and not any other file. */
  accepted: boolean;
}

/** What `readLevel` takes. */
export interface ReadOptions extends Omit<LoadOptions, "host"> {
  /** @internal Hears of each file that the level asks for, also if the load then fails. */
  onFile?: (file: LevelFile) => void;
}

async function readBounded(path: string): Promise<Uint8Array> {
  const stats = await stat(path);
  // A device or a pipe might never end.
  if (!stats.isFile()) throw new Error(`it is ${stats.isDirectory() ? "a folder" : "not a file"}`);
  if (stats.size > limits.bytes) {
    throw new Error(`the file is over the limit of ${limits.bytes} bytes`);
  }
  return readFile(path);
}

/** Reads a level from disk, as `loadLevel` does from a URL. Rejects with a `LevelError`. */
export function readLevel(path: string | URL, options: ReadOptions = {}): Promise<Level> {
  const found = new Map<string, string | undefined>();
  const host: LevelHost = {
    resolve: (from, relative) =>
      isAbsolute(relative) ? normalize(relative) : join(dirname(from), relative),
    async read(requested) {
      const actual = await findFile(requested);
      found.set(requested, actual);
      if (actual === undefined) throw new Error("there is no such file");
      return readBounded(actual);
    },
    async list(folder) {
      return readdir(resolve(folder));
    },
    decodeImage,
  };
  return loadLevel(path instanceof URL ? fileURLToPath(path) : path, {
    ...options,
    host,
    onParsed: (requested, accepted) =>
      options.onFile?.({ requested, path: found.get(requested), accepted }),
  });
}
