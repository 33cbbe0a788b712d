import { first, second } from "../geometry/body.ts";
import { type Contact, findContact } from "../geometry/contact.ts";
import { probe } from "../geometry/hull.ts";
import { TOUCH } from "../geometry/tolerances.ts";
import { bisect, IntList } from "../search/int-list.ts";
import { ACTIVE, ENTER, EXIT, STAY } from "../search/layout.ts";
import type { Collider } from "../store/collider.ts";
import { createListenerSet, type ListenerSet } from "../store/listener-set.ts";
import type { Store } from "../store/store.ts";
import { findPairs } from "./pair-finder.ts";

/** Takes the place of a pair's first slot when its enter was never delivered. */
const DROPPED = -1;

/** Two colliders that overlap, and how. */
export interface ContactPair<Data> extends Contact {
  /** The one that was added first. */
  a: Collider<Data>;
  /** The other. The normal points towards it. */
  b: Collider<Data>;
}

/** Compares each step's pairs with the last step's, and tells the listeners. */
export class Events<Data> {
  readonly listeners: ListenerSet<Data> = createListenerSet();
  /** The pairs that have had an enter and no exit, in ascending order. */
  pairs: IntList = new IntList();
  /** Pairs with a trigger that met during a `move` since the last step. */
  crossings: Map<string, ContactPair<Data>> = new Map();
  isBusy = false;

  readonly #store: Store<Data>;
  #before = new IntList();
  readonly #exits = new IntList();
  /** Pairs of a place in `pairs` and an event, with three numbers of `#contacts` each. */
  readonly #meetings = new IntList();
  readonly #contacts: number[] = [];
  readonly #contact = { normalX: 0.5, normalY: 0.5, depth: 0.5 };
  readonly #errors: unknown[] = [];

  constructor(store: Store<Data>) {
    this.#store = store;
  }

  /** Notes that a pair met between steps, unless it has already. */
  cross(crossing: ContactPair<Data>): void {
    const key = `${crossing.a.id} ${crossing.b.id}`;
    if (!this.crossings.has(key)) this.crossings.set(key, crossing);
  }

  /** A listener that throws does not cost the others their events: its error is thrown last. */
  step(): void {
    const store = this.#store;
    const before = this.pairs;
    this.pairs = this.#before;
    this.#before = before;
    findPairs(store, this.pairs);
    this.#compare();
    // Every contact is worked out before the first listener can move anything. The loops only
    // count, because V8 may never optimise once-a-step code, and would box any double in it.
    for (let at = 0; at < this.#meetings.length; at += 2) this.#measureMeeting(at);

    const { removals } = store;
    // Listeners may cross triggers too, and those crossings belong to the next step.
    const { crossings } = this;
    const hasCrossings = crossings.size > 0;
    if (hasCrossings) this.crossings = new Map();
    this.isBusy = true;
    this.#deliverExits();
    if (hasCrossings) this.#deliverCrossings(crossings);
    for (let at = 0; at < this.#meetings.length; at += 2) this.#deliverMeeting(at);
    if (store.removals !== removals) {
      this.#dropRemoved();
      this.#deliverExits();
    }
    this.isBusy = false;
    if (this.#errors.length > 0) throw this.#errors.splice(0)[0];
  }

  /** Merges the two sorted lists. Stays are noted only where someone listens. */
  #compare(): void {
    const { handles, isHeard } = this.#store;
    const { items, length } = this.pairs;
    const { items: old, length: oldLength } = this.#before;
    const exits = this.#exits;
    const meetings = this.#meetings;
    const wantsStays = hearsStays(this.listeners);
    exits.length = meetings.length = 0;
    let from = 0;
    for (let at = 0; at < length; at += 2) {
      const a = items[at];
      const b = items[at + 1];
      let order = 1;
      for (; from < oldLength; from += 2) {
        order = old[from] - a || old[from + 1] - b;
        if (order >= 0) break;
        exits.pushPair(old[from], old[from + 1]);
      }
      if (order !== 0) {
        meetings.pushPair(at, ENTER);
        continue;
      }
      from += 2;
      if (
        wantsStays ||
        (isHeard && (hearsStays(handles[a].listeners) || hearsStays(handles[b].listeners)))
      ) {
        meetings.pushPair(at, STAY);
      }
    }
    for (; from < oldLength; from += 2) exits.pushPair(old[from], old[from + 1]);
  }

  #measureMeeting(at: number): void {
    const store = this.#store;
    const pairs = this.pairs.items;
    const pair = this.#meetings.items[at];
    const contacts = this.#contacts;
    const to = 3 * (at >> 1);
    findContact(store.load(pairs[pair], first), store.load(pairs[pair + 1], second));
    contacts[to] = 0 - probe.normalX;
    contacts[to + 1] = 0 - probe.normalY;
    contacts[to + 2] = Math.max(probe.depth, TOUCH);
  }

  #deliverExits(): void {
    const { handles } = this.#store;
    const { items, length } = this.#exits;
    for (let at = 0; at < length; at += 2) {
      this.#emit(EXIT, handles[items[at]], handles[items[at + 1]]);
    }
  }

  /** A crossing that neither step saw needs both its enter and its exit. */
  #deliverCrossings(crossings: Map<string, ContactPair<Data>>): void {
    for (const { a, b, ...contact } of crossings.values()) {
      if (!(a.active && b.active) || !accept(a, b) || (a.static && b.static)) continue;
      if (includesPair(this.pairs, a, b) || includesPair(this.#before, a, b)) continue;
      Object.assign(this.#contact, contact);
      this.#emit(ENTER, a, b);
      this.#emit(EXIT, a, b);
    }
  }

  #deliverMeeting(at: number): void {
    const store = this.#store;
    const pairs = this.pairs.items;
    const { items } = this.#meetings;
    const contacts = this.#contacts;
    const contact = this.#contact;
    const from = 3 * (at >> 1);
    const a = pairs[items[at]];
    const b = pairs[items[at] + 1];
    if (store.flags[a] & store.flags[b] & ACTIVE) {
      contact.normalX = contacts[from];
      contact.normalY = contacts[from + 1];
      contact.depth = contacts[from + 2];
      this.#emit(items[at + 1], store.handles[a], store.handles[b]);
    } else if (items[at + 1] === ENTER) {
      pairs[items[at]] = DROPPED;
    }
  }

  /** Ends the pairs of the colliders that listeners removed. */
  #dropRemoved(): void {
    const { flags } = this.#store;
    const { items, length } = this.pairs;
    let end = 0;
    this.#exits.length = 0;
    for (let at = 0; at < length; at += 2) {
      const a = items[at];
      const b = items[at + 1];
      if (a === DROPPED) continue;
      if (flags[a] & flags[b] & ACTIVE) {
        items[end++] = a;
        items[end++] = b;
      } else {
        this.#exits.pushPair(a, b);
      }
    }
    this.pairs.length = end;
  }

  #emit(event: number, a: Collider<Data>, b: Collider<Data>): void {
    this.#call(this.listeners, event, a, b);
    // Looking into the handles would cost two cache misses.
    if (!this.#store.isHeard) return;
    const contact = this.#contact;
    this.#call(a.listeners, event, a, b);
    contact.normalX = 0 - contact.normalX;
    contact.normalY = 0 - contact.normalY;
    this.#call(b.listeners, event, b, a);
  }

  #call(
    set: ListenerSet<Data> | undefined,
    event: number,
    a: Collider<Data>,
    b: Collider<Data>,
  ): void {
    if (!set) return;
    const { all } = set[event];
    for (let index = 0; index < all.length; index++) {
      // An enter that one listener has heard is owed to all, as all will hear the exit.
      if (event === STAY && !(a.active && b.active)) return;
      const listener = all[index];
      try {
        listener(a, b, event === EXIT ? undefined : this.#contact);
      } catch (error) {
        this.#errors.push(error);
      }
    }
  }
}

/** Whether each of two colliders has a category that the other meets. */
export function accept<Data>(a: Collider<Data>, b: Collider<Data>): boolean {
  return a !== b && (a.category & b.collidesWith) !== 0 && (b.category & a.collidesWith) !== 0;
}

function hearsStays<Data>(set: ListenerSet<Data> | undefined): boolean {
  return !!set?.[STAY].all.length;
}

function includesPair<Data>(
  { items, length }: IntList,
  a: Collider<Data>,
  b: Collider<Data>,
): boolean {
  return bisect(length >> 1, (at) => items[2 * at] - a.slot || items[2 * at + 1] - b.slot) >= 0;
}
