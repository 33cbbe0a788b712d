// What a map says of a box outright, in classes and properties.

import { finite } from "../../../core/checks.ts";
import type { IsoSlope } from "../../../iso/index.ts";
import { anyWord, truthOf } from "../../markup/words.ts";
import { Flip, type Labels } from "../../model/level.ts";

const namesRamp = anyWord("ramp|slope|stair|staircase|stairway");

/** Mirroring a picture left to right swaps the axes of the ground. */
const MIRRORED = new Map<unknown, IsoSlope>([
  ["+x", "+y"],
  ["+y", "+x"],
  ["-x", "-y"],
  ["-y", "-x"],
]);

/** A number, also where a file has it as text. Anything else is refused. */
export function statedLength({ properties }: Labels, name: string): number | undefined {
  const value = properties[name];
  if (value === undefined) return undefined;
  const isNumeral =
    typeof value === "string" && value.trim() !== "" && !Number.isNaN(Number(value));
  return finite(name, isNumeral ? Number(value) : (value as number));
}

/** The side toward which a thing rises; or, if none is named, whether it is marked as a ramp. */
export function statedSlope(thing: Labels, flips: number): IsoSlope | boolean {
  const { slope } = thing.properties;
  const mirrored = MIRRORED.get(slope);
  if (mirrored) return flips & Flip.horizontal ? mirrored : (slope as IsoSlope);
  return truthOf(slope) ?? namesRamp(thing.class);
}

/** A map's walls and floors must not give way to a move with `carry`, so only what says so does. */
export function isFixed({ properties }: Labels): boolean {
  return truthOf(properties.fixed) ?? true;
}
