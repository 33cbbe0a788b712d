import { shade } from "./color.js";
import { hash, seeded } from "./noise.js";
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
    const dx =
      (x % period) - (column - Math.floor(x / period) * count + 0.15 + 0.7 * random(0)) * pitch;
    const dy =
      (y % period) - (row - Math.floor(y / period) * count + 0.15 + 0.7 * random(1)) * pitch;
    const distance = Math.hypot(dx, dy);
    second = Math.min(second, Math.max(distance, nearest.distance));
    if (distance < nearest.distance) nearest = { distance, dx, dy, tone: random(2) };
  }
  return { ...nearest, gap: second - nearest.distance };
}

/** A picture that repeats sideways: what `draw` puts past one edge comes in at the other. */
export function seamless(width, height, draw) {
  const wide = new Sheet(width * 3, height);
  draw(wide, width);
  return new Sheet(width, height)
    .draw(wide, -width)
    .draw(wide, -2 * width)
    .draw(wide);
}

/** A mass of leaves: small clumps, the lower ones darker, each with a scalloped edge. */
export function foliage(width, height, ramp, seed) {
  const sheet = new Sheet(width, height);
  const random = seeded(seed);
  const leaf = (x, y) => (hash((x + (y & 2)) >> 2, y >> 1, seed) - 0.5) * 0.3;
  const clumps = cycle(Math.round((width * height) / 55), (angle) => {
    const out = Math.sqrt(random());
    return [Math.cos(angle) * out, Math.sin(angle) * out];
  });
  for (const [across, down] of clumps.sort((a, b) => b[1] - a[1])) {
    const [x, y] = [width / 2 + across * (width / 2 - 10), height / 2 + down * (height / 2 - 9)];
    const light = (atX, atY) => leaf(atX, atY) - down * 0.26 - across * 0.12;
    ball(sheet, x, y, random.between(6, 8), random.between(5, 7), ramp, light);
  }
  return sheet.outline(ramp[0]);
}

/** Stacks parts back to front, each drawn by a function on a sheet of its own and outlined. */
export function layered(width, height, ink, ...parts) {
  const sheet = new Sheet(width, height);
  for (const draw of parts) {
    const part = new Sheet(width, height);
    draw(part);
    sheet.draw(part.outline(ink));
  }
  return sheet;
}

/** Draws a box with clipped corners, lit along its top and left. The ramp has three colours. */
export function slab(sheet, left, top, width, height, [dark, middle, light], corner = 1) {
  return sheet.rectangle(left, top, width, height, (atX, atY) => {
    const [x, y] = [atX - Math.round(left), atY - Math.round(top)];
    const [right, below] = [width - 1 - x, height - 1 - y];
    if (Math.min(x, right) + Math.min(y, below) < corner) return undefined;
    if (below === 0 || right === 0 || right + below <= corner) return dark;
    return x === 0 || y === 0 || x + y <= corner ? light : middle;
  });
}

/** A sprite sheet with a row for each function of (phase, frame) that gives `draw` its pose. */
export function poseSheet(frameCount, draw, rows) {
  const frames = rows.flatMap((pose) =>
    cycle(frameCount, (phase, frame) => draw(pose(phase, frame))),
  );
  return Sheet.fromFrames(frames, frameCount);
}

/** A sine wave of whole pixels. */
export const wave = (phase, size) => Math.round(Math.sin(phase) * size);
