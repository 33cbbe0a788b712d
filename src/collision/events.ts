import type { Collider } from "./collider.ts";
import { Body } from "./geometry/body.ts";
import { type Contact, findContact } from "./geometry/contact.ts";
import { probe, TOUCH } from "./geometry/hull.ts";
import { IntList } from "./int-list.ts";
import { Flag } from "./layout.ts";
import { createListenerSet, type Listener, type ListenerSet } from "./listener-set.ts";
import { PairFinder } from "./pair-finder.ts";
import type { Store } from "./store.ts";

const { ACTIVE } = Flag;

const ENTER = 0;
const STAY = 1;
const EXIT = 2;
/** Takes the place of a pair's first slot when its enter was never delivered. */
const DROPPED = -1;

/** Two colliders that overlap, and how. */
export interface ContactPair<Data> extends Contact {
  /** The one that was added first. */
  a: Collider<Data>;
  /** The other. The normal points towards it. */
  b: Collider<Data>;
}

const first = new Body();
const second = new Body();

/** The contact that listeners are lent. Its fields hold doubles from the start, in place. */
class LentContact {
  normalX = Number.NaN;
  normalY = Number.NaN;
  depth = Number.NaN;
}

/** Compares each step's pairs with the last step's, and tells the listeners. */
export class Events<Data> {
  readonly listeners: ListenerSet<Data> = createListenerSet();
  /** The pairs that have had an enter and no exit, in ascending order. */
  pairs: IntList = new IntList();
  /** Pairs with a trigger that met during a `move` since the last step. */
  readonly crossings: Map<string, ContactPair<Data>> = new Map();
  isDelivering = false;

  readonly #store: Store<Data>;
  readonly #finder: PairFinder<Data>;
  #before = new IntList();
  readonly #exits = new IntList();
  /** Pairs of a place in `pairs` and an event, with three numbers of `#contacts` each. */
  readonly #meetings = new IntList();
  #contacts = new Float64Array(0);
  readonly #contact = new LentContact();
  readonly #errors: unknown[] = [];

  constructor(store: Store<Data>) {
    this.#store = store;
    this.#finder = new PairFinder(store);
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
    this.#finder.find(this.pairs);
    this.#compare();
    this.#measure();
    const passes = this.crossings.size > 0 ? this.#takePasses() : undefined;

    const { removals } = store;
    this.isDelivering = true;
    this.#deliverExits();
    if (passes) for (const pass of passes) this.#deliverPass(pass);
    this.#deliverMeetings();
    if (store.removals !== removals) {
      this.#dropRemoved();
      this.#deliverExits();
    }
    this.isDelivering = false;
    if (this.#errors.length > 0) throw this.#errors.splice(0)[0];
  }

  /** Merges the two sorted lists. Stays are noted only where someone listens. */
  #compare(): void {
    const { handles, hasListeners } = this.#store;
    const { items, length } = this.pairs;
    const { items: old, length: oldLength } = this.#before;
    const exits = this.#exits;
    const meetings = this.#meetings;
    const wantsStays = this.listeners[STAY].all.length > 0;
    exits.length = meetings.length = 0;
    let from = 0;
    for (let at = 0; at < length; at += 2) {
      const a = items[at];
      const b = items[at + 1];
      let order = 1;
      for (; from < oldLength; from += 2) {
        const byFirst = old[from] - a;
        // The second slots decide only between equal first ones.
        order = byFirst | ((old[from + 1] - b) & -+(byFirst === 0));
        if (order >= 0) break;
        exits.pushPair(old[from], old[from + 1]);
      }
      if (order !== 0) {
        meetings.pushPair(at, ENTER);
        continue;
      }
      from += 2;
      if (wantsStays || (hasListeners && (hearsStays(handles[a]) || hearsStays(handles[b])))) {
        meetings.pushPair(at, STAY);
      }
    }
    for (; from < oldLength; from += 2) exits.pushPair(old[from], old[from + 1]);
  }

  /** Works out every contact before the first listener can move anything. */
  #measure(): void {
    const store = this.#store;
    const pairs = this.pairs.items;
    const { items, length } = this.#meetings;
    if (this.#contacts.length < 3 * (length >> 1)) {
      this.#contacts = new Float64Array(2 * items.length);
    }
    const contacts = this.#contacts;
    for (let at = 0, to = 0; at < length; at += 2, to += 3) {
      findContact(store.load(pairs[items[at]], first), store.load(pairs[items[at] + 1], second));
      contacts[to] = 0 - probe.normalX;
      contacts[to + 1] = 0 - probe.normalY;
      contacts[to + 2] = Math.max(probe.depth, TOUCH);
    }
  }

  /** The crossings that neither step saw, which need both their enter and their exit. */
  #takePasses(): ContactPair<Data>[] {
    const passes = [...this.crossings.values()].filter(
      ({ a, b }) =>
        a.active &&
        b.active &&
        canPair(a, b) &&
        !includesPair(this.pairs, a.slot, b.slot) &&
        !includesPair(this.#before, a.slot, b.slot),
    );
    this.crossings.clear();
    return passes;
  }

  #deliverExits(): void {
    const { handles } = this.#store;
    const { items, length } = this.#exits;
    for (let at = 0; at < length; at += 2) {
      this.#emit(EXIT, handles[items[at]], handles[items[at + 1]]);
    }
  }

  #deliverPass({ a, b, ...contact }: ContactPair<Data>): void {
    if (!a.active || !b.active) return;
    Object.assign(this.#contact, contact);
    this.#emit(ENTER, a, b);
    this.#emit(EXIT, a, b);
  }

  #deliverMeetings(): void {
    const store = this.#store;
    const pairs = this.pairs.items;
    const { items, length } = this.#meetings;
    const contacts = this.#contacts;
    const contact = this.#contact;
    for (let at = 0, from = 0; at < length; at += 2, from += 3) {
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
    this.#call(this.listeners[event].all, event, a, b);
    if (!this.#store.hasListeners) return;
    if (a.listeners) this.#call(a.listeners[event].all, event, a, b);
    if (b.listeners) {
      const contact = this.#contact;
      contact.normalX = 0 - contact.normalX;
      contact.normalY = 0 - contact.normalY;
      this.#call(b.listeners[event].all, event, b, a);
    }
  }

  #call(all: readonly Listener<Data>[], event: number, a: Collider<Data>, b: Collider<Data>): void {
    for (let index = 0; index < all.length; index++) {
      const listener = all[index];
      try {
        if (event === EXIT) listener(a, b);
        else listener(a, b, this.#contact);
      } catch (error) {
        this.#errors.push(error);
      }
    }
  }
}

/** Whether the filters and kinds of two colliders let them have events. */
export function canPair<Data>(a: Collider<Data>, b: Collider<Data>): boolean {
  return accept(a, b) && !(a.static && b.static);
}

/** Whether each of two colliders has a category that the other meets. */
export function accept<Data>(a: Collider<Data>, b: Collider<Data>): boolean {
  return a !== b && (a.category & b.collidesWith) !== 0 && (b.category & a.collidesWith) !== 0;
}

function hearsStays<Data>({ listeners }: Collider<Data>): boolean {
  return listeners !== undefined && listeners[STAY].all.length > 0;
}

function includesPair({ items, length }: IntList, a: number, b: number): boolean {
  for (let low = 0, high = length >> 1; low < high; ) {
    const middle = (low + high) >> 1;
    const order = items[2 * middle] - a || items[2 * middle + 1] - b;
    if (order === 0) return true;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return false;
}
