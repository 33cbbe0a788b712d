// A step's findings in plain JavaScript: the reference for the kernel, and its stand-in.

import { findContact } from "../geometry/contact.ts";
import { bodyA, bodyB, probe } from "../geometry/scratch.ts";
import { TOUCH } from "../geometry/tolerances.ts";
import type { ColliderStore } from "../store/collider.ts";
import { ENTER, hasStayListener, STAY } from "../store/listener-set.ts";
import {
  CONTACT_DEPTH,
  CONTACT_NORMAL_X,
  CONTACT_NORMAL_Y,
  CONTACT_STRIDE,
  type Finder,
  type Findings,
  MEETING_PAIR,
  MEETING_STRIDE,
} from "./findings.ts";
import { findPairs } from "./pair-finder.ts";

export const javascriptFinder: Finder = { name: "javascript", find: findInJavaScript };

export function findInJavaScript<Data>(
  store: ColliderStore<Data>,
  findings: Findings,
  worldHearsStays: boolean,
): void {
  findPairs(store, findings.pairs);
  compareWithLastPairs(store, findings, worldHearsStays);
  findings.reserveContacts();
  const count = findings.meetingCount;
  for (let index = 0; index < count; index++) measureMeeting(store, findings, index);
}

/**
 * Works out a meeting's contact. This is a function of its own, since V8 may never optimise code
 * that runs once a step, and would allocate for every fraction in it.
 */
export function measureMeeting<Data>(
  store: ColliderStore<Data>,
  { pairs, meetings, contacts }: Findings,
  index: number,
): void {
  const pair = meetings.items[index * MEETING_STRIDE + MEETING_PAIR];
  findContact(store.load(pairs.items[pair], bodyA), store.load(pairs.items[pair + 1], bodyB));
  const at = index * CONTACT_STRIDE;
  contacts[at + CONTACT_NORMAL_X] = 0 - probe.normalX;
  contacts[at + CONTACT_NORMAL_Y] = 0 - probe.normalY;
  contacts[at + CONTACT_DEPTH] = Math.max(probe.depth, TOUCH);
}

export function eitherHearsStays<Data>(store: ColliderStore<Data>, a: number, b: number): boolean {
  return hasStayListener(store.handles[a].listeners) || hasStayListener(store.handles[b].listeners);
}

/** Merges the two sorted lists of pairs into exits and meetings. */
function compareWithLastPairs<Data>(
  store: ColliderStore<Data>,
  { pairs, lastPairs, exits, meetings }: Findings,
  worldHearsStays: boolean,
): void {
  const { mayHaveOwnStayListeners } = store;
  const { items, length } = pairs;
  const { items: last, length: lastLength } = lastPairs;
  exits.length = 0;
  meetings.length = 0;
  let lastAt = 0;
  for (let at = 0; at < length; at += 2) {
    const a = items[at];
    const b = items[at + 1];
    // Below 0 while the last step's pair comes before this one, and 0 if they are the same.
    let order = 1;
    for (; lastAt < lastLength; lastAt += 2) {
      order = last[lastAt] - a || last[lastAt + 1] - b;
      if (order >= 0) break;
      exits.pushPair(last[lastAt], last[lastAt + 1]);
    }
    if (order !== 0) {
      meetings.pushPair(at, ENTER);
      continue;
    }
    lastAt += 2;
    const isHeard = worldHearsStays || (mayHaveOwnStayListeners && eitherHearsStays(store, a, b));
    if (isHeard) meetings.pushPair(at, STAY);
  }
  for (; lastAt < lastLength; lastAt += 2) exits.pushPair(last[lastAt], last[lastAt + 1]);
}
