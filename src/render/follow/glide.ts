/** How far a view still trails a leap that it has made, along one axis. It slows as it arrives. */
export class Glide {
  #distance = 0;
  #ticks = 0;
  #ticksLeft = 0;

  /** Adds a leap to what is left of the last one, and starts the time anew. */
  begin(distance: number, ticks: number): void {
    this.#distance = this.lagAt(1) + distance;
    this.#ticks = this.#ticksLeft = ticks;
  }

  end(): void {
    this.#ticks = 0;
  }

  tick(): void {
    this.#ticksLeft--;
  }

  /** In pixels, `alpha` of the way through the latest tick. */
  lagAt(alpha: number): number {
    if (this.#ticks === 0) return 0;
    return this.#distance * (Math.max(this.#ticksLeft + 1 - alpha, 0) / this.#ticks) ** 2;
  }
}
