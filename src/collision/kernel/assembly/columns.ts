// The copy of a store's columns. Only the slots that the step needs are sure to be filled in.

import {
  CATEGORY,
  CENTER_X,
  HALF_HEIGHT,
  HALF_WIDTH,
  RADIUS,
  RECORD_STRIDE,
  X,
} from "../../search/records.ts";
import { DOUBLE, WORD } from "./memory.ts";

export let records: usize = 0;
export let hullPlaces: usize = 0;
export let hulls: usize = 0;
/** 0 if no collider has an angle or an offset. */
export let poses: usize = 0;

export function setColumns(
  recordsAt: usize,
  hullPlacesAt: usize,
  hullsAt: usize,
  posesAt: usize,
): void {
  records = recordsAt;
  hullPlaces = hullPlacesAt;
  hulls = hullsAt;
  poses = posesAt;
}

export function recordOf(slot: u32): usize {
  return records + slot * (RECORD_STRIDE * DOUBLE);
}

export function hullPlaceOf(slot: u32): i32 {
  return load<i32>(hullPlaces + slot * WORD);
}

// A vector of two doubles holds an x and its y.

export function positionOf(record: usize): v128 {
  return v128.load(record, X * DOUBLE);
}

export function centerOf(record: usize): v128 {
  return f64x2.add(positionOf(record), v128.load(record, CENTER_X * DOUBLE));
}

export function halfSizesOf(record: usize): v128 {
  return v128.load(record, HALF_WIDTH * DOUBLE);
}

export function longerHalfSizeOf(record: usize): f64 {
  return max(load<f64>(record, HALF_WIDTH * DOUBLE), load<f64>(record, HALF_HEIGHT * DOUBLE));
}

export function radiusOf(record: usize): f64 {
  return load<f64>(record, RADIUS * DOUBLE);
}

/** Its category in the first word, and those that it meets in the second. */
export function categoryWordsOf(record: usize): v128 {
  return v128.load64_zero(record, CATEGORY * WORD);
}
