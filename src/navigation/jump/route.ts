// A route is a cue for each tick: one word with the buttons to hold, and a hash of the state that
// they were rehearsed from.

import type { CharacterBody } from "../../platformer/internal.ts";

const BUTTONS = 0x3f;
const STARTS_PROGRAM = 0x40;
const STATE = ~(BUTTONS | STARTS_PROGRAM);
/** Any odd number with well-mixed bits would do, but stored snapshots depend on this one. */
const MIXER = 0x9e3779b1;

export function toCue(character: CharacterBody, buttons: number, startsProgram: boolean): number {
  return hashOf(character) | (startsProgram ? STARTS_PROGRAM : 0) | buttons;
}

export function buttonsOf(cue: number): number {
  return cue & BUTTONS;
}

/** Whether the move before it is over, so that a route can be left here in safety. */
export function startsProgram(cue: number): boolean {
  return (cue & STARTS_PROGRAM) !== 0;
}

/** Whether a character is where the cue was rehearsed from, and as fast. */
export function isOnCue(character: CharacterBody, cue: number): boolean {
  return (cue & STATE) === hashOf(character);
}

function hashOf({ x, y, velocityX, velocityY }: CharacterBody): number {
  const position = Math.imul(Math.imul(x, MIXER) + y, MIXER);
  return Math.imul(Math.imul(position + velocityX, MIXER) + velocityY, MIXER) & STATE;
}
