// Where two outlines overlap, if one is a wedge's. A point of the screen is named here by its column
// x − y and its row y − z. An outline is a range of columns, cut by a band for each direction in
// which its solid has edges: a range of `row + tilt * column`.

import { type Point3, snap } from "../model/box.ts";
import { cornersInSpace } from "../model/projection.ts";
import { snappedSlope } from "../model/sight.ts";
import { isWedge, risesAlongX, type Solid, uphillOf } from "../model/solid.ts";
import type { Span } from "./span.ts";

interface Band {
  readonly tilt: number;
  readonly least: number;
  readonly most: number;
}

// The tilts of the edges that run along x and along y.
const ALONG_X = 0;
const ALONG_Y = 1;
/**
 * A slope's tilt is inexact, so results are rounded to this. Bands that should only touch then do,
 * and a span that should end on a pixel's centre does not pass it.
 */
const ROUNDING = 2 ** -28;

/** The columns of the screen in which the outlines of two turned solids overlap, if they do. */
export function columnsOfWedges(solid: Solid, other: Solid, ratio: number): Span | undefined {
  // Measuring from a corner keeps the products small, however far out the solids are.
  const origin = { x: snap(solid.x), y: snap(solid.y), z: snap(solid.z) };
  const outlines = [outlineOf(solid, origin), outlineOf(other, origin)];
  let from = Math.max(outlines[0].from, outlines[1].from);
  let to = Math.min(outlines[0].to, outlines[1].to);

  // In a column that both reach, every band starts before every band ends.
  const bands = outlines.flatMap((outline) => outline.bands);
  for (const starting of bands) {
    for (const ending of bands) {
      const room = ending.most - starting.least;
      const closing = ending.tilt - starting.tilt;
      if (closing > 0) to = Math.min(to, room / closing);
      else if (closing < 0) from = Math.max(from, room / closing);
      else if (room < ROUNDING) return undefined;
    }
  }
  [from, to] = [from, to].map((column) => Math.round(column / ROUNDING) * ROUNDING);
  if (from >= to) return undefined;
  const toScreen = (column: number) => ((column + origin.x - origin.y) * ratio) / 2;
  return { from: toScreen(from), to: toScreen(to) };
}

function outlineOf(solid: Solid, origin: Point3): Span & { bands: Band[] } {
  const corners = Object.values(cornersInSpace(solid));
  const columns = corners.map(({ x, y }) => x - origin.x - (y - origin.y));
  const rows = corners.map(({ y, z }) => y - origin.y - (z - origin.z));
  const tilts = isWedge(solid) ? [ALONG_X, ALONG_Y, tiltOfSlope(solid)] : [ALONG_X, ALONG_Y];
  const bands = tilts.map((tilt) => {
    const values = rows.map((row, index) => row + tilt * columns[index]);
    return { tilt, least: Math.min(...values), most: Math.max(...values) };
  });
  return { from: Math.min(...columns), to: Math.max(...columns), bands };
}

/** The tilt of the two edges that run up a slope. */
function tiltOfSlope(wedge: Solid): number {
  const { run, rise } = snappedSlope(wedge);
  const gradient = (uphillOf(wedge) * rise) / run;
  return risesAlongX(wedge) ? ALONG_X + gradient : ALONG_Y - gradient;
}
