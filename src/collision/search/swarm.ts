// A swarm is many movers that cannot hit each other, such as bullets. It need not be compared with
// itself, however thick it flies.

import type { IntList } from "./int-list.ts";
import { CATEGORY, COLLIDES_WITH, type Columns, WORD_STRIDE } from "./records.ts";
import { sampleSlot } from "./sample.ts";

/** Movers that are looked at. Among no more than this many, a swarm is not worth setting apart. */
const SAMPLES = 64;
/** A category that comes up this many times running is a common one. */
const COMMON_RUN = 3;

/** Categories that are common among the movers and meet neither themselves nor each other, or 0. */
export function findSwarmCategories({ words }: Columns, movers: IntList): number {
  if (movers.length <= SAMPLES) return 0;
  let categories = 0;
  let met = 0;
  let lastCategory = 0;
  let run = 0;
  for (let index = 0; index < SAMPLES; index++) {
    const at = sampleSlot(movers, index) * WORD_STRIDE;
    const category = words[at + CATEGORY];
    const collidesWith = words[at + COLLIDES_WITH];
    run = category === lastCategory ? run + 1 : 1;
    lastCategory = category;
    if (run >= COMMON_RUN && ((categories | category) & (met | collidesWith)) === 0) {
      categories |= category;
      met |= collidesWith;
    }
  }
  return categories;
}

/** Sorts movers into those that are only of `categories` and meet none of them, and the others. */
export function splitSwarm(
  { words }: Columns,
  movers: IntList,
  categories: number,
  swarm: IntList,
  others: IntList,
): void {
  const { items, length } = movers;
  swarm.length = 0;
  others.length = 0;
  const members = swarm.reserve(length);
  let count = 0;
  for (let index = 0; index < length; index++) {
    const slot = items[index];
    const at = slot * WORD_STRIDE;
    const misfits = (words[at + CATEGORY] & ~categories) | (words[at + COLLIDES_WITH] & categories);
    if (misfits === 0) members[count++] = slot;
    else others.push(slot);
  }
  swarm.length = count;
}
