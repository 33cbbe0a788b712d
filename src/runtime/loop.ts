import { nonNegative, positive, whole } from "../core/checks.ts";
import { FrameSmoother } from "./frame-smoother.ts";

/** What a {@link Loop} calls, and how often. */
export interface LoopOptions {
  /** Advances the game by one tick. */
  readonly tick: () => void;
  /** Draws a frame, `alpha` of the way (0 to 1) from the previous tick's state to the latest. */
  readonly render?: (alpha: number) => void;
  /** Ticks a second. Default 60. */
  readonly tickRate?: number;
  /** The most ticks that one frame runs. Time beyond that, after a stall, is dropped. Default 8. */
  readonly maxTicksPerFrame?: number;
}

// Without it, three thirds of a tick could add up to just under one.
const ROUNDING = 1e-9;

/** Runs a game at a fixed number of ticks a second, whatever the screen's rate. */
export class Loop {
  /** While true, frames are still drawn, with an `alpha` of 1, but only `step` runs a tick. */
  paused = false;
  readonly #tick: () => void;
  readonly #render: ((alpha: number) => void) | undefined;
  readonly #maxTicksPerFrame: number;
  readonly #smoother = new FrameSmoother();
  #tickRate = 60;
  #ticks = 0;
  /** Time that has passed and has not been simulated, in ticks. */
  #owed = 0;
  #request: number | undefined;
  #lastFrameTime: number | undefined;

  /** Makes a loop that does nothing until `start`, `advance` or `step` is called. */
  constructor({ tick, render, tickRate = 60, maxTicksPerFrame = 8 }: LoopOptions) {
    if (typeof tick !== "function") {
      throw new TypeError(`tick must be a function; got ${String(tick)}.`);
    }
    this.#tick = tick;
    this.#render = render;
    this.#maxTicksPerFrame = whole("maxTicksPerFrame", maxTicksPerFrame, 1, 1e6);
    this.tickRate = tickRate;
  }

  /** Ticks a second. Lower it for slow motion. */
  get tickRate(): number {
    return this.#tickRate;
  }

  set tickRate(tickRate: number) {
    this.#tickRate = positive("tickRate", tickRate);
  }

  /** How many ticks have run. */
  get ticks(): number {
    return this.#ticks;
  }

  /** Calls `advance` on each of the browser's animation frames, until `stop` or an error. */
  start(): void {
    if (this.#request !== undefined) return;
    if (typeof requestAnimationFrame !== "function") {
      throw new Error("There are no animation frames here. Call advance(milliseconds) instead.");
    }
    this.#lastFrameTime = undefined;
    this.#request = requestAnimationFrame(this.#onFrame);
  }

  /** Stops asking for animation frames. The time until the next `start` does not count. */
  stop(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
  }

  /** Runs one frame: the ticks that are due after so much more time, and then `render`. */
  advance(milliseconds: number): void {
    const elapsed = (nonNegative("milliseconds", milliseconds) * this.#tickRate) / 1000;
    if (!this.paused) {
      this.#owed += this.#smoother.smooth(Math.min(elapsed, this.#maxTicksPerFrame));
      const due = Math.floor(this.#owed + ROUNDING);
      this.#owed = Math.max(this.#owed - due, 0);
      const count = Math.min(due, this.#maxTicksPerFrame);
      const request = this.#request;
      // A tick may pause or stop the loop, and then it is the last.
      for (let ran = 0; ran < count && !this.paused && request === this.#request; ran++) {
        this.step();
      }
    }
    this.#render?.(this.paused ? 1 : this.#owed);
  }

  /** Runs exactly one tick, paused or not. The next frame draws it. */
  step(): void {
    this.#tick();
    this.#ticks++;
  }

  readonly #onFrame = (time: number): void => {
    const elapsed = Math.max(time - (this.#lastFrameTime ?? time), 0);
    this.#lastFrameTime = time;
    this.#request = requestAnimationFrame(this.#onFrame);
    try {
      this.advance(elapsed);
    } catch (error) {
      // Otherwise the same error would fill the console at the screen's rate.
      this.stop();
      throw error;
    }
  };
}
