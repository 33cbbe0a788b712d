import { Grid } from "../search/grid.ts";
import { IntList } from "../search/int-list.ts";
import { ACTIVE, STALE, STATIC } from "../search/layout.ts";
import type { Columns } from "./store.ts";

/** The statics or the movers of a world, with a grid that catches up only when it is asked for. */
export class Group {
  readonly #store: Columns;
  /** What the active and static flags of a member are. */
  readonly #kind: number;
  /** The flag of those that are in `#members`. */
  readonly #listed: number;
  readonly #members = new IntList();
  readonly #stale = new IntList();
  readonly #grid = new Grid();
  #hasLeavers = false;

  constructor(store: Columns, kind: number, listed: number) {
    this.#store = store;
    this.#kind = kind;
    this.#listed = listed;
  }

  join(slot: number): void {
    const { flags } = this.#store;
    if ((flags[slot] & this.#listed) === 0) this.#members.push(slot);
    flags[slot] |= this.#listed;
    this.touch(slot);
  }

  /** Notes that a member's flags no longer make it one. */
  leave(): void {
    this.#hasLeavers = true;
  }

  clear(): void {
    this.#members.length = this.#grid.credit = 0;
  }

  touch(slot: number): void {
    this.#store.flags[slot] |= STALE;
    if (this.#stale.length > (this.#members.length >> 1) + 8) this.#grid.credit = 0;
    else this.#stale.push(slot);
  }

  members(): IntList {
    const members = this.#members;
    if (this.#hasLeavers) {
      const { flags } = this.#store;
      let kept = 0;
      for (let index = 0; index < members.length; index++) {
        const slot = members.items[index];
        if ((flags[slot] & (ACTIVE | STATIC)) === this.#kind) members.items[kept++] = slot;
        else flags[slot] &= ~this.#listed;
      }
      members.length = kept;
      this.#hasLeavers = false;
    }
    return members;
  }

  grid(): Grid {
    const { flags } = this.#store;
    const grid = this.#grid;
    const stale = this.#stale;
    for (let index = 0; index < stale.length && grid.credit > 0; index++) {
      const slot = stale.items[index];
      if ((flags[slot] & (ACTIVE | STATIC)) !== this.#kind) continue;
      flags[slot] &= ~STALE;
      grid.link(this.#store, slot, false);
    }
    stale.length = 0;
    if (grid.credit <= 0) {
      const members = this.members();
      for (let index = 0; index < members.length; index++) flags[members.items[index]] &= ~STALE;
      grid.build(this.#store, members);
    }
    return grid;
  }
}
