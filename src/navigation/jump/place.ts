import type { Rectangle } from "../../core/geometry.ts";
import { characterWords, type Rehearsal, SolidBody, sameWords } from "../../platformer/internal.ts";
import { Edges } from "./edges.ts";

const NO_EDGES = /* @__PURE__ */ new Edges([]);

/** The first state that was found with some key, and what each program does from there. */
export class Place implements Rectangle {
  readonly index: number;
  readonly key: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly tick: number;
  /** The id of what it rides, or 0. */
  readonly supportId: number;
  edges: Edges = NO_EDGES;
  /** All that its programs passed through. */
  sweep: Rectangle;
  /** One who waits here stays here. */
  isRestful = false;
  /** What some program does from here depends on where moving solids are. */
  isTimed = false;
  /** The highest index that an edge leads to. */
  lastNeighbour = 0;
  readonly #state: Int32Array;
  readonly #sunk: number;

  /** Takes the rehearsal's present state. */
  constructor(index: number, key: number, rehearsal: Rehearsal) {
    const { character, tick } = rehearsal;
    const { x, y, width, height, riding } = character;
    this.index = index;
    this.key = key;
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    this.tick = tick;
    this.sweep = { x, y, width, height };
    this.#state = new Int32Array(characterWords(character));
    rehearsal.saveCharacter(this.#state, 0);
    this.supportId = riding?.id ?? 0;
    this.#sunk = riding instanceof SolidBody ? riding.sunk : 0;
  }

  /** Puts the rehearsal's character here, some ticks later than it was found. */
  visit(rehearsal: Rehearsal, later = 0): void {
    rehearsal.raiseFloats(this.supportId, this.#sunk);
    rehearsal.loadCharacter(this.#state, 0, this.tick + later);
  }

  hasStateOf(other: Place): boolean {
    const isSameTime = this.tick === other.tick && this.#sunk === other.#sunk;
    return isSameTime && sameWords(this.#state, other.#state);
  }
}
