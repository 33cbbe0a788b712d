// Three interlocked bars, their art packed in several ways, and the picture that they must make.
import { castRay } from "../support/ray-caster.js";

export const BARS = [
  { x: 0, y: 16, z: 0, width: 48, depth: 16, height: 16 },
  { x: 0, y: 0, z: 16, width: 16, depth: 48, height: 16 },
  { x: 16, y: 0, z: 0, width: 16, depth: 16, height: 48 },
];
export const VIEW = { x: -64, y: -48, width: 128, height: 96 };
/** The untrimmed frame, and where the bar's corner falls in it. Unequal margins catch mix-ups. */
export const FRAME = { width: 120, height: 104 };
const PIVOT = { x: 55, y: 57 };

/** Every pixel of a bar differs from its neighbours, so a strip that is out of place shows. */
function colorOf(bar, x, y) {
  return [60 + 90 * BARS.indexOf(bar), (x * 37) & 255, (y * 53) & 255];
}

function canvasOf(width, height, pixelAt) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const image = new ImageData(width, height);
  for (let at = 0; at < width * height; at++) {
    const color = pixelAt(at % width, Math.floor(at / width));
    if (color) image.data.set([...color, 255], at * 4);
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}

/** A bar's art on a sheet of its own, as an atlas packer would describe it. */
export function packBar(bar, { trimmed, mirrored, rotated }) {
  const pivotX = mirrored ? FRAME.width - PIVOT.x : PIVOT.x;
  const pixelAt = (column, row) => {
    const x = bar.x - bar.y + (mirrored ? pivotX - 1 - column : column - pivotX);
    const y = (bar.x + bar.y) / 2 - bar.z + row - PIVOT.y;
    return castRay([bar], x + 0.5, y + 0.5).length > 0 && colorOf(bar, x, y);
  };
  const kept = trimmed
    ? {
        x: pivotX - (mirrored ? bar.width : bar.depth),
        y: PIVOT.y - bar.height,
        w: bar.width + bar.depth,
        h: bar.height + (bar.width + bar.depth) / 2,
      }
    : { x: 0, y: 0, w: FRAME.width, h: FRAME.height };
  const frame = { x: 7, y: 3, w: kept.w, h: kept.h };
  const sheet = canvasOf(140, 140, (sheetX, sheetY) => {
    const x = rotated ? sheetY - frame.y : sheetX - frame.x;
    const y = rotated ? kept.h - 1 - (sheetX - frame.x) : sheetY - frame.y;
    const inside = x >= 0 && y >= 0 && x < kept.w && y < kept.h;
    return inside ? pixelAt(kept.x + x, kept.y + y) : [255, 0, 255];
  });
  const sourceSize = { w: FRAME.width, h: FRAME.height };
  const entry = { frame, rotated, trimmed, spriteSourceSize: kept, sourceSize };
  return {
    sheet,
    atlas: { frames: { bar: entry }, meta: { scale: 1 } },
    sprite: { pivotX, pivotY: PIVOT.y, flipX: mirrored },
  };
}

export function pixelsOf(canvas) {
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, canvas.width, canvas.height).data;
}

/**
 * Counts the pixels of a canvas that differ from the ray caster's picture of `bars` on black.
 * With `plain`, the bars are pure red, green and blue, and only the hue counts.
 */
export function compare(canvas, { zoom = 1, opacity = 1, plain = false }, bars = BARS) {
  const data = pixelsOf(canvas);
  let wrong = 0;
  let covered = 0;
  for (let at = 0; at < data.length / 4; at++) {
    const x = VIEW.x + Math.floor((at % canvas.width) / zoom);
    const y = VIEW.y + Math.floor(at / canvas.width / zoom);
    const stack = castRay(bars, x + 0.5, y + 0.5);
    let wanted = [0, 0, 0];
    for (const bar of stack) {
      wanted = colorOf(bar, x, y).map((value, k) => value * opacity + wanted[k] * (1 - opacity));
    }
    const differs = plain
      ? wanted.some((_, k) => data[at * 4 + k] > 0 !== (BARS[k] === stack.at(-1)))
      : wanted.some((value, k) => Math.abs(value - data[at * 4 + k]) > (opacity < 1 ? 3 : 0));
    wrong += Number(differs);
    covered += Number(stack.length > 0);
  }
  return { wrong, covered };
}
