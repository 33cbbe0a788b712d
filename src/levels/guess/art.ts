// What a tile looks like, from a few of its pixels.
import type { Tile } from "../model/level.ts";

export type Rgb = readonly [red: number, green: number, blue: number];

export interface Look {
  /** The share of it that is opaque, from 0 to 1. */
  opaque: number;
  /** The mean of its opaque pixels. */
  color: Rgb;
  /** The samples, row by row; `undefined` where it is clear. */
  samples: (Rgb | undefined)[];
}

/** Samples along each side. */
const SIDE = 8;
const OPAQUE = 128;
/** Colours that differ by less, summed over the channels, are shades of one. */
const SHADE = 60;
/** By how much a channel must lead for a colour to be called green or blue. */
const TINGE = 20;
const BRIGHT = 170;
/** A tree is green above brown too, but has clear corners. */
const TURF_OPAQUE = 0.85;
/** A tile with less of it opaque is a tuft, a sign or the like. */
const DENSE = 0.5;

/** `undefined` for a tile whose picture is missing. */
export function lookOf({ picture }: Tile): Look | undefined {
  if (!picture || picture.image.missing) return undefined;
  const { image, frame } = picture;
  const samples: Look["samples"] = [];
  for (let at = 0; at < SIDE * SIDE; at++) {
    const x = frame.x + Math.floor((((at % SIDE) + 0.5) * frame.width) / SIDE);
    const y = frame.y + Math.floor(((Math.floor(at / SIDE) + 0.5) * frame.height) / SIDE);
    const { data } = image;
    const pixel = (y * image.width + x) * 4;
    const isOpaque = data[pixel + 3] >= OPAQUE;
    samples.push(isOpaque ? [data[pixel], data[pixel + 1], data[pixel + 2]] : undefined);
  }
  const opaque = samples.filter(Boolean).length / samples.length;
  return { opaque, color: meanOf(samples), samples };
}

function meanOf(samples: Look["samples"]): Rgb {
  let [red, green, blue, count] = [0, 0, 0, 0];
  for (const sample of samples) {
    if (!sample) continue;
    red += sample[0];
    green += sample[1];
    blue += sample[2];
    count++;
  }
  return count === 0 ? [0, 0, 0] : [red / count, green / count, blue / count];
}

export function isShadeOf(a: Rgb, b: Rgb): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]) < SHADE;
}

export function isGreen([red, green, blue]: Rgb): boolean {
  return green > red + TINGE / 2 && green > blue + TINGE;
}

export function isBlue([red, green, blue]: Rgb): boolean {
  return blue > red + TINGE * 2 && blue >= green - TINGE / 2;
}

export function isSkyBlue(color: Rgb): boolean {
  return isBlue(color) && color[2] > BRIGHT;
}

/** The share of a tile that is clear, or in a shade of one of some colours. */
export function shareIn({ samples }: Look, colors: Rgb[]): number {
  const matches = (sample?: Rgb): boolean =>
    !sample || colors.some((color) => isShadeOf(sample, color));
  return samples.filter(matches).length / samples.length;
}

/** Whether it is earth with grass on top, as ground is drawn from the side. */
export function hasTurf({ samples, opaque }: Look): boolean {
  const [top, bottom] = [samples.slice(0, SIDE * 2), samples.slice(SIDE * 5)].map(meanOf);
  return opaque >= TURF_OPAQUE && isGreen(top) && !isGreen(bottom);
}

/** The first opaque row of each column, or `SIDE` where there is none. */
function skylineOf({ samples }: Look): number[] {
  return Array.from({ length: SIDE }, (_, column) => {
    let row = 0;
    while (row < SIDE && !samples[row * SIDE + column]) row++;
    return row;
  });
}

/** Whether it is filled below a line that rises steadily to one side. */
export function isSlope(look: Look): boolean {
  const skyline = skylineOf(look);
  const steps = skyline.slice(1).map((row, at) => row - skyline[at]);
  const below = skyline.reduce((sum, row) => sum + SIDE - row, 0) / SIDE ** 2;
  const rises = (sign: number): boolean =>
    steps.every((step) => step * sign >= 0) && steps.filter(Boolean).length >= SIDE / 2 - 1;
  return (rises(1) || rises(-1)) && look.opaque >= below;
}

/** Whether most of its top edge is drawn, as a thin platform's is. */
function hasFlatTop(look: Look): boolean {
  return skylineOf(look).filter((row) => row <= 1).length >= SIDE - 2;
}

/** Whether it could be a piece of ground. Without art, anything could. */
export function isDense({ look }: { look?: Look }): boolean {
  return !look || look.opaque >= DENSE || hasFlatTop(look) || isSlope(look);
}
