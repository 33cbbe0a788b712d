import { withRoom } from "../../core/arrays.ts";
import type { Rectangle } from "../../core/geometry.ts";
import { type Rehearsal, travels } from "../../platformer/internal.ts";
import { meets } from "./boxes.ts";
import { ENDED, Performance } from "./performance.ts";
import { placeKey } from "./place-key.ts";
import type { Program } from "./programs.ts";
import { toCue } from "./route.ts";

/** How often a steady program is played again, while it is on its way to another place. */
const MOST_REPEATS = 16;
export const NEVER = -1;

/** Plays one program at a time, and keeps what happened in the last. */
export class Trial {
  readonly rehearsal: Rehearsal;
  ticks = 0;
  /** The key of the place where it ended, if it did so unharmed. */
  key = 0;
  /** After how many ticks it first touched the goal, or `NEVER`. */
  touchedAfter: number = NEVER;
  /** For each tick, its cue. */
  cues: Int32Array = new Int32Array(0);
  /** For each tick, x and y at its end. */
  positions: Int32Array = new Int32Array(0);
  readonly #performance: Performance;

  constructor(rehearsal: Rehearsal) {
    this.rehearsal = rehearsal;
    this.#performance = new Performance(rehearsal);
  }

  /** Plays from the rehearsal's present state. Returns whether it ended unharmed, on some footing. */
  play(program: Program, goal?: Readonly<Rectangle>): boolean {
    const { rehearsal } = this;
    const { character } = rehearsal;
    const startKey = program.isSteady ? placeKey(rehearsal) : undefined;
    this.ticks = 0;
    this.touchedAfter = NEVER;
    for (let repeats = 0; repeats <= MOST_REPEATS; repeats++) {
      const { x, y } = character;
      if (!this.#playOnce(program, goal)) return false;
      this.key = placeKey(rehearsal);
      const { riding } = character;
      const isUnderWay = character.x !== x || character.y !== y || (riding && travels(riding));
      if (this.key !== startKey || !isUnderWay || this.touchedAfter !== NEVER) break;
    }
    return true;
  }

  #playOnce(program: Program, goal: Readonly<Rectangle> | undefined): boolean {
    const { rehearsal } = this;
    const { character } = rehearsal;
    const performance = this.#performance;
    if (!performance.begin(program)) return false;
    for (;;) {
      const buttons = performance.next();
      if (buttons < 0) return buttons === ENDED;
      const tick = this.ticks++;
      if (tick === this.cues.length) this.#grow();
      this.cues[tick] = toCue(character, buttons, performance.ticks === 1);
      const mishaps = rehearsal.step(buttons);
      const { x, y, width, height } = character;
      this.positions[2 * tick] = x;
      this.positions[2 * tick + 1] = y;
      if (mishaps !== 0) return false;
      const touches = goal !== undefined && meets(goal, x, y, width, height);
      if (touches && this.touchedAfter === NEVER) this.touchedAfter = this.ticks;
    }
  }

  #grow(): void {
    this.cues = withRoom(this.cues, this.ticks);
    this.positions = withRoom(this.positions, 2 * this.cues.length);
  }
}
