import type { Point, Rectangle } from "../../core/geometry.ts";
import type { DrawPiece, IsoScene } from "../../iso/index.ts";
import type { Painter, Surface } from "../painter.ts";
import { drawText, LINE_HEIGHT } from "../text.ts";
import { isFloor } from "./floor.ts";
import { cornersOf } from "./plain-boxes.ts";

const BOX = 0x5ce1e6;
const TRIGGER = 0xb78cff;
const CUT = 0xff4d6d;
const REPAINTED = 0xffd23f;
/** How far a box's lines can pass its outline, in device pixels. */
export const LINE_MARGIN = 2;

/** Draws the near edges of each box above the floor, over whatever hides it. */
export function drawBoxes(
  painter: Painter,
  scene: IsoScene,
  list: readonly DrawPiece[],
  floorLevel: number,
): void {
  for (const object of new Set(list.map((piece) => piece.object))) {
    if (isFloor(object, floorLevel) && !object.trigger) continue;
    const [far, right, near, left, rightFoot, nearFoot, leftFoot] = cornersOf(object, scene.ratio);
    const color = object.trigger ? TRIGGER : BOX;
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
    if (left <= x) continue;
    painter.drawLine(left, y, left, y + height, CUT);
    cuts++;
  }
  return cuts;
}

/** Outlines regions, which are in device pixels at `scale`. */
export function drawRegions(painter: Painter, regions: readonly Rectangle[], scale: number): void {
  for (const region of regions) {
    const [x, y] = [region.x / scale, region.y / scale];
    const right = (region.x + region.width - 1) / scale;
    const bottom = (region.y + region.height - 1) / scale;
    const corners = [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
      { x, y },
    ];
    drawPath(painter, corners, REPAINTED);
  }
}

function drawPath(painter: Painter, points: readonly Point[], color: number): void {
  for (let at = 1; at < points.length; at++) {
    painter.drawLine(points[at - 1].x, points[at - 1].y, points[at].x, points[at].y, color);
  }
}

type Counts = Record<"objects" | "cuts" | "regions" | "drawn", number>;

const LABELS: Counts = { objects: BOX, cuts: CUT, regions: REPAINTED, drawn: 0xffffff };
const PADDING = 3;
const PANEL_WIDTH = 84;
const PANEL_HEIGHT = 4 * LINE_HEIGHT + 2 * PADDING - 1;

/** The panel of figures. Its words are drawn once, so a frame pays only for the digits. */
export class Counters {
  readonly #painter: Painter;
  #panel: Surface | undefined;

  constructor(painter: Painter) {
    this.#painter = painter;
  }

  /** Draws at the canvas's bottom-left, with `size` device pixels to a pixel of the font. */
  draw(counts: Counts, size: number): void {
    const painter = this.#painter;
    this.#panel ??= this.#createPanel();
    painter.setView(0, PANEL_HEIGHT - painter.height / size, size);
    painter.drawImage(this.#panel, undefined, 0, 0, PANEL_WIDTH, PANEL_HEIGHT);
    const figures = `${counts.objects}\n${counts.cuts}\n${counts.regions}\n${counts.drawn}`;
    drawText(painter, figures, PANEL_WIDTH - PADDING, PADDING, { align: "right" });
  }

  destroy(): void {
    this.#panel?.destroy();
    this.#panel = undefined;
  }

  #createPanel(): Surface {
    const painter = this.#painter;
    const panel = painter.createSurface(PANEL_WIDTH, PANEL_HEIGHT);
    painter.setTarget(panel);
    painter.setView(0, 0, 1);
    painter.clear(0x14121f);
    Object.entries(LABELS).forEach(([label, color], line) => {
      drawText(painter, label, PADDING, PADDING + line * LINE_HEIGHT, { color });
    });
    painter.setTarget();
    return panel;
  }
}
