// Placing and sweeping triggers.

import { isSideways, UNIT_X, UNIT_Y } from "../math/directions.ts";
import { nextDirection } from "../math/straight-path.ts";
import { clamp, FARTHEST } from "../math/units.ts";
import { noteVisitors } from "../sensing/triggers.ts";
import type { TriggerBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";

/** Teleports a trigger. A carrier keeps it where it is now put, measured between their centres. */
export function placeTrigger(space: Space, trigger: TriggerBody, x: number, y: number): void {
  const { carrier } = trigger;
  trigger.x = x;
  trigger.y = y;
  space.triggers.update(trigger);
  if (!carrier) return;
  trigger.offsetX = ((2 * (x - carrier.x) + trigger.width - carrier.width) * carrier.facing) | 0;
  trigger.offsetY = 2 * (y - carrier.y) + trigger.height - carrier.height;
}

/** Moves a trigger along a straight path, and notes all whom it passes. Nothing stops it. */
export function sweepTrigger(space: Space, trigger: TriggerBody, dx: number, dy: number): void {
  const toX = clamp(trigger.x + dx, -FARTHEST, FARTHEST);
  const toY = clamp(trigger.y + dy, -FARTHEST, FARTHEST);
  const totalX = Math.abs(dx);
  const totalY = Math.abs(dy);
  const hasCompany = space.findCharacters(trigger, Math.max(totalX, totalY)) > space.foundTop;
  for (let doneX = 0, doneY = 0; hasCompany; ) {
    noteVisitors(space, trigger);
    if (doneX === totalX && doneY === totalY) break;
    const direction = nextDirection(doneX, dx, doneY, dy);
    if (isSideways(direction)) doneX++;
    else doneY++;
    trigger.x += UNIT_X[direction];
    trigger.y += UNIT_Y[direction];
  }
  placeTrigger(space, trigger, toX, toY);
}
