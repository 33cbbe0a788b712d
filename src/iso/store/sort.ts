/**
 * The indices of `items`, by `keys[item]`, then by `ids[item]`, and then by `tie`. Dealing them into
 * as many buckets leaves little to do, which is several times as fast as a general sort.
 */
export function sortIndices(
  items: readonly number[],
  keys: Float64Array,
  ids?: Float64Array,
  tie?: (index: number, other: number) => number,
): Int32Array {
  const { length } = items;
  const own = new Float64Array(length);
  let least = Infinity;
  let most = -Infinity;
  for (let index = 0; index < length; index++) {
    const key = keys[items[index]];
    own[index] = key;
    if (key < least) least = key;
    if (key > most) most = key;
  }
  const order = deal(own, least, (length - 1) / (most - least + 1));

  const compare = (index: number, other: number) =>
    own[index] - own[other] ||
    (ids ? ids[items[index]] - ids[items[other]] || (tie ? tie(index, other) : 0) : 0);
  // An insertion sort, which gives up if the buckets were too uneven.
  let patience = 8 * length;
  for (let next = 1; next < length && patience > 0; next++) {
    const index = order[next];
    let at = next;
    for (; at > 0 && compare(index, order[at - 1]) < 0; at--, patience--) order[at] = order[at - 1];
    order[at] = index;
  }
  return patience > 0 ? order : order.sort(compare);
}

function deal(keys: Float64Array, least: number, density: number): Int32Array {
  const { length } = keys;
  const cursors = new Int32Array(length + 1);
  const order = new Int32Array(length);
  for (let index = 0; index < length; index++)
    cursors[(((keys[index] - least) * density) | 0) + 1]++;
  for (let index = 0; index < length; index++) cursors[index + 1] += cursors[index];
  for (let index = 0; index < length; index++)
    order[cursors[((keys[index] - least) * density) | 0]++] = index;
  return order;
}
