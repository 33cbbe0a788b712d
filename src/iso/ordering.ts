// An object's leader is the nearest, by depth and then age, of itself and all that must be drawn
// before it, however indirectly. Objects with one leader form a group. Every link runs within a
// group or toward a nearer leader, so groups are drawn in the order of their leaders, and a cycle
// never leaves its group. Groups are small and local, and depend only on the scene as it is now:
// a change solves a few of them again, and gives the list that starting afresh would.
import { IntegerList, SlotSet, withRoom } from "./arrays.ts";
import type { ChangeLog } from "./change-log.ts";
import type { Graph } from "./graph.ts";
import { boxLayout, flagBits, rectangleLayout, relationBits } from "./layout.ts";
import type { Span } from "./relation.ts";
import type { Shapes } from "./shapes.ts";
import { untangle } from "./untangle.ts";

const { MAX_Z, BOX } = boxLayout;
const { TOP, BOTTOM, RECTANGLE } = rectangleLayout;
const { VISIBLE } = flagBits;
const { LINK_SHIFT } = relationBits;
const NONE = -1;

/** Some columns of a sprite that is cut, and their place in its group. */
export interface Strip extends Span {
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

  readonly #shapes: Shapes;
  readonly #graph: Graph;
  readonly #log: ChangeLog;
  /** By leader, and then by a name for the pair and its columns. */
  readonly #overruled = new Map<number, Map<string, Overruled>>();
  readonly #formerlyOverruled = new Map<string, Overruled>();
  readonly #unsolved = new SlotSet();
  readonly #loose = new IntegerList();
  readonly #seeds = new IntegerList();
  readonly #queue = new IntegerList();
  /** While a group is solved, how many of its members each still waits for. */
  #waits = new Int32Array(0);

  constructor(shapes: Shapes, graph: Graph, log: ChangeLog) {
    this.#shapes = shapes;
    this.#graph = graph;
    this.#log = log;
  }

  /** Takes in the slots that were filled, changed or emptied. */
  update(changed: IntegerList): void {
    const slots = this.#shapes.objects.length;
    this.leaders = withRoom(this.leaders, slots, NONE);
    this.nextMembers = withRoom(this.nextMembers, slots);
    this.ranks = withRoom(this.ranks, slots);
    this.#waits = withRoom(this.#waits, slots);
    this.#graph.makeRoom(slots);
    this.#shapes.sorter.reserve(slots);

    this.#loose.length = 0;
    if (changed.length * 2 > slots) this.#loosenAll(slots);
    else this.#loosen(changed);
    this.#regroup();

    const { items, length } = this.#unsolved.list;
    for (let at = 0; at < length; at++) {
      if (this.leaders[items[at]] === items[at]) this.#solve(items[at]);
    }
    this.#unsolved.clear();
    // What is left here is no longer overruled, and may lie far from any object that changed.
    for (const region of this.#formerlyOverruled.values()) this.#log.add(...region);
    if (this.#formerlyOverruled.size > 0) this.#formerlyOverruled.clear();
  }

  /** Whether anything whose top is at or below `level` may be drawn over a slot. */
  isUnderFloor(slot: number, level: number): boolean {
    const { links, starts, middles, ends } = this.#graph;
    const { boxes } = this.#shapes;
    const { leaders, ranks } = this;
    // What is behind it can come later only where that order was overruled.
    const first = this.#overruled.has(leaders[slot]) ? starts[slot] : middles[slot];
    for (let at = first; at < ends[slot]; at++) {
      const other = links[at] >> LINK_SHIFT;
      if (boxes[other * BOX + MAX_Z] > level) continue;
      if (at >= middles[slot]) return true;
      const later = ranks[other] === NONE || ranks[other] > ranks[slot];
      if (leaders[other] === leaders[slot] && later) return true;
    }
    return false;
  }

  #loosenAll(slots: number): void {
    for (let slot = 0; slot < slots; slot++) {
      if (this.leaders[slot] === slot) this.#unsolve(slot);
      this.leaders[slot] = NONE;
      this.#loose.push(slot);
    }
    this.strips.clear();
    this.#graph.rebuild();
  }

  /** Breaks up the groups of the changed slots: only their members can have lost a leader. */
  #loosen({ items, length }: IntegerList): void {
    const { leaders, nextMembers } = this;
    for (let at = 0; at < length; at++) {
      if (leaders[items[at]] === NONE) this.#loose.push(items[at]);
    }
    for (let at = 0; at < length; at++) {
      const leader = leaders[items[at]];
      if (leader === NONE) continue;
      this.#unsolve(leader);
      for (let member = leader; member !== NONE; member = nextMembers[member]) {
        leaders[member] = NONE;
        if (this.ranks[member] === NONE) this.strips.delete(member);
        this.#loose.push(member);
      }
    }

    const disturbed = this.#queue;
    disturbed.length = 0;
    for (let at = 0; at < length; at++) this.#graph.relink(items[at], disturbed);
    for (let at = 0; at < disturbed.length; at++) {
      const leader = leaders[disturbed.items[at]];
      if (leader !== NONE) this.#unsolve(leader);
    }
  }

  #unsolve(leader: number): void {
    if (!this.#unsolved.add(leader)) return;
    this.regrouped.add(leader);
    const overruled = this.#overruled.size > 0 && this.#overruled.get(leader);
    if (!overruled) return;
    for (const [name, region] of overruled) this.#formerlyOverruled.set(name, region);
    this.#overruled.delete(leader);
  }

  /** Gives the loose slots leaders. The nearest spreads first, so no slot is taken twice. */
  #regroup(): void {
    const shapes = this.#shapes;
    const { links, starts, middles } = this.#graph;
    const { leaders } = this;
    const loose = this.#loose;
    const seeds = this.#seeds;
    const allLoose = loose.length === shapes.objects.length;
    seeds.length = 0;
    for (let index = 0; index < loose.length; index++) {
      const slot = loose.items[index];
      let seed = slot;
      for (let at = starts[slot], end = allLoose ? 0 : middles[slot]; at < end; at++) {
        const leader = leaders[links[at] >> LINK_SHIFT];
        if (leader !== NONE && shapes.isNearer(leader, seed)) seed = leader;
      }
      seeds.push(seed);
      shapes.sorter.push(shapes.depths[seed], shapes.ids[seed]);
    }

    const order = shapes.sorter.sort();
    for (let at = loose.length - 1; at >= 0; at--) {
      const slot = loose.items[order[at]];
      if (leaders[slot] === NONE && shapes.flags[slot] & VISIBLE) {
        this.#spread(slot, seeds.items[order[at]]);
      }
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
    stack.length = 0;
    stack.push(first);
    while (stack.length > 0) {
      const slot = stack.items[--stack.length];
      for (let at = middles[slot], end = ends[slot]; at < end; at++) {
        const front = links[at] >> LINK_SHIFT;
        const former = leaders[front];
        if (former !== NONE) {
          if (!shapes.isNearer(leader, former)) continue;
          this.#unsolve(former);
        }
        leaders[front] = leader;
        stack.push(front);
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
    ready.length = 0;
    if (waits[leader] === 0) ready.push(leader);
    for (let index = 0; index < ready.length; index++) {
      const slot = ready.items[index];
      highest = ranks[slot];
      for (let at = middles[slot], end = ends[slot]; at < end; at++) {
        const front = links[at] >> LINK_SHIFT;
        if (leaders[front] !== leader || --waits[front] > 0) continue;
        ranks[front] = highest + 1;
        ready.push(front);
      }
    }
    if (ready.length < count) this.#solveCycles(leader, highest + 1);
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
      shapes.sorter.push(shapes.depths[slot], ids[slot]);
    }
    const order = shapes.sorter.sort();

    let rank = firstRank;
    const draw = (slot: number, from: number, to: number) => {
      if (from === -Infinity) this.ranks[slot] = to === Infinity ? rank : NONE;
      if (this.ranks[slot] === NONE) {
        if (from === -Infinity) this.strips.set(slot, []);
        this.strips.get(slot)?.push({ from, to, rank });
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
    const slots = waiting.map((_, at) => waiting[order[at]]);
    untangle(shapes, this.#graph, slots, draw, overrule);
    if (overruled.size > 0) this.#overruled.set(leader, overruled);
  }
}
