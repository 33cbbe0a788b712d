// What a bounce does to a projectile's velocity.

import { cosine, levelAngle, sine } from "../math/angles.ts";
import { DOWN, isSideways, leftOrRight, UNIT_X, UNIT_Y, UP } from "../math/directions.ts";
import { limitSpeed, PIXEL, round } from "../math/units.ts";
import { isBlocked } from "../sensing/contacts.ts";
import { faces, type Strike } from "../sensing/feeler.ts";
import { NO_ID, SolidBody } from "../state/bodies.ts";
import type { ProjectileBody } from "../state/projectile-body.ts";
import type { Space } from "../state/space.ts";

/** The direction in which a projectile falls. */
export function fallOf({ gravity }: ProjectileBody): number {
  return gravity < 0 ? UP : DOWN;
}

/**
 * Bounces a projectile off a surface at an angle, or lays it to rest there. It has travelled
 * `fallen` subpixels down since the tick began.
 */
export function rebound(
  space: Space,
  projectile: ProjectileBody,
  { owner, direction }: Strike,
  angle: number,
  fallen: number,
): void {
  const carryX = owner instanceof SolidBody ? owner.carryX : 0;
  const carryY = owner instanceof SolidBody ? owner.carryY : 0;
  const { gravity } = projectile;
  projectile.velocityX -= carryX;
  projectile.velocityY = speedAfterFall(projectile, fallen) - carryY;
  reflect(projectile, angle);
  // Off a slope, it may still be heading for the side of the one step that it struck.
  const face = levelAngle(direction);
  const isHeadingIn = faces(face, projectile.velocityX, projectile.velocityY);
  if (isHeadingIn && !stepOffSlope(space, projectile, direction, angle)) reflect(projectile, face);

  const { velocityX, velocityY } = projectile;
  const isSpent = velocityX * velocityX + velocityY * velocityY < squaredHopSpeed(projectile);
  const rests = isSpent && direction === fallOf(projectile);
  projectile.resting = rests;
  projectile.supportId = rests && owner ? owner.id : NO_ID;
  projectile.velocityX = rests ? 0 : limitSpeed(velocityX + carryX);
  projectile.velocityY = rests ? 0 : limitSpeed(velocityY + carryY + ((gravity / 2) | 0));
  projectile.remainderX = 0;
  projectile.remainderY = 0;
}

/**
 * The true speed at the surface, by its energy, so that a full bounce keeps its height and any other
 * dies away. `velocityY` is the mean over the tick, and so is half of `gravity` ahead of the start.
 */
function speedAfterFall({ velocityY, gravity }: ProjectileBody, fallen: number): number {
  const atStart = velocityY - ((gravity / 2) | 0);
  const speed = round(Math.sqrt(Math.max(atStart * atStart + 2 * gravity * fallen, 0)));
  return velocityY < 0 ? 0 - speed : speed;
}

/** The square of the least speed that lifts it a pixel. */
function squaredHopSpeed({ gravity }: ProjectileBody): number {
  return 2 * Math.abs(gravity) * PIXEL;
}

function reflect(projectile: ProjectileBody, angle: number): void {
  const { velocityX, velocityY, gravity } = projectile;
  const { bounce } = projectile.settings.options;
  const inwardX = sine(angle);
  const inwardY = cosine(angle);
  // The table's sines are rounded, so the vector is not quite of length `FULL`.
  const squaredLength = inwardX * inwardX + inwardY * inwardY;
  const share = Math.max(velocityX * inwardX + velocityY * inwardY, 0) / squaredLength;
  const back = share * bounce;
  // One that only skids along its ground loses speed that way too, and so comes to rest.
  const skids = inwardY * gravity > 0 && back * back * squaredLength < squaredHopSpeed(projectile);
  const kept = skids ? bounce : 1;
  projectile.velocityX = ((velocityX - share * inwardX) * kept - back * inwardX) | 0;
  projectile.velocityY = ((velocityY - share * inwardY) * kept - back * inwardY) | 0;
}

/** Moves a projectile a pixel out from a slope, across the direction in which it struck. */
function stepOffSlope(
  space: Space,
  projectile: ProjectileBody,
  direction: number,
  angle: number,
): boolean {
  const inward = isSideways(direction) ? cosine(angle) : sine(angle);
  if (inward === 0) return false;
  const upOrDown = inward > 0 ? UP : DOWN;
  const outward = isSideways(direction) ? upOrDown : leftOrRight(-inward);
  const { probe } = space;
  probe.x = projectile.x;
  probe.y = projectile.y;
  probe.width = projectile.width;
  probe.height = projectile.height;
  if (isBlocked(space, probe, outward)) return false;
  projectile.x += UNIT_X[outward];
  projectile.y += UNIT_Y[outward];
  return true;
}
