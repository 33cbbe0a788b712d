/**
 * The indices of `items`, by `keys[item]`, then by `ids[item]`, and then by `tie`. Dealing them into
 * as many buckets leaves little to do, which is several times as fast as a general sort.
 */
export function sortIndices(
  items: readonly number[],
  keys: Float64Array,
  ids: Float64Array = keys,
  tie?: (index: number, other: number) => number,
): number[] {
  const compare = (index: number, other: number) =>
    keys[items[index]] - keys[items[other]] ||
    ids[items[index]] - ids[items[other]] ||
    (tie ? tie(index, other) : 0);
  const order = deal(items, keys);
  // An insertion sort, which gives up if the buckets were too uneven.
  let patience = 8 * items.length;
  for (let next = 1; next < items.length && patience > 0; next++) {
    const index = order[next];
    let at = next;
    for (; at > 0 && compare(index, order[at - 1]) < 0; at--, patience--) order[at] = order[at - 1];
    order[at] = index;
  }
  return patience > 0 ? order : order.sort(compare);
}

function deal(items: readonly number[], keys: Float64Array): number[] {
  const { length } = items;
  let least = Infinity;
  let most = -Infinity;
  for (let index = 0; index < length; index++) {
    if (keys[items[index]] < least) least = keys[items[index]];
    if (keys[items[index]] > most) most = keys[items[index]];
  }
  const density = (length - 1) / (most - least + 1);
  const cursors = new Array<number>(length + 1).fill(0);
  const order = new Array<number>(length);
  for (let index = 0; index < length; index++)
    cursors[(((keys[items[index]] - least) * density) | 0) + 1]++;
  for (let index = 0; index < length; index++) cursors[index + 1] += cursors[index];
  for (let index = 0; index < length; index++)
    order[cursors[((keys[items[index]] - least) * density) | 0]++] = index;
  return order;
}
