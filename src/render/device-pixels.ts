/** Two sums that should both end on a pixel's centre may fall on either side of it by this much. */
const ROUNDING = 1e-7;

/** The first device pixel whose centre is at or past an edge. */
export function snap(edge: number): number {
  return Math.ceil(edge - 0.5 - ROUNDING);
}
