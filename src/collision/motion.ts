import { finite } from "../core/checks.ts";
import type { Collider } from "./collider.ts";
import { accept, type Events } from "./events.ts";
import { Body, first } from "./geometry/body.ts";
import { aim } from "./geometry/cast.ts";
import { type Contact, copyContact } from "./geometry/contact.ts";
import { path } from "./geometry/pieces.ts";
import { NEAR, TOUCH } from "./geometry/tolerances.ts";
import { findWayOut } from "./geometry/way-out.ts";
import { type Hit, near, sweep } from "./queries.ts";

/** What stands in the way of `separate` and `move`. */
export interface SeparateOptions<Data> {
  /** Return false to pass through a collider. Default: all that it can pair with block it. */
  readonly filter?: (other: Collider<Data>) => boolean;
}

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
  events: Events<Data>,
): Hit<Data>[] {
  const { store } = mover;
  const hits: Hit<Data>[] = [];
  let { x, y } = mover;
  let goalX = finite("dx", x + dx);
  let goalY = finite("dy", y + dy);
  while (hits.length <= MOST_SLIDES && aim(goalX - x, goalY - y)) {
    const way = { ...path };
    const impacts = sweep(store, store.load(mover.slot, first), mover);
    const impact = impacts.find(({ collider }) => blocks(mover, collider, options));
    const length = impact?.distance ?? way.length;
    for (const { collider, distance, normalX, normalY, enter, exit } of impacts) {
      if (enter >= length || !(mover.trigger || collider.trigger)) continue;
      // The depth is how far it went in, along the normal at which it entered.
      const inside = (distance - Math.min(exit, length)) * (way.dx * normalX + way.dy * normalY);
      const sign = mover.id < collider.id ? 1 : -1;
      events.cross({
        a: sign > 0 ? mover : collider,
        b: sign > 0 ? collider : mover,
        normalX: 0 - sign * normalX,
        normalY: 0 - sign * normalY,
        depth: Math.max(inside, -enter, TOUCH),
      });
    }
    if (!impact) {
      mover.setPosition(goalX, goalY);
      break;
    }

    // Going along the surface and across to it separately lands exactly on an upright one.
    const { collider, normalX, normalY, gap } = impact;
    const along = (way.dy * normalX - way.dx * normalY) * length;
    x -= along * normalY + gap * normalX;
    y += along * normalX - gap * normalY;
    mover.setPosition(x, y);
    const last = hits.at(-1);
    hits.push({ collider, distance: (last?.distance ?? 0) + length, x, y, normalX, normalY });

    const rest = (goalY - y) * normalX - (goalX - x) * normalY;
    // It neither turns back on the move nor rattles in a wedge.
    const isWedged =
      last && length < NEAR && rest * (normalX * last.normalY - normalY * last.normalX) < 0;
    if (options.slide === false || isWedged || rest * (dy * normalX - dx * normalY) <= 0) break;
    if (normalX !== 0) goalX = x - rest * normalY;
    if (normalY !== 0) goalY = y + rest * normalX;
  }
  return hits;
}

export function separate<Data>(
  mover: Collider<Data>,
  options: SeparateOptions<Data>,
): Contact | undefined {
  const { store } = mover;
  // The way out may lead into something that is not in view yet, so the view widens to hold it.
  for (let reach = 0; ; ) {
    const obstacles = near(store, store.load(mover.slot, first), 0, 0, reach)
      .filter((other) => accept(mover, other) && blocks(mover, other, options))
      .map((other) => other.store.load(other.slot, new Body()));
    if (!findWayOut(store.load(mover.slot, first), obstacles)) return undefined;
    const contact = copyContact();
    const { normalX, normalY, depth } = contact;
    if (!(depth > reach)) {
      mover.setPosition(mover.x - normalX * depth, mover.y - normalY * depth);
      return contact;
    }
    reach = 2 * depth;
  }
}

function blocks<Data>(
  mover: Collider<Data>,
  other: Collider<Data>,
  { filter }: SeparateOptions<Data>,
): boolean {
  return !mover.trigger && !other.trigger && (!filter || filter(other));
}
