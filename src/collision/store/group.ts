import { Grid } from "../search/grid.ts";
import { IntList } from "../search/int-list.ts";
import {
  ACTIVE,
  type Columns,
  LISTED_AS_MOVER,
  LISTED_AS_STATIC,
  STALE,
  STATIC,
} from "../search/records.ts";

/** Once half the members and this many more have changed, a new grid is quicker than updates. */
const SPARE_CHANGES = 8;

/** The statics or the movers of a world, with a grid that catches up only when it is asked for. */
export class Group {
  readonly #columns: Columns;
  /** What a member has of the flags `ACTIVE` and `STATIC`. */
  readonly #memberFlags: number;
  /** The flag of the slots that are in `#members`. */
  readonly #listedFlag: number;
  readonly #members = new IntList();
  /** Whether `#members` holds slots that are members no longer. */
  #hasLeavers = false;
  /** The slots that have changed since the grid last caught up. */
  readonly #stale = new IntList();
  readonly #grid = new Grid();

  constructor(columns: Columns, kind: "movers" | "statics") {
    this.#columns = columns;
    this.#memberFlags = kind === "statics" ? ACTIVE | STATIC : ACTIVE;
    this.#listedFlag = kind === "statics" ? LISTED_AS_STATIC : LISTED_AS_MOVER;
  }

  /** Notes that a slot's flags have made it a member. */
  join(slot: number): void {
    const { flags } = this.#columns;
    if ((flags[slot] & this.#listedFlag) === 0) this.#members.push(slot);
    flags[slot] |= this.#listedFlag;
    this.markStale(slot);
  }

  /** Notes that some member's flags no longer make it one. */
  noteLeaver(): void {
    this.#hasLeavers = true;
  }

  clear(): void {
    this.#members.length = 0;
    this.#grid.invalidate();
  }

  markStale(slot: number): void {
    this.#columns.flags[slot] |= STALE;
    if (this.#stale.length > (this.#members.length >> 1) + SPARE_CHANGES) this.#grid.invalidate();
    else this.#stale.push(slot);
  }

  /** The members' slots, in no particular order. */
  members(): IntList {
    if (this.#hasLeavers) this.#dropLeavers();
    return this.#members;
  }

  /** The grid, brought up to date. */
  grid(): Grid {
    const { records, flags } = this.#columns;
    const grid = this.#grid;
    const stale = this.#stale;
    for (let index = 0; index < stale.length && !grid.needsBuild; index++) {
      const slot = stale.items[index];
      if (!this.#isMember(slot)) continue;
      flags[slot] &= ~STALE;
      grid.update(records, slot);
    }
    stale.length = 0;
    if (grid.needsBuild) this.#build();
    return grid;
  }

  #build(): void {
    const { records, flags } = this.#columns;
    const members = this.members();
    for (let index = 0; index < members.length; index++) flags[members.items[index]] &= ~STALE;
    this.#grid.build(records, members);
  }

  #isMember(slot: number): boolean {
    return (this.#columns.flags[slot] & (ACTIVE | STATIC)) === this.#memberFlags;
  }

  #dropLeavers(): void {
    const { flags } = this.#columns;
    const { items, length } = this.#members;
    let kept = 0;
    for (let index = 0; index < length; index++) {
      const slot = items[index];
      if (this.#isMember(slot)) items[kept++] = slot;
      else flags[slot] &= ~this.#listedFlag;
    }
    this.#members.length = kept;
    this.#hasLeavers = false;
  }
}
