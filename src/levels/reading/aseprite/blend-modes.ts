/** Mixes one channel of a layer's colour with what lies under it, each from 0 to 1. */
export type Blend = (under: number, over: number) => number;

const multiply: Blend = (under, over) => under * over;
const screen: Blend = (under, over) => under + over - under * over;
const hardLight: Blend = (under, over) =>
  over < 0.5 ? multiply(under, 2 * over) : screen(under, 2 * over - 1);
const softLight: Blend = (under, over) => {
  if (over <= 0.5) return under - (1 - 2 * over) * under * (1 - under);
  const lit = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : Math.sqrt(under);
  return under + (2 * over - 1) * (lit - under);
};
const divide: Blend = (under, over) => (under === 0 ? 0 : Math.min(1, under / over));

export const normal: Blend = (_, over) => over;

/** By Aseprite's numbers. 12 to 15, hue to luminosity, mix the channels and are absent. */
export const BLEND_MODES: Record<number, Blend | undefined> = {
  0: normal,
  1: multiply,
  2: screen,
  3: (under, over) => hardLight(over, under), // Overlay
  4: Math.min, // Darken
  5: Math.max, // Lighten
  6: (under, over) => divide(under, 1 - over), // Colour dodge
  7: (under, over) => 1 - divide(1 - under, over), // Colour burn
  8: hardLight,
  9: softLight,
  10: (under, over) => Math.abs(under - over), // Difference
  11: (under, over) => under + over - 2 * under * over, // Exclusion
  16: (under, over) => Math.min(1, under + over), // Addition
  17: (under, over) => Math.max(0, under - over), // Subtract
  18: divide,
};
