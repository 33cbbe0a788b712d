// A wall is anything outside the crowd that blocks a member. Those near one get a pen.

import { withRoom } from "../../core/arrays.ts";
import { NEAR } from "../geometry/tolerances.ts";
import { area, meetsArea, searchArea } from "../queries/area.ts";
import { canMeet } from "../queries/mover.ts";
import { Grid } from "../search/grid.ts";
import { IntList } from "../search/int-list.ts";
import {
  CENTER_X,
  CENTER_Y,
  HALF_HEIGHT,
  HALF_WIDTH,
  RECORD_STRIDE,
  X,
  Y,
} from "../search/records.ts";
import type { ColliderStore } from "../store/collider.ts";
import {
  type Members,
  OUTER_RADIUS,
  RANGE,
  RANGE_STRIDE,
  REACH_STRIDE,
  REACH_X,
  REACH_Y,
  STATE_STRIDE,
  STATE_X,
  STATE_Y,
} from "./members.ts";
import { Pen } from "./pen.ts";

/** One search serves a run of members that keep within so many of the first one's outer radii. */
const RUN_WIDTH = 32;
const RUN_HEIGHT = 8;
/** Among this many times more movers, the world's own grid is quicker than one without the crowd. */
const MANY_MORE_MOVERS = 4;

export class Walls {
  /** The first `penCount` are in use. */
  readonly pens: Pen[] = [];
  penCount = 0;
  readonly #members: Members;
  #collidesWith: number | undefined;
  /** For each member, its place in `pens` plus one, or 0. */
  #penNumbers = new Int32Array(0);
  /** The movers that are no members, unless the world's own grid is used. */
  readonly #outsiders = new IntList();
  readonly #gridOfOutsiders = new Grid();
  #hasOwnGrid = false;
  /** What is near a run of members. */
  readonly #nearRun = new IntList();

  constructor(members: Members) {
    this.#members = members;
  }

  /** Makes the pens. `order` lists them by place. */
  find<Data>(store: ColliderStore<Data>, order: IntList, collidesWith: number | undefined): void {
    const count = order.length;
    this.#collidesWith = collidesWith;
    this.penCount = 0;
    this.#penNumbers = withRoom(this.#penNumbers, count).fill(0, 0, count);
    this.#indexOutsiders(store);
    for (let from = 0; from < count; ) {
      const to = this.#coverRun(order, from);
      if (this.#searchRun(store)) {
        for (let at = from; at < to; at++) this.#penIn(store, order.items[at]);
      }
      from = to;
    }
  }

  confine<Data>(store: ColliderStore<Data>): void {
    const { states } = this.#members;
    for (let index = 0; index < this.penCount; index++) this.pens[index].confine(store, states);
  }

  /** Looks again around each member that was pushed out of its range, and confines it anew. */
  catchStrays<Data>(store: ColliderStore<Data>): void {
    const { slots, states, ranges } = this.#members;
    const { records } = store;
    for (let member = 0; member < slots.length; member++) {
      const at = slots.items[member] * RECORD_STRIDE;
      const dx = states[member * STATE_STRIDE + STATE_X] - records[at + X];
      const dy = states[member * STATE_STRIDE + STATE_Y] - records[at + Y];
      const range = ranges[member * RANGE_STRIDE + RANGE];
      if (Math.abs(dx) <= range && Math.abs(dy) <= range) continue;
      // Fences may turn the way, but never lengthen it.
      ranges[member * RANGE_STRIDE + RANGE] = Math.abs(dx) + Math.abs(dy);
      this.#coverRange(member);
      if (this.#searchRun(store)) this.#penIn(store, member)?.confine(store, states);
    }
  }

  #indexOutsiders<Data>(store: ColliderStore<Data>): void {
    const members = this.#members;
    const { items, length } = store.movers.members();
    this.#hasOwnGrid = length < MANY_MORE_MOVERS * members.slots.length;
    if (!this.#hasOwnGrid) return;
    this.#outsiders.length = 0;
    for (let index = 0; index < length; index++) {
      if (!members.has(store.flags, items[index])) this.#outsiders.push(items[index]);
    }
    this.#gridOfOutsiders.build(store.records, this.#outsiders);
  }

  /** Covers with `area` the ranges of a run of members from `from` on, and returns the run's end. */
  #coverRun({ items, length }: IntList, from: number): number {
    const { reaches, ranges } = this.#members;
    const firstX = reaches[items[from] * REACH_STRIDE + REACH_X];
    const firstY = reaches[items[from] * REACH_STRIDE + REACH_Y];
    const radius = ranges[items[from] * RANGE_STRIDE + OUTER_RADIUS];
    // The box is measured from the first one's center.
    let left = 0;
    let top = 0;
    let right = 0;
    let bottom = 0;
    let to = from;
    for (; to < length; to++) {
      const member = items[to];
      const x = reaches[member * REACH_STRIDE + REACH_X] - firstX;
      const y = reaches[member * REACH_STRIDE + REACH_Y] - firstY;
      if (Math.abs(x) > radius * RUN_WIDTH || Math.abs(y) > radius * RUN_HEIGHT) break;
      const half =
        ranges[member * RANGE_STRIDE + OUTER_RADIUS] + ranges[member * RANGE_STRIDE + RANGE];
      if (x - half < left) left = x - half;
      if (y - half < top) top = y - half;
      if (x + half > right) right = x + half;
      if (y + half > bottom) bottom = y + half;
    }
    area[CENTER_X] = firstX + (left / 2 + right / 2);
    area[CENTER_Y] = firstY + (top / 2 + bottom / 2);
    area[HALF_WIDTH] = right / 2 - left / 2 + 2 * NEAR;
    area[HALF_HEIGHT] = bottom / 2 - top / 2 + 2 * NEAR;
    return to;
  }

  #coverRange(member: number): void {
    const { reaches, ranges } = this.#members;
    const half =
      ranges[member * RANGE_STRIDE + OUTER_RADIUS] + ranges[member * RANGE_STRIDE + RANGE];
    area[CENTER_X] = reaches[member * REACH_STRIDE + REACH_X];
    area[CENTER_Y] = reaches[member * REACH_STRIDE + REACH_Y];
    area[HALF_WIDTH] = half + NEAR;
    area[HALF_HEIGHT] = half + NEAR;
  }

  /** Fills `#nearRun` with the outsiders that meet `area`, and says whether there are any. */
  #searchRun<Data>(store: ColliderStore<Data>): boolean {
    const movers = this.#hasOwnGrid ? this.#gridOfOutsiders : store.movers;
    const { items, length } = searchArea(store, movers);
    const near = this.#nearRun;
    near.length = 0;
    for (let index = 0; index < length; index++) {
      if (!this.#members.has(store.flags, items[index])) near.push(items[index]);
    }
    return near.length > 0;
  }

  /** Gives a member an empty pen with what of `#nearRun` is in its range, if anything is. */
  #penIn<Data>(store: ColliderStore<Data>, member: number): Pen | undefined {
    const { records, handles } = store;
    const { items, length } = this.#nearRun;
    let pen: Pen | undefined;
    this.#coverRange(member);
    for (let index = 0; index < length; index++) {
      if (!meetsArea(records, items[index])) continue;
      const other = handles[items[index]];
      if (!canMeet(handles[this.#members.slots.items[member]], other, this.#collidesWith)) continue;
      pen ??= this.#takePen(records, member);
      (other.trigger ? pen.triggers : pen.walls).push(other.slot);
    }
    return pen;
  }

  #takePen(records: Float64Array, member: number): Pen {
    if (this.#penNumbers[member] === 0) {
      if (this.penCount === this.pens.length) this.pens.push(new Pen());
      this.#penNumbers[member] = ++this.penCount;
    }
    const pen = this.pens[this.#penNumbers[member] - 1];
    pen.reset(records, member, this.#members.slots.items[member]);
    return pen;
  }
}
