import type { Rectangle } from "../../../core/geometry.ts";

/** Covers the same area with fewer rectangles: runs along each row, then equal runs stacked. */
export function mergeRectangles(rectangles: Rectangle[]): Rectangle[] {
  return join(join(rectangles, "x", "width", "y", "height"), "y", "height", "x", "width");
}

type Side = keyof Rectangle;

/** Joins rectangles that lie in one lane and touch or overlap along it. */
function join(
  rectangles: Rectangle[],
  start: Side,
  length: Side,
  lane: Side,
  breadth: Side,
): Rectangle[] {
  const sorted = rectangles.toSorted(
    (a, b) => a[lane] - b[lane] || a[breadth] - b[breadth] || a[start] - b[start],
  );
  const joined: Rectangle[] = [];
  for (const next of sorted) {
    const last = joined.at(-1);
    const inLane = last && last[lane] === next[lane] && last[breadth] === next[breadth];
    if (inLane && next[start] <= last[start] + last[length]) {
      last[length] = Math.max(last[length], next[start] + next[length] - last[start]);
    } else {
      joined.push({ ...next });
    }
  }
  return joined;
}
