// What a tile looks like, from a few of its pixels.
import type { Tile } from "../model/level.ts";

/** `0xRRGGBB`. */
export type Rgb = number;

export interface Look {
  /** The share of it that is opaque, from 0 to 1. */
  opaque: number;
  /** The mean of its opaque pixels. */
  color: Rgb;
  /** It is filled below a line that rises steadily to one side. */
  isSlope: boolean;
  /** Most of its top edge is drawn, as a thin platform's is. */
  hasFlatTop: boolean;
  /** Row by row. */
  samples: Rgb[];
}

/** Samples along each side. */
const SIDE = 8;
const CLEAR = -1;
const OPAQUE = 128;
/** Colours that differ by less, summed over the channels, are shades of one. */
const SHADE = 60;
/** By how much a channel must lead for a colour to be called green or blue. */
const TINGE = 20;
const BRIGHT = 170;
/** A tree is green above brown too, but has clear corners. */
const TURF_OPAQUE = 0.85;
/** The rows of samples that grass on top of a tile has, and the first that is surely earth. */
const TURF_ROWS = 2;
const EARTH_ROW = 5;
/** A tile with less of it opaque is a tuft, a sign or the like. */
const DENSE = 0.5;

const redOf = (color: Rgb): number => color >> 16;
const greenOf = (color: Rgb): number => (color >> 8) & 255;
const blueOf = (color: Rgb): number => color & 255;

/** `undefined` for a tile whose picture is missing. */
export function lookOf({ picture }: Tile): Look | undefined {
  if (!picture || picture.image.missing) return undefined;
  const { data, width } = picture.image;
  const { frame } = picture;
  const samples: Rgb[] = [];
  let count = 0;
  for (let row = 0; row < SIDE; row++) {
    const y = frame.y + Math.floor(((row + 0.5) * frame.height) / SIDE);
    for (let column = 0; column < SIDE; column++) {
      const at = (y * width + frame.x + Math.floor(((column + 0.5) * frame.width) / SIDE)) * 4;
      const isOpaque = data[at + 3] >= OPAQUE;
      samples.push(isOpaque ? (data[at] << 16) | (data[at + 1] << 8) | data[at + 2] : CLEAR);
      if (isOpaque) count++;
    }
  }
  const skyline = count < samples.length ? skylineOf(samples) : undefined;
  return {
    opaque: count / samples.length,
    color: meanOf(samples, 0, SIDE),
    isSlope: skyline !== undefined && isSlope(skyline, count),
    hasFlatTop: !skyline || skyline.filter((row) => row <= 1).length >= SIDE - 2,
    samples,
  };
}

function meanOf(samples: Rgb[], firstRow: number, endRow: number): Rgb {
  let red = 0;
  let green = 0;
  let blue = 0;
  let count = 0;
  for (let at = firstRow * SIDE; at < endRow * SIDE; at++) {
    if (samples[at] === CLEAR) continue;
    red += redOf(samples[at]);
    green += greenOf(samples[at]);
    blue += blueOf(samples[at]);
    count++;
  }
  return count && ((red / count) << 16) | ((green / count) << 8) | (blue / count);
}

/** The first opaque row of each column, or `SIDE` where there is none. */
function skylineOf(samples: Rgb[]): number[] {
  return samples.slice(0, SIDE).map((_, column) => {
    let row = 0;
    while (row < SIDE && samples[row * SIDE + column] === CLEAR) row++;
    return row;
  });
}

function isSlope(skyline: number[], opaqueSamples: number): boolean {
  const steps = skyline.slice(1).map((row, at) => row - skyline[at]);
  const isFilled = opaqueSamples === skyline.reduce((sum, row) => sum + SIDE - row, 0);
  const isSteady = steps.every((step) => step >= 0) || steps.every((step) => step <= 0);
  return isFilled && isSteady && steps.filter(Boolean).length >= SIDE / 2 - 1;
}

export function isShadeOf(a: Rgb, b: Rgb): boolean {
  const gap = (channelOf: (color: Rgb) => number) => Math.abs(channelOf(a) - channelOf(b));
  return gap(redOf) + gap(greenOf) + gap(blueOf) < SHADE;
}

export function isGreen(color: Rgb): boolean {
  return greenOf(color) > redOf(color) + TINGE / 2 && greenOf(color) > blueOf(color) + TINGE;
}

export function isBlue(color: Rgb): boolean {
  return blueOf(color) > redOf(color) + TINGE * 2 && blueOf(color) >= greenOf(color) - TINGE / 2;
}

export function isBlack(color: Rgb): boolean {
  return isShadeOf(color, 0);
}

export function isSkyBlue(color: Rgb): boolean {
  return isBlue(color) && blueOf(color) > BRIGHT;
}

/** The share of a tile that is clear, or in a shade of one of some colours. */
export function shareIn({ samples }: Look, colors: Rgb[]): number {
  const matches = (sample: Rgb): boolean =>
    sample === CLEAR || colors.some((color) => isShadeOf(sample, color));
  return samples.filter(matches).length / samples.length;
}

/** Whether it is earth with grass on top, as ground is drawn from the side. */
export function hasTurf({ samples, opaque }: Look): boolean {
  return (
    opaque >= TURF_OPAQUE &&
    isGreen(meanOf(samples, 0, TURF_ROWS)) &&
    !isGreen(meanOf(samples, EARTH_ROW, SIDE))
  );
}

/** Whether it could be a piece of ground. Without art, anything could. */
export function isDense({ look }: { look?: Look }): boolean {
  return !look || look.opaque >= DENSE || look.hasFlatTop || look.isSlope;
}
