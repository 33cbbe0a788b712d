import { withRoom } from "../core/arrays.ts";
import { wholePixels } from "./math/units.ts";
import { advanceSolid } from "./movement/solids.ts";
import { SolidBody } from "./state/bodies.ts";
import type { Space } from "./state/space.ts";

const X = 0;
const Y = 1;
const FRAME_WORDS = 11;
/** A solid that has not repeated itself in this many ticks is taken never to. */
const LONGEST_SEARCH = 1 << 14;

const probe = /* @__PURE__ */ new Int32Array(FRAME_WORDS);

/**
 * Where a moving solid is at each tick from `start` on, if nobody halts it or presses it down.
 * Frames are worked out when first asked for, and only until they repeat.
 */
export class Timetable {
  readonly start: number;
  readonly #emptySpace: Space;
  /** It is always at the last frame. */
  readonly #runner: SolidBody;
  #frames: Int32Array = new Int32Array(FRAME_WORDS);
  #count = 1;
  /** The frame that new ones are compared with, as in Brent's search for a cycle. */
  #loopStart = 0;
  #period = 0;

  constructor(emptySpace: Space, solid: SolidBody, start: number) {
    this.start = start;
    this.#emptySpace = emptySpace;
    const runner = new SolidBody(solid.id, solid.settings);
    runner.configure(solid.settings);
    runner.velocityX = solid.velocityX;
    runner.velocityY = solid.velocityY;
    writeFrame(solid, this.#frames, 0);
    readFrame(runner, this.#frames, 0);
    this.#runner = runner;
  }

  /** The ticks in which it comes round again: 1 if it comes to rest, and 0 if it does neither. */
  get period(): number {
    this.#frameAt(this.start + LONGEST_SEARCH);
    return this.#period;
  }

  /** Whether a solid is where this has it at a tick, and moves alike. */
  foretells(solid: SolidBody, tick: number): boolean {
    const { velocityX, velocityY } = this.#runner;
    if (solid.velocityX !== velocityX || solid.velocityY !== velocityY) return false;
    if (tick < this.start) return false;
    if (this.#period === 0 && tick - this.start > LONGEST_SEARCH) return false;
    const frame = this.#frameAt(tick);
    writeFrame(solid, probe, 0);
    return isSameFrame(probe, 0, this.#frames, frame * FRAME_WORDS);
  }

  /** Puts a solid where it is at a tick, lower by what it has sunk. */
  place(solid: SolidBody, tick: number): void {
    const frame = this.#frameAt(tick);
    readFrame(solid, this.#frames, frame * FRAME_WORDS);
  }

  xAt(tick: number): number {
    const frame = this.#frameAt(tick);
    return this.#frames[frame * FRAME_WORDS + X];
  }

  yAt(tick: number): number {
    const frame = this.#frameAt(tick);
    return this.#frames[frame * FRAME_WORDS + Y];
  }

  #frameAt(tick: number): number {
    const frame = tick - this.start;
    while (frame >= this.#count && this.#period === 0) this.#addFrame();
    if (frame < this.#count) return frame;
    return this.#loopStart + ((frame - this.#loopStart) % this.#period);
  }

  #addFrame(): void {
    const frame = this.#count++;
    const frames = withRoom(this.#frames, this.#count * FRAME_WORDS);
    this.#frames = frames;
    advanceSolid(this.#emptySpace, this.#runner);
    writeFrame(this.#runner, frames, frame * FRAME_WORDS);
    if (isSameFrame(frames, frame * FRAME_WORDS, frames, this.#loopStart * FRAME_WORDS)) {
      this.#period = frame - this.#loopStart;
    } else if (frame > 2 * this.#loopStart) {
      this.#loopStart = frame;
    }
  }
}

function isSameFrame(first: Int32Array, at: number, second: Int32Array, otherAt: number): boolean {
  for (let word = 0; word < FRAME_WORDS; word++) {
    if (first[at + word] !== second[otherAt + word]) return false;
  }
  return true;
}

function writeFrame(solid: SolidBody, words: Int32Array, start: number): void {
  let at = start;
  words[at++] = solid.x;
  words[at++] = solid.y - wholePixels(solid.sunk);
  words[at++] = solid.remainderX;
  words[at++] = solid.remainderY;
  words[at++] = solid.fromX;
  words[at++] = solid.fromY;
  words[at++] = solid.target;
  words[at++] = solid.heading;
  words[at++] = solid.duration;
  words[at++] = solid.progress;
  words[at++] = solid.waiting;
}

function readFrame(solid: SolidBody, words: Int32Array, start: number): void {
  let at = start;
  solid.x = words[at++];
  solid.y = words[at++] + wholePixels(solid.sunk);
  solid.remainderX = words[at++];
  solid.remainderY = words[at++];
  solid.fromX = words[at++];
  solid.fromY = words[at++];
  solid.target = words[at++];
  solid.heading = words[at++];
  solid.duration = words[at++];
  solid.progress = words[at++];
  solid.waiting = words[at++];
}
