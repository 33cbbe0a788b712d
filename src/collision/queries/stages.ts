// Most casts and searches end nearby, so they widen in stages, and at last take in everything.

import { FAR } from "../geometry/tolerances.ts";

/** In pixels. */
export const FIRST_STAGE = 64;
const STAGE_RATIO = 4;
const LONGEST_STAGE = 1e5;

export function nextStage(stage: number): number {
  return stage < LONGEST_STAGE ? stage * STAGE_RATIO : FAR;
}
