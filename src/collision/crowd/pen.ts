// A pen keeps one member out of the walls near it. Whenever the straight way from where the member
// started to where it is now runs into a wall, the pen gains a fence: the line that touches the wall
// there. The member is then put on the nearest place within all its fences, and the way is cast
// again. So it always ends at the far end of a free way, however it was pushed.
//
// Everything here overwrites the geometry's scratch.

import { UNSET } from "../geometry/body.ts";
import { castBody } from "../geometry/cast.ts";
import { aimPath, bodyA, bodyB, impact, path } from "../geometry/scratch.ts";
import { NEAR, ROUNDING, TOUCH } from "../geometry/tolerances.ts";
import { coverWay, meetsArea } from "../queries/area.ts";
import { crossingOf } from "../queries/crossing.ts";
import { copyImpact } from "../queries/nearby.ts";
import { IntList } from "../search/int-list.ts";
import { RECORD_STRIDE, X, Y } from "../search/records.ts";
import type { Crossings } from "../step/crossings.ts";
import type { ColliderStore } from "../store/collider.ts";
import { STATE_STRIDE, STATE_X, STATE_Y } from "./members.ts";

// A fence is a unit normal that points into the pen, and how far behind the start it lies.
const FENCE_X = 0;
const FENCE_Y = 1;
const FENCE_GAP = 2;
const FENCE_STRIDE = 3;
/** A member that runs into yet another wall stops there. */
const MOST_FENCES = 6;
/** A member may pass a fence by this share of a touch, which is well within a cast's skin. */
const SLACK = 1 / 8;
const NO_WALL = -1;

// For the length of one `confine`.
/** From where the member started to where it is. */
const way = { x: UNSET, y: UNSET };
/** The first wall on the way. */
const first = { normalX: UNSET, normalY: UNSET, gap: UNSET, distance: UNSET, enter: UNSET };

export class Pen {
  member = 0;
  /** The slots of the blockers that it may still run into, and of the triggers near it. */
  readonly walls: IntList = new IntList();
  readonly triggers: IntList = new IntList();
  /** Whether the member started inside a wall, which fences cannot describe. */
  isSunk = false;
  #slot = 0;
  #slack = UNSET;
  readonly #fences = new Float64Array(MOST_FENCES * FENCE_STRIDE);
  #fencesEnd = 0;

  reset(records: Float64Array, member: number, slot: number): void {
    const at = slot * RECORD_STRIDE;
    const rounding = 2 * (Math.abs(records[at + X]) + Math.abs(records[at + Y])) * ROUNDING;
    this.member = member;
    this.walls.length = 0;
    this.triggers.length = 0;
    this.isSunk = false;
    this.#slot = slot;
    this.#slack = (TOUCH + rounding) * SLACK;
    this.#fencesEnd = 0;
  }

  /** Brings the member back to where it can get without meeting a wall. */
  confine<Data>(store: ColliderStore<Data>, states: Float64Array): void {
    if (this.isSunk) return;
    const { records } = store;
    const state = this.member * STATE_STRIDE;
    const startX = records[this.#slot * RECORD_STRIDE + X];
    const startY = records[this.#slot * RECORD_STRIDE + Y];
    const wantedX = states[state + STATE_X] - startX;
    const wantedY = states[state + STATE_Y] - startY;
    do {
      way.x = wantedX;
      way.y = wantedY;
      this.#keepWithinFences();
    } while (this.walls.length > 0 && this.#fenceOffFirstWall(store));
    if (way.x !== wantedX) states[state + STATE_X] = startX + way.x;
    if (way.y !== wantedY) states[state + STATE_Y] = startY + way.y;
  }

  /** Notes the triggers that the member has left behind. The step finds those that it ends in. */
  noteCrossings<Data>(
    store: ColliderStore<Data>,
    states: Float64Array,
    crossings: Crossings<Data>,
  ): void {
    const collider = store.handles[this.#slot];
    const state = this.member * STATE_STRIDE;
    const dx = states[state + STATE_X] - collider.x;
    if (!aimPath(dx, states[state + STATE_Y] - collider.y)) return;
    const body = store.load(this.#slot, bodyA);
    const passed = [];
    for (let index = 0; index < this.triggers.length; index++) {
      const slot = this.triggers.items[index];
      const isPassed = castBody(body, store.load(slot, bodyB)) && impact.exit <= path.length + NEAR;
      if (isPassed) passed.push(copyImpact(store.handles[slot]));
    }
    passed.sort((a, b) => a.enter - b.enter);
    for (const trigger of passed) crossings.add(crossingOf(collider, trigger, path));
  }

  /** Whether `way` met a wall, and there is a new fence to keep within. */
  #fenceOffFirstWall<Data>(store: ColliderStore<Data>): boolean {
    const index = this.#findFirstWall(store);
    if (index === NO_WALL) return false;
    const fences = this.#fences;
    const at = this.#fencesEnd;
    this.isSunk = first.enter < -NEAR;
    if (this.isSunk) return false;
    if (at === fences.length) {
      way.x = path.dx * first.distance;
      way.y = path.dy * first.distance;
      return false;
    }
    fences[at + FENCE_X] = first.normalX;
    fences[at + FENCE_Y] = first.normalY;
    fences[at + FENCE_GAP] = first.gap;
    this.#fencesEnd += FENCE_STRIDE;
    // Between convex shapes, the fence hides the whole wall.
    const { walls } = this;
    const wall = store.load(walls.items[index], bodyB);
    if (bodyA.parts.isConvex && wall.parts.isConvex) {
      walls.items[index] = walls.items[--walls.length];
    }
    return true;
  }

  /** Its index in `walls`. If there is one, `first`, `path` and `bodyA` tell of the cast. */
  #findFirstWall<Data>(store: ColliderStore<Data>): number {
    const { items, length } = this.walls;
    let found = NO_WALL;
    coverWay(store.records, this.#slot, way);
    for (let index = 0; index < length; index++) {
      if (!meetsArea(store.records, items[index]) || !aimPath(way.x, way.y)) continue;
      const isHit = castBody(store.load(this.#slot, bodyA), store.load(items[index], bodyB));
      if (!isHit || (found !== NO_WALL && impact.enter >= first.enter)) continue;
      found = index;
      first.normalX = impact.normalX;
      first.normalY = impact.normalY;
      first.gap = impact.gap;
      first.distance = impact.distance;
      first.enter = impact.enter;
    }
    return found;
  }

  /**
   * Moves the end of `way` to the nearest place within the fences. If it is beyond one, that place
   * is on that fence, on the stretch which the earlier ones leave.
   */
  #keepWithinFences(): void {
    const fences = this.#fences;
    const slack = this.#slack;
    const { x: wantedX, y: wantedY } = way;
    for (let at = 0; at < this.#fencesEnd; at += FENCE_STRIDE) {
      const normalX = fences[at + FENCE_X];
      const normalY = fences[at + FENCE_Y];
      const gap = fences[at + FENCE_GAP];
      if (way.x * normalX + way.y * normalY + gap >= -slack) continue;
      // Places on the fence are measured along (-normalY, normalX).
      let least = -Infinity;
      let most = Infinity;
      for (let other = 0; other < at; other += FENCE_STRIDE) {
        const otherX = fences[other + FENCE_X];
        const otherY = fences[other + FENCE_Y];
        const room =
          fences[other + FENCE_GAP] - gap * (normalX * otherX + normalY * otherY) + slack;
        const gain = normalX * otherY - normalY * otherX;
        if (gain > 0) least = Math.max(least, -room / gain);
        else if (gain < 0) most = Math.min(most, -room / gain);
        else if (room < 0) least = Infinity;
      }
      if (least > most || least === Infinity) {
        // Wedged by a hair, it stays where it started.
        way.x = 0;
        way.y = 0;
        return;
      }
      const along = Math.min(Math.max(wantedY * normalX - wantedX * normalY, least), most);
      way.x = -along * normalY - gap * normalX;
      way.y = along * normalX - gap * normalY;
    }
  }
}
