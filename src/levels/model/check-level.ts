import { refuse } from "../../core/checks.ts";
import type { Level } from "./level.ts";

/** Refuses what is not a level, which is mostly a promise of one, or its path. */
export function checkLevel(level: Level): Level {
  return Array.isArray(level?.layers) ? level : refuse("level", "an awaited Level", level);
}
