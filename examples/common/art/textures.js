import { shade } from "./color.js";
import { hash } from "./noise.js";
import { Sheet } from "./sheet.js";

/** `count` things, each made from its phase round a cycle, in radians, and its index. */
export function cycle(count, make) {
  return Array.from({ length: count }, (_, index) => make((index / count) * 2 * Math.PI, index));
}

/** Draws a ball lit from the upper left. `grain` is a function of (x, y) that adds to the light. */
export function ball(sheet, centerX, centerY, radiusX, radiusY, ramp, grain = () => 0) {
  return sheet.ellipse(centerX, centerY, radiusX, radiusY, (x, y) => {
    const fromLight = Math.hypot((x - centerX) / radiusX + 0.35, (y - centerY) / radiusY + 0.55);
    return shade(ramp, 1.05 - fromLight * 0.68 + grain(x, y));
  });
}

/**
 * Cobbles about `size` across that repeat every `period` pixels. For a pixel it gives the way from
 * its cobble's middle (`dx`, `dy`), the `gap` to the nearest joint and the cobble's own `tone`.
 */
export function cobble(x, y, size, period, seed = 0) {
  const count = Math.round(period / size);
  const pitch = period / count;
  let nearest = { distance: Infinity };
  let second = Infinity;
  for (let near = 0; near < 9; near++) {
    const column = Math.floor(x / pitch) + (near % 3) - 1;
    const row = Math.floor(y / pitch) + Math.floor(near / 3) - 1;
    const random = (salt) => hash((column + count) % count, (row + count) % count, seed * 3 + salt);
    const dx = (x % period) - (column - Math.floor(x / period) * count + 0.15 + 0.7 * random(0)) * pitch;
    const dy = (y % period) - (row - Math.floor(y / period) * count + 0.15 + 0.7 * random(1)) * pitch;
    const distance = Math.hypot(dx, dy);
    second = Math.min(second, Math.max(distance, nearest.distance));
    if (distance < nearest.distance) nearest = { distance, dx, dy, tone: random(2) };
  }
  return { ...nearest, gap: second - nearest.distance };
}

/** A picture that repeats from left to right: what `draw` puts past one edge comes in at the other. */
export function seamless(width, height, draw) {
  const wide = new Sheet(width * 3, height);
  draw(wide, width);
  return new Sheet(width, height).draw(wide, -width).draw(wide, -2 * width).draw(wide);
}
