// Wind and currents: travel that is added to a character's own, and leaves its velocity alone.

import { cosine, sine } from "../math/angles.ts";
import { DOWN } from "../math/directions.ts";
import { PIXEL, scale, wholePixels } from "../math/units.ts";
import type { CharacterBody } from "../state/bodies.ts";
import { takeOff } from "./take-off.ts";

/** Makes the whole pixels of the displacement due. Its fractions wait, whatever the travel meets. */
export function addDisplacement(character: CharacterBody): void {
  const dx = wholePixels(character.displacementX) * PIXEL;
  const dy = wholePixels(character.displacementY) * PIXEL;
  character.displacementX -= dx;
  character.displacementY -= dy;
  character.isDisplaced = dx !== 0 || dy !== 0;
  if (character.grounded && character.down === DOWN && dy < 0) takeOff(character);
  if (character.grounded) {
    character.remainderX += scale(dx, cosine(character.angle)) - scale(dy, sine(character.angle));
  } else {
    character.remainderX += dx;
    character.remainderY += dy;
  }
}

/**
 * Whether a displacement alone takes a character a certain way. What it meets there must spare its
 * own speed, or it could never gather enough to get away.
 */
export function isBlown(character: CharacterBody, ownSpeed: number, way: number): boolean {
  return character.isDisplaced && Math.sign(ownSpeed) !== way;
}

export function forgetDisplacement(character: CharacterBody): void {
  character.displacementX = 0;
  character.displacementY = 0;
}
