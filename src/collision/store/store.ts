import { applyPose, type Body, first } from "../geometry/body.ts";
import type { Shape } from "../geometry/shape.ts";
import { bisect, type IntList, withRoom } from "../search/int-list.ts";
import {
  ACTIVE,
  AMONG_MOVERS,
  AMONG_STATICS,
  CENTER_X,
  CENTER_Y,
  COS,
  HALF_HEIGHT,
  HALF_WIDTH,
  POSE,
  RADIUS,
  REACH_X,
  REACH_Y,
  RECORD,
  STALE,
  STATIC,
  TRIGGER,
  UPRIGHT,
  WORDS,
  X,
  Y,
} from "../search/layout.ts";
import type { Collider } from "./collider.ts";
import { Group } from "./group.ts";

/** Colliders' data in typed arrays, a slot each. */
export interface Columns {
  readonly records: Float64Array;
  /** The same memory as `records`. */
  readonly words: Int32Array;
  readonly flags: Int32Array;
}

/**
 * A world's colliders. Slots are in the order of ids, so whatever is sorted by slot is in an order
 * that a snapshot keeps. A removed collider holds its slot until `compact` closes the gaps.
 */
export class Store<Data> implements Columns {
  records: Float64Array = new Float64Array(0);
  words: Int32Array = new Int32Array(0);
  flags: Int32Array = this.words;
  /** Empty until a collider has an angle or an offset. */
  poses: Float64Array = this.records;
  readonly shapes: Shape[] = [];
  handles: Collider<Data>[] = [];
  readonly movers: Group = new Group(this, ACTIVE, AMONG_MOVERS);
  readonly statics: Group = new Group(this, ACTIVE | STATIC, AMONG_STATICS);
  /** Colliders removed since the last `compact`. */
  removals = 0;
  /** Whether any collider has had a listener of its own. */
  isHeard = false;

  /** Gives a handle the next slot, which is inactive and yet to be filled. */
  append(collider: Collider<Data>): number {
    const slot = this.handles.push(collider) - 1;
    if (slot === this.flags.length) {
      this.flags = withRoom(this.flags, slot + 1);
      // Copied as words, because a filter's bits may spell a NaN, which a double need not keep.
      const words = new Int32Array(this.flags.length * WORDS);
      words.set(this.words);
      this.words = words;
      this.records = new Float64Array(words.buffer);
      if (this.poses.length > 0) this.openPoses();
    }
    this.flags[slot] = STALE;
    collider.store = this;
    collider.slot = slot;
    return slot;
  }

  /** Makes sure that every slot has a pose. */
  openPoses(): Float64Array {
    const { poses, flags } = this;
    if (poses.length < flags.length * POSE) {
      this.poses = new Float64Array(flags.length * POSE).map((_, at) => +(at % POSE === COS));
      this.poses.set(poses);
    }
    return this.poses;
  }

  /** The collider with an id, active or not, if it has a slot. */
  find(id: number): Collider<Data> | undefined {
    const { handles } = this;
    return handles[bisect(handles.length, (slot) => handles[slot].id - id)];
  }

  groupOf(slot: number): Group {
    return this.flags[slot] & STATIC ? this.statics : this.movers;
  }

  /** Notes that a slot's bounds or filter have changed. */
  touch(slot: number): void {
    if (!(this.flags[slot] & STALE)) this.groupOf(slot).touch(slot);
  }

  activate(slot: number): void {
    this.flags[slot] |= ACTIVE;
    this.groupOf(slot).join(slot);
  }

  remove(slot: number): void {
    // It stays stale for good, so that no change to it reaches a grid.
    this.flags[slot] = (this.flags[slot] & ~ACTIVE) | STALE;
    this.groupOf(slot).leave();
    this.removals++;
  }

  /** Works out a slot's bounds from its shape and pose. */
  reshape(slot: number): void {
    const { records, flags } = this;
    const at = slot * RECORD;
    first.x = first.y = 0;
    this.#shape(slot, first).measure(records, at);
    records[at + CENTER_X] += first.x;
    records[at + CENTER_Y] += first.y;
    records[at + RADIUS] = first.radius;
    flags[slot] &= ~UPRIGHT;
    if (first.parts === first.box && first.sin === 0) flags[slot] |= UPRIGHT;
  }

  /** Fills `body` from a slot. */
  load(slot: number, body: Body): Body {
    const { records } = this;
    const at = slot * RECORD;
    body.x = records[at + X];
    body.y = records[at + Y];
    if ((this.flags[slot] & UPRIGHT) === 0) return this.#shape(slot, body);
    // The record has it all, which saves fetching the shape.
    body.x += records[at + CENTER_X];
    body.y += records[at + CENTER_Y];
    body.cos = 1;
    body.sin = 0;
    body.radius = records[at + RADIUS];
    body.box.nodes[REACH_X] = records[at + HALF_WIDTH];
    body.box.nodes[REACH_Y] = records[at + HALF_HEIGHT];
    body.setBox();
    return body;
  }

  /**
   * Closes the gaps, and renumbers `pairs`. Removed colliders that are in no pair move to a store
   * of their own, which lives for as long as the game holds one of them.
   */
  compact(pairs: IntList): void {
    const { handles, words, flags, poses, shapes } = this;
    const paired = new Set<number>(pairs.items.subarray(0, pairs.length));
    const retired = new Store<Data>();
    this.handles = [];
    this.movers.clear();
    this.statics.clear();
    handles.forEach((collider, from) => {
      const bits = flags[from];
      const store = bits & ACTIVE || paired.has(from) ? this : retired;
      const slot = store.append(collider);
      for (let at = 0; at < WORDS; at++) store.words[slot * WORDS + at] = words[from * WORDS + at];
      for (let at = 0; at < POSE && poses.length > 0; at++) {
        store.openPoses()[slot * POSE + at] = poses[from * POSE + at];
      }
      store.shapes[slot] = shapes[from];
      store.flags[slot] |= bits & (STATIC | TRIGGER | UPRIGHT);
      if (bits & ACTIVE) store.activate(slot);
    });
    for (let at = 0; at < pairs.length; at++) pairs.items[at] = handles[pairs.items[at]].slot;
    shapes.length = this.handles.length;
    retired.handles.length = this.removals = 0;
  }

  #shape(slot: number, body: Body): Body {
    body.cos = 1;
    body.sin = 0;
    if (this.poses.length > 0) applyPose(body, this.poses, slot * POSE);
    body.setShape(this.shapes[slot]);
    return body;
  }
}
