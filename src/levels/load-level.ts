import { finishLevel } from "./finish-level.ts";
import { formats } from "./formats/formats.ts";
import { isTiledWorld } from "./formats/tiled/world-file.ts";
import type { Level } from "./model/level.ts";
import { LevelError } from "./model/level-error.ts";
import type { LoadOptions } from "./model/load-options.ts";
import { Files } from "./reading/files.ts";
import { sourceOf } from "./reading/format.ts";
import { Reading } from "./reading/reading.ts";
import { urlHost } from "./url-host.ts";

/** The file is good, but is for `loadWorldMap`. */
export class IsTiledWorld extends LevelError {}

/**
 * Loads a Tiled, LDtk, Jazz Jackrabbit 2, Battery Check or SuperTux level, told apart by content,
 * with the files that it names. Rejects with a `LevelError` if it cannot be read.
 */
export async function loadLevel(url: string | URL, options: LoadOptions = {}): Promise<Level> {
  const file = String(url);
  const reading = new Reading(file, new Files(file, options.host ?? urlHost, options));
  const source = await reading.load(file, sourceOf);
  if (source.json && isTiledWorld(source.json)) {
    throw new IsTiledWorld(file, "it is a Tiled world; use loadWorldMap, or open one of its maps");
  }
  const format = formats.find((candidate) => candidate.matches(source));
  if (!format) {
    const known = "Tiled, LDtk, Jazz Jackrabbit 2, Battery Check or SuperTux";
    throw new LevelError(file, source.head ? `it is not a ${known} level` : "the file is empty");
  }
  return finishLevel(await format.read(source, reading), reading);
}
