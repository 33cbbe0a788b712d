import { Grid } from "./grid.ts";
import { IntList } from "./int-list.ts";
import { Flag } from "./layout.ts";
import type { Table } from "./table.ts";

const { ACTIVE, STATIC, STALE, AMONG_MOVERS, AMONG_STATICS } = Flag;

/** The statics or the movers of a world, with a grid that catches up only when it is asked for. */
export class Group {
  readonly #table: Table;
  /** What the active and static flags of a member are. */
  readonly #kind: number;
  readonly #listed: number;
  readonly #members = new IntList();
  readonly #stale = new IntList();
  readonly #grid = new Grid();
  #leavers = 0;
  #needsBuild = false;

  constructor(table: Table, isStatic: boolean) {
    this.#table = table;
    this.#kind = isStatic ? ACTIVE | STATIC : ACTIVE;
    this.#listed = isStatic ? AMONG_STATICS : AMONG_MOVERS;
  }

  join(slot: number): void {
    const { flags } = this.#table;
    if ((flags[slot] & this.#listed) === 0) this.#members.push(slot);
    flags[slot] |= this.#listed;
    this.markStale(slot);
  }

  /** Notes that a member's flags no longer make it one. */
  leave(): void {
    this.#leavers++;
  }

  clear(): void {
    this.#members.length = this.#stale.length = this.#leavers = 0;
    this.#needsBuild = true;
  }

  markStale(slot: number): void {
    this.#table.flags[slot] |= STALE;
    if (this.#stale.length > (this.#members.length >> 1) + 8) this.#needsBuild = true;
    if (!this.#needsBuild) this.#stale.push(slot);
  }

  members(): IntList {
    const members = this.#members;
    if (this.#leavers > 0) {
      const { flags } = this.#table;
      let kept = 0;
      for (let index = 0; index < members.length; index++) {
        const slot = members.items[index];
        if ((flags[slot] & (ACTIVE | STATIC)) === this.#kind) members.items[kept++] = slot;
        else flags[slot] &= ~this.#listed;
      }
      members.length = kept;
      this.#leavers = 0;
    }
    return members;
  }

  grid(): Grid {
    if (this.#stale.length > 0 || this.#needsBuild) this.#refresh();
    return this.#grid;
  }

  #refresh(): void {
    const { records, words, flags } = this.#table;
    const grid = this.#grid;
    const stale = this.#stale;
    for (let index = 0; index < stale.length && !this.#needsBuild; index++) {
      const slot = stale.items[index];
      if ((flags[slot] & (ACTIVE | STATIC)) !== this.#kind) continue;
      flags[slot] &= ~STALE;
      if (grid.credit > 0) grid.link(records, words, slot, false);
      else this.#needsBuild = true;
    }
    if (this.#needsBuild) {
      const members = this.members();
      for (let index = 0; index < members.length; index++) flags[members.items[index]] &= ~STALE;
      grid.build(records, words, members);
    }
    stale.length = 0;
    this.#needsBuild = false;
  }
}
