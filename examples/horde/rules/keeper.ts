import type { Point } from "abut";
import { type Collider, circle, type Hit } from "abut/collision";
import { startOf } from "../../common/platform/level-objects.ts";
import { FOE, KEEPER, WALL } from "./categories.ts";
import type { Thing, Yard } from "./yard.ts";

export const FULL_HEALTH = 5;
/** How far the lantern shines, in pixels. */
export const SIGHT = 190;
/** She shoots at foes that are this near. */
const RANGE = 70;
const RADIUS = 5;
const SPEED = 1.4;
/** She slips round a door post that she misses by this many pixels. */
const CORNER_NUDGE = 5;

/** The hero, with her lantern. */
export class Keeper {
  readonly body: Collider<Thing>;
  health = FULL_HEALTH;
  previous: Point;
  /** The way that she last walked. */
  heading: Point = { x: 0, y: 1 };
  /** The tick at which she was last bitten. */
  bittenAt = -Infinity;
  readonly #yard: Yard;

  constructor(yard: Yard) {
    this.#yard = yard;
    this.previous = startOf(yard.level);
    const shape = circle(RADIUS);
    this.body = yard.world.add({ shape, ...this.previous, category: KEEPER, data: "keeper" });
  }

  /** Returns the walls that she walked into. */
  walk(x: number, y: number): readonly Hit<Thing>[] {
    const { body } = this;
    this.previous = { x: body.x, y: body.y };
    if (x === 0 && y === 0) return [];
    this.heading = { x, y };
    const pace = SPEED / Math.max(Math.sqrt(x * x + y * y), 1);
    const options = { collidesWith: WALL, cornerNudge: CORNER_NUDGE };
    return this.#yard.world.move(body, x * pace, y * pace, options).hits;
  }

  /** The nearest foe that she can see and reach. */
  target(): Collider<Thing> | undefined {
    const { body } = this;
    return this.#yard.world.nearest(body.x, body.y, {
      maxDistance: RANGE,
      collidesWith: FOE,
      filter: (foe) => this.#yard.canSee(body, foe),
    })?.collider;
  }
}
