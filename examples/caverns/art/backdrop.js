// Pictures in shades of grey, which the game tints with each region's colours.
import { dither, hash, noise, Sheet, shade } from "../../common/art/index.js";

const [WIDTH, HEIGHT] = [512, 320];
const GREYS = ["#c4c4c4", "#d6d6d6", "#e8e8e8", "#ffffff"];

/** How far cones of rock reach from a ceiling or a floor, at each x. */
function reach(count, longest, seed) {
  const cones = Array.from({ length: count }, (_, at) => {
    const length = longest * (0.15 + 0.85 * hash(at, 1, seed) ** 3);
    return { x: ((at + hash(at, 0, seed)) / count) * WIDTH, length, half: 7 + length * 0.24 };
  });
  return Array.from({ length: WIDTH }, (_, x) => {
    const lengths = cones.map((cone) => {
      const apart = Math.min(Math.abs(x - cone.x), WIDTH - Math.abs(x - cone.x));
      return cone.length * Math.max(1 - apart / cone.half, 0) ** 1.7;
    });
    return 14 + noise(x / 64, 0, seed, WIDTH / 64) * 34 + Math.max(...lengths);
  });
}

/** A cave with columns, which repeats both ways. `mound` raises its floor. */
function cave({ cones, longest, columns, waist, mound, seed }) {
  const [ceiling, floor] = [
    reach(cones, longest, seed),
    reach(Math.round(cones * 0.7), longest * 0.8, seed + 1),
  ];
  const isRock = (atX, y) => {
    const x = (atX + WIDTH) % WIDTH;
    if (y < ceiling[x] || HEIGHT - y < floor[x] + mound) return true;
    return columns.some((middle) => {
      const flare = Math.abs(y / (HEIGHT / 2) - 1) ** 3 * 52;
      const ledges = noise(x < middle ? 0 : 9, y / 9, seed + middle) * 7;
      return Math.abs(x - middle) < waist + flare + ledges;
    });
  };
  return new Sheet(WIDTH, HEIGHT).fill((x, y) => {
    if (!isRock(x, y)) return undefined;
    if (!isRock(x - 2, y - 1)) return GREYS[3];
    const open = Math.sin((Math.PI * y) / HEIGHT);
    const streaks = (noise(x / 4, y / 40, seed, WIDTH / 4) - 0.5) * 0.55 * open;
    return shade(GREYS, open * 0.4 + streaks + (isRock(x - 7, y - 2) ? 0 : 0.2), x, y, 0.25);
  });
}

/** Three caves, one above another, from the farthest to the nearest. */
export function backdrop() {
  const caves = [
    { cones: 34, longest: 100, columns: [70, 215, 330, 445], waist: 3, mound: 80, seed: 11 },
    { cones: 22, longest: 110, columns: [140, 400], waist: 7, mound: 52, seed: 23 },
    { cones: 14, longest: 90, columns: [270], waist: 13, mound: 26, seed: 37 },
  ];
  return Sheet.fromFrames(caves.map(cave), 1);
}

/** A white light that fades in dithered rings. */
export function glow() {
  const [radius, rings] = [48, 7];
  return new Sheet(2 * radius, 2 * radius).fill((x, y) => {
    const light =
      Math.max(1 - Math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius, 0) ** 1.5 * rings;
    const ring = Math.floor(light) + (dither(x, y, (light % 1) * 3 - 1.5) ? 1 : 0);
    return ring
      ? `#ffffff${Math.round((ring / rings) * 255)
          .toString(16)
          .padStart(2, "0")}`
      : undefined;
  });
}
