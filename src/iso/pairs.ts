import { IntegerList, withRoom } from "./arrays.ts";
import { flagBits, rectangleLayout } from "./layout.ts";
import type { Shapes } from "./shapes.ts";

const { LEFT, TOP, RIGHT, BOTTOM, RECTANGLE } = rectangleLayout;
const { VISIBLE } = flagBits;

/**
 * Every pair of visible slots whose rectangles overlap, packed as [slot, other]. The screen is cut
 * into vertical bands, and each band is swept from the top down.
 */
export function findAllPairs(shapes: Shapes): IntegerList {
  const { rectangles } = shapes;
  const slots = fromTheTop(shapes);
  let logarithms = 0;
  for (let at = 0; at < slots.length; at++) {
    const rectangle = slots[at] * RECTANGLE;
    logarithms += 32 - Math.clz32(rectangles[rectangle + RIGHT] - rectangles[rectangle + LEFT]);
  }
  // Bands are a few typical objects wide, and wrap around so that a sparse scene needs no more.
  const density = 2 ** -Math.round(logarithms / Math.max(slots.length, 1) + 1);
  const bands = 2 ** Math.ceil(Math.log2(slots.length + 1) / 2);

  const ends = new Int32Array(bands + 1);
  distribute(rectangles, slots, density, ends.subarray(1));
  for (let band = 0; band < bands; band++) ends[band + 1] += ends[band];
  const members = new Int32Array(ends[bands]);
  distribute(rectangles, slots, density, ends.subarray(0, bands), members);

  const pairs = new IntegerList();
  pairs.items = withRoom(pairs.items, 16 * slots.length);
  for (let band = 0; band < bands; band++) {
    const start = band === 0 ? 0 : ends[band - 1];
    for (let at = start; at < ends[band]; at++) {
      const left = rectangles[(members[at] >> 1) * RECTANGLE + LEFT];
      members[at] |= +((Math.floor(left * density) & (bands - 1)) === band);
    }
    sweepBand(rectangles, members, start, ends[band], pairs);
  }
  return pairs;
}

function fromTheTop({ flags, objects, rectangles, sorter }: Shapes): Int32Array {
  const slots = new Int32Array(objects.length);
  let count = 0;
  for (let slot = 0; slot < objects.length; slot++) {
    if (!(flags[slot] & VISIBLE)) continue;
    slots[count++] = slot;
    sorter.push(rectangles[slot * RECTANGLE + TOP], 0);
  }
  const order = sorter.sort();
  for (let at = 0; at < count; at++) order[at] = slots[order[at]];
  return order.subarray(0, count);
}

/** Advances a cursor for each band that a slot lies in, and files twice the slot there if asked. */
function distribute(
  rectangles: Float64Array,
  slots: Int32Array,
  density: number,
  cursors: Int32Array,
  members?: Int32Array,
): void {
  const wrap = cursors.length - 1;
  for (let at = 0; at < slots.length; at++) {
    const slot = slots[at];
    const first = Math.floor(rectangles[slot * RECTANGLE + LEFT] * density);
    const more = Math.min(Math.floor(rectangles[slot * RECTANGLE + RIGHT] * density) - first, wrap);
    for (let band = first & wrap, last = band + more; band <= last; band++) {
      const place = cursors[band & wrap]++;
      if (members) members[place] = slot << 1;
    }
  }
}

/** A member is twice its slot, plus 1 in the band where its left edge is. */
function sweepBand(
  rectangles: Float64Array,
  members: Int32Array,
  start: number,
  end: number,
  pairs: IntegerList,
): void {
  let { length } = pairs;
  for (let at = start; at < end; at++) {
    const slot = members[at] >> 1;
    const startsHere = members[at] & 1;
    const left = rectangles[slot * RECTANGLE + LEFT];
    const right = rectangles[slot * RECTANGLE + RIGHT];
    const bottom = rectangles[slot * RECTANGLE + BOTTOM];
    const room = length + 2 * (end - at);
    if (room > pairs.items.length) pairs.items = withRoom(pairs.items, room);
    const { items } = pairs;
    for (let next = at + 1; next < end; next++) {
      const other = members[next] >> 1;
      if (rectangles[other * RECTANGLE + TOP] >= bottom) break;
      const otherLeft = rectangles[other * RECTANGLE + LEFT];
      // A pair counts in the band where its overlap starts. The outcome is too random to branch on.
      const later = +(otherLeft > left);
      const here = (later & members[next]) | (~later & startsHere);
      const meets = +(otherLeft < right) & +(rectangles[other * RECTANGLE + RIGHT] > left);
      items[length] = slot;
      items[length + 1] = other;
      length += 2 * (here & meets);
    }
  }
  pairs.length = length;
}
