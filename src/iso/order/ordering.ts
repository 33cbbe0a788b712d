// An object's leader is the nearest, by depth and then age, of itself and all that must be drawn
// before it, however indirectly. Objects with one leader form a group. Every link runs within a
// group or toward a nearer leader, so groups are drawn in the order of their leaders, and a cycle
// never leaves its group. Groups are small and local, and depend only on the scene as it is now:
// a change solves a few of them again, and gives the list that starting afresh would.

import { untangle } from "../cycles/untangle.ts";
import type { Graph } from "../links/graph.ts";
import type { Span } from "../links/relation.ts";
import { SlotSet, withRoom } from "../store/arrays.ts";
import type { ChangeLog } from "../store/change-log.ts";
import * as layout from "../store/layout.ts";
import { BOTTOM, BOX, MAX_Z, RECTANGLE, TOP, VISIBLE } from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import { sortIndices } from "../store/sort.ts";

// V8 folds a module's own constants into a loop, but reloads imported ones at every use.
const LINK_SHIFT = layout.LINK_SHIFT;
const NONE = layout.NONE;

/** Some columns of a sprite that is cut, and their place in its group. */
export interface Strip {
  /** It starts where the one before ends. */
  readonly to: number;
  readonly rank: number;
}

/** Where a pair is drawn against its own order, as `ChangeLog.add` takes it. */
type Overruled = [left: number, top: number, right: number, bottom: number, level: number];

/** The drawing order of a scene, kept up to date as objects change. */
export class Ordering {
  /** Each slot's leader, or `NONE` if it is not drawn. */
  leaders: Int32Array = new Int32Array(0);
  /** Chains a group's members, from its leader. */
  nextMembers: Int32Array = new Int32Array(0);
  /** A slot's place in its group, or `NONE` if it is cut into `strips`. */
  ranks: Int32Array = new Int32Array(0);
  readonly strips: Map<number, Strip[]> = new Map();
  /** The leaders, past or present, of the groups that changed since this set was last cleared. */
  readonly regrouped: SlotSet = new SlotSet();
  /** By leader, and then by a name for the pair and its columns. */
  readonly overruled: Map<number, Map<string, Overruled>> = new Map();

  readonly #shapes: Shapes;
  readonly #graph: Graph;
  readonly #log: ChangeLog;
  readonly #formerlyOverruled = new Map<string, Overruled>();
  readonly #unsolved = new SlotSet();
  #queue = new Int32Array(0);
  /** While a group is solved, how many of its members each still waits for. */
  #waits = new Int32Array(0);

  constructor(shapes: Shapes, graph: Graph, log: ChangeLog) {
    this.#shapes = shapes;
    this.#graph = graph;
    this.#log = log;
  }

  /** Takes in the slots that were filled, changed or emptied. */
  update(changed: readonly number[]): void {
    const graph = this.#graph;
    const slots = this.#shapes.objects.length;
    this.leaders = withRoom(this.leaders, slots, NONE);
    this.nextMembers = withRoom(this.nextMembers, slots);
    this.ranks = withRoom(this.ranks, slots);
    this.#waits = withRoom(this.#waits, slots);
    this.#queue = withRoom(this.#queue, slots);
    graph.makeRoom(slots);

    const { leaders } = this;
    const most = changed.length * 2 > slots;
    const all = most && changed.length < slots;
    const loose = this.#loosen(all ? [...this.#shapes.objects.keys()] : changed);
    const disturbed: number[] = [];
    if (most) graph.rebuild();
    else for (const slot of changed) graph.relink(slot, disturbed);
    for (const slot of disturbed) if (leaders[slot] !== NONE) this.#unsolve(leaders[slot]);
    this.#regroup(loose);
    for (const slot of this.#unsolved.take()) if (leaders[slot] === slot) this.#solve(slot);

    // What is left here is no longer overruled, and may lie far from any object that changed.
    for (const region of this.#formerlyOverruled.values()) this.#log.add(...region);
    this.#formerlyOverruled.clear();
  }

  /** Breaks up the groups of the changed slots, whose members alone can have lost a leader. */
  #loosen(changed: readonly number[]): readonly number[] {
    const { leaders, nextMembers } = this;
    if (changed.every((slot) => leaders[slot] === NONE)) return changed;
    const loose = changed.filter((slot) => leaders[slot] === NONE);
    for (const slot of changed) {
      const leader = leaders[slot];
      if (leader !== NONE) this.#unsolve(leader);
      for (let member = leader; member !== NONE; member = nextMembers[member]) {
        leaders[member] = NONE;
        if (this.ranks[member] === NONE) this.strips.delete(member);
        loose.push(member);
      }
    }
    return loose;
  }

  #unsolve(leader: number): void {
    if (!this.#unsolved.add(leader)) return;
    this.regrouped.add(leader);
    const overruled = this.overruled.size > 0 && this.overruled.get(leader);
    if (!overruled) return;
    for (const [name, region] of overruled) this.#formerlyOverruled.set(name, region);
    this.overruled.delete(leader);
  }

  /** Gives the loose slots leaders. The nearest spreads first, so that few change hands twice. */
  #regroup(loose: readonly number[]): void {
    const shapes = this.#shapes;
    const { depths, ids, flags, objects } = shapes;
    const { links, starts, middles } = this.#graph;
    const { leaders, nextMembers, ranks } = this;
    for (let at = 0; at < loose.length; at++) {
      const slot = loose[at];
      if (flags[slot] & VISIBLE) leaders[slot] = slot;
      nextMembers[slot] = NONE;
      ranks[slot] = 0;
      this.regrouped.add(slot);
    }
    const sources: number[] = [];
    const seeds: number[] = [];
    for (let at = 0; at < loose.length; at++) {
      const slot = loose[at];
      // The nearest of its own leader and those of the slots just behind it.
      let seed = leaders[slot];
      if (seed === NONE) continue;
      let depth = depths[seed];
      for (let link = starts[slot], end = middles[slot]; link < end; link++) {
        const leader = leaders[links[link] >> LINK_SHIFT];
        if (depths[leader] < depth || (depths[leader] === depth && ids[leader] < ids[seed]))
          continue;
        seed = leader;
        depth = depths[leader];
      }
      // When all are loose, one that leads itself need not spread: those in front look back at it.
      if (seed === slot && loose.length === objects.length) continue;
      sources.push(slot);
      seeds.push(seed);
    }
    const order = sortIndices(seeds, depths, ids);
    for (const at of order.reverse()) {
      const source = sources[at];
      if (shapes.compare(seeds[at], leaders[source]) >= 0) this.#spread(source, seeds[at]);
    }
  }

  /** Gives a leader to a slot, and to all in front of it that have none as near. */
  #spread(first: number, leader: number): void {
    const shapes = this.#shapes;
    const { links, middles, ends } = this.#graph;
    const { leaders } = this;
    const stack = this.#queue;
    this.#unsolve(leader);
    leaders[first] = leader;
    stack[0] = first;
    for (let length = 1; length > 0; ) {
      const slot = stack[--length];
      for (let at = middles[slot], end = ends[slot]; at < end; at++) {
        const front = links[at] >> LINK_SHIFT;
        if (shapes.compare(leader, leaders[front]) <= 0) continue;
        this.#unsolve(leaders[front]);
        leaders[front] = leader;
        stack[length++] = front;
      }
    }
  }

  /** Chains a group's members and ranks them, cutting some if they form a cycle. */
  #solve(leader: number): void {
    const { links, middles, ends } = this.#graph;
    const { leaders, nextMembers, ranks } = this;
    const waits = this.#waits;

    // Every member can be reached from the leader, through other members.
    let count = 0;
    let last = leader;
    nextMembers[leader] = NONE;
    for (let slot = leader; slot !== NONE; slot = nextMembers[slot], count++) {
      if (ranks[slot] === NONE) this.strips.delete(slot);
      ranks[slot] = 0;
      for (let at = middles[slot], end = ends[slot]; at < end; at++) {
        const front = links[at] >> LINK_SHIFT;
        if (leaders[front] !== leader) continue;
        if (waits[front]++ > 0 || front === leader) continue;
        nextMembers[last] = front;
        nextMembers[front] = NONE;
        last = front;
      }
    }
    if (count === 1) return;

    // Kahn's algorithm. A rank is the longest path from the leader, whatever the links' order.
    const ready = this.#queue;
    let highest = 0;
    let length = +(waits[leader] === 0);
    ready[0] = leader;
    for (let index = 0; index < length; index++) {
      const slot = ready[index];
      highest = ranks[slot];
      for (let at = middles[slot], end = ends[slot]; at < end; at++) {
        const front = links[at] >> LINK_SHIFT;
        if (leaders[front] !== leader || --waits[front] > 0) continue;
        ranks[front] = highest + 1;
        ready[length++] = front;
      }
    }
    if (length < count) this.#solveCycles(leader, highest + 1);
  }

  /** Ranks the members that still wait for each other, starting at `firstRank`. */
  #solveCycles(leader: number, firstRank: number): void {
    const shapes = this.#shapes;
    const { boxes, rectangles, ids } = shapes;
    const waiting: number[] = [];
    for (let slot = leader; slot !== NONE; slot = this.nextMembers[slot]) {
      if (this.#waits[slot] === 0) continue;
      this.#waits[slot] = 0;
      waiting.push(slot);
    }
    waiting.sort((a, b) => shapes.compare(a, b));

    let rank = firstRank;
    const draw = (slot: number, from: number, to: number) => {
      if (from === -Infinity) this.ranks[slot] = to === Infinity ? rank : NONE;
      if (this.ranks[slot] === NONE) {
        if (from === -Infinity) this.strips.set(slot, []);
        this.strips.get(slot)?.push({ to, rank });
      }
      rank++;
    };
    const overruled = new Map<string, Overruled>();
    const overrule = (back: number, front: number, { from, to }: Span) => {
      const name = `${ids[back]} ${ids[front]} ${from} ${to}`;
      const region: Overruled = [
        from,
        Math.max(rectangles[back * RECTANGLE + TOP], rectangles[front * RECTANGLE + TOP]),
        to,
        Math.min(rectangles[back * RECTANGLE + BOTTOM], rectangles[front * RECTANGLE + BOTTOM]),
        Math.max(boxes[back * BOX + MAX_Z], boxes[front * BOX + MAX_Z]),
      ];
      overruled.set(name, region);
      if (!this.#formerlyOverruled.delete(name)) this.#log.add(...region);
    };
    untangle(shapes, this.#graph, waiting, draw, overrule);
    if (overruled.size > 0) this.overruled.set(leader, overruled);
  }
}
