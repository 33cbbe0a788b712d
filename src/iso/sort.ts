/**
 * The indices of `keys`, least key first, with `tie` to settle equal ones. Dealing them into as
 * many buckets usually leaves little to do, which is several times as fast as a general sort.
 */
export function sortIndices(
  keys: readonly number[],
  tie: (index: number, other: number) => number,
): number[] {
  const { length } = keys;
  let least = Infinity;
  let most = -Infinity;
  for (let index = 0; index < length; index++) {
    least = Math.min(least, keys[index]);
    most = Math.max(most, keys[index]);
  }
  const density = (length - 1) / (most - least + 1);
  const cursors = new Array<number>(length + 1).fill(0);
  const order = new Array<number>(length);
  for (let index = 0; index < length; index++)
    cursors[(((keys[index] - least) * density) | 0) + 1]++;
  for (let index = 0; index < length; index++) cursors[index + 1] += cursors[index];
  for (let index = 0; index < length; index++)
    order[cursors[((keys[index] - least) * density) | 0]++] = index;

  // An insertion sort, which gives up if the buckets were too uneven.
  let patience = 8 * length;
  for (let next = 1; next < length; next++) {
    const index = order[next];
    let at = next;
    for (; at > 0 && (keys[index] - keys[order[at - 1]] || tie(index, order[at - 1])) < 0; at--) {
      order[at] = order[at - 1];
    }
    order[at] = index;
    patience -= next - at;
    if (patience < 0) return order.sort((a, b) => keys[a] - keys[b] || tie(a, b));
  }
  return order;
}
