import { ROUNDING, TOUCH } from "../geometry/tolerances.ts";
import { onesIfNegative } from "./branchless.ts";
import type { IntList } from "./int-list.ts";
import {
  CATEGORY,
  CENTER_X,
  CENTER_Y,
  COLLIDES_WITH,
  type Columns,
  HALF_HEIGHT,
  HALF_WIDTH,
  RADIUS,
  RECORD_STRIDE,
  WORD_STRIDE,
  X,
  Y,
} from "./records.ts";

/**
 * Empties `candidates`, a list of pairs of slots. Those whose categories match and whose rounded
 * bounds overlap are added to `pairs`, the lower slot first.
 *
 * The loop has no branch, so the processor can wait for many records at once: each test gives 0 or
 * 1, and every pair is written, but kept only by moving on.
 */
export function cull({ records, words }: Columns, candidates: IntList, pairs: IntList): void {
  const { items, length } = candidates;
  const kept = pairs.reserve(length);
  let end = pairs.length;
  for (let at = 0; at < length; at += 2) {
    const slotA = items[at];
    const slotB = items[at + 1];
    const a = slotA * RECORD_STRIDE;
    const b = slotB * RECORD_STRIDE;
    const ax = records[a + X] + records[a + CENTER_X];
    const ay = records[a + Y] + records[a + CENTER_Y];
    const bx = records[b + X] + records[b + CENTER_X];
    const by = records[b + Y] + records[b + CENTER_Y];
    const touch = TOUCH + (Math.abs(ax) + Math.abs(ay) + (Math.abs(bx) + Math.abs(by))) * ROUNDING;
    const gapX = Math.abs(ax - bx) - (records[a + HALF_WIDTH] + records[b + HALF_WIDTH]) + touch;
    const gapY = Math.abs(ay - by) - (records[a + HALF_HEIGHT] + records[b + HALF_HEIGHT]) + touch;
    const boxesOverlap = +(gapX < 0) & +(gapY < 0);

    // Where corner meets corner, it is their circles that must overlap.
    const radius = records[a + RADIUS] + records[b + RADIUS] - touch;
    const cornerX = gapX + radius;
    const cornerY = gapY + radius;
    const sidesMeet = +(cornerX <= 0) | +(cornerY <= 0);
    const cornersOverlap = +(cornerX * cornerX + cornerY * cornerY < radius * radius);

    const wordsA = slotA * WORD_STRIDE;
    const wordsB = slotB * WORD_STRIDE;
    const categoriesMatch =
      +((words[wordsA + CATEGORY] & words[wordsB + COLLIDES_WITH]) !== 0) &
      +((words[wordsB + CATEGORY] & words[wordsA + COLLIDES_WITH]) !== 0);

    // The difference of the slots if they are out of order, and else 0.
    const swap = (slotB - slotA) & onesIfNegative(slotB - slotA);
    kept[end] = slotA + swap;
    kept[end + 1] = slotB - swap;
    end += (boxesOverlap & (sidesMeet | cornersOverlap) & categoriesMatch) << 1;
  }
  pairs.length = end;
  candidates.length = 0;
}
