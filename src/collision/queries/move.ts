// A move is made in legs: sweep to the first blocker, turn the rest of the way along its surface,
// and sweep again. It overwrites the geometry's scratch.

import { checkFlag, finite, nonNegative } from "../../core/checks.ts";
import type { Point } from "../../core/geometry.ts";
import { UNSET } from "../geometry/body.ts";
import { castBody } from "../geometry/cast.ts";
import { aimPath, bodyB, path } from "../geometry/scratch.ts";
import { NEAR, ROUNDING } from "../geometry/tolerances.ts";
import { RECORD_STRIDE, X, Y } from "../search/records.ts";
import type { Crossings } from "../step/crossings.ts";
import type { Collider } from "../store/collider.ts";
import { type Allowances, planAllowances } from "./allowances.ts";
import { coverWay, searchArea } from "./area.ts";
import { findCornerNudge } from "./corner-nudge.ts";
import { crossingOf } from "./crossing.ts";
import { canMeet, Mover, type SeparateOptions } from "./mover.ts";
import { type ColliderImpact, copyImpact, findImpacts } from "./nearby.ts";
import { findClearPlace, findOverlaps, type Overlap } from "./overlaps.ts";
import { checkChoice, type Hit, NO_OPTIONS } from "./query-options.ts";

/** How `move` goes. */
export interface MoveOptions<Data> extends SeparateOptions<Data> {
  /** Whether the rest of the move goes on along what it hits. Default true. */
  readonly slide?: boolean;
  /** It steps aside by up to so many pixels to get past a corner, which is then no hit. Default 0. */
  readonly cornerNudge?: number;
}

/** What a `move` ran into. */
export interface MoveResult<Data> {
  /** In the order in which they were hit. */
  hits: Hit<Data>[];
}

/** The most surfaces that one move slides along. */
const MOST_SLIDES = 16;

/** The move that was asked for, on its way from `move` to `makeMove`. */
const way: Point = { x: UNSET, y: UNSET };
const NO_ALLOWANCES = /* @__PURE__ */ new Map<never, never>();

/**
 * This much is small enough to be inlined into a game's loop, which then boxes no fraction. That
 * holds only while `makeMove` is too long to be inlined here.
 */
export function move<Data>(
  collider: Collider<Data>,
  dx: number,
  dy: number,
  options: MoveOptions<Data>,
  crossings: Crossings<Data>,
): MoveResult<Data> {
  if (!(Number.isFinite(dx) && Number.isFinite(dy))) {
    finite("dx", dx);
    finite("dy", dy);
  }
  way.x = dx;
  way.y = dy;
  return makeMove(collider, options, crossings);
}

function makeMove<Data>(
  collider: Collider<Data>,
  options: MoveOptions<Data>,
  crossings: Crossings<Data>,
): MoveResult<Data> {
  const { store, slot } = collider;
  const at = slot * RECORD_STRIDE;
  const x = store.records[at + X] + way.x;
  const y = store.records[at + Y] + way.y;
  if (!(Number.isFinite(x) && Number.isFinite(y))) {
    finite("x + dx", collider.x + way.x);
    finite("y + dy", collider.y + way.y);
  }
  if (options !== NO_OPTIONS) {
    checkChoice(options);
    checkFlag("slide", options.slide);
    if (options.cornerNudge !== undefined) nonNegative("cornerNudge", options.cornerNudge);
  }

  // Most moves are short and meet nothing, and one look into the grids settles those.
  coverWay(store.records, slot, way);
  const { items, length } = searchArea(store);
  for (let index = 0; index < length; index++) {
    const other = store.handles[items[index]];
    if (canMeet(collider, other, options.collidesWith)) {
      const sweep = new Move(new Mover(collider, options), way.x, way.y, crossings);
      return { hits: sweep.make(options.slide !== false, options.cornerNudge ?? 0) };
    }
  }
  // What `setPosition` does, without the call, which would box the two fractions.
  store.records[at + X] = x + 0;
  store.records[at + Y] = y + 0;
  store.markStale(slot);
  return { hits: [] };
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
  #travelled = 0;
  #wasNudged = false;
  #allowances: Allowances<Data> = NO_ALLOWANCES;

  constructor(mover: Mover<Data>, dx: number, dy: number, crossings: Crossings<Data>) {
    const { x, y } = mover.collider;
    this.#mover = mover;
    this.#dx = dx;
    this.#dy = dy;
    this.#crossings = crossings;
    this.#from = { x, y };
    this.#goal = { x: x + dx, y: y + dy };
  }

  make(slides: boolean, cornerNudge: number): Hit<Data>[] {
    const overlaps = findOverlaps(this.#mover, this.#from);
    if (overlaps.length > 0) this.#startInside(overlaps);
    const start = this.#from;
    while (this.#sweepLeg(this.#goal)) {
      if (this.#slipRoundCorner(cornerNudge)) continue;
      if (!slides || !this.#turnAlongSurface()) this.#goal = this.#from;
    }
    const wasFree = this.#hits.length === 0 && overlaps.length === 0 && !this.#wasNudged;
    const end = wasFree ? this.#goal : this.#findSafeEnd(start, overlaps);
    this.#mover.collider.setPosition(end.x, end.y);
    return this.#hits;
  }

  /** Deep overlaps get allowances. Those that rounding left are undone, if there is room for that. */
  #startInside(overlaps: readonly Overlap<Data>[]): void {
    const deep = overlaps.filter(({ depth }) => depth > NEAR);
    if (deep.length > 0) {
      const { start, allowances } = planAllowances(this.#mover, deep, this.#dx, this.#dy);
      this.#from = start;
      this.#allowances = allowances;
    }
    if (deep.length === overlaps.length) return;
    const from = this.#from;
    const clear = findClearPlace(this.#mover, from, this.#allowances) ?? from;
    this.#from = clear;
    this.#goal = { x: this.#goal.x + (clear.x - from.x), y: this.#goal.y + (clear.y - from.y) };
  }

  /** Goes towards a place. If something blocks the way, notes the hit there and returns true. */
  #sweepLeg(to: Point): boolean {
    const from = this.#from;
    if (!aimPath(to.x - from.x, to.y - from.y)) return false;
    const leg = { dx: path.dx, dy: path.dy, length: path.length };
    const impacts = this.#findImpacts();
    const blocker = impacts.find(({ collider }) => this.#mover.isBlockedBy(collider));
    if (blocker) leg.length = blocker.distance;
    const self = this.#mover.collider;
    for (const passed of impacts) {
      const isCrossing = passed.enter < leg.length && (self.trigger || passed.collider.trigger);
      if (isCrossing) this.#crossings.add(crossingOf(self, passed, leg));
    }
    this.#travelled += leg.length;
    if (!blocker) return false;

    // Going along the surface and across to it separately lands exactly on an upright one.
    const { collider, normalX, normalY, gap } = blocker;
    const along = (leg.dy * normalX - leg.dx * normalY) * leg.length;
    const x = from.x - (along * normalY + gap * normalX);
    const y = from.y + (along * normalX - gap * normalY);
    this.#hits.push({ collider, distance: this.#travelled, x, y, normalX, normalY });
    this.#from = { x, y };
    return true;
  }

  /** What the mover can meet on `path`, first hit first. Calls no filter. */
  #findImpacts(): ColliderImpact<Data>[] {
    const mover = this.#mover;
    const { x, y } = this.#from;
    const strict = findImpacts(mover, mover.bodyAt(x, y));
    if (this.#allowances.size === 0) return strict;
    const impacts = strict.filter(({ collider }) => !this.#allowances.has(collider));
    for (const [collider, waysOut] of this.#allowances) {
      const obstacle = collider.store.load(collider.slot, bodyB);
      for (const { dx, dy, length } of waysOut) {
        const body = mover.bodyAt(x + dx * length, y + dy * length);
        if (castBody(body, obstacle)) impacts.push(copyImpact(collider));
      }
    }
    return impacts.sort((a, b) => a.enter - b.enter || a.collider.id - b.collider.id);
  }

  /** Takes the last hit back and steps aside, if that gets it past a corner. Once in a move. */
  #slipRoundCorner(most: number): boolean {
    if (most === 0 || this.#wasNudged || this.#allowances.size > 0) return false;
    const hit = this.#hits[this.#hits.length - 1];
    const nudge = findCornerNudge(this.#mover, hit, this.#dx, this.#dy, most);
    if (!nudge) return false;
    this.#wasNudged = true;
    this.#hits.pop();
    const beside = { x: hit.x + nudge.x, y: hit.y + nudge.y };
    if (!this.#sweepLeg(beside)) this.#from = beside;
    // The rest of the way must not lead back onto the corner.
    const { x, y } = this.#goal;
    this.#goal = {
      x: (x - beside.x) * nudge.x < 0 ? beside.x : x,
      y: (y - beside.y) * nudge.y < 0 ? beside.y : y,
    };
    return true;
  }

  /** Moves the goal onto the surface of the last hit. Returns false if the move ends there instead. */
  #turnAlongSurface(): boolean {
    const hits = this.#hits;
    const { x, y, normalX, normalY, distance } = hits[hits.length - 1];
    const goal = this.#goal;
    // What is left of the way, along the tangent (-normalY, normalX).
    const rest = (goal.y - y) * normalX - (goal.x - x) * normalY;
    const turnsBack = rest * (this.#dy * normalX - this.#dx * normalY) <= 0;
    const before = hits.length > 1 ? hits[hits.length - 2] : undefined;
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
        ? findClearPlace(this.#mover, place, this.#allowances)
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
      return !this.#allowances.has(collider) && (!before || depth > before.depth + rounding);
    });
  }
}
