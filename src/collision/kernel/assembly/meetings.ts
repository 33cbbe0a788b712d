// From the keys to a step's findings: its pairs, exits, meetings and contacts.

import {
  CONTACT_DEPTH,
  CONTACT_STRIDE,
  MEETING_EVENT,
  MEETING_PAIR,
  MEETING_STRIDE,
} from "../../step/findings.ts";
import { IS_INTRICATE, IS_UPRIGHT } from "../../store/hull-arena.ts";
import { ENTER, STAY } from "../../store/listener-set.ts";
import { CONTACTS, EXITS, MEETINGS, PAIRS, REPORT_LENGTH, UNMEASURED } from "../report.ts";
import { hullPlaceOf } from "./columns.ts";
import { convexOverlap, writeConvexContact } from "./contact.ts";
import { keys, keysEnd, slotBits } from "./cull.ts";
import { eitherHearsStays, slotsOverlap } from "./host.ts";
import { allocate, DOUBLE, PAIR, WORD } from "./memory.ts";
import { sortKeys } from "./sort.ts";

const MEETING: u32 = MEETING_STRIDE * WORD;
const CONTACT: u32 = CONTACT_STRIDE * DOUBLE;
/** Ends a list of pairs, and comes after any pair. */
const LAST_OF_ALL: u64 = u64.MAX_VALUE;

const report = memory.data(REPORT_LENGTH * WORD);

/** The last step's pairs need room for one more after their end. Returns the report's address. */
export function findMeetings(
  lastPairs: usize,
  lastEnd: usize,
  worldHearsStays: bool,
  othersMayHearStays: bool,
): usize {
  const bytes = keysEnd - keys;
  const pairs = allocate(bytes + PAIR);
  const pairsEnd = keepOverlapping(sortKeys(keys, bytes, 2 * slotBits), bytes, pairs);
  reportList(PAIRS, pairs, pairsEnd);

  store<u64>(pairsEnd, LAST_OF_ALL);
  store<u64>(lastEnd, LAST_OF_ALL);
  const meetings = allocate(((pairsEnd - pairs) / PAIR + 1) * MEETING);
  const end = compare(pairs, lastPairs, meetings, worldHearsStays || othersMayHearStays);
  measure(pairs, meetings, end, worldHearsStays);
  return report;
}

/** Writes sorted keys as pairs, but for repeats and those whose bounds alone overlap. */
function keepOverlapping(sorted: usize, bytes: usize, pairs: usize): usize {
  const bits = slotBits;
  let end = pairs;
  let lastKey = LAST_OF_ALL;
  for (let at = sorted; at < sorted + bytes; at += PAIR) {
    const key = load<u64>(at);
    const a = u32(key >> bits);
    const b = u32(key) & ((1 << bits) - 1);
    if (key === lastKey || a === b) continue;
    lastKey = key;
    store<u32>(end, a);
    store<u32>(end, b, WORD);
    // For upright shapes, the test of the bounds was exact.
    if ((hullPlaceOf(a) | hullPlaceOf(b)) === IS_UPRIGHT) end += PAIR;
    else end += u32(isEitherIntricate(a, b) ? slotsOverlap(a, b) : convexOverlap(a, b)) * PAIR;
  }
  return end;
}

/**
 * Merges the two sorted lists without a branch: each turn writes an exit and a meeting, and keeps
 * one at most. The exits overwrite last pairs that have been read. Returns the meetings' end.
 */
function compare(pairs: usize, lastPairs: usize, meetings: usize, keepsStays: bool): usize {
  let at = pairs;
  let lastAt = lastPairs;
  let exitsEnd = lastPairs;
  let end = meetings;
  while (true) {
    const lastPair = load<u64>(lastAt);
    const order = toOrder(load<u64>(at));
    const lastOrder = toOrder(lastPair);
    if ((order & lastOrder) === LAST_OF_ALL) break;
    store<u64>(exitsEnd, lastPair);
    store<u32>(end, (at - pairs) / WORD, MEETING_PAIR * WORD);
    store<u32>(end, select(STAY, ENTER, order === lastOrder), MEETING_EVENT * WORD);
    exitsEnd += u32(lastOrder < order) * PAIR;
    end += u32(order < lastOrder + u64(keepsStays && lastOrder !== LAST_OF_ALL)) * MEETING;
    at += u32(order <= lastOrder) * PAIR;
    lastAt += u32(lastOrder <= order) * PAIR;
  }
  reportList(EXITS, lastPairs, exitsEnd);
  return end;
}

/** Two words read as one number have the first in the low half. This makes it count most. */
function toOrder(pair: u64): u64 {
  return rotl<u64>(pair, 32);
}

/** Drops the stays that nobody hears, and works out a contact for each meeting that is left. */
function measure(pairs: usize, meetings: usize, end: usize, worldHearsStays: bool): void {
  const contacts = allocate(((end - meetings) / MEETING) * CONTACT);
  let contact = contacts;
  let kept = meetings;
  for (let meeting = meetings; meeting < end; meeting += MEETING) {
    const pair = pairs + load<u32>(meeting, MEETING_PAIR * WORD) * WORD;
    const a = load<u32>(pair);
    const b = load<u32>(pair, WORD);
    const isStay = load<u32>(meeting, MEETING_EVENT * WORD) === STAY;
    if (isStay && !worldHearsStays && !eitherHearsStays(a, b)) continue;
    if (isEitherIntricate(a, b)) store<f64>(contact, UNMEASURED, CONTACT_DEPTH * DOUBLE);
    else writeConvexContact(contact, a, b);
    store<u64>(kept, load<u64>(meeting));
    kept += MEETING;
    contact += CONTACT;
  }
  reportList(MEETINGS, meetings, kept);
  reportList(CONTACTS, contacts, contact);
}

function isEitherIntricate(a: u32, b: u32): bool {
  return hullPlaceOf(a) === IS_INTRICATE || hullPlaceOf(b) === IS_INTRICATE;
}

function reportList(list: u32, start: usize, end: usize): void {
  store<u32>(report + list * WORD, start);
  store<u32>(report + list * WORD, end, WORD);
}
