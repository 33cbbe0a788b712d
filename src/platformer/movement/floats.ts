// Floats sink under their riders, and rise again.

import { DOWN } from "../math/directions.ts";
import { approach, PIXEL } from "../math/units.ts";
import { touchesMaterial } from "../sensing/contacts.ts";
import type { CharacterBody, SolidBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { ONE_WAY, SOLID } from "../terrain/materials.ts";

/** Counts a float's riders. Call it before any solid moves. */
export function weighFloat(space: Space, float: SolidBody): void {
  float.riders = 0;
  for (const character of space.characters.bodies) {
    if (character.active && character.riding === float && !standsOnTerrain(space, character)) {
      float.riders++;
    }
  }
}

function standsOnTerrain(space: Space, character: CharacterBody): boolean {
  return (
    touchesMaterial(space, character, DOWN, SOLID) ||
    touchesMaterial(space, character, DOWN, ONE_WAY + DOWN)
  );
}

/** How far a solid is due to be pressed down after this tick, in subpixels. */
export function nextSunk(solid: SolidBody): number {
  const { float } = solid.settings.options;
  if (!float) return 0;
  const depth = Math.min(float.maxSink, solid.riders * float.sinkPerRider) * PIXEL;
  const speed = depth > solid.sunk ? float.sinkSpeed : float.riseSpeed;
  return approach(solid.sunk, depth, (speed * PIXEL) | 0);
}
