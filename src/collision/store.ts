import type { Collider } from "./collider.ts";
import { Group } from "./group.ts";
import type { IntList } from "./int-list.ts";
import { Flag } from "./layout.ts";
import { Table } from "./table.ts";

const { ACTIVE, STATIC, STALE, AMONG_MOVERS, AMONG_STATICS } = Flag;

/**
 * A world's colliders. Slots are in the order of ids, so whatever is sorted by slot is in an order
 * that a snapshot keeps. A removed collider holds its slot until `compact` closes the gaps.
 */
export class Store<Data> extends Table {
  readonly handles: Collider<Data>[] = [];
  readonly movers: Group = new Group(this, false);
  readonly statics: Group = new Group(this, true);
  /** Colliders removed since the last `compact`. */
  removals = 0;
  /** Whether any collider has ever had a listener of its own. */
  hasListeners = false;

  /** Gives a handle the next slot, which is empty. */
  append(collider: Collider<Data>): number {
    const slot = this.handles.length;
    if (slot === this.flags.length) this.resize(slot + (slot >> 3) + 16);
    this.handles.push(collider);
    this.flags[slot] = STALE;
    collider.store = this;
    collider.slot = slot;
    return slot;
  }

  /** The collider with an id, active or not, if it has a slot. */
  find(id: number): Collider<Data> | undefined {
    const { handles } = this;
    let low = 0;
    for (let high = handles.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (handles[middle].id < id) low = middle + 1;
      else high = middle;
    }
    return handles[low]?.id === id ? handles[low] : undefined;
  }

  groupOf(slot: number): Group {
    return this.flags[slot] & STATIC ? this.statics : this.movers;
  }

  /** Notes that a slot's bounds or filter have changed. */
  touch(slot: number): void {
    if ((this.flags[slot] & STALE) === 0) this.groupOf(slot).markStale(slot);
  }

  activate(slot: number): void {
    this.flags[slot] |= ACTIVE;
    this.groupOf(slot).join(slot);
  }

  deactivate(slot: number): void {
    // It stays stale for good, so that no change to it reaches a grid.
    this.flags[slot] = (this.flags[slot] & ~ACTIVE) | STALE;
    this.groupOf(slot).leave();
    this.removals++;
  }

  /**
   * Closes the gaps, and renumbers `pairs`. Removed colliders that are in no pair move to a store
   * of their own, which lives for as long as the game holds one of them.
   */
  compact(pairs: IntList): void {
    const { handles, flags } = this;
    const newSlots = new Int32Array(handles.length);
    for (let at = 0; at < pairs.length; at++) newSlots[pairs.items[at]] = 1;
    const retired = new Store<Data>();
    retired.resize(this.removals);
    this.movers.clear();
    this.statics.clear();
    let kept = 0;
    let gone = 0;
    for (let slot = 0; slot < handles.length; slot++) {
      const collider = handles[slot];
      flags[slot] &= ~(AMONG_MOVERS | AMONG_STATICS);
      if (flags[slot] & ACTIVE || newSlots[slot]) {
        if (kept < slot) this.copy(this, slot, kept);
        if (flags[kept] & ACTIVE) this.groupOf(kept).join(kept);
        handles[kept] = collider;
        collider.slot = newSlots[slot] = kept++;
      } else {
        if (gone === retired.flags.length) retired.resize(2 * gone + 1);
        retired.copy(this, slot, gone);
        collider.store = retired;
        collider.slot = gone++;
      }
    }
    handles.length = this.shapes.length = kept;
    for (let at = 0; at < pairs.length; at++) pairs.items[at] = newSlots[pairs.items[at]];
    if (flags.length > 4 * kept + 64) this.resize(2 * kept);
    this.removals = 0;
  }
}
