import type { Point } from "../../core/geometry.ts";
import type { Point3 } from "../../iso/index.ts";
import type { Abilities, Blocker } from "./blockers.ts";
import type { Lattice } from "./lattice.ts";

/** Heights that differ by less than this are level. It is under the scene's least step. */
export const LEVEL = 1e-3;

/** Follows the walker along straight lines, as `move` and gravity would take it. */
export class Gait {
  readonly #lattice: Lattice;
  readonly #abilities: Abilities;
  #visit = 0;

  constructor(lattice: Lattice, abilities: Abilities) {
    this.#lattice = lattice;
    this.#abilities = abilities;
  }

  /**
   * The z at which the walker arrives, or `undefined` if it is stopped or falls too far. Where it
   * lands after each drop on the way is added to `landings`.
   */
  walk(from: Point3, to: Point, landings?: Point3[]): number | undefined {
    const { met, shares } = this.#survey(from, to);
    const placeAt = (share: number): Point =>
      share === 1
        ? to
        : { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    let z: number | undefined = from.z;
    let before = met.filter((blocker) => blocker.covers(from.x, from.y));
    let start = placeAt(0);
    // Between two shares, the walker is over and under the same blockers.
    for (let index = 1; index < shares.length; index++) {
      if (shares[index] === shares[index - 1]) continue;
      const middle = (shares[index - 1] + shares[index]) / 2;
      const during = met.filter(({ enter, leave }) => enter < middle && middle < leave);
      const level = this.#settle(start, z, before, during);
      if (level === undefined) return undefined;
      if (level < z - LEVEL) landings?.push({ x: start.x, y: start.y, z: level });

      const end = placeAt(shares[index]);
      const arrived = this.#follow(start, end, level, during);
      if (arrived === undefined) return undefined;
      // At the very edge, what it leaves no longer holds it, and what it meets does not yet.
      const share = shares[index];
      before = during.filter(({ leave }) => leave > share);
      z = before.length < during.length ? this.#settle(end, arrived, before, before) : arrived;
      if (z === undefined) return undefined;
      if (z < arrived - LEVEL) landings?.push({ x: end.x, y: end.y, z });
      start = end;
    }
    return z;
  }

  /** The blockers on the way, and the shares of it, in order, at which any of them changes. */
  #survey(from: Point, to: Point): { met: Blocker[]; shares: number[] } {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const visit = ++this.#visit;
    const met: Blocker[] = [];
    const shares = [0, 1];
    const note = (share: number) => share > 0 && share < 1 && shares.push(share);
    for (const blockers of this.#lattice.blockersAround(from, to)) {
      for (const blocker of blockers) {
        if (blocker.visit === visit) continue;
        blocker.visit = visit;
        // Along an edge, these are NaN, and the blocker is not met.
        const left = (blocker.left - from.x) / dx;
        const right = (blocker.right - from.x) / dx;
        const back = (blocker.back - from.y) / dy;
        const front = (blocker.front - from.y) / dy;
        blocker.enter = Math.max(Math.min(left, right), Math.min(back, front));
        blocker.leave = Math.min(Math.max(left, right), Math.max(back, front));
        if (!(blocker.enter < blocker.leave && blocker.enter < 1 && blocker.leave > 0)) continue;
        met.push(blocker);
        note(blocker.enter);
        note(blocker.leave);
        if (!blocker.isRamp) continue;
        const crest = blocker.placeOfLift(blocker.top - blocker.bottom);
        note(blocker.riseX === 0 ? (crest - from.y) / dy : (crest - from.x) / dx);
      }
    }
    return { met, shares: shares.sort((a, b) => a - b) };
  }

  /** The z that the walker steps up or drops to, as it passes from some blockers to others. */
  #settle({ x, y }: Point, z: number, before: Blocker[], after: Blocker[]): number | undefined {
    const { height, stepHeight, dropHeight } = this.#abilities;
    const head = z + height - LEVEL;
    let level = -Infinity;
    for (const blocker of after) {
      const top = blocker.topAt(x, y);
      if (blocker.bottom < head || top <= z + LEVEL) level = Math.max(level, top);
    }
    if (level > z + stepHeight + LEVEL || level < z - dropHeight - LEVEL) return undefined;
    if (level <= z + LEVEL) return level;
    const isInTheWay = (blocker: Blocker) =>
      blocker.bottom >= head && blocker.bottom < level + height - LEVEL;
    return before.some(isInTheWay) || after.some(isInTheWay) ? undefined : level;
  }

  /** The z at the end of a stretch on which only slopes change it. */
  #follow(start: Point, end: Point, z: number, blockers: Blocker[]): number | undefined {
    let level = -Infinity;
    let ceiling = Infinity;
    for (const blocker of blockers) {
      if (blocker.topAt(start.x, start.y) > z + LEVEL) ceiling = Math.min(ceiling, blocker.bottom);
      else level = Math.max(level, blocker.topAt(end.x, end.y));
    }
    return level + this.#abilities.height - LEVEL > ceiling ? undefined : level;
  }
}
