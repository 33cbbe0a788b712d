import type { Point } from "abut";

/** A point that eases towards a target once a tick, and can be read between ticks. */
export class Follower {
  #previous: Point;
  #latest: Point;

  constructor(start: Point) {
    this.#previous = this.#latest = start;
  }

  /** Covers a share of the way to a point, across and down. By default it is all of it. */
  follow(target: Point, shareX = 1, shareY = shareX): void {
    this.#previous = this.#latest;
    this.#latest = between(this.#latest, target, shareX, shareY);
  }

  /** Where it is `alpha` of the way from the previous tick to the latest. */
  at(alpha: number): Point {
    return between(this.#previous, this.#latest, alpha, alpha);
  }
}

function between(from: Point, to: Point, shareX: number, shareY: number): Point {
  return { x: from.x + (to.x - from.x) * shareX, y: from.y + (to.y - from.y) * shareY };
}
