// Has the WebAssembly kernel work out a step's findings. JavaScript keeps what needs the world's
// own structures: the search among statics, and shapes of several parts.

import { IntList } from "../search/int-list.ts";
import { ACTIVE } from "../search/records.ts";
import { findSwarmCategories } from "../search/swarm.ts";
import { eitherHearsStays, findInJavaScript, measureMeeting } from "../step/finder.ts";
import { CONTACT_DEPTH, CONTACT_STRIDE, type Finder, type Findings } from "../step/findings.ts";
import { findAmongMovers, findAmongStatics, slotsOverlap } from "../step/pair-finder.ts";
import type { ColliderStore } from "../store/collider.ts";
import { Instance, OutOfMemory } from "./instance.ts";
import { DOUBLE_BITS, Mirror, WORD_BITS } from "./mirror.ts";
import { CONTACTS, EXITS, MEETINGS, PAIRS, UNMEASURED } from "./report.ts";

/** `null` once it has failed to load. It is tried only once, as a browser reports each refusal. */
let shared: Kernel | null | undefined;

/** The kernel that all worlds share, if WebAssembly with SIMD is there and allowed. */
export function loadKernel(): Finder | undefined {
  if (shared === undefined) {
    try {
      shared = new Kernel();
    } catch {
      shared = null;
    }
  }
  return shared ?? undefined;
}

/** No listener runs during `find`, so one step never interrupts another here. */
class Kernel implements Finder {
  readonly name = "wasm";
  /** The store that the kernel's questions are about, for the length of one `find`. */
  #store: ColliderStore<unknown> | undefined;
  readonly #instance = new Instance({
    slotsOverlap: (a, b) => slotsOverlap(this.#store as ColliderStore<unknown>, a, b),
    eitherHearsStays: (a, b) => eitherHearsStays(this.#store as ColliderStore<unknown>, a, b),
  });
  readonly #mirror = new Mirror(this.#instance);
  /** The pairs that JavaScript's searches find. */
  readonly #candidates = new IntList();

  find<Data>(store: ColliderStore<Data>, findings: Findings, worldHearsStays: boolean): void {
    this.#store = store as ColliderStore<unknown>;
    try {
      this.#search(store, findings.lastPairs);
      const report = this.#findMeetings(store, findings.lastPairs, worldHearsStays);
      this.#readReport(store, report >> WORD_BITS, findings);
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      if (this.#instance.enlarge(error)) this.find(store, findings, worldHearsStays);
      else findInJavaScript(store, findings, worldHearsStays);
    } finally {
      this.#store = undefined;
    }
  }

  #search<Data>(store: ColliderStore<Data>, lastPairs: IntList): void {
    const { calls } = this.#instance;
    const mirror = this.#mirror;
    const candidates = this.#candidates;
    const movers = store.movers.members();
    calls.freeAll();
    mirror.copyStore(store, movers);
    calls.beginPairs(store.handles.length, lastPairs.length >> 1);

    candidates.length = 0;
    const swarmCategories = findSwarmCategories(store, movers);
    const isSearched = calls.searchMovers(mirror.copyList(movers), movers.length, swarmCategories);
    if (!isSearched) findAmongMovers(store, movers, candidates);
    findAmongStatics(store, movers, candidates);
    if (candidates.length === 0) return;
    dropRemoved(store.flags, candidates);
    mirror.copyStatics(store, candidates);
    const start = mirror.copyList(candidates);
    calls.addCandidates(start, start + (candidates.length << WORD_BITS));
  }

  #findMeetings<Data>(
    store: ColliderStore<Data>,
    lastPairs: IntList,
    worldHearsStays: boolean,
  ): number {
    const start = this.#mirror.copyList(lastPairs);
    const end = start + (lastPairs.length << WORD_BITS);
    const othersMayHear = store.mayHaveOwnStayListeners;
    return this.#instance.calls.findMeetings(start, end, +worldHearsStays, +othersMayHear);
  }

  /** Copies everything out, since a listener may step another world. */
  #readReport<Data>(store: ColliderStore<Data>, report: number, findings: Findings): void {
    const { words, doubles } = this.#instance;
    readList(words, report + PAIRS, findings.pairs);
    readList(words, report + EXITS, findings.exits);
    readList(words, report + MEETINGS, findings.meetings);
    const start = words[report + CONTACTS] >> DOUBLE_BITS;
    const contacts = findings.reserveContacts();
    const count = findings.meetingCount;
    for (let at = 0; at < count * CONTACT_STRIDE; at++) contacts[at] = doubles[start + at];
    for (let index = 0; index < count; index++) {
      const isLeftOver = contacts[index * CONTACT_STRIDE + CONTACT_DEPTH] === UNMEASURED;
      if (isLeftOver) measureMeeting(store, findings, index);
    }
  }
}

/** Fills a list of pairs with the words between the two addresses at `entry`. */
function readList(words: Int32Array, entry: number, list: IntList): void {
  const start = words[entry] >> WORD_BITS;
  const length = (words[entry + 1] >> WORD_BITS) - start;
  list.length = 0;
  const items = list.reserve(length);
  for (let at = 0; at < length; at += 2) {
    items[at] = words[start + at];
    items[at + 1] = words[start + at + 1];
  }
  list.length = length;
}

/** A grid offers leftovers too, and the kernel knows nothing of removals. */
function dropRemoved(flags: Int32Array, pairs: IntList): void {
  const { items, length } = pairs;
  let end = 0;
  for (let at = 0; at < length; at += 2) {
    if ((flags[items[at]] & flags[items[at + 1]] & ACTIVE) === 0) continue;
    items[end++] = items[at];
    items[end++] = items[at + 1];
  }
  pairs.length = end;
}
