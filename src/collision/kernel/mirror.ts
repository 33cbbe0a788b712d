import { POSE_STRIDE } from "../geometry/pose.ts";
import type { IntList } from "../search/int-list.ts";
import {
  CATEGORY,
  CENTER_X,
  CENTER_Y,
  COLLIDES_WITH,
  HALF_HEIGHT,
  HALF_WIDTH,
  RADIUS,
  RECORD_STRIDE,
  STATIC,
  WORD_STRIDE,
  X,
  Y,
} from "../search/records.ts";
import type { ColliderStore } from "../store/collider.ts";
import { IS_UPRIGHT } from "../store/hull-arena.ts";
import type { Instance } from "./instance.ts";
import { Lodging } from "./lodging.ts";

// An address in bytes, shifted down by these, is an index of words or of doubles.
export const WORD_BITS = 2;
export const DOUBLE_BITS = 3;

/** Copying an array whole is about this many times as quick, an item, as picking from it. */
const WHOLE_COPY_GAIN = 4;
/** Hulls are slower still to pick, so they are copied whole up to this many doubles a mover. */
const HULL_DOUBLES_A_MOVER = 64;
/** The kernel ends a list with up to a vector of its own. */
const SPARE_WORDS = 4;

/**
 * Copies a store into the kernel's memory, with every slot at its own index. Where movers are few,
 * only they and the statics that they meet are copied, so that the other statics cost nothing.
 */
export class Mirror {
  readonly #instance: Instance;
  readonly #lodging = new Lodging();
  // What has been copied whole.
  #hasAllSlots = false;
  #hasAllHulls = false;
  // Where the columns are, as indexes of their kinds of item.
  #records = 0;
  #hullPlaces = 0;
  #hulls = 0;
  #poses = 0;

  constructor(instance: Instance) {
    this.#instance = instance;
  }

  /** Makes room for the columns, and copies at least the movers. */
  copyStore<Data>(store: ColliderStore<Data>, movers: IntList): void {
    const { calls } = this.#instance;
    const { words, poses, hulls } = store;
    this.#lodging.makeWayFor(store);
    // The records come first, and so are at the same address in every step.
    const recordsAt = calls.allocate(words.length << WORD_BITS);
    const hullPlacesAt = calls.allocate(hulls.places.length << WORD_BITS);
    const hullsAt = calls.allocate(hulls.items.length << DOUBLE_BITS);
    const posesAt = store.hasPoses ? calls.allocate(poses.length << DOUBLE_BITS) : 0;
    calls.setColumns(recordsAt, hullPlacesAt, hullsAt, posesAt);
    this.#records = recordsAt >> DOUBLE_BITS;
    this.#hullPlaces = hullPlacesAt >> WORD_BITS;
    this.#hulls = hullsAt >> DOUBLE_BITS;
    this.#poses = posesAt >> DOUBLE_BITS;

    const memory = this.#instance;
    this.#hasAllSlots = store.flags.length <= movers.length * WHOLE_COPY_GAIN;
    this.#hasAllHulls =
      this.#hasAllSlots || hulls.items.length <= movers.length * HULL_DOUBLES_A_MOVER;
    if (this.#hasAllHulls) memory.doubles.set(hulls.items, this.#hulls);
    if (this.#hasAllSlots) {
      this.#lodging.bringRecords(store, memory.words, recordsAt >> WORD_BITS);
      memory.words.set(hulls.places, this.#hullPlaces);
      if (store.hasPoses && !hulls.isEmpty) memory.doubles.set(poses, this.#poses);
    } else {
      for (let index = 0; index < movers.length; index++)
        this.#copySlot(store, movers.items[index]);
    }
  }

  /** Makes sure that the statics among some slots have been copied. */
  copyStatics<Data>(store: ColliderStore<Data>, { items, length }: IntList): void {
    if (this.#hasAllSlots) return;
    for (let index = 0; index < length; index++) {
      if (store.flags[items[index]] & STATIC) this.#copySlot(store, items[index]);
    }
  }

  /** Copies a list into a new block, with spare words after it, and returns its address. */
  copyList({ items, length }: IntList): number {
    const isMostlyUsed = length * WHOLE_COPY_GAIN >= items.length;
    const room = (isMostlyUsed ? items.length : length) + SPARE_WORDS;
    const address = this.#instance.calls.allocate(room << WORD_BITS);
    const { words } = this.#instance;
    const start = address >> WORD_BITS;
    // A view of just the part in use would be an allocation.
    if (isMostlyUsed) words.set(items, start);
    else for (let index = 0; index < length; index++) words[start + index] = items[index];
    return address;
  }

  #copySlot<Data>(store: ColliderStore<Data>, slot: number): void {
    const { words, doubles } = this.#instance;
    const { records } = store;
    const at = slot * RECORD_STRIDE;
    const copy = this.#records + at;
    doubles[copy + X] = records[at + X];
    doubles[copy + Y] = records[at + Y];
    doubles[copy + CENTER_X] = records[at + CENTER_X];
    doubles[copy + CENTER_Y] = records[at + CENTER_Y];
    doubles[copy + HALF_WIDTH] = records[at + HALF_WIDTH];
    doubles[copy + HALF_HEIGHT] = records[at + HALF_HEIGHT];
    doubles[copy + RADIUS] = records[at + RADIUS];
    // Categories may spell a NaN, whose bits a double need not keep.
    const from = slot * WORD_STRIDE;
    const to = (this.#records << (DOUBLE_BITS - WORD_BITS)) + from;
    words[to + CATEGORY] = store.words[from + CATEGORY];
    words[to + COLLIDES_WITH] = store.words[from + COLLIDES_WITH];

    const { items: hulls, places } = store.hulls;
    const place = places[slot];
    words[this.#hullPlaces + slot] = place;
    if (!this.#hasAllHulls && place > IS_UPRIGHT) {
      copyDoubles(hulls, place, (hulls[place] | 0) + 1, doubles, this.#hulls);
    }
    if (store.hasPoses && place > IS_UPRIGHT) {
      copyDoubles(store.poses, slot * POSE_STRIDE, POSE_STRIDE, doubles, this.#poses);
    }
  }
}

/** Copies a stretch of a column to the same place in its copy, which begins at `base`. */
function copyDoubles(
  column: Float64Array,
  start: number,
  count: number,
  memory: Float64Array,
  base: number,
): void {
  for (let at = start; at < start + count; at++) memory[base + at] = column[at];
}
