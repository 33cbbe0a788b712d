import { finite, nonNegative, refuse } from "../../core/checks.ts";
import type { Point, Rectangle } from "../../core/geometry.ts";

/** What a camera can follow: a handle of any of the worlds, a rectangle or a point. */
export type CameraTarget = Readonly<Point> | Readonly<Rectangle>;

/** What the three worlds' handles tell of themselves, each a part of it. */
interface AnyTarget extends Point, Partial<Pick<Rectangle, "width" | "height">> {
  readonly bounds?: Rectangle;
  readonly screenBounds?: Rectangle;
  readonly previousX?: number;
  readonly previousY?: number;
}

/** Where a target is on one axis, in one tick. */
export interface Sighting {
  readonly middle: number;
  readonly length: number;
  /** The coordinate that its sprite is drawn from. */
  readonly position: number;
  /** How far the last step took it, if it knows: only the platform world's handles do. */
  readonly stepped: number | undefined;
}

/** Where a target is, across and down. */
export function sight(target: AnyTarget): [Sighting, Sighting] {
  if (typeof target !== "object" || !target) {
    refuse("target", "a handle, a rectangle or a point", target);
  }
  const { screenBounds, previousX, previousY } = target;
  const { x, y, width = 0, height = 0 } = screenBounds ?? target.bounds ?? target;
  const drawnAt = screenBounds ?? target;
  return [
    {
      middle: finite("target.x", x) + nonNegative("target.width", width) / 2,
      length: width,
      position: drawnAt.x,
      stepped: previousX === undefined ? undefined : target.x - previousX,
    },
    {
      middle: finite("target.y", y) + nonNegative("target.height", height) / 2,
      length: height,
      position: drawnAt.y,
      stepped: previousY === undefined ? undefined : target.y - previousY,
    },
  ];
}
