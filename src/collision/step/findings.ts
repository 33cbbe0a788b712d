import { withRoom } from "../../core/arrays.ts";
import { IntList } from "../search/int-list.ts";
import type { ColliderStore } from "../store/collider.ts";

// A meeting is an enter or a stay: where its pair is in `pairs`, and which of the two it is.
export const MEETING_PAIR = 0;
export const MEETING_EVENT = 1;
export const MEETING_STRIDE = 2;
// Each meeting has a contact, at the same index in a list of fractions.
export const CONTACT_NORMAL_X = 0;
export const CONTACT_NORMAL_Y = 1;
export const CONTACT_DEPTH = 2;
export const CONTACT_STRIDE = 3;

/** All that a step works out before its first listener runs. Every list is in ascending order. */
export class Findings {
  /** The slots that overlap, the lower first in each pair. */
  pairs: IntList = new IntList();
  lastPairs: IntList = new IntList();
  /** The last pairs that are pairs no longer. */
  readonly exits: IntList = new IntList();
  /** Stays that nobody hears are left out. */
  readonly meetings: IntList = new IntList();
  contacts: Float64Array = new Float64Array(0);

  get meetingCount(): number {
    return this.meetings.length / MEETING_STRIDE;
  }

  /** Makes the pairs the last ones. */
  advance(): void {
    const spare = this.lastPairs;
    this.lastPairs = this.pairs;
    this.pairs = spare;
  }

  /** Makes room for a contact for each meeting, and returns the contacts. */
  reserveContacts(): Float64Array {
    this.contacts = withRoom(this.contacts, this.meetingCount * CONTACT_STRIDE);
    return this.contacts;
  }
}

/** A way of working out findings. All give the same ones, to the bit. */
export interface Finder {
  readonly name: "wasm" | "javascript";
  /** Overwrites all the findings but `lastPairs`, and the geometry's scratch. */
  find<Data>(store: ColliderStore<Data>, findings: Findings, worldHearsStays: boolean): void;
}
