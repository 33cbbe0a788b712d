import { readdir, readFile, stat } from "node:fs/promises";
import { dirname, isAbsolute, join, normalize, resolve } from "node:path";
import type { LevelHost, LoadOptions } from "../levels/index.ts";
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

async function readBounded(path: string): Promise<Uint8Array> {
  const stats = await stat(path);
  // A device or a pipe might never end.
  if (!stats.isFile()) throw new Error(`it is ${stats.isDirectory() ? "a folder" : "not a file"}`);
  if (stats.size > limits.bytes) {
    throw new Error(`the file is over the limit of ${limits.bytes} bytes`);
  }
  return readFile(path);
}

/** The options that make one load read from disk, and tell `onFile` of each file. */
export function fromDisk(
  onFile?: (file: LevelFile) => void,
): Pick<LoadOptions, "host" | "onParsed"> {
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
  return {
    host,
    onParsed: (requested, accepted) =>
      onFile?.({ requested, path: found.get(requested), accepted }),
  };
}
