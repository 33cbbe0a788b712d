// Which characters met during a tick, taking each to have moved in a straight line.
import type { Actor } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { DOWN, LEFT, RIGHT, UP } from "../units.ts";

/** The touches of one tick. Entries beyond `count` are stale. */
export class Touches {
  count = 0;
  readonly firsts: Actor[] = [];
  readonly seconds: Actor[] = [];
  readonly sides: number[] = [];

  find({ actors, stack }: Space): void {
    this.count = 0;
    const { bodies } = actors;
    for (let index = 0; index < bodies.length; index++) {
      const a = bodies[index];
      if (!a.active) continue;
      const left = Math.min(a.x, a.previousX) - 1;
      const top = Math.min(a.y, a.previousY) - 1;
      const right = Math.max(a.x, a.previousX) + a.width;
      const bottom = Math.max(a.y, a.previousY) + a.height;
      const end = actors.gather(left, top, right, bottom, stack, 0, true);
      for (let at = 0; at < end; at++) {
        const b = stack[at];
        const side = b.id > a.id ? meetingSide(a, b) : -1;
        if (side < 0) continue;
        this.firsts[this.count] = a;
        this.seconds[this.count] = b;
        this.sides[this.count++] = side;
      }
    }
  }
}

/** The side of `a` by which it met `b`, or -1. This is the slab test, in `b`'s frame. */
function meetingSide(a: Actor, b: Actor): number {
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
  if ((!dx && depthX <= 0) || (!dy && depthY <= 0)) return -1;

  const enterX = dx ? -x / dx - reachX / Math.abs(dx) : -Infinity;
  const enterY = dy ? -y / dy - reachY / Math.abs(dy) : -Infinity;
  const leaveX = dx ? -x / dx + reachX / Math.abs(dx) : Infinity;
  const leaveY = dy ? -y / dy + reachY / Math.abs(dy) : Infinity;
  const enter = Math.max(enterX, enterY);
  if (Math.max(enter, 0) >= Math.min(leaveX, leaveY, 1)) return -1;
  const sideways = enter < 0 ? depthX < depthY : enterX > enterY;
  if (sideways) return x > 0 ? LEFT : RIGHT;
  return y > 0 ? UP : DOWN;
}
