import { Delivery } from "../../core/delivery.ts";
import { UNSET } from "../geometry/body.ts";
import type { Contact } from "../geometry/contact.ts";
import type { IntList } from "../search/int-list.ts";
import { ACTIVE } from "../search/records.ts";
import { bisect } from "../search/sorting.ts";
import { type Collider, type ColliderStore, categoriesMatch } from "../store/collider.ts";
import {
  createListenerSet,
  ENTER,
  EXIT,
  hasStayListener,
  type ListenerSet,
  STAY,
} from "../store/listener-set.ts";
import { type ContactPair, Crossings } from "./crossings.ts";
import {
  CONTACT_DEPTH,
  CONTACT_NORMAL_X,
  CONTACT_NORMAL_Y,
  CONTACT_STRIDE,
  type Finder,
  Findings,
  MEETING_EVENT,
  MEETING_PAIR,
  MEETING_STRIDE,
} from "./findings.ts";

/** Takes the place of a pair's first slot when its enter was never delivered. */
const NEVER_ENTERED = -1;

/** Has each step's findings worked out, and tells the listeners. */
export class Events<Data> {
  /** The world's own; those of a collider are on its handle. */
  readonly listeners: ListenerSet<Collider<Data>> = createListenerSet();
  readonly delivery: Delivery = new Delivery();
  readonly crossings: Crossings<Data> = new Crossings();
  readonly finder: Finder;

  readonly #store: ColliderStore<Data>;
  readonly #findings = new Findings();
  /** The one object that all listeners are lent. */
  readonly #contact: Contact = { normalX: UNSET, normalY: UNSET, depth: UNSET };

  constructor(store: ColliderStore<Data>, finder: Finder) {
    this.#store = store;
    this.finder = finder;
  }

  /** The pairs of slots that have had an enter and no exit, in ascending order. */
  get pairs(): IntList {
    return this.#findings.pairs;
  }

  /**
   * Works out every event and contact before the first listener can move anything. Each meeting is
   * handled in a method of its own, since V8 may never optimise code that runs once a step, and
   * would allocate for every fraction in it.
   */
  step(): void {
    const store = this.#store;
    const findings = this.#findings;
    findings.advance();
    this.finder.find(store, findings, hasStayListener(this.listeners));
    const meetings = findings.meetingCount;
    // Taken now, as what listeners cross belongs to the next step.
    const crossings = this.crossings.isEmpty ? undefined : this.crossings.list();
    if (crossings) this.crossings.clear();

    const removalsBefore = store.removals;
    this.delivery.begin();
    this.#deliverExits();
    if (crossings) this.#deliverCrossings(crossings);
    for (let index = 0; index < meetings; index++) this.#deliverMeeting(index);
    if (store.removals !== removalsBefore) {
      this.#endPairsOfRemoved();
      this.#deliverExits();
    }
    this.delivery.end();
  }

  #deliverExits(): void {
    const { handles } = this.#store;
    const { items, length } = this.#findings.exits;
    for (let at = 0; at < length; at += 2) {
      this.#emit(EXIT, handles[items[at]], handles[items[at + 1]]);
    }
  }

  /** A crossing that neither step saw needs both its enter and its exit. */
  #deliverCrossings(crossings: readonly ContactPair<Data>[]): void {
    for (const { a, b, ...contact } of crossings) {
      const canPair = areActive(a, b) && categoriesMatch(a, b) && !(a.static && b.static);
      if (!canPair || hasPair(this.pairs, a, b) || hasPair(this.#findings.lastPairs, a, b))
        continue;
      Object.assign(this.#contact, contact);
      this.#emit(ENTER, a, b);
      this.#emit(EXIT, a, b);
    }
  }

  #deliverMeeting(index: number): void {
    const { flags, handles } = this.#store;
    const pairs = this.pairs.items;
    const meetings = this.#findings.meetings.items;
    const pair = meetings[index * MEETING_STRIDE + MEETING_PAIR];
    const event = meetings[index * MEETING_STRIDE + MEETING_EVENT];
    const a = pairs[pair];
    const b = pairs[pair + 1];
    if ((flags[a] & flags[b] & ACTIVE) === 0) {
      if (event === ENTER) pairs[pair] = NEVER_ENTERED;
      return;
    }
    const { contacts } = this.#findings;
    const contact = this.#contact;
    const at = index * CONTACT_STRIDE;
    contact.normalX = contacts[at + CONTACT_NORMAL_X];
    contact.normalY = contacts[at + CONTACT_NORMAL_Y];
    contact.depth = contacts[at + CONTACT_DEPTH];
    this.#emit(event, handles[a], handles[b]);
  }

  /** Moves the pairs of the colliders that listeners removed from `pairs` to the exits. */
  #endPairsOfRemoved(): void {
    const { flags } = this.#store;
    const { items, length } = this.pairs;
    const { exits } = this.#findings;
    let end = 0;
    exits.length = 0;
    for (let at = 0; at < length; at += 2) {
      const a = items[at];
      const b = items[at + 1];
      if (a === NEVER_ENTERED) continue;
      if (flags[a] & flags[b] & ACTIVE) {
        items[end++] = a;
        items[end++] = b;
      } else {
        exits.pushPair(a, b);
      }
    }
    this.pairs.length = end;
  }

  /** Tells the world's listeners, then those of `a`, and then those of `b`, from its side. */
  #emit(event: number, a: Collider<Data>, b: Collider<Data>): void {
    this.#emitTo(this.listeners, event, a, b);
    // Looking into the handles would cost two cache misses.
    if (!this.#store.mayHaveOwnListeners) return;
    if (a.listeners) this.#emitTo(a.listeners, event, a, b);
    const contact = this.#contact;
    contact.normalX = 0 - contact.normalX;
    contact.normalY = 0 - contact.normalY;
    if (b.listeners) this.#emitTo(b.listeners, event, b, a);
  }

  #emitTo(
    set: ListenerSet<Collider<Data>>,
    event: number,
    a: Collider<Data>,
    b: Collider<Data>,
  ): void {
    const contact = event === EXIT ? undefined : this.#contact;
    // A removal ends a stay at once. An enter is owed to all, as all will hear the exit.
    if (event === STAY) this.delivery.emitWhile(areActive, set[STAY], a, b, contact);
    else this.delivery.emit(set[event], a, b, contact);
  }
}

function areActive<Data>(a: Collider<Data>, b: Collider<Data>, _contact?: Contact): boolean {
  return a.active && b.active;
}

function hasPair<Data>({ items, length }: IntList, a: Collider<Data>, b: Collider<Data>): boolean {
  const compare = (index: number): number =>
    items[2 * index] - a.slot || items[2 * index + 1] - b.slot;
  return bisect(length / 2, compare) >= 0;
}
