/** A frame this near to a regular length counts as one. Some browsers round to 1 ms of 8.3. */
const NEAR = 0.125;
/** How far the game's clock may be from the real one, in ticks. */
const SLACK = 0.25;
/** The share of time that is written off, so that 59.94 Hz never has to catch up with 60. */
const FORGIVEN = 0.005;

/**
 * Takes the noise out of frame times. A 60 Hz screen reports frames of 16 and 17 ms, which would
 * run no tick in one frame and two in the next. So a frame that is nearly a regular length (1, 2,
 * 3... ticks, or 1/2, 1/3... of one) counts as exactly that. The differences are summed: noise
 * cancels out, while a screen that really has another rate uses up the slack and gets real time.
 */
export class FrameSmoother {
  #drift = 0;

  /** Takes and returns a frame's length in ticks. */
  smooth(elapsed: number): number {
    const regular = elapsed > 0.75 ? Math.round(elapsed) : 1 / Math.round(1 / elapsed);
    const error = elapsed - regular;
    if (Math.abs(error) > NEAR * Math.min(regular, 1)) return elapsed;

    const drift = this.#drift + error;
    if (Math.abs(drift) > SLACK) {
      this.#drift = Math.sign(drift) * SLACK;
      return regular + drift - this.#drift;
    }
    this.#drift = Math.sign(drift) * Math.max(Math.abs(drift) - FORGIVEN * elapsed, 0);
    return regular;
  }
}
