// The result of a check, drawn over its level. Each mark has a shape of its own as well as a colour.
import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Point, Rectangle } from "../../core/geometry.ts";
import type { Markup } from "../../levels/index.ts";
import type { ExploreReport } from "../../navigation/index.ts";
import { drawLevel, wholeRegion } from "../level-picture.ts";
import type { Result } from "./result.ts";

/** In the picture's pixels. A larger level is drawn smaller. */
const LONGEST_SIDE = 8192;
const MOST_PIXELS = 2 ** 24;
/** A smaller level is drawn at a whole multiple of its size, up to about this. */
const PLEASANT_SIDE = 1600;
const LEAST_RADIUS = 9;
const LINE_WIDTH = 3;
const HATCH_GAP = 10;

const BACKDROP = "#46506e";
const SHADOW = "rgba(8, 10, 24, 0.62)";
const REACHABLE = "rgba(120, 220, 255, 0.14)";
const OUTLINE = "#10121c";
const REACHED = "#4cf08a";
const MISSED = "#ff4d5e";
const TRAP = "#ffb020";
const START = "#ffffff";

type Context = SKRSContext2D;

/** Strokes the present path over a dark edge, so that it shows on any art. */
function strokeBoldly(context: Context, color: string): void {
  context.strokeStyle = OUTLINE;
  context.lineWidth = 2 * LINE_WIDTH;
  context.stroke();
  context.strokeStyle = color;
  context.lineWidth = LINE_WIDTH;
  context.stroke();
}

function traceLine(context: Context, ...points: Point[]): void {
  points.forEach(({ x, y }, at) => {
    if (at === 0) context.moveTo(x, y);
    else context.lineTo(x, y);
  });
}

function shade(context: Context, area: Rectangle[]): void {
  const { width, height } = context.canvas;
  const traceArea = (): void => {
    context.beginPath();
    for (const box of area) context.rect(box.x, box.y, box.width, box.height);
  };
  traceArea();
  context.rect(0, 0, width, height);
  context.fillStyle = SHADOW;
  context.fill("evenodd");
  traceArea();
  context.fillStyle = REACHABLE;
  context.fill();
}

function drawTrap(context: Context, { x, y, width, height }: Rectangle): void {
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  strokeBoldly(context, TRAP);
  context.clip();
  context.beginPath();
  for (let left = x - height; left < x + width; left += HATCH_GAP) {
    traceLine(context, { x: left, y: y + height }, { x: left + height, y });
  }
  context.stroke();
  context.restore();
}

/** A ring. That of a miss is crossed, and a line leads to it from the nearest point. */
function drawTarget(context: Context, box: Rectangle, nearest: Point | undefined): void {
  const x = box.x + box.width / 2;
  const y = box.y + box.height / 2;
  const radius = Math.max(LEAST_RADIUS, Math.min(box.width, box.height) * Math.SQRT1_2);
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  if (nearest) {
    const arm = radius * Math.SQRT1_2;
    traceLine(context, { x: x - arm, y: y - arm }, { x: x + arm, y: y + arm });
    traceLine(context, { x: x - arm, y: y + arm }, { x: x + arm, y: y - arm });
  }
  strokeBoldly(context, nearest ? MISSED : REACHED);
  if (!nearest) return;
  context.beginPath();
  traceLine(context, { x, y }, nearest);
  context.lineWidth = 1;
  context.stroke();
  context.fillStyle = MISSED;
  context.fillRect(nearest.x - LINE_WIDTH, nearest.y - LINE_WIDTH, 2 * LINE_WIDTH, 2 * LINE_WIDTH);
}

function startOf({
  player: { x, y, width = 0, height = 0, radius = 0 },
  view,
}: ExploreReport): Rectangle {
  if (view === "side") return { x, y, width, height };
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

function scaleFor({ width, height }: Rectangle): number {
  const longest = Math.max(width, height);
  const pleasant = Math.max(1, Math.floor(PLEASANT_SIDE / longest));
  return Math.min(pleasant, LONGEST_SIDE / longest, Math.sqrt(MOST_PIXELS / (width * height)));
}

/** A PNG file of the whole level, in which all that was not reached lies in shadow. */
export function drawResult({ level, report }: Result, markup: Markup): Promise<Uint8Array> {
  const region = wholeRegion(level);
  const scale = scaleFor(region);
  const pointOf = ({ x, y }: Point): Point => ({
    x: Math.round((x - region.x) * scale),
    y: Math.round((y - region.y) * scale),
  });
  const boxOf = (box: Rectangle): Rectangle => {
    const { x, y } = pointOf(box);
    const end = pointOf({ x: box.x + box.width, y: box.y + box.height });
    return { x, y, width: end.x - x, height: end.y - y };
  };
  return drawLevel(level, markup, region, { scale }, (context) => {
    context.resetTransform();
    context.globalAlpha = 1;
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = BACKDROP;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.globalCompositeOperation = "source-over";
    shade(context, report.area.map(boxOf));
    for (const trap of report.traps) drawTrap(context, boxOf(trap));
    for (const { bounds, nearest } of report.targets) {
      drawTarget(context, boxOf(bounds), nearest && pointOf(nearest));
    }
    const { x, y, width, height } = boxOf(startOf(report));
    context.beginPath();
    context.rect(x, y, width, height);
    strokeBoldly(context, START);
  });
}
