import { isSideways, NO_DIRECTION, UNIT_X, UNIT_Y } from "../math/directions.ts";
import { nextDirection } from "../math/straight-path.ts";
import { hasAnyMaterial, hasMaterial } from "../sensing/areas.ts";
import { Feeler, SLOPE_STEP } from "../sensing/feeler.ts";
import { ONE_WAY_MATERIALS } from "../sensing/lines.ts";
import type { Body } from "../state/bodies.ts";
import { meets } from "../state/body-index.ts";
import type { ProjectileBody } from "../state/projectile-body.ts";
import { SOLID } from "../terrain/materials.ts";

/**
 * A projectile's straight path in one tick, tried against one owner. A body is taken to have moved
 * in a straight line too. So it stays where it is now, and the path is the one that it would see.
 */
export class Sweep extends Feeler {
  // The strike came when this share of the tick had passed.
  #timeNumerator = 0;
  #timeDenominator = 1;

  /** Puts the box where the projectile was, as seen from the owner, when the tick began. */
  begin(projectile: ProjectileBody, owner: Body | undefined): void {
    const { plane, oneWays } = projectile.settings.options;
    this.owner = owner;
    this.x = projectile.x + (owner ? owner.x - owner.previousX : 0);
    this.y = projectile.y + (owner ? owner.y - owner.previousY : 0);
    this.width = projectile.width;
    this.height = projectile.height;
    this.plane = plane;
    this.heedsOneWays = oneWays;
  }

  /**
   * Whether a projectile that moves by `dx`, `dy` strikes an owner. The box ends just before the
   * strike, or at the time of `until`, or else at the end of the path.
   */
  run(
    projectile: ProjectileBody,
    owner: Body | undefined,
    dx: number,
    dy: number,
    until?: Sweep,
  ): boolean {
    this.begin(projectile, owner);
    const pathX = dx - (this.x - projectile.x);
    const pathY = dy - (this.y - projectile.y);
    if (!until && !this.#mayMeetOwner(pathX, pathY)) {
      this.x += pathX;
      this.y += pathY;
      return false;
    }
    this.#timeNumerator = 0;
    return this.isInside() || this.#walk(pathX, pathY, until);
  }

  /** At equal times, a pixel along x comes first, as it does within a path. */
  isBefore(other: Sweep): boolean {
    const lead =
      other.#timeNumerator * this.#timeDenominator - this.#timeNumerator * other.#timeDenominator;
    if (lead !== 0 || this.direction === NO_DIRECTION) return lead > 0;
    return isSideways(this.direction) && !isSideways(other.direction);
  }

  #walk(dx: number, dy: number, until: Sweep | undefined): boolean {
    const totalX = Math.abs(dx);
    const totalY = Math.abs(dy);
    this.rises = dy < 0;
    for (let doneX = 0, doneY = 0; doneX < totalX || doneY < totalY; ) {
      const direction = nextDirection(doneX, dx, doneY, dy);
      // A pixel is entered when the true line is half way into it.
      this.direction = direction;
      this.#timeNumerator = 2 * (isSideways(direction) ? doneX++ : doneY++) + 1;
      this.#timeDenominator = 2 * (isSideways(direction) ? totalX : totalY);
      if (until && !this.isBefore(until)) return false;
      if (this.isStopped(direction)) return true;
      this.x += UNIT_X[direction];
      this.y += UNIT_Y[direction];
    }
    return false;
  }

  /** A short cut: false only if the box round the whole path holds nothing that could stop it. */
  #mayMeetOwner(dx: number, dy: number): boolean {
    const { space, owner, plane } = this;
    const left = this.x + Math.min(dx, 0);
    const top = this.y + Math.min(dy, 0);
    const width = this.width + Math.abs(dx);
    const height = this.height + Math.abs(dy);
    if (owner) return meets(owner, left, top, left + width, top + height) === 1;
    if (space.isOutside(left, top, width, height)) return true;
    if (hasMaterial(space, SOLID, plane, left, top, width, height)) return true;
    // A one-way slope may be met a little above the box.
    const above = top - SLOPE_STEP;
    return hasAnyMaterial(space, ONE_WAY_MATERIALS, plane, left, above, width, height + SLOPE_STEP);
  }
}
