// A report, drawn over the level. Each mark has a shape as well as a colour, as in `abut check --map`.
import type { Point, Rectangle } from "abut";
import type { Camera } from "abut/render";
import { holds, overlapOf } from "../../levels/internal.ts";
import { strokeBoldly } from "../overlay.ts";
import type { Finding } from "./findings.ts";

// In CSS pixels.
const LEAST_RADIUS = 6;
const MOST_RADIUS = 40;
const HATCH_GAP = 12;
const DOT_RADIUS = 2;
/** Lines from one dead end to all that lies beyond it would hide the level. */
const LONGEST_LINE = 120;
/** A finger needs this much round the middle of a mark, however small that is drawn. */
const LEAST_REACH = 14;

const SHADOW = "rgb(8 10 24 / 58%)";
const REACHABLE = "rgb(120 220 255 / 10%)";
const COLORS = { reached: "#4cf08a", missed: "#ff4d5e", trap: "#ffb020" };

type Context = CanvasRenderingContext2D;

/** Its edges are on whole device pixels, so that boxes which touch leave no seam. */
function onCanvas(camera: Camera, { x, y, width, height }: Rectangle): Rectangle {
  const snap = (length: number) => Math.round(length * camera.scale) / camera.pixelRatio;
  const [left, top] = [snap(x - camera.x), snap(y - camera.y)];
  const [right, bottom] = [snap(x + width - camera.x), snap(y + height - camera.y)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function ringOf(camera: Camera, { bounds }: Finding): Point & { radius: number } {
  const { x, y, width, height } = onCanvas(camera, bounds);
  const fitting = Math.min(width, height) * Math.SQRT1_2;
  const radius = Math.min(Math.max(fitting, LEAST_RADIUS), MOST_RADIUS);
  return { x: x + width / 2, y: y + height / 2, radius };
}

/** Puts all but an area in shadow. */
export function shade(context: Context, camera: Camera, area: readonly Rectangle[]): void {
  const { view } = camera;
  context.fillStyle = SHADOW;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.fillStyle = REACHABLE;
  for (const box of area) {
    if (!overlapOf(box, view)) continue;
    const { x, y, width, height } = onCanvas(camera, box);
    context.clearRect(x, y, width, height);
    context.fillRect(x, y, width, height);
  }
}

function drawTrap(context: Context, { x, y, width, height }: Rectangle): void {
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  strokeBoldly(context, COLORS.trap);
  context.clip();
  context.beginPath();
  for (let left = x - height; left < x + width; left += HATCH_GAP) {
    context.moveTo(left, y + height);
    context.lineTo(left + height, y);
  }
  // The character must show through.
  context.globalAlpha = 0.5;
  context.stroke();
  context.restore();
}

/** A ring. That of a miss is crossed, and a line leads to a near miss from the nearest point. */
function drawTarget(context: Context, camera: Camera, finding: Finding): void {
  const { x, y, radius } = ringOf(camera, finding);
  const color = COLORS[finding.verdict];
  const from = finding.nearest && camera.toCanvas(finding.nearest.x, finding.nearest.y);
  if (from && Math.hypot(from.x - x, from.y - y) < radius + LONGEST_LINE) {
    context.beginPath();
    context.arc(from.x, from.y, DOT_RADIUS, 0, 2 * Math.PI);
    context.lineTo(x, y);
    context.strokeStyle = color;
    context.lineWidth = 1;
    context.stroke();
  }
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  const arm = radius * Math.SQRT1_2;
  for (const slant of finding.verdict === "missed" ? [arm, -arm] : []) {
    context.moveTo(x - arm, y - slant);
    context.lineTo(x + arm, y + slant);
  }
  strokeBoldly(context, color);
}

export function drawMarks(context: Context, camera: Camera, findings: readonly Finding[]): void {
  // What is wrong comes first, and belongs on top.
  for (const finding of findings.toReversed()) {
    if (finding.verdict !== "trap") drawTarget(context, camera, finding);
    else if (overlapOf(finding.bounds, camera.view)) {
      drawTrap(context, onCanvas(camera, finding.bounds));
    }
  }
}

/** The nearest target whose ring is at a point of the canvas, or else a trap there. */
export function findingAt(
  camera: Camera,
  findings: readonly Finding[],
  point: Point,
): Finding | undefined {
  let nearest: Finding | undefined;
  let least = Infinity;
  for (const finding of findings) {
    const { x, y, radius } = ringOf(camera, finding);
    const distance = Math.hypot(point.x - x, point.y - y);
    if (distance > Math.max(radius, LEAST_REACH) || distance >= least) continue;
    [nearest, least] = [finding, distance];
  }
  const { x, y } = camera.fromCanvas(point.x, point.y);
  return (
    nearest ?? findings.find(({ verdict, bounds }) => verdict === "trap" && holds(bounds, x, y))
  );
}
