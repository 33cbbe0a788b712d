import { finite } from "../../core/checks.ts";
import { aimPath, bodyA, path, wayOut } from "../geometry/scratch.ts";
import { NEAR, TOUCH } from "../geometry/tolerances.ts";
import type { Crossings } from "../step/crossings.ts";
import type { Collider } from "../store/collider.ts";
import { findImpacts } from "./nearby.ts";
import type { Hit } from "./query-options.ts";
import { blocks, canMeet, findClearing, type SeparateOptions } from "./separate.ts";

/** How `move` goes. */
export interface MoveOptions<Data> extends SeparateOptions<Data> {
  /** Whether the rest of the move goes on along what it hits. Default true. */
  readonly slide?: boolean;
}

/** What a `move` ran into. */
export interface MoveResult<Data> {
  /** In the order in which they were hit. */
  hits: Hit<Data>[];
}

/** The most surfaces that one move slides along. */
const MOST_SLIDES = 16;

export function move<Data>(
  mover: Collider<Data>,
  dx: number,
  dy: number,
  options: MoveOptions<Data>,
  crossings: Crossings<Data>,
): Hit<Data>[] {
  const { store } = mover;
  const hits: Hit<Data>[] = [];
  let goalX = finite("dx", mover.x + dx);
  let goalY = finite("dy", mover.y + dy);
  // From inside solids it moves as a twin just outside them would, which meets no buried face. It
  // stays as far behind that twin as the move itself does not lift it.
  findClearing(mover, options);
  const sunk = Math.max(wayOut.length - Math.max(dx * wayOut.dx + dy * wayOut.dy, 0), 0);
  const liftX = wayOut.dx * sunk;
  const liftY = wayOut.dy * sunk;
  let x = mover.x + wayOut.dx * wayOut.length - liftX;
  let y = mover.y + wayOut.dy * wayOut.length - liftY;
  while (aimPath(goalX - x, goalY - y)) {
    const way = { ...path };
    store.load(mover.slot, bodyA);
    bodyA.x += x - mover.x + liftX;
    bodyA.y += y - mover.y + liftY;
    const impacts = findImpacts(store, bodyA).filter(({ collider }) => canMeet(mover, collider));
    const impact = impacts.find(({ collider }) => blocks(mover, collider, options));
    const length = impact?.distance ?? way.length;
    for (const { collider, distance, normalX, normalY, enter, exit } of impacts) {
      if (enter >= length || !(mover.trigger || collider.trigger)) continue;
      // The depth is how far it went in, along the normal at which it entered.
      const inside = (distance - Math.min(exit, length)) * (way.dx * normalX + way.dy * normalY);
      const sign = mover.id < collider.id ? 1 : -1;
      crossings.add({
        a: sign > 0 ? mover : collider,
        b: sign > 0 ? collider : mover,
        normalX: 0 - sign * normalX,
        normalY: 0 - sign * normalY,
        depth: Math.max(inside, -enter, TOUCH),
      });
    }
    if (!impact) break;

    // Going along the surface and across to it separately lands exactly on an upright one.
    const { collider, normalX, normalY, gap } = impact;
    const along = (way.dy * normalX - way.dx * normalY) * length;
    x -= along * normalY + gap * normalX;
    y += along * normalX - gap * normalY;
    const last = hits.at(-1);
    hits.push({ collider, distance: (last?.distance ?? 0) + length, x, y, normalX, normalY });

    const rest = (goalY - y) * normalX - (goalX - x) * normalY;
    // It neither turns back on the move nor rattles in a wedge.
    const isWedged =
      last && length < NEAR && rest * (normalX * last.normalY - normalY * last.normalX) < 0;
    const stops =
      options.slide === false ||
      isWedged ||
      hits.length > MOST_SLIDES ||
      rest * (dy * normalX - dx * normalY) <= 0;
    if (stops) {
      goalX = x;
      goalY = y;
      break;
    }
    if (normalX !== 0) goalX = x - rest * normalY;
    if (normalY !== 0) goalY = y + rest * normalX;
  }
  mover.setPosition(goalX, goalY);
  return hits;
}
