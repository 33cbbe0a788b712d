import { LevelError, quote } from "../model/level-error.ts";

const MOST_NAMED = 30;

/** The error for a `level` option that names none of a file's levels or sectors. */
export function noSuchLevel(
  file: string,
  noun: string,
  wanted: string,
  names: string[],
): LevelError {
  const listed = names.slice(0, MOST_NAMED).map(quote).join(", ");
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return new LevelError(file, `there is no ${noun} ${quote(wanted)}; it has ${listed}${more}`);
}
