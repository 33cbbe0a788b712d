import { Graph } from "../links/graph.ts";
import type { Store } from "../store/store.ts";
import { Groups } from "./groups.ts";
import { Overrulings } from "./overrulings.ts";
import { Ranking } from "./ranking.ts";

/** When more than this share of the slots has changed, starting afresh is quicker than mending. */
const REBUILD_SHARE = 0.5;

/** The drawing order of a scene: groups by the nearness of their leaders, and members by rank. */
export class Ordering {
  readonly store: Store;
  readonly graph: Graph;
  readonly groups: Groups;
  readonly overrulings: Overrulings;
  readonly ranking: Ranking;
  /** Counts the updates that had work to do. While it stays the same, so does the order. */
  revision = 0;

  constructor(store: Store) {
    this.store = store;
    this.graph = new Graph(store);
    this.groups = new Groups(store.shapes, this.graph);
    this.overrulings = new Overrulings(store);
    this.ranking = new Ranking(store.shapes, this.graph, this.groups, this.overrulings);
  }

  /** Catches up with the store, and so completes its log of what to repaint. */
  update(): void {
    const { store, graph, groups, ranking } = this;
    if (!store.hasPending) return;
    this.revision++;
    const changed = store.takePending();
    const slotCount = store.shapes.objects.length;
    graph.makeRoom(slotCount);
    groups.makeRoom(slotCount);
    ranking.makeRoom(slotCount);

    const loose =
      changed.length > slotCount * REBUILD_SHARE ? this.#relinkAll(changed) : this.#relink(changed);
    for (let index = 0; index < loose.length; index++) ranking.reset(loose[index]);
    groups.regroup(loose);
    this.#rankChangedGroups();
  }

  /** Mends the links of some slots, and returns the slots that need a leader. */
  #relink(changed: readonly number[]): readonly number[] {
    const loose = this.groups.breakUp(changed);
    // Whether a box intersects anything decides how sure all its other links are.
    const disturbed: number[] = [];
    for (const slot of changed) this.graph.relink(slot, disturbed);
    for (const slot of disturbed) this.groups.disturb(slot);
    return loose;
  }

  /** Finds all links afresh, and returns the slots that need a leader, which is all of them. */
  #relinkAll(changed: readonly number[]): readonly number[] {
    const { objects } = this.store.shapes;
    this.graph.rebuild();
    return this.groups.breakUp(changed.length === objects.length ? changed : [...objects.keys()]);
  }

  #rankChangedGroups(): void {
    const { groups, overrulings, ranking } = this;
    const unranked = groups.unranked.take();
    overrulings.question(unranked);
    for (const slot of unranked) {
      const stillLeads = groups.leaders[slot] === slot;
      if (stillLeads) ranking.rank(slot);
    }
    overrulings.logEnded();
  }
}
