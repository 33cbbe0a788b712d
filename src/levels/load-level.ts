import { finishLevel } from "./finish-level.ts";
import { formats } from "./formats.ts";
import type { LevelHost } from "./host.ts";
import type { Level } from "./level.ts";
import { LevelError } from "./level-error.ts";
import type { Source } from "./reading/format.ts";
import { parseJson } from "./reading/json.ts";
import { Reading } from "./reading/reading.ts";
import { decodeText, headOf } from "./reading/text.ts";
import { urlHost } from "./url-host.ts";

/** What `loadLevel` takes. */
export interface LoadOptions {
  /** The LDtk level or SuperTux sector to load. The default is the first, or `main`. */
  level?: string;
  /** SuperTux's data folder. By default it is looked for among the folders above the level. */
  dataFolder?: string;
  /** The `.tiled-project` file whose classes give a Tiled map's default properties. */
  project?: string;
  /** Where files come from. The default is `fetch`, and the browser's image decoder. */
  host?: LevelHost;
  /** @internal Hears of each file that was asked for, and whether it was what it should be. */
  onParsed?: (path: string, accepted: boolean) => void;
}

function sourceOf(bytes: Uint8Array, file: string): Source {
  const head = headOf(bytes);
  if (!head.startsWith("{")) return { bytes, head };
  return { bytes, head, json: parseJson(file, decodeText(bytes)) as Record<string, unknown> };
}

/**
 * Loads a Tiled, LDtk, Jazz Jackrabbit 2, Battery Check or SuperTux level, told apart by content,
 * with the files that it names. Rejects with a `LevelError` if it cannot be read.
 */
export async function loadLevel(url: string | URL, options: LoadOptions = {}): Promise<Level> {
  const file = String(url);
  const reading = new Reading(file, options.host ?? urlHost, options);
  const source = await reading.load(file, sourceOf);
  const format = formats.find((candidate) => candidate.matches(source));
  if (!format) {
    const known = "Tiled, LDtk, Jazz Jackrabbit 2, Battery Check or SuperTux";
    throw new LevelError(file, source.head ? `it is not a ${known} level` : "the file is empty");
  }
  return finishLevel(await format.read(source, reading), reading);
}
