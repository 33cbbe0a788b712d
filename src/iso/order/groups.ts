// An object's leader is the nearest, by `Shapes.compare`, of itself and all that must be drawn
// before it, however indirectly. Objects with one leader form a group. Every link runs within a
// group or toward a nearer leader, so groups are drawn in the order of their leaders, and a cycle
// never leaves its group. Groups are small and local, and depend only on the scene as it is now:
// a change ranks a few of them again, and gives the list that starting afresh would.

import { withRoom } from "../../core/arrays.ts";
import type { Graph } from "../links/graph.ts";
import { neighbourOf } from "../links/link.ts";
import { NONE, VISIBLE } from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import { SlotSet } from "../store/slot-set.ts";

/** Which group each visible object belongs to. A group is known by its leader's slot. */
export class Groups {
  /** By slot, its leader, or `NONE` if it is not drawn. */
  leaders: Int32Array = new Int32Array(0);
  /** By slot, the next member of its group. A chain starts at the leader. */
  nextMembers: Int32Array = new Int32Array(0);
  /** The groups, past or present, that have changed since they were last ranked. */
  readonly unranked: SlotSet = new SlotSet();
  /** The groups, past or present, that have changed since the list of everything was last made. */
  readonly unlisted: SlotSet = new SlotSet();

  readonly #shapes: Shapes;
  readonly #graph: Graph;
  /** Working space for `#spread`. */
  #stack = new Int32Array(0);

  constructor(shapes: Shapes, graph: Graph) {
    this.#shapes = shapes;
    this.#graph = graph;
  }

  makeRoom(slotCount: number): void {
    this.leaders = withRoom(this.leaders, slotCount, NONE);
    this.nextMembers = withRoom(this.nextMembers, slotCount);
    this.#stack = withRoom(this.#stack, slotCount);
  }

  /** Notes that the group of a slot, if it has one, must be ranked and listed again. */
  disturb(slot: number): void {
    if (this.leaders[slot] !== NONE) this.#markChanged(this.leaders[slot]);
  }

  /**
   * Breaks up the groups of some changed slots, whose members alone can have lost their leader.
   * Returns the loose slots: those members, and the changed slots that were in no group.
   */
  breakUp(changed: readonly number[]): readonly number[] {
    const { leaders, nextMembers } = this;
    if (changed.every((slot) => leaders[slot] === NONE)) return changed;
    const loose = changed.filter((slot) => leaders[slot] === NONE);
    for (const slot of changed) {
      this.disturb(slot);
      for (let member = leaders[slot]; member !== NONE; member = nextMembers[member]) {
        leaders[member] = NONE;
        loose.push(member);
      }
    }
    return loose;
  }

  /** Gives the loose slots leaders, and passes those on to all in front. The links must be current. */
  regroup(loose: readonly number[]): void {
    const shapes = this.#shapes;
    const { leaders } = this;
    this.#makeLeadersOfThemselves(loose);

    const areAllLoose = loose.length === shapes.objects.length;
    const sources: number[] = [];
    const offers: number[] = [];
    for (let index = 0; index < loose.length; index++) {
      const slot = loose[index];
      if (leaders[slot] === NONE) continue;
      const offer = this.#nearestLeaderAtHand(slot);
      // When all are loose, one that leads itself need not spread: those in front look back at it.
      if (offer === slot && areAllLoose) continue;
      sources.push(slot);
      offers.push(offer);
    }

    // The nearest leader spreads first, so that few slots change hands twice.
    for (const index of shapes.sortByNearness(offers).reverse()) {
      const source = sources[index];
      const offer = offers[index];
      // A slot that already follows the offer got it by a spreading, which has passed it on too.
      const isNews = shapes.compare(offer, leaders[source]) > 0;
      if (isNews || leaders[source] === source) this.#spread(source, offer);
    }
  }

  /**
   * Chains the members of a group, all of which can be reached from its leader through each other,
   * and returns how many there are. Adds to `linksFromBehind`, for each, its links from members.
   * Those counts must start at 0.
   */
  chain(leader: number, linksFromBehind: Int32Array): number {
    const { links, middles, ends } = this.#graph;
    const { leaders, nextMembers } = this;
    let count = 0;
    let last = leader;
    nextMembers[leader] = NONE;
    for (let member = leader; member !== NONE; member = nextMembers[member]) {
      count++;
      for (let at = middles[member], end = ends[member]; at < end; at++) {
        const front = neighbourOf(links[at]);
        if (leaders[front] !== leader) continue;
        const isChained = linksFromBehind[front] > 0 || front === leader;
        linksFromBehind[front]++;
        if (isChained) continue;
        nextMembers[last] = front;
        nextMembers[front] = NONE;
        last = front;
      }
    }
    return count;
  }

  #markChanged(leader: number): void {
    if (this.unranked.add(leader)) this.unlisted.add(leader);
  }

  /** Makes each visible slot a group of one, which needs no ranking. */
  #makeLeadersOfThemselves(slots: readonly number[]): void {
    const { flags } = this.#shapes;
    const { leaders, nextMembers, unlisted } = this;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index];
      if (flags[slot] & VISIBLE) leaders[slot] = slot;
      nextMembers[slot] = NONE;
      unlisted.add(slot);
    }
  }

  /** The nearest of a slot's own leader and the leaders of the neighbours behind it. */
  #nearestLeaderAtHand(slot: number): number {
    const shapes = this.#shapes;
    const { links, starts, middles } = this.#graph;
    const { leaders } = this;
    let nearest = leaders[slot];
    for (let at = starts[slot], end = middles[slot]; at < end; at++) {
      const leader = leaders[neighbourOf(links[at])];
      if (shapes.compare(leader, nearest) > 0) nearest = leader;
    }
    return nearest;
  }

  /** Gives a leader to a slot, and to all in front of it that have none as near. */
  #spread(source: number, leader: number): void {
    const shapes = this.#shapes;
    const { links, middles, ends } = this.#graph;
    const { leaders } = this;
    const stack = this.#stack;
    this.#markChanged(leader);
    leaders[source] = leader;
    stack[0] = source;
    let height = 1;
    while (height > 0) {
      const slot = stack[--height];
      for (let at = middles[slot], end = ends[slot]; at < end; at++) {
        const front = neighbourOf(links[at]);
        if (leaders[front] === leader || shapes.compare(leader, leaders[front]) < 0) continue;
        this.#markChanged(leaders[front]);
        leaders[front] = leader;
        stack[height++] = front;
      }
    }
  }
}
