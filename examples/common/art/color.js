// A colour is "#rrggbb" or "#rrggbbaa"; a ramp is an array of them, from dark to light.

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** True on `amount` (0 to 1) of all pixels, in a 4 × 4 ordered pattern. */
export function dither(x, y, amount) {
  return amount * 16 > BAYER[(y & 3) * 4 + (x & 3)] + 0.5;
}

/**
 * The colour of a ramp for `light` from 0 to 1. Given a pixel, it dithers between neighbouring
 * colours over `softness` (0 to 1) of each band.
 */
export function shade(ramp, light, x, y, softness = 0.4) {
  const place = Math.min(Math.max(light, 0), 1) * (ramp.length - 1);
  const below = Math.floor(place);
  const past = place - below - 0.5;
  const up = x === undefined ? past >= 0 : dither(x, y, past / softness + 0.5);
  return ramp[Math.min(below + (up ? 1 : 0), ramp.length - 1)];
}

/** The colour `amount` (0 to 1) of the way from one colour to another. */
export function mix(from, to, amount) {
  const target = channels(to);
  const bytes = channels(from).map((start, at) =>
    Math.round(start + (target[at] - start) * amount),
  );
  if (bytes[3] === 255) bytes.pop();
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** Red, green, blue and alpha, each from 0 to 255. */
export function channels(color) {
  if (!/^#([0-9a-f]{2}){3,4}$/i.test(color)) {
    throw new RangeError(`A colour must be #rrggbb or #rrggbbaa; got ${color}.`);
  }
  return [1, 3, 5, 7].map((at) => Number.parseInt(color.slice(at, at + 2) || "ff", 16));
}
