import type { Point, Rectangle } from "../../core/geometry.ts";
import type { DrawPiece, IsoScene } from "../../iso/index.ts";
import { cornersOf, isFloor } from "../../iso/internal.ts";
import type { Painter } from "../painter.ts";

export const BOX_COLOR = 0x5ce1e6;
const TRIGGER_COLOR = 0xb78cff;
export const CUT_COLOR = 0xff4d6d;
export const REPAINTED_COLOR = 0xffd23f;
/** How far a box's lines can pass its outline, in device pixels. */
export const LINE_MARGIN = 2;

/** Draws the near edges of each box and ramp above the floor, over whatever hides it. */
export function drawBoxes(
  painter: Painter,
  scene: IsoScene,
  list: readonly DrawPiece[],
  floorLevel: number,
): void {
  for (const object of new Set(list.map((piece) => piece.object))) {
    if (isFloor(object, floorLevel) && !object.trigger) continue;
    const { far, right, near, left, rightFoot, nearFoot, leftFoot } = cornersOf(
      object.turned,
      scene.ratio,
    );
    const color = object.trigger ? TRIGGER_COLOR : BOX_COLOR;
    drawPath(painter, [near, left, far, right, near, nearFoot], color);
    drawPath(painter, [left, leftFoot, nearFoot, rightFoot, right], color);
  }
}

/** Draws a line down each sprite where it is cut, and returns how many there are. */
export function drawCuts(painter: Painter, list: readonly DrawPiece[]): number {
  let cuts = 0;
  for (const { object, left, cut } of list) {
    if (!cut) continue;
    const { x, y, height } = object.screenBounds;
    const isFirstStrip = left <= x;
    if (isFirstStrip) continue;
    painter.drawLine(left, y, left, y + height, CUT_COLOR);
    cuts++;
  }
  return cuts;
}

/** Outlines regions, which are in device pixels at `scale`. */
export function drawRegions(painter: Painter, regions: readonly Rectangle[], scale: number): void {
  for (const region of regions) {
    const x = region.x / scale;
    const y = region.y / scale;
    const right = (region.x + region.width - 1) / scale;
    const bottom = (region.y + region.height - 1) / scale;
    const corners = [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
      { x, y },
    ];
    drawPath(painter, corners, REPAINTED_COLOR);
  }
}

function drawPath(painter: Painter, points: readonly Point[], color: number): void {
  for (let at = 1; at < points.length; at++) {
    painter.drawLine(points[at - 1].x, points[at - 1].y, points[at].x, points[at].y, color);
  }
}
