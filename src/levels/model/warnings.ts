import { limits } from "./limits.ts";

/** How the warning of a level without footing begins. */
export const NOTHING_SOLID = "Nothing is solid.";

/** Warnings as they are shown: each once, and those past the limit only counted. */
export function listWarnings(warnings: Iterable<string>): string[] {
  // Files arrive in any order, so sorting is what makes two loads agree.
  const all = [...new Set(warnings)].sort();
  const listed = all.slice(0, limits.warnings);
  const more = all.length - listed.length;
  return more > 0 ? [...listed, `There are ${more} more warnings.`] : listed;
}
