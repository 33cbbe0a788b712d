// Whether a level is seen from the side or from above: many small signs, weighed together.
import type { Plan } from "./plan.ts";
import { findPlayedCells } from "./played.ts";
import { SIGNS_IN_LAYOUT } from "./view-by-layout.ts";
import { SIGNS_IN_WORDS } from "./view-by-word.ts";

/** The signs that a reason names. */
const MOST_NAMED = 3;

export function chooseView(side: Plan, above: Plan): { plan: Plan; why: string } {
  const { clues } = side;
  const blocked = side.blocked();
  const played = findPlayedCells(side, blocked);
  const readings = { clues, side, above, blocked, played };
  const signs = [...SIGNS_IN_WORDS, ...SIGNS_IN_LAYOUT].flatMap((find) => find(readings) ?? []);
  const direction = signs.reduce((sum, { weight }) => sum + weight, 0) >= 0 ? 1 : -1;
  const strongest = signs
    .filter(({ weight }) => weight * direction > 0)
    .sort((a, b) => (b.weight - a.weight) * direction)
    .slice(0, MOST_NAMED)
    .map(({ why }) => why);
  if (strongest.length > 1) strongest.push(`and ${strongest.pop()}`);
  const why = strongest.join(", ") || "nothing suggests otherwise";
  return { plan: direction > 0 ? side : above, why };
}
