// Positions here are doubled, since a centre may lie between two pixels.

import { negativePart } from "../math/units.ts";
import type { CharacterBody, SwitcherBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { overlapsSolid } from "./areas.ts";

/** Starts the centre's path afresh, so that no switcher lies on it. */
export function markCentre(character: CharacterBody): void {
  character.seenX = 2 * character.x + character.width;
  character.seenY = 2 * character.y + character.height;
}

export function maySwitchPlane(space: Space, character: CharacterBody): boolean {
  return space.switchers.length > 0 || character.wantedPlane !== character.plane;
}

/** False only if a character's plane stays as it is while its centre keeps within some columns. */
export function mayCrossSwitcher(
  space: Space,
  { seenX, plane, wantedPlane }: CharacterBody,
  x: number,
  width: number,
): boolean {
  const left = Math.min(x, seenX >> 1);
  const right = Math.max(x + width, seenX >> 1);
  return wantedPlane !== plane || space.switcherGaps.mayHold(space.switchers, left, right);
}

/** Heeds the switchers that the centre has crossed, as soon as the hull is clear on their plane. */
export function switchPlanes(space: Space, character: CharacterBody): void {
  const { seenX, seenY, plane, wantedPlane } = character;
  markCentre(character);
  const from = seenX >> 1;
  const travel = (character.seenX >> 1) - from;
  const left = from + negativePart(travel);
  const isNear = space.switcherGaps.mayHold(space.switchers, left, left + Math.abs(travel));
  if (isNear || wantedPlane !== plane) heedSwitchers(space, character, seenX, seenY);
}

function heedSwitchers(space: Space, character: CharacterBody, seenX: number, seenY: number): void {
  const { x, y, width, height } = character;
  const { switchers } = space;
  const left = Math.min(seenX, character.seenX);
  const right = Math.max(seenX, character.seenX);
  for (let at = 0; at < switchers.length; at++) {
    const switcher = switchers[at];
    const isNear =
      2 * (switcher.x + switcher.width) >= left && 2 * (switcher.x - switcher.width) <= right;
    if (isNear) heedSwitcher(switcher, character, seenX, seenY);
  }
  const { wantedPlane } = character;
  if (wantedPlane === character.plane) return;
  if (overlapsSolid(space, character, wantedPlane, x, y, width, height)) return;
  character.plane = wantedPlane;
}

/** Two segments cross if the ends of each lie on different sides of the other. */
function heedSwitcher(
  switcher: SwitcherBody,
  character: CharacterBody,
  fromX: number,
  fromY: number,
): void {
  const { dx, dy, leftPlane, rightPlane, groundedOnly } = switcher.settings.options;
  const startX = fromX - 2 * switcher.x;
  const startY = fromY - 2 * switcher.y;
  const moveX = character.seenX - fromX;
  const moveY = character.seenY - fromY;
  // A side is negative to the left of the line on screen, or above a level one.
  const orientation = Math.sign(dy || -dx);
  const sideBefore = (startX * dy - startY * dx) * orientation;
  const sideAfter = sideBefore + (moveX * dy - moveY * dx) * orientation;
  // Reaching the line is not yet crossing it; leaving it is.
  if (sideAfter === 0 || sideBefore * sideAfter > 0) return;
  if (!switcher.active || (groundedOnly && !character.grounded)) return;
  const sideOfStart = startX * moveY - startY * moveX;
  const sideOfEnd = sideOfStart - 2 * (dx * moveY - dy * moveX);
  if (sideOfStart * sideOfEnd <= 0) character.wantedPlane = sideAfter < 0 ? leftPlane : rightPlane;
}
