// Floats sink under their riders, and rise again. One who also stands on something firm does not
// weigh on a float but holds it where it is, or it would sink away and bob back for ever.

import { DOWN } from "../math/directions.ts";
import { approach, PIXEL } from "../math/units.ts";
import type { FloatOptions } from "../options/solid-options.ts";
import { covers, hasMaterial } from "../sensing/areas.ts";
import { contactLength, focusOn, touchesMaterial } from "../sensing/contacts.ts";
import { isObstacle } from "../sensing/lines.ts";
import { type Body, type CharacterBody, SolidBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { LADDER, ONE_WAY, SOLID } from "../terrain/materials.ts";

/** Finds who weighs on a float and whether it is held down. Call it before any solid moves. */
export function weighFloat(
  space: Space,
  solid: SolidBody,
  { riseSpeed }: Required<FloatOptions>,
): void {
  solid.riders = 0;
  solid.isHeldDown = false;
  if (!solid.blocks) return;
  // A float that rose into a sole this near would take the weight, and sink away again.
  const reach = (Math.ceil(riseSpeed) + 1) | 0;
  const end = space.findCharacters(solid, reach);
  for (let at = space.foundTop; at < end; at++) {
    const character = space.found[at];
    if (character.hanging && character.riding === solid) solid.riders++;
    if (!character.grounded) continue;
    const rests = character.riding === solid || contactLength(solid, character, character.down) > 0;
    if (!rests) {
      solid.isHeldDown ||= isJustAbove(character, solid, reach);
    } else if (standsOnTerrain(space, character) || standsOnFirmBlocker(space, character, solid)) {
      solid.isHeldDown = true;
    } else {
      solid.riders++;
    }
  }
}

function isJustAbove(character: CharacterBody, solid: SolidBody, distance: number): boolean {
  const { x, y, width, height } = character;
  return isObstacle(solid, character, DOWN) && covers(solid, x, y + height, width, distance);
}

function standsOnTerrain(space: Space, character: CharacterBody): boolean {
  const { x, y, width, height, plane } = character;
  const isOnLadderTop =
    touchesMaterial(space, character, DOWN, LADDER) &&
    !hasMaterial(space, LADDER, plane, x, y + height - 1, width, 1);
  return (
    isOnLadderTop ||
    y + height === space.bottom ||
    touchesMaterial(space, character, DOWN, SOLID) ||
    touchesMaterial(space, character, DOWN, ONE_WAY + DOWN)
  );
}

function standsOnFirmBlocker(space: Space, character: CharacterBody, except: SolidBody): boolean {
  const count = focusOn(space, character);
  for (let at = 0; at < count; at++) {
    const blocker = space.nearBlockers[at];
    if (blocker === except || wouldSink(blocker)) continue;
    if (contactLength(blocker, character, DOWN) > 0) return true;
  }
  return false;
}

/** Whether one rider would press a blocker down farther than it is. */
function wouldSink(blocker: Body): boolean {
  if (!(blocker instanceof SolidBody)) return false;
  const { float } = blocker.settings.options;
  return float && float.sinkSpeed > 0 && blocker.sunk < depthUnder(float, 1);
}

function depthUnder({ maxSink, sinkPerRider }: Required<FloatOptions>, riders: number): number {
  return Math.min(maxSink, riders * sinkPerRider) * PIXEL;
}

/** How far a solid is due to be pressed down after this tick, in subpixels. */
export function nextSunk(solid: SolidBody): number {
  const { float } = solid.settings.options;
  if (!float) return 0;
  const depth = depthUnder(float, solid.riders);
  if (depth > solid.sunk) return approach(solid.sunk, depth, (float.sinkSpeed * PIXEL) | 0);
  return solid.isHeldDown ? solid.sunk : approach(solid.sunk, depth, (float.riseSpeed * PIXEL) | 0);
}
