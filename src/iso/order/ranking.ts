import { withRoom } from "../../core/arrays.ts";
import { ArcMaker } from "../cycles/arc-maker.ts";
import { findHeap } from "../cycles/heap.ts";
import { untangle } from "../cycles/untangle.ts";
import type { Graph } from "../links/graph.ts";
import { neighbourOf } from "../links/link.ts";
import { NONE } from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import type { Groups } from "./groups.ts";
import type { HeapStrip, Overrulings } from "./overrulings.ts";

/** In place of the rank of a sprite that is cut, whose strips have a rank each. */
export const CUT = -1;

/** Some columns of a sprite that is cut. They start where the strip before ends. */
export interface Strip {
  readonly to: number;
  readonly rank: number;
}

/** The order within each group: lower ranks are drawn first, and equal ranks do not overlap. */
export class Ranking {
  /** By slot, its rank in its group, or `CUT`. */
  ranks: Int32Array = new Int32Array(0);
  /** For each slot that is cut, its strips from left to right. */
  readonly strips: Map<number, Strip[]> = new Map();

  readonly #shapes: Shapes;
  readonly #graph: Graph;
  readonly #groups: Groups;
  readonly #overrulings: Overrulings;
  readonly #arcMaker: ArcMaker;
  /** By slot, how many members just behind it have no rank yet. All are 0 between calls. */
  #awaited = new Int32Array(0);
  /** Working space for `#rankWithoutCycles`. */
  #queue = new Int32Array(0);

  constructor(shapes: Shapes, graph: Graph, groups: Groups, overrulings: Overrulings) {
    this.#shapes = shapes;
    this.#graph = graph;
    this.#groups = groups;
    this.#overrulings = overrulings;
    this.#arcMaker = new ArcMaker(shapes, graph);
  }

  makeRoom(slotCount: number): void {
    this.ranks = withRoom(this.ranks, slotCount);
    this.#awaited = withRoom(this.#awaited, slotCount);
    this.#queue = withRoom(this.#queue, slotCount);
  }

  /** Makes a slot whole and first, which is right for a group of one. */
  reset(slot: number): void {
    if (this.ranks[slot] === CUT) this.strips.delete(slot);
    this.ranks[slot] = 0;
  }

  /** Ranks the members of a group, cutting some if they form a cycle. */
  rank(leader: number): void {
    const memberCount = this.#groups.chain(leader, this.#awaited);
    const { nextMembers } = this.#groups;
    for (let member = leader; member !== NONE; member = nextMembers[member]) this.reset(member);
    if (memberCount === 1) return;

    const rankedCount = this.#rankWithoutCycles(leader);
    if (rankedCount === memberCount) return;
    const highestRank = rankedCount > 0 ? this.ranks[this.#queue[rankedCount - 1]] : 0;
    this.#rankTangle(leader, highestRank + 1);
  }

  /**
   * Kahn's algorithm, which ranks all that neither lies on a cycle nor is in front of one. A rank
   * is the longest path from the leader, so it does not depend on the order of the links. Returns
   * how many it ranked, and leaves them in `#queue`, lowest first.
   */
  #rankWithoutCycles(leader: number): number {
    const { links, middles, ends } = this.#graph;
    const { leaders } = this.#groups;
    const { ranks } = this;
    const awaited = this.#awaited;
    const queue = this.#queue;
    if (awaited[leader] > 0) return 0;
    queue[0] = leader;
    let count = 1;
    for (let index = 0; index < count; index++) {
      const slot = queue[index];
      for (let at = middles[slot], end = ends[slot]; at < end; at++) {
        const front = neighbourOf(links[at]);
        if (leaders[front] !== leader) continue;
        awaited[front]--;
        if (awaited[front] > 0) continue;
        ranks[front] = ranks[slot] + 1;
        queue[count++] = front;
      }
    }
    return count;
  }

  /** Ranks the members that still wait for each other, from `firstRank` up. */
  #rankTangle(leader: number, firstRank: number): void {
    const shapes = this.#shapes;
    const { leaders, nextMembers } = this.#groups;
    const waiting: number[] = [];
    for (let member = leader; member !== NONE; member = nextMembers[member]) {
      if (this.#awaited[member] > 0) waiting.push(member);
      this.#awaited[member] = 0;
    }
    const tangle = [...shapes.sortByNearness(waiting)].map((index) => waiting[index]);

    const heap = findHeap(shapes, this.#graph, leaders, tangle);
    const stripsOfHeap: HeapStrip[] = [];
    let nextRank = firstRank;
    untangle(
      shapes,
      this.#arcMaker,
      tangle,
      heap,
      (slot, from, to) => {
        this.#rankStrip(slot, from, to, nextRank++);
        if (heap.has(slot)) stripsOfHeap.push({ slot, to });
      },
      (back, front, span) => this.#overrulings.add(leader, back, front, span),
    );
    if (heap.size > 0) this.#overrulings.addHeap(leader, stripsOfHeap);
  }

  #rankStrip(slot: number, from: number, to: number, rank: number): void {
    const isFirst = from === -Infinity;
    const isLast = to === Infinity;
    if (isFirst && isLast) {
      this.ranks[slot] = rank;
    } else if (isFirst) {
      this.ranks[slot] = CUT;
      this.strips.set(slot, [{ to, rank }]);
    } else {
      this.strips.get(slot)?.push({ to, rank });
    }
  }
}
