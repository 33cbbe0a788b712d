// What each entry keeps of its body.

import { withRoom } from "../../core/arrays.ts";
import { UNIT_X, UNIT_Y } from "../math/directions.ts";
import { type Body, type CharacterBody, CRUSHED } from "./bodies.ts";

const OLD_X = 0;
const OLD_Y = 1;
const WAS_ACTIVE = 2;
const ENTRY_WORDS = 3;

/**
 * The moves that can still be taken back. A push is tried by making it, and undone if anyone in
 * the chain cannot give way. A mark is the log's length at some moment.
 */
export class UndoLog {
  length = 0;
  /** The mark where the present chain began: one pixel of a blocker, and all that it moves. */
  chainStart = 0;
  readonly bodies: Body[] = [];
  #entries: Int32Array = new Int32Array(0);

  /** Makes all moves so far final. */
  clear(): void {
    this.length = 0;
  }

  /** Logs a body before it is moved or crushed. Returns the mark that undoes this and all later. */
  record(body: Body): number {
    if (!this.#isInChain(body)) body.firstEntry = this.length;
    const mark = this.length++;
    const at = mark * ENTRY_WORDS;
    this.#entries = withRoom(this.#entries, at + ENTRY_WORDS);
    this.bodies[mark] = body;
    this.#entries[at + OLD_X] = body.x;
    this.#entries[at + OLD_Y] = body.y;
    this.#entries[at + WAS_ACTIVE] = body.active ? 1 : 0;
    return mark;
  }

  #isInChain(body: Body): boolean {
    const { firstEntry } = body;
    return (
      firstEntry >= this.chainStart && firstEntry < this.length && this.bodies[firstEntry] === body
    );
  }

  /** How far a body has moved in a direction during the present chain. */
  travelOf(body: Body, direction: number): number {
    if (!this.#isInChain(body)) return 0;
    const at = body.firstEntry * ENTRY_WORDS;
    const dx = body.x - this.#entries[at + OLD_X];
    const dy = body.y - this.#entries[at + OLD_Y];
    return (dx * UNIT_X[direction] + dy * UNIT_Y[direction]) | 0;
  }

  /** Takes back the last entry, and returns its body. */
  undoLast(): Body {
    this.length--;
    const body = this.bodies[this.length];
    const at = this.length * ENTRY_WORDS;
    body.x = this.#entries[at + OLD_X];
    body.y = this.#entries[at + OLD_Y];
    if (!body.active && this.#entries[at + WAS_ACTIVE]) {
      body.active = true;
      (body as CharacterBody).events &= ~CRUSHED;
    }
    return body;
  }
}
