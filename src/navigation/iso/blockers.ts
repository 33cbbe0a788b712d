import type { Box } from "../../iso/index.ts";
import { isWedge, runOf, type Solid, snap } from "../../iso/internal.ts";

/** The walker's, in pixels. */
export interface Abilities {
  readonly height: number;
  readonly stepHeight: number;
  readonly dropHeight: number;
}

/**
 * A solid as the walker's corner meets it. The walker is over or under it while the corner is
 * strictly between these edges.
 */
export class Blocker {
  readonly left: number;
  right: number;
  readonly back: number;
  front: number;
  readonly bottom: number;
  readonly top: number;
  /** How much the walker rises for each pixel along x and along y, while it is on the slope. */
  readonly riseX: number = 0;
  readonly riseY: number = 0;
  /** Where on the slope's axis the corner is when the walker meets the foot. */
  readonly foot: number = 0;
  /** The last walk that met it, and between which shares of that walk. */
  visit = 0;
  enter: number = Number.NaN;
  leave: number = Number.NaN;

  constructor(solid: Solid, walker: Box) {
    const { x, y, z, width, depth, height, slope } = solid;
    this.left = snap(x) - snap(walker.width);
    this.right = snap(x + width);
    this.back = snap(y) - snap(walker.depth);
    this.front = snap(y + depth);
    this.bottom = snap(z);
    this.top = snap(z + height);
    if (!slope || !isWedge(solid)) return;
    const rise = (slope[0] === "+" ? height : -height) / runOf(solid);
    if (slope[1] === "x") this.riseX = rise;
    else this.riseY = rise;
    this.foot = { "+x": this.left, "-x": this.right, "+y": this.back, "-y": this.front }[slope];
  }

  get isRamp(): boolean {
    return this.riseX !== 0 || this.riseY !== 0;
  }

  covers(x: number, y: number): boolean {
    return x > this.left && x < this.right && y > this.back && y < this.front;
  }

  /** The z at which the walker would rest on it. */
  topAt(x: number, y: number): number {
    if (!this.isRamp) return this.top;
    const lift = (x - this.foot) * this.riseX + (y - this.foot) * this.riseY;
    return Math.min(this.bottom + Math.max(lift, 0), this.top);
  }

  /** For a ramp, where on its axis the corner is when the walker has risen by some height. */
  placeOfLift(lift: number): number {
    return this.foot + lift / (this.riseX + this.riseY);
  }
}

/** Joins level blockers into rows, and those into slabs, so that a floor of tiles is one blocker. */
export function joined(blockers: Blocker[]): Blocker[] {
  const level = blockers.filter(({ isRamp }) => !isRamp);
  const rows = joinedAlong(level, "left", "right", (a, b) => a.back - b.back || a.front - b.front);
  const slabs = joinedAlong(rows, "back", "front", (a, b) => a.left - b.left || a.right - b.right);
  return slabs.concat(blockers.filter(({ isRamp }) => isRamp));
}

function joinedAlong(
  blockers: Blocker[],
  start: "left" | "back",
  end: "right" | "front",
  compareAcross: (a: Blocker, b: Blocker) => number,
): Blocker[] {
  const compare = (a: Blocker, b: Blocker) =>
    a.top - b.top || a.bottom - b.bottom || compareAcross(a, b);
  const runs: Blocker[] = [];
  for (const blocker of blockers.sort((a, b) => compare(a, b) || a[start] - b[start])) {
    const run = runs.at(-1);
    if (run && compare(run, blocker) === 0 && blocker[start] < run[end]) {
      run[end] = Math.max(run[end], blocker[end]);
    } else runs.push(blocker);
  }
  return runs;
}
