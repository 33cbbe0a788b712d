import type { Level } from "../model/level.ts";
import { listWarnings, NOTHING_SOLID } from "../model/warnings.ts";

/** The warnings of several levels as one list. One room with nothing solid is no fault of theirs. */
export function mergeWarnings(levels: Level[], more: string[] = []): string[] {
  const isOfEmptiness = (warning: string): boolean => warning.startsWith(NOTHING_SOLID);
  const allEmpty = levels.every(({ warnings }) => warnings.some(isOfEmptiness));
  const all = levels.flatMap(({ warnings }) => warnings);
  return listWarnings([...more, ...all.filter((warning) => allEmpty || !isOfEmptiness(warning))]);
}
