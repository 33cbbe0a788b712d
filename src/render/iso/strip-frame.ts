import type { Rectangle } from "../../core/geometry.ts";
import type { DrawPiece } from "../../iso/index.ts";
import type { Look } from "../../iso/internal.ts";

/** The part of a sprite's image that a piece shows, for engines that crop by texture frame. */
export function stripFrame({ object, left, right, cut }: DrawPiece, look: Look): Rectangle {
  const { frame, pivotX, scaleX } = look;
  if (!cut) return frame;
  const columnAt = (x: number) =>
    Math.min(Math.max(pivotX + (x - object.screenX) / scaleX, 0), frame.width);
  const first = columnAt(scaleX < 0 ? right : left);
  const last = columnAt(scaleX < 0 ? left : right);
  return { x: frame.x + first, y: frame.y, width: last - first, height: frame.height };
}
