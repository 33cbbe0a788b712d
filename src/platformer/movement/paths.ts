// A solid's place on its path. A stretch is the straight part between two points.

import { PIXEL, wholePixels } from "../math/units.ts";
import type { SolidBody } from "../state/bodies.ts";

/** In subpixels, so that progress stays a small integer. */
const LONGEST_STRETCH = 1 << 30;

/** Begins a stretch, at `speed`, from where the solid is to the point it is heading for. */
export function rejoinPath(solid: SolidBody): void {
  solid.fromX = solid.x;
  solid.fromY = solid.y - wholePixels(solid.sunk);
  solid.progress = 0;
  solid.duration = 0;
  const point = solid.settings.options.path[solid.target];
  const isThere = point?.x === solid.fromX && point.y === solid.fromY;
  if (isThere && solid.heading !== 0) beginNextStretch(solid);
}

/** The progress at which the present stretch, of `spanX` by `spanY`, is complete. */
export function stretchTotal(solid: SolidBody, spanX: number, spanY: number): number {
  if (solid.duration > 0) return solid.duration;
  // Square roots are correctly rounded in every engine.
  const length = Math.ceil(Math.sqrt(spanX * spanX + spanY * spanY) * PIXEL);
  return Math.max(Math.min(length, LONGEST_STRETCH) | 0, 1);
}

/** Call when a solid has reached its target. */
export function beginNextStretch(solid: SolidBody): void {
  const { path, wait } = solid.settings.options;
  const reached = path[solid.target];
  solid.fromX = reached.x;
  solid.fromY = reached.y;
  solid.progress = 0;
  solid.waiting = reached.wait ?? wait;
  solid.heading = nextHeading(solid);
  solid.target = (solid.target + solid.heading) % path.length;
  // Either way, a stretch takes the ticks of its earlier point.
  const { ticks } = solid.heading < 0 ? path[solid.target] : reached;
  solid.duration = ticks === undefined ? 0 : Math.max(ticks, 1);
}

function nextHeading({ settings, target, heading }: SolidBody): number {
  const { path, mode } = settings.options;
  const isAtEnd = target === path.length - 1;
  if (path.length === 1) return 0;
  if (mode === "loop") return 1;
  if (mode === "once") return isAtEnd ? 0 : 1;
  if (isAtEnd) return -1;
  return target === 0 ? 1 : heading;
}
