const REFRESH_MILLISECONDS = 500;

/** Times work that recurs. The reading is a mean, which changes slowly enough to be read. */
export class Stopwatch {
  reading = "…";
  #total = 0;
  #count = 0;
  #refreshed = 0;

  time(work: () => void): void {
    const start = performance.now();
    work();
    const end = performance.now();
    this.#total += end - start;
    this.#count++;
    if (end - this.#refreshed < REFRESH_MILLISECONDS) return;
    this.reading = `${(this.#total / this.#count).toFixed(2)} ms`;
    this.#total = this.#count = 0;
    this.#refreshed = end;
  }
}
