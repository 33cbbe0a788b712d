// A move is made in legs: sweep to the first blocker, turn the rest of the way along its surface,
// and sweep again. It overwrites the geometry's scratch.

import { finite } from "../../core/checks.ts";
import type { Point } from "../../core/geometry.ts";
import { castBody } from "../geometry/cast.ts";
import { aimPath, bodyB, impact, type Path, path } from "../geometry/scratch.ts";
import { NEAR, ROUNDING, TOUCH } from "../geometry/tolerances.ts";
import type { Crossings } from "../step/crossings.ts";
import type { Collider } from "../store/collider.ts";
import { checkFlag } from "../store/collider-options.ts";
import { type Lifts, planLifts } from "./lifts.ts";
import { Mover, type SeparateOptions } from "./mover.ts";
import { type ColliderImpact, findImpacts } from "./nearby.ts";
import { findOverlaps, nudgeClear, type Overlap } from "./overlaps.ts";
import type { Hit } from "./query-options.ts";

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
  collider: Collider<Data>,
  dx: number,
  dy: number,
  options: MoveOptions<Data>,
  crossings: Crossings<Data>,
): MoveResult<Data> {
  finite("x + dx", collider.x + finite("dx", dx));
  finite("y + dy", collider.y + finite("dy", dy));
  const mover = new Mover(collider, options);
  checkFlag("slide", options.slide);
  return { hits: new Move(mover, dx, dy, crossings).make(options.slide !== false) };
}

class Move<Data> {
  readonly #mover: Mover<Data>;
  readonly #dx: number;
  readonly #dy: number;
  readonly #crossings: Crossings<Data>;
  readonly #hits: Hit<Data>[] = [];
  /** Where the next leg starts, and where it is headed. */
  #from: Point;
  #goal: Point;
  #lifts: Lifts<Data> = new Map();

  constructor(mover: Mover<Data>, dx: number, dy: number, crossings: Crossings<Data>) {
    const { x, y } = mover.collider;
    this.#mover = mover;
    this.#dx = dx;
    this.#dy = dy;
    this.#crossings = crossings;
    this.#from = { x, y };
    this.#goal = { x: x + dx, y: y + dy };
  }

  make(slides: boolean): Hit<Data>[] {
    const overlaps = findOverlaps(this.#mover, this.#from);
    if (overlaps.length > 0) this.#startInside(overlaps);
    const start = this.#from;
    while (this.#sweepLeg()) {
      if (!slides || !this.#turnAlongSurface()) this.#goal = this.#from;
    }
    const wasFree = this.#hits.length === 0 && overlaps.length === 0;
    const end = wasFree ? this.#goal : this.#findSafeEnd(start, overlaps);
    this.#mover.collider.setPosition(end.x, end.y);
    return this.#hits;
  }

  /** Deep overlaps get lifts. Those that rounding left are undone, if there is room for that. */
  #startInside(overlaps: readonly Overlap<Data>[]): void {
    const deep = overlaps.filter(({ depth }) => depth > NEAR);
    if (deep.length > 0) {
      const { start, lifts } = planLifts(this.#mover, deep, this.#dx, this.#dy);
      this.#from = start;
      this.#lifts = lifts;
    }
    if (deep.length === overlaps.length) return;
    const from = this.#from;
    const clear = nudgeClear(this.#mover, from, this.#lifts) ?? from;
    this.#from = clear;
    this.#goal = { x: this.#goal.x + (clear.x - from.x), y: this.#goal.y + (clear.y - from.y) };
  }

  /** Goes towards the goal. If something blocks the way, notes the hit there and returns true. */
  #sweepLeg(): boolean {
    const from = this.#from;
    if (!aimPath(this.#goal.x - from.x, this.#goal.y - from.y)) return false;
    const leg = { ...path };
    const impacts = this.#findImpacts();
    const blocker = impacts.find(({ collider }) => this.#mover.isBlockedBy(collider));
    if (blocker) leg.length = blocker.distance;
    for (const passed of impacts) if (passed.enter < leg.length) this.#noteCrossing(passed, leg);
    if (!blocker) return false;

    // Going along the surface and across to it separately lands exactly on an upright one.
    const { collider, normalX, normalY, gap } = blocker;
    const along = (leg.dy * normalX - leg.dx * normalY) * leg.length;
    const x = from.x - (along * normalY + gap * normalX);
    const y = from.y + (along * normalX - gap * normalY);
    const distance = (this.#hits.at(-1)?.distance ?? 0) + leg.length;
    this.#hits.push({ collider, distance, x, y, normalX, normalY });
    this.#from = { x, y };
    return true;
  }

  /** What the mover can meet on `path`, first hit first. Calls no filter. */
  #findImpacts(): ColliderImpact<Data>[] {
    const mover = this.#mover;
    const { x, y } = this.#from;
    const impacts = findImpacts(mover.collider.store, mover.bodyAt(x, y)).filter(
      ({ collider }) => mover.canMeet(collider) && !this.#lifts.has(collider),
    );
    if (this.#lifts.size === 0) return impacts;
    for (const [collider, lifts] of this.#lifts) {
      const obstacle = collider.store.load(collider.slot, bodyB);
      for (const { dx, dy, length } of lifts) {
        const lifted = mover.bodyAt(x + dx * length, y + dy * length);
        if (castBody(lifted, obstacle)) impacts.push({ ...impact, collider });
      }
    }
    return impacts.sort((a, b) => a.enter - b.enter || a.collider.id - b.collider.id);
  }

  /** Keeps for the next step what was passed on a leg, if it or the mover is a trigger. */
  #noteCrossing(passed: ColliderImpact<Data>, leg: Path): void {
    const self = this.#mover.collider;
    const { collider: other, distance, normalX, normalY, enter, exit } = passed;
    if (!self.trigger && !other.trigger) return;
    // The depth is how far it went in, along the normal at which it entered.
    const approach = -(leg.dx * normalX + leg.dy * normalY);
    const depth = Math.max((Math.min(exit, leg.length) - distance) * approach, -enter, TOUCH);
    this.#crossings.add(
      self.id < other.id
        ? { a: self, b: other, normalX: 0 - normalX, normalY: 0 - normalY, depth }
        : { a: other, b: self, normalX, normalY, depth },
    );
  }

  /** Moves the goal onto the surface of the last hit. Returns false if the move ends there instead. */
  #turnAlongSurface(): boolean {
    const hits = this.#hits;
    const { x, y, normalX, normalY, distance } = hits[hits.length - 1];
    const goal = this.#goal;
    // What is left of the way, along the tangent (-normalY, normalX).
    const rest = (goal.y - y) * normalX - (goal.x - x) * normalY;
    const turnsBack = rest * (this.#dy * normalX - this.#dx * normalY) <= 0;
    const before = hits.at(-2);
    const isWedged =
      before !== undefined &&
      distance - before.distance < NEAR &&
      rest * (normalX * before.normalY - normalY * before.normalX) < 0;
    if (turnsBack || isWedged || hits.length > MOST_SLIDES) return false;
    // Along an upright surface, the goal's own coordinate is exact.
    this.#goal = {
      x: normalX === 0 ? goal.x : x - rest * normalY,
      y: normalY === 0 ? goal.y : y + rest * normalX,
    };
    return true;
  }

  /**
   * Landing exactly on one surface can push the mover a hair into another, and in a packed crowd such
   * hairs add up. So it ends at the last place on its way at which no overlap has grown, and the hits
   * beyond that are forgotten.
   */
  #findSafeEnd(start: Point, overlapsAtStart: readonly Overlap<Data>[]): Point {
    const hits = this.#hits;
    const makeSafe = (place: Point): Point | undefined =>
      this.#isDeeperAt(place, overlapsAtStart)
        ? nudgeClear(this.#mover, place, this.#lifts)
        : place;
    let end = makeSafe(this.#goal);
    for (let count = hits.length; !end && count > 0; count--) {
      hits.length = count;
      end = makeSafe(hits[count - 1]);
    }
    return end ?? start;
  }

  #isDeeperAt(place: Point, overlapsAtStart: readonly Overlap<Data>[]): boolean {
    const rounding = (Math.abs(place.x) + Math.abs(place.y)) * ROUNDING;
    return findOverlaps(this.#mover, place).some(({ collider, depth }) => {
      const before = overlapsAtStart.find((overlap) => overlap.collider === collider);
      return !this.#lifts.has(collider) && (!before || depth > before.depth + rounding);
    });
  }
}
