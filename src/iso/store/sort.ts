/** Compares two indices whose keys are equal, as a comparator does. */
export type BreakTie = (index: number, other: number) => number;

/** An insertion sort that moves each item further than this, on average, loses to a general one. */
const MOST_MOVES_EACH = 8;

/**
 * The indices of `keys`, least key first. Dealing them into buckets leaves little for an insertion
 * sort to do, and the two together are several times as fast as a general sort.
 */
export function sortIndices(keys: Float64Array, breakTie?: BreakTie): Int32Array {
  const order = dealIntoBuckets(keys);
  let movesLeft = MOST_MOVES_EACH * keys.length;
  for (let sorted = 1; sorted < order.length && movesLeft > 0; sorted++) {
    const index = order[sorted];
    let place = sorted;
    while (place > 0 && compare(keys, breakTie, index, order[place - 1]) < 0) {
      order[place] = order[place - 1];
      place--;
    }
    order[place] = index;
    movesLeft -= sorted - place;
  }
  if (movesLeft > 0) return order;
  // The buckets were too uneven.
  return order.sort((index, other) => compare(keys, breakTie, index, other));
}

function compare(
  keys: Float64Array,
  breakTie: BreakTie | undefined,
  index: number,
  other: number,
): number {
  return keys[index] - keys[other] || (breakTie ? breakTie(index, other) : 0);
}

/** A counting sort into as many buckets as there are keys, spread evenly over their range. */
function dealIntoBuckets(keys: Float64Array): Int32Array {
  const { length } = keys;
  let least = Infinity;
  let most = -Infinity;
  for (let index = 0; index < length; index++) {
    if (keys[index] < least) least = keys[index];
    if (keys[index] > most) most = keys[index];
  }
  const bucketsPerUnit = (length - 1) / (most - least + 1);

  // A bucket starts after all the keys of the buckets before it.
  const nextPlaces = new Int32Array(length + 1);
  for (let index = 0; index < length; index++) {
    const bucket = ((keys[index] - least) * bucketsPerUnit) | 0;
    nextPlaces[bucket + 1]++;
  }
  for (let bucket = 0; bucket < length; bucket++) nextPlaces[bucket + 1] += nextPlaces[bucket];

  const order = new Int32Array(length);
  for (let index = 0; index < length; index++) {
    const bucket = ((keys[index] - least) * bucketsPerUnit) | 0;
    order[nextPlaces[bucket]++] = index;
  }
  return order;
}
