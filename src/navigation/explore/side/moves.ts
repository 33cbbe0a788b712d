// A move is one way to hold the controls, for as long as the search likes. It is a sum of buttons.
import { Button } from "../../../platformer/internal.ts";

/** Jump is released for the first tick, since only a new press jumps. */
const AGAIN = 64;
const ACROSS = [Button.right, Button.left, 0];
const UP_AND_DOWN = [Button.up, Button.down, 0];

export const IDLE = 0;

/** The buttons of a move in one of its ticks, counted from 0. Dash is held for the first only. */
export function buttonsOf(move: number, tick: number): number {
  if (tick > 0) return move & ~(AGAIN | Button.dash);
  return move & AGAIN ? move & ~(AGAIN | Button.jump) : move;
}

/** The ticks until a move's button has been pressed. */
export function shortestHold(move: number): number {
  return move & AGAIN ? 2 : 1;
}

// What could make a difference to a player, as bits. Other moves would only repeat these.
/** A press would jump, and the button is up. */
export const MAY_JUMP = 1;
/** The same, but the button is down. */
export const MAY_JUMP_AGAIN = 2;
/** Holding the button keeps a jump going. */
export const MAY_HOLD_JUMP = 4;
export const MAY_DASH = 8;
/** Up does something: a ladder is near, or it hangs. */
export const MAY_GO_UP = 16;
/** Down does something, also together with left or right. */
export const MAY_GO_DOWN = 32;
/** Down, alone or with jump, may drop it through its ground. */
export const MAY_DROP = 64;

const lists: number[][] = [];

function listMoves(chances: number): number[] {
  const jumps = [0];
  if (chances & (MAY_JUMP | MAY_HOLD_JUMP)) jumps.push(Button.jump);
  if (chances & MAY_JUMP_AGAIN) jumps.push(Button.jump | AGAIN);
  const heights = [0];
  if (chances & MAY_GO_UP) heights.push(Button.up);
  if (chances & MAY_GO_DOWN) heights.push(Button.down);

  const moves = heights.flatMap((height) =>
    jumps.flatMap((jump) => ACROSS.map((way) => way | height | jump)),
  );
  if (chances & MAY_DROP) moves.push(...jumps.map((jump) => Button.down | jump));
  if (chances & MAY_DASH) {
    const aims = UP_AND_DOWN.flatMap((height) => ACROSS.map((way) => way | height));
    moves.push(...aims.filter((aim) => aim !== 0).map((aim) => aim | Button.dash));
  }
  return [...new Set(moves)];
}

/** The moves that are worth trying. */
export function movesFor(chances: number): readonly number[] {
  lists[chances] ??= listMoves(chances);
  return lists[chances];
}
