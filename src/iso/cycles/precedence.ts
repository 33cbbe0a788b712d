/** A set of lanes has a bit for each, and this many keep it a small integer in every engine. */
export const MOST_LANES = 30;
const ALL_LANES = ~0;

/** The set of lanes from `first` up to but not including `end`. */
export function lanesBetween(first: number, end: number): number {
  return (1 << end) - (1 << first);
}

/**
 * Which vertices come before which, however indirectly: a transitive closure. It is kept for many
 * lanes at once, a lane being a range of columns within which no arc starts or ends.
 */
export class Precedence {
  readonly #count: number;
  /** At `a * count + b`, the lanes in which vertex `a` comes before vertex `b`, or is `b`. */
  readonly #lanes: Int32Array;

  constructor(count: number) {
    this.#count = count;
    this.#lanes = new Int32Array(count * count);
    for (let index = 0; index < count; index++) this.#lanes[index * count + index] = ALL_LANES;
  }

  /** The lanes in which one vertex is known to come before another. */
  lanesWhere(earlier: number, later: number): number {
    return this.#lanes[earlier * this.#count + later];
  }

  /** Puts `back` before `front` in some lanes, and so all before `back` before all after `front`. */
  add(back: number, front: number, lanes: number): void {
    const count = this.#count;
    const table = this.#lanes;
    const newLanes = lanes & ~this.lanesWhere(back, front);
    if (newLanes === 0) return;

    // What already follows `back`, or already precedes `front`, has nothing to learn.
    const followers: number[] = [];
    for (let later = 0; later < count; later++) {
      const gained = newLanes & table[front * count + later] & ~table[back * count + later];
      if (gained !== 0) followers.push(later);
    }
    for (let earlier = 0; earlier < count; earlier++) {
      const row = earlier * count;
      const gained = newLanes & table[row + back] & ~table[row + front];
      if (gained === 0) continue;
      for (const later of followers) table[row + later] |= gained & table[front * count + later];
    }
  }
}
