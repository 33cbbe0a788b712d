// What stops rays and projectiles. A character reads all its obstacles at once. These ask one owner
// at a time, since each may be moving in its own way, or be refused by the game's filter.

import { cosine, downOf, levelAngle, QUARTER_TURN, sine, wrapAngle } from "../math/angles.ts";
import { COLUMN, hasBit, highestBit, LONGEST_LINE, lowestBit, ROW } from "../math/bit-lines.ts";
import { DOWN, LEFT, NO_DIRECTION, RIGHT, UNIT_X, UP } from "../math/directions.ts";
import type { Body } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { SOLID } from "../terrain/materials.ts";
import { bodyLine, materialLine, ONE_WAY_MATERIALS, oneWayLine, outsideLine } from "./lines.ts";
import { angleAt } from "./surface.ts";

/** A one-way that rises by no more than this from one column to the next is a slope. */
export const SLOPE_STEP = 4;

/** A pixel that was run into. */
export class Strike {
  /** Undefined for the terrain. */
  owner: Body | undefined = undefined;
  /** In which the pixel was entered. `NO_DIRECTION` if the mover began in it. */
  direction: number = NO_DIRECTION;
  pixelX = 0;
  pixelY = 0;
}

/** A box that feels for the pixels of one `owner`. When it finds one, it is that strike. */
export class Feeler extends Strike {
  x = 0;
  y = 0;
  width = 1;
  height = 1;
  plane = 0;
  heedsOneWays = true;
  /** Its path goes upward, and so through one-way slopes. */
  rises = false;
  protected readonly space: Space;

  constructor(space: Space) {
    super();
    this.space = space;
  }

  /** Whether the box holds a pixel of the owner. One-ways do not count. */
  isInside(): boolean {
    this.direction = NO_DIRECTION;
    for (let row = 0; row < this.height; row++) {
      if (this.#findPixel(ROW, this.x, this.y + row, this.width)) return true;
    }
    return false;
  }

  /** Whether the owner stops a move of one pixel. */
  isStopped(direction: number): boolean {
    const { x, y, width, height } = this;
    this.direction = direction;
    if (direction === DOWN) return this.#findPixel(ROW, x, y + height, width);
    if (direction === UP) return this.#findPixel(ROW, x, y - 1, width);
    const aheadX = direction === RIGHT ? x + width : x - 1;
    return this.#findPixel(COLUMN, aheadX, y, height) || this.#findOneWaySlope(aheadX);
  }

  /** The angle of the surface at the strike, as a character's sensor would read it. */
  surfaceAngle(): number {
    const { space, owner, direction } = this;
    if (owner && !owner.blocks) return levelAngle(direction);
    space.probe.plane = this.plane;
    space.probe.dropping = !this.heedsOneWays;
    const { pixelX, pixelY } = this;
    // A one-way slope that was met from the side can be traced only from above.
    const down = this.#line(direction, ROW, pixelX, pixelY, 1) === 0 ? DOWN : direction;
    const angle = angleAt(space, space.probe, down, pixelX, pixelY);
    // From the side, a gentle slope reads as a mere floor, so it is read again from above.
    const isEdgeOn = Math.abs(wrapAngle(angle - levelAngle(down))) === QUARTER_TURN;
    if (!isEdgeOn) return angle;
    return angleAt(space, space.probe, downOf(angle), pixelX, pixelY);
  }

  #findPixel(axis: number, x: number, y: number, length: number): boolean {
    for (let done = 0; done < length; done += LONGEST_LINE) {
      const partX = axis === ROW ? x + done : x;
      const partY = axis === ROW ? y : y + done;
      const part = Math.min(length - done, LONGEST_LINE);
      const bits = this.#line(this.direction, axis, partX, partY, part);
      if (bits === 0) continue;
      this.pixelX = axis === ROW ? partX + lowestBit(bits) : partX;
      this.pixelY = axis === ROW ? partY : partY + lowestBit(bits);
      return true;
    }
    return false;
  }

  /** A one-way slope is only its top pixels, so a sideways move could slip between two of them. */
  #findOneWaySlope(aheadX: number): boolean {
    const { owner, space } = this;
    const mayBeOneWay = owner ? owner.oneWay : space.grid.possibleMaterials & ONE_WAY_MATERIALS;
    if (!mayBeOneWay || this.rises) return false;
    const top = this.y + this.height - SLOPE_STEP;
    const ahead = this.#oneWayTops(aheadX, top, SLOPE_STEP);
    if (ahead === 0) return false;
    // The slope must go on under the box, and not over it.
    const own = this.#oneWayTops(aheadX - UNIT_X[this.direction], top, 2 * SLOPE_STEP);
    const below = lowestBit(own);
    if (below < SLOPE_STEP || below - highestBit(ahead) > SLOPE_STEP) return false;
    this.pixelX = aheadX;
    this.pixelY = top + highestBit(ahead);
    return true;
  }

  #oneWayTops(x: number, y: number, length: number): number {
    return this.#line(DOWN, COLUMN, x, y, length) & ~this.#line(NO_DIRECTION, COLUMN, x, y, length);
  }

  /** The owner's pixels in a line that stop a move in a direction. */
  #line(direction: number, axis: number, x: number, y: number, length: number): number {
    const { space, owner, plane } = this;
    const heedsOneWays = this.heedsOneWays && direction !== NO_DIRECTION;
    if (owner) {
      const stops = !owner.oneWay || (heedsOneWays && direction === DOWN);
      return stops && hasBit(owner.planes, plane) ? bodyLine(owner, axis, x, y, length) : 0;
    }
    const bits =
      materialLine(space, SOLID, plane, axis, x, y, length) |
      outsideLine(space, axis, x, y, length);
    const mayBeOneWay = heedsOneWays && space.grid.possibleMaterials & ONE_WAY_MATERIALS;
    return mayBeOneWay ? bits | oneWayLine(space, plane, direction, axis, x, y, length) : bits;
  }
}

/** Whether a surface at an angle faces a motion. Grazing a slope's steps, it may not. */
export function faces(angle: number, dx: number, dy: number): boolean {
  return sine(angle) * dx + cosine(angle) * dy > 0;
}

/** The direction nearest to a motion. */
export function mainDirection(dx: number, dy: number): number {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? RIGHT : LEFT;
  return dy < 0 ? UP : DOWN;
}
