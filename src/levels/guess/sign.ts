import type { Clues } from "./clues.ts";
import type { Plan } from "./plan.ts";

/** The level as it would be in either view. */
export interface Readings {
  clues: Clues;
  side: Plan;
  above: Plan;
  /** The cells that block in the side view. */
  blocked: Uint8Array;
  /** Those where the player could then be: around the start, or else in the largest room. */
  played: number[];
}

/** Something that speaks for one view. */
export interface Sign {
  /** Above 0 for the side view, and below for the view from above. */
  weight: number;
  /** Words that follow "because". */
  why: string;
}

export type FindSign = (readings: Readings) => Sign | Sign[] | undefined;

/** 0 up to `from`, 1 from `to` on, and a straight line between. `to` may be the smaller. */
export function ramp(value: number, from: number, to: number): number {
  return Math.max(0, Math.min(1, (value - from) / (to - from))) || 0;
}
