// Which characters met during a tick, taking each to have moved in a straight line.

import { DOWN, LEFT, NO_DIRECTION, RIGHT, UP } from "../math/directions.ts";
import type { CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";

/** The touches of one tick. Entries beyond `count` are stale. */
export class Touches {
  count = 0;
  readonly firsts: CharacterBody[] = [];
  readonly seconds: CharacterBody[] = [];
  /** The side of each first character. */
  readonly sides: number[] = [];

  find({ characters, found }: Space): void {
    this.count = 0;
    const { bodies } = characters;
    for (let index = 0; index < bodies.length; index++) {
      const first = bodies[index];
      if (!first.active) continue;
      const left = Math.min(first.x, first.previousX) - 1;
      const top = Math.min(first.y, first.previousY) - 1;
      const right = Math.max(first.x, first.previousX) + first.width;
      const bottom = Math.max(first.y, first.previousY) + first.height;
      const end = characters.gather(left, top, right, bottom, found, 0, true);
      for (let at = 0; at < end; at++) {
        const second = found[at];
        if (second.id <= first.id) continue;
        const side = meetingSide(first, second);
        if (side === NO_DIRECTION) continue;
        this.firsts[this.count] = first;
        this.seconds[this.count] = second;
        this.sides[this.count] = side;
        this.count++;
      }
    }
  }
}

/** The side of `a` by which it met `b`, if it did. This is the slab test, in `b`'s frame. */
function meetingSide(a: CharacterBody, b: CharacterBody): number {
  // Solid characters never overlap, so for them it is enough to be adjacent.
  const slack = a.blocks || b.blocks ? 0.5 : 0;
  // Twice the offset of a's centre from b's, twice its change, and the offset at which they meet.
  const x = 2 * (a.previousX - b.previousX) + a.width - b.width;
  const y = 2 * (a.previousY - b.previousY) + a.height - b.height;
  const dx = 2 * (a.x - a.previousX - b.x + b.previousX);
  const dy = 2 * (a.y - a.previousY - b.y + b.previousY);
  const reachX = a.width + b.width + slack;
  const reachY = a.height + b.height + slack;
  const depthX = reachX - Math.abs(x);
  const depthY = reachY - Math.abs(y);
  if ((dx === 0 && depthX <= 0) || (dy === 0 && depthY <= 0)) return NO_DIRECTION;

  // The times, as shares of the tick, between which they overlap on each axis.
  const enterX = dx ? -x / dx - reachX / Math.abs(dx) : -Infinity;
  const enterY = dy ? -y / dy - reachY / Math.abs(dy) : -Infinity;
  const leaveX = dx ? -x / dx + reachX / Math.abs(dx) : Infinity;
  const leaveY = dy ? -y / dy + reachY / Math.abs(dy) : Infinity;
  const enter = Math.max(enterX, enterY);
  if (Math.max(enter, 0) >= Math.min(leaveX, leaveY, 1)) return NO_DIRECTION;
  // Hulls that overlapped from the start meet by the side that is least deep.
  const sideways = enter < 0 ? depthX < depthY : enterX > enterY;
  if (sideways) return x > 0 ? LEFT : RIGHT;
  return y > 0 ? UP : DOWN;
}
