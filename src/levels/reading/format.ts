import type { Level } from "../model/level.ts";
import type { Budget } from "./budget.ts";
import { parseJson } from "./json.ts";
import type { Reading } from "./reading.ts";
import { headOf } from "./text.ts";

/** A file whose format is being told. */
export interface Source {
  bytes: Uint8Array;
  /** Its first 64 kB as text, without a byte-order mark or leading space. */
  head: string;
  /** The parsed content, if it is a JSON object. */
  json?: Record<string, unknown>;
}

export function sourceOf(bytes: Uint8Array, file: string, budget: Budget): Source {
  const head = headOf(bytes);
  if (!head.startsWith("{")) return { bytes, head };
  return { bytes, head, json: parseJson(bytes, file, budget) as Record<string, unknown> };
}

/** What a reader gives. `loadLevel` adds the rest, and a start by name in Tiled and LDtk maps. */
export type LevelDraft = Omit<Level, "file" | "warnings">;

export interface Format {
  /** Whether the file belongs to this format, which may still refuse it with a better reason. */
  matches(source: Source): boolean;
  read(source: Source, reading: Reading): Promise<LevelDraft>;
}
