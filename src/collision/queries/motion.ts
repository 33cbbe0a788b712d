import { finite } from "../../core/checks.ts";
import { Body, first } from "../geometry/body.ts";
import { aim } from "../geometry/cast.ts";
import { type Contact, copyContact } from "../geometry/contact.ts";
import { probe } from "../geometry/hull.ts";
import { path } from "../geometry/pieces.ts";
import { NEAR, TOUCH } from "../geometry/tolerances.ts";
import { best, findWayOut } from "../geometry/way-out.ts";
import { accept, type Events } from "../step/events.ts";
import type { Collider } from "../store/collider.ts";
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
  let goalX = finite("dx", mover.x + dx);
  let goalY = finite("dy", mover.y + dy);
  // From inside solids it moves as a twin just outside them would, which meets no buried face. It
  // stays as far behind that twin as the move itself does not lift it.
  findClearing(mover, options);
  const sunk = Math.max(best.length - Math.max(dx * best.dx + dy * best.dy, 0), 0);
  const liftX = best.dx * sunk;
  const liftY = best.dy * sunk;
  let x = mover.x + best.dx * best.length - liftX;
  let y = mover.y + best.dy * best.length - liftY;
  while (aim(goalX - x, goalY - y)) {
    const way = { ...path };
    store.load(mover.slot, first);
    first.x += x - mover.x + liftX;
    first.y += y - mover.y + liftY;
    const impacts = sweep(store).filter(({ collider }) => accept(mover, collider));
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

export function separate<Data>(
  mover: Collider<Data>,
  options: SeparateOptions<Data>,
): Contact | undefined {
  if (!findClearing(mover, options)) return undefined;
  mover.setPosition(mover.x + probe.normalX * probe.depth, mover.y + probe.normalY * probe.depth);
  return copyContact();
}

/** As `findWayOut`, out of all that blocks a mover. */
function findClearing<Data>(mover: Collider<Data>, options: SeparateOptions<Data>): boolean {
  const { store } = mover;
  // The way out may lead into something that is not in view yet, so the view widens to hold it.
  for (let reach = 0; ; reach = 2 * best.length) {
    store.load(mover.slot, first);
    const obstacles = near(store, 0, 0, reach)
      .filter((other) => accept(mover, other) && blocks(mover, other, options))
      .map((other) => other.store.load(other.slot, new Body()));
    const isInside = findWayOut(store.load(mover.slot, first), obstacles);
    if (!(best.length > reach)) return isInside;
  }
}

function blocks<Data>(
  mover: Collider<Data>,
  other: Collider<Data>,
  { filter }: SeparateOptions<Data>,
): boolean {
  return !mover.trigger && !other.trigger && (!filter || filter(other));
}
