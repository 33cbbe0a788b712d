import { finishLevel } from "./finish-level.ts";
import { formats } from "./formats/formats.ts";
import type { Level } from "./model/level.ts";
import { LevelError } from "./model/level-error.ts";
import type { LoadOptions } from "./model/load-options.ts";
import type { Budget } from "./reading/budget.ts";
import { Files } from "./reading/files.ts";
import type { Source } from "./reading/format.ts";
import { parseJson } from "./reading/json.ts";
import { Reading } from "./reading/reading.ts";
import { headOf } from "./reading/text.ts";
import { urlHost } from "./url-host.ts";

function sourceOf(bytes: Uint8Array, file: string, budget: Budget): Source {
  const head = headOf(bytes);
  if (!head.startsWith("{")) return { bytes, head };
  return { bytes, head, json: parseJson(bytes, file, budget) as Record<string, unknown> };
}

/**
 * Loads a Tiled, LDtk, Jazz Jackrabbit 2, Battery Check or SuperTux level, told apart by content,
 * with the files that it names. Rejects with a `LevelError` if it cannot be read.
 */
export async function loadLevel(url: string | URL, options: LoadOptions = {}): Promise<Level> {
  const file = String(url);
  const reading = new Reading(file, new Files(file, options.host ?? urlHost, options));
  const source = await reading.load(file, sourceOf);
  const format = formats.find((candidate) => candidate.matches(source));
  if (!format) {
    const known = "Tiled, LDtk, Jazz Jackrabbit 2, Battery Check or SuperTux";
    throw new LevelError(file, source.head ? `it is not a ${known} level` : "the file is empty");
  }
  return finishLevel(await format.read(source, reading), reading);
}
