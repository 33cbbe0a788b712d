/** A minute of play, unless the states are large. */
const MOST_TICKS = 3600;
const MOST_BYTES = 64 * 2 ** 20;

/** The latest states of a game, one a tick. */
export class History<State> {
  readonly #states: State[] = [];
  readonly #bytesOf: (state: State) => number;
  #bytes = 0;

  /** Small states need not tell their size. */
  constructor(bytesOf: (state: State) => number = () => 0) {
    this.#bytesOf = bytesOf;
  }

  push(state: State): void {
    this.#states.push(state);
    this.#bytes += this.#bytesOf(state);
    while (this.#states.length > MOST_TICKS || this.#bytes > MOST_BYTES) {
      this.#bytes -= this.#bytesOf(this.#states.shift() as State);
    }
  }

  pop(): State | undefined {
    const state = this.#states.pop();
    if (state !== undefined) this.#bytes -= this.#bytesOf(state);
    return state;
  }
}
