/** A minute of play, unless the snapshots are large. */
const MOST_TICKS = 3600;
const MOST_BYTES = 64 * 2 ** 20;

/** The latest snapshots of a world, one a tick. */
export class History {
  readonly #snapshots: Uint8Array[] = [];
  #bytes = 0;

  push(snapshot: Uint8Array): void {
    this.#snapshots.push(snapshot);
    this.#bytes += snapshot.length;
    while (this.#snapshots.length > MOST_TICKS || this.#bytes > MOST_BYTES) {
      this.#bytes -= this.#snapshots.shift()?.length ?? 0;
    }
  }

  pop(): Uint8Array | undefined {
    const snapshot = this.#snapshots.pop();
    this.#bytes -= snapshot?.length ?? 0;
    return snapshot;
  }
}
