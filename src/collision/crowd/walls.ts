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
import { type Members, SIZE, STATE_STRIDE, STATE_X, STATE_Y } from "./members.ts";
import { Pen } from "./pen.ts";

/** Walls are looked for this share of a member's size beyond its own move. Few are pushed farther. */
const SPARE_RANGE = 0.4;
/** One search serves a run of members that keep within so many half sizes of the first. */
const RUN_WIDTH = 48;
const RUN_HEIGHT = 8;
/** Among this many times more movers, the world's own grid is quicker than one without the crowd. */
const MANY_MORE_MOVERS = 4;

export class Walls {
  /** The first `penCount` are in use. */
  readonly pens: Pen[] = [];
  penCount = 0;
  readonly #members: Members;
  #collidesWith: number | undefined;
  /** For each member, how far along each axis it can go and meet only the walls that are known. */
  #ranges = new Float64Array(0);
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

  /** Makes the pens, once the members have made their own moves. `order` lists them by place. */
  find<Data>(store: ColliderStore<Data>, order: IntList, collidesWith: number | undefined): void {
    const count = order.length;
    this.#collidesWith = collidesWith;
    this.penCount = 0;
    this.#ranges = withRoom(this.#ranges, count);
    this.#penNumbers = withRoom(this.#penNumbers, count).fill(0, 0, count);
    this.#indexOutsiders(store);
    for (let from = 0; from < count; ) {
      const to = this.#coverRun(store.records, order, from);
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
    const { slots, states } = this.#members;
    const { records } = store;
    const ranges = this.#ranges;
    for (let member = 0; member < slots.length; member++) {
      const at = slots.items[member] * RECORD_STRIDE;
      const dx = states[member * STATE_STRIDE + STATE_X] - records[at + X];
      const dy = states[member * STATE_STRIDE + STATE_Y] - records[at + Y];
      if (Math.abs(dx) <= ranges[member] && Math.abs(dy) <= ranges[member]) continue;
      // Fences may turn the way, but never lengthen it.
      ranges[member] = Math.abs(dx) + Math.abs(dy);
      this.#coverRange(records, member);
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

  /** Gives ranges to a run of members from `from` on, covers them with `area`, and returns its end. */
  #coverRun(records: Float64Array, { items, length }: IntList, from: number): number {
    const { slots, states, moves } = this.#members;
    const first = slots.items[items[from]] * RECORD_STRIDE;
    const firstX = records[first + X] + records[first + CENTER_X];
    const firstY = records[first + Y] + records[first + CENTER_Y];
    const size = states[items[from] * STATE_STRIDE + SIZE];
    // The box is measured from the first one's center.
    let left = 0;
    let top = 0;
    let right = 0;
    let bottom = 0;
    let to = from;
    for (; to < length; to++) {
      const member = items[to];
      const at = slots.items[member] * RECORD_STRIDE;
      const x = records[at + X] + records[at + CENTER_X] - firstX;
      const y = records[at + Y] + records[at + CENTER_Y] - firstY;
      if (Math.abs(x) > size * RUN_WIDTH || Math.abs(y) > size * RUN_HEIGHT) break;
      const travel = Math.abs(moves[2 * member]) + Math.abs(moves[2 * member + 1]);
      const range = travel + states[member * STATE_STRIDE + SIZE] * SPARE_RANGE;
      this.#ranges[member] = range;
      const halfWidth = records[at + HALF_WIDTH] + range;
      const halfHeight = records[at + HALF_HEIGHT] + range;
      left = Math.min(left, x - halfWidth);
      top = Math.min(top, y - halfHeight);
      right = Math.max(right, x + halfWidth);
      bottom = Math.max(bottom, y + halfHeight);
    }
    area[CENTER_X] = firstX + (left + right) / 2;
    area[CENTER_Y] = firstY + (top + bottom) / 2;
    area[HALF_WIDTH] = (right - left) / 2 + 2 * NEAR;
    area[HALF_HEIGHT] = (bottom - top) / 2 + 2 * NEAR;
    return to;
  }

  #coverRange(records: Float64Array, member: number): void {
    const at = this.#members.slots.items[member] * RECORD_STRIDE;
    const range = this.#ranges[member] + NEAR;
    area[CENTER_X] = records[at + X] + records[at + CENTER_X];
    area[CENTER_Y] = records[at + Y] + records[at + CENTER_Y];
    area[HALF_WIDTH] = records[at + HALF_WIDTH] + range;
    area[HALF_HEIGHT] = records[at + HALF_HEIGHT] + range;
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
    const slot = this.#members.slots.items[member];
    let pen: Pen | undefined;
    this.#coverRange(records, member);
    for (let index = 0; index < length; index++) {
      if (!meetsArea(records, items[index])) continue;
      const other = handles[items[index]];
      if (!canMeet(handles[slot], other, this.#collidesWith)) continue;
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
