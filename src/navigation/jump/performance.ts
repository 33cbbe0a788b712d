import { Button, type Rehearsal, Stance } from "../../platformer/internal.ts";
import { type Program, Until } from "./programs.ts";

/** What `next` gives once the program has ended on some footing. */
export const ENDED = -1;
/** What it gives if the program does not apply here, or the character never comes down. */
export const FAILED = -2;

const LONGEST_PROGRAM = 600;

/**
 * Plays programs in a rehearsal. After `begin`, pass each `next()` to the rehearsal's `step` until
 * it is negative.
 */
export class Performance {
  /** How many ticks of the program have been given out. */
  ticks = 0;
  readonly #rehearsal: Rehearsal;
  #program!: Program;
  #stage = 0;
  #stageTicks = 0;
  #startStance = 0;
  #hasFlown = false;
  // Where and how fast the character was as the stage began.
  #startX = 0;
  #startY = 0;
  #startWay = 0;

  constructor(rehearsal: Rehearsal) {
    this.#rehearsal = rehearsal;
  }

  /** Starts a program from the rehearsal's present state. Returns whether it is for this stance. */
  begin(program: Program): boolean {
    this.#program = program;
    this.ticks = 0;
    this.#startStance = this.#rehearsal.stance;
    this.#hasFlown = this.#startStance === Stance.air;
    this.#beginStage(0);
    return (program.stances & this.#startStance) !== 0;
  }

  /** The `Button`s for the next tick, or `ENDED` or `FAILED`. */
  next(): number {
    const { stages } = this.#program;
    if (this.ticks > 0) {
      const { stance } = this.#rehearsal;
      const isInAir = stance === Stance.air;
      if (!isInAir && (this.#hasFlown || stance !== this.#startStance)) return ENDED;
      if (this.ticks >= LONGEST_PROGRAM) return FAILED;
      this.#hasFlown ||= isInAir;

      const { ticks, until } = stages[this.#stage];
      const isMet = this.#stageTicks > 0 && this.#isMet(until, isInAir);
      if (isMet || this.#stageTicks >= ticks) {
        if (until === Until.airborne && !isMet) return FAILED;
        if (this.#stage + 1 < stages.length) this.#beginStage(this.#stage + 1);
        else if (!isInAir) return ENDED;
      }
    }
    const { buttons } = stages[this.#stage];
    if (this.ticks++ === 0) {
      // A button that is still down from before must be let go, or it would not count as pressed.
      const { jumpHeld, dashHeld } = this.#rehearsal.character;
      const held = buttons & ((jumpHeld ? Button.jump : 0) | (dashHeld ? Button.dash : 0));
      if (held !== 0 && !this.#hasFlown) return buttons & ~held;
    }
    this.#stageTicks++;
    return buttons;
  }

  #beginStage(stage: number): void {
    const { x, y, velocityX } = this.#rehearsal.character;
    this.#stage = stage;
    this.#stageTicks = 0;
    this.#startX = x;
    this.#startY = y;
    this.#startWay = Math.sign(velocityX);
  }

  #isMet(until: number, isInAir: boolean): boolean {
    const { x, y, width, velocityX, velocityY } = this.#rehearsal.character;
    switch (until) {
      case Until.airborne:
        return isInAir;
      case Until.apex:
        return velocityY >= 0 || !isInAir;
      case Until.stopped:
        return velocityX * this.#startWay <= 0;
      case Until.moved:
        return 2 * Math.max(Math.abs(x - this.#startX), Math.abs(y - this.#startY)) >= width;
      default:
        return false;
    }
  }
}
