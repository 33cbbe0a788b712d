import { IntegerList, withRoom } from "./arrays.ts";
import type { Shapes } from "./shapes.ts";

// `#keys` is packed by leader, as what its group was sorted by when it was listed.
const DEPTH = 0;
const ID = 1;
const KEY = 2;
/** How many places from where it was a group is first looked for. */
const NEARBY = 8;

/**
 * All of a scene's pieces, group by group. What moves a little changes its place only a little, so
 * a new list is a plain copy of the last, corrected where pieces shift.
 */
export class WholeList<Piece> {
  pieces: Piece[] = [];
  /** The leader of each piece. */
  #leaders = new Int32Array(0);
  #spareLeaders = new Int32Array(0);
  #keys = new Float64Array(0);
  /** By leader: where its group starts, and how many pieces it has there. */
  #places = new Int32Array(0);
  #counts = new Int32Array(0);
  readonly #gaps = new IntegerList();

  /** Takes out the groups of the `former` leaders, and puts in `fresh`, which `order` sorts. */
  replace(
    { depths, ids }: Shapes,
    former: IntegerList,
    fresh: readonly Piece[],
    freshLeaders: Int32Array,
    order: Int32Array,
  ): void {
    this.#keys = withRoom(this.#keys, KEY * ids.length);
    this.#places = withRoom(this.#places, ids.length);
    this.#counts = withRoom(this.#counts, ids.length);
    const gaps = this.#takeOut(former);
    const old = this.pieces;
    const oldLeaders = this.#leaders;
    const places = this.#places;
    const counts = this.#counts;
    const total = old.length - gaps.length + fresh.length;
    const pieces = old.slice(0, total);
    if (pieces.length < total) pieces.length = total;
    const leaders = withRoom(this.#spareLeaders, total);
    leaders.set(oldLeaders.subarray(0, Math.min(old.length, total)));

    let from = 0;
    let to = 0;
    let gap = 0;
    for (let at = 0; at <= fresh.length; at++) {
      const next = at < fresh.length ? freshLeaders[order[at]] : -1;
      const place =
        next < 0 ? old.length : this.#search(from, places[next], depths[next], ids[next]);
      while (from < place) {
        const end = gap < gaps.length ? Math.min(gaps[gap], place) : place;
        if (from === to) from = to = end;
        for (; from < end; from++, to++) {
          const leader = oldLeaders[from];
          if (from === 0 || oldLeaders[from - 1] !== leader) places[leader] = to;
          leaders[to] = leader;
          pieces[to] = old[from];
        }
        if (from === place) break;
        from++;
        gap++;
      }
      if (next < 0) break;
      if (counts[next]++ === 0) places[next] = to;
      leaders[to] = next;
      pieces[to++] = fresh[order[at]];
    }

    // Until now the searches needed the old keys.
    for (let at = 0; at < fresh.length; at++) {
      this.#keys[KEY * freshLeaders[at] + DEPTH] = depths[freshLeaders[at]];
      this.#keys[KEY * freshLeaders[at] + ID] = ids[freshLeaders[at]];
    }
    this.pieces = pieces;
    this.#leaders = leaders;
    this.#spareLeaders = oldLeaders;
  }

  /** Forgets some groups, and returns the places of their pieces in order. */
  #takeOut({ items, length }: IntegerList): Int32Array {
    const gaps = this.#gaps;
    const counts = this.#counts;
    gaps.length = 0;
    for (let at = 0; at < length; at++) {
      const leader = items[at];
      while (counts[leader] > 0) gaps.push(this.#places[leader] + --counts[leader]);
    }
    return gaps.items.subarray(0, gaps.length).sort();
  }

  /** The first place, at or after `from`, that does not come before a key. It tries near `hint`. */
  #search(from: number, hint: number, depth: number, id: number): number {
    const { length } = this.pieces;
    let low = Math.max(from, Math.min(hint, length) - NEARBY);
    let high = Math.min(low + 2 * NEARBY, length);
    if (low > from && !this.#isBefore(low - 1, depth, id)) {
      high = low;
      low = from;
    } else if (high < length && this.#isBefore(high, depth, id)) high = length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#isBefore(middle, depth, id)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #isBefore(place: number, depth: number, id: number): boolean {
    const keys = this.#keys;
    const key = KEY * this.#leaders[place];
    return keys[key + DEPTH] < depth || (keys[key + DEPTH] === depth && keys[key + ID] < id);
  }
}
