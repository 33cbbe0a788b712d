import { finite } from "../core/checks.ts";
import type { Collider } from "./collider.ts";
import { accept, canPair, type Events } from "./events.ts";
import { Body } from "./geometry/body.ts";
import { Cast, castBody } from "./geometry/cast.ts";
import { type Contact, copyContact } from "./geometry/contact.ts";
import { findWayOut } from "./geometry/way-out.ts";
import { firstImpact, type Hit, type Queries } from "./queries.ts";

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

const target = new Body();

/** Moves colliders without letting them into what blocks them. */
export class Motion<Data> {
  readonly #queries: Queries<Data>;
  readonly #events: Events<Data>;
  /** Bodies to use again. Each is taken out while in use, since a filter may move things too. */
  readonly #spares: Body[] = [];

  constructor(queries: Queries<Data>, events: Events<Data>) {
    this.#queries = queries;
    this.#events = events;
  }

  move(mover: Collider<Data>, dx: number, dy: number, options: MoveOptions<Data>): Hit<Data>[] {
    let { x, y } = mover;
    let goalX = finite("dx", x + finite("dx", dx));
    let goalY = finite("dy", y + finite("dy", dy));
    const blocks = blocker(mover, options);
    const body = this.#load(mover);
    const offsetX = body.x - x;
    const offsetY = body.y - y;
    const cast = new Cast();
    const hits: Hit<Data>[] = [];
    let travelled = 0;
    while (hits.length <= MOST_SLIDES && cast.aim(goalX - x, goalY - y)) {
      body.x = x + offsetX;
      body.y = y + offsetY;
      const near = this.#queries
        .near(body, mover.shape, goalX - x, goalY - y)
        .filter((other) => accept(mover, other));
      cast.mayLeave = true;
      const impact = firstImpact(body, cast, near, blocks);
      if (impact) cast.length = impact.distance;
      this.#noteCrossings(mover, body, cast, near);
      if (!impact) {
        x = goalX;
        y = goalY;
        break;
      }

      // Going along the surface and across to it separately lands exactly on an upright one.
      const { collider, distance, normalX, normalY, gap } = impact;
      const along = (cast.dy * normalX - cast.dx * normalY) * distance;
      x += -along * normalY - gap * normalX;
      y += along * normalX - gap * normalY;
      travelled += distance;
      const last = hits.at(-1);
      hits.push({ collider, distance: travelled, x, y, normalX, normalY });
      if (options.slide === false) break;

      const rest = (goalY - y) * normalX - (goalX - x) * normalY;
      const restX = -rest * normalY;
      const restY = rest * normalX;
      const isWedged = last && distance < 1e-6 && restX * last.normalX + restY * last.normalY < 0;
      if (isWedged || restX * dx + restY * dy <= 0) break;
      if (normalX !== 0) goalX = x + restX;
      if (normalY !== 0) goalY = y + restY;
    }
    this.#spares.push(body);
    mover.setPosition(x, y);
    return hits;
  }

  separate(mover: Collider<Data>, options: SeparateOptions<Data>): Contact | undefined {
    const blocks = blocker(mover, options);
    const body = this.#load(mover);
    let contact: Contact | undefined;
    // The way out may lead into something that is not in view yet, so the view widens to hold it.
    for (let reach = 1e-6; ; reach = 2 * contact.depth) {
      const obstacles = this.#queries
        .near(body, mover.shape, 0, 0, reach)
        .filter((other) => accept(mover, other) && blocks(other))
        .map((other) => this.#load(other));
      contact = findWayOut(body, obstacles) ? copyContact() : undefined;
      this.#spares.push(...obstacles.slice(0, 64 - this.#spares.length));
      if (!contact || !(contact.depth > reach)) break;
    }
    this.#spares.push(body);
    if (contact) {
      const { normalX, normalY, depth } = contact;
      mover.setPosition(mover.x - normalX * depth, mover.y - normalY * depth);
    }
    return contact;
  }

  #load({ store, slot }: Collider<Data>): Body {
    return store.load(slot, this.#spares.pop() ?? new Body());
  }

  #noteCrossings(mover: Collider<Data>, body: Body, cast: Cast, near: Collider<Data>[]): void {
    cast.mayLeave = false;
    for (const other of near) {
      if (!(mover.trigger || other.trigger) || !canPair(mover, other)) continue;
      if (!castBody(body, other.store.load(other.slot, target), cast)) continue;
      // The depth is how far it went in, along the normal at which it entered.
      const approach = Math.abs(cast.dx * cast.normalX + cast.dy * cast.normalY);
      const inside = (Math.min(cast.exit, cast.length) - cast.distance) * approach;
      const sign = mover.id < other.id ? 1 : -1;
      this.#events.cross({
        a: sign > 0 ? mover : other,
        b: sign > 0 ? other : mover,
        normalX: 0 - sign * cast.normalX,
        normalY: 0 - sign * cast.normalY,
        depth: Math.max(inside, -cast.rank, 1e-9),
      });
    }
  }
}

function blocker<Data>(
  mover: Collider<Data>,
  { filter }: SeparateOptions<Data>,
): (other: Collider<Data>) => boolean {
  return (other) => !mover.trigger && !other.trigger && (!filter || filter(other));
}
