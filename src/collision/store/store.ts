import { withRoom } from "../../core/arrays.ts";
import type { Body } from "../geometry/body.ts";
import { applyPose, COS, POSE_STRIDE } from "../geometry/pose.ts";
import { bodyA } from "../geometry/scratch.ts";
import type { Shape } from "../geometry/shape.ts";
import { type IntList, withIntRoom } from "../search/int-list.ts";
import {
  ACTIVE,
  CENTER_X,
  CENTER_Y,
  type Columns,
  HALF_HEIGHT,
  HALF_WIDTH,
  RADIUS,
  RECORD_STRIDE,
  STALE,
  STATIC,
  TRIGGER,
  UPRIGHT,
  WORD_STRIDE,
  writeBounds,
  X,
  Y,
} from "../search/records.ts";
import { bisect } from "../search/sorting.ts";
import { Group } from "./group.ts";
import { HullArena, IS_UPRIGHT } from "./hull-arena.ts";
import { hasStayListener, type ListenerSet } from "./listener-set.ts";

/** What a store needs of the object that stands for a slot. */
export interface Slotted<Handle extends Slotted<Handle>> {
  readonly id: number;
  /** @internal As on a collider, which in the published types must still fit this. */
  store: Store<Handle>;
  /** @internal */
  slot: number;
}

/**
 * A world's colliders. Slots are in the order of ids, so whatever is sorted by slot is in an order
 * that a snapshot keeps. A removed collider holds its slot until `compact` closes the gaps.
 */
export class Store<Handle extends Slotted<Handle>> implements Columns {
  records: Float64Array = new Float64Array(0);
  words: Int32Array = new Int32Array(0);
  flags: Int32Array = new Int32Array(0);
  /** Empty until a collider has an angle or an offset. */
  poses: Float64Array = new Float64Array(0);
  readonly shapes: Shape[] = [];
  readonly hulls: HullArena = new HullArena(this.shapes);
  handles: Handle[] = [];
  readonly movers: Group = new Group(this, "movers");
  readonly statics: Group = new Group(this, "statics");
  /** Colliders removed since the last `compact`. */
  removals = 0;
  /** False only if no handle has listeners of its own, which spares a step looking into them. */
  mayHaveOwnListeners = false;
  /** The same for stays alone, of which a step has far more. */
  mayHaveOwnStayListeners = false;

  get hasPoses(): boolean {
    return this.poses.length > 0;
  }

  /** Gives a handle the next slot, which is inactive and yet to be filled. */
  append(handle: Handle): number {
    const slot = this.handles.length;
    this.handles.push(handle);
    if (slot === this.flags.length) this.#grow();
    this.flags[slot] = STALE;
    handle.store = this;
    handle.slot = slot;
    return slot;
  }

  /** Moves to a copy of its records. An `add` or any world's `step` may, and so may any filter. */
  keepRecordsIn(words: Int32Array): void {
    this.words = words;
    this.records = new Float64Array(words.buffer, words.byteOffset, words.length / 2);
  }

  /** Makes sure that every slot has a pose, and returns them. */
  ensurePoses(): Float64Array {
    const length = this.flags.length * POSE_STRIDE;
    if (this.poses.length < length) {
      const poses = new Float64Array(length);
      poses.set(this.poses);
      for (let at = this.poses.length; at < length; at += POSE_STRIDE) poses[at + COS] = 1;
      this.poses = poses;
    }
    return this.poses;
  }

  /** The collider with an id, active or not, if it has a slot. */
  find(id: number): Handle | undefined {
    const { handles } = this;
    const slot = bisect(handles.length, (index) => handles[index].id - id);
    return slot < 0 ? undefined : handles[slot];
  }

  groupOf(slot: number): Group {
    return this.flags[slot] & STATIC ? this.statics : this.movers;
  }

  /** Notes that a slot's bounds may have changed. */
  markStale(slot: number): void {
    if ((this.flags[slot] & STALE) === 0) this.groupOf(slot).markStale(slot);
  }

  /** Notes what one of the handles listens to. */
  noteListeners(listeners: ListenerSet<Handle>): void {
    this.mayHaveOwnListeners = true;
    this.mayHaveOwnStayListeners ||= hasStayListener(listeners);
  }

  /** Gives a slot a shape. `updateBounds` must follow. */
  setShape(slot: number, shape: Shape): void {
    this.shapes[slot] = shape;
    this.hulls.places[slot] = IS_UPRIGHT;
  }

  activate(slot: number): void {
    this.flags[slot] |= ACTIVE;
    this.groupOf(slot).join(slot);
  }

  remove(slot: number): void {
    // It stays stale for good, so that no change to it reaches a grid.
    this.flags[slot] = (this.flags[slot] & ~ACTIVE) | STALE;
    this.groupOf(slot).noteLeaver();
    this.removals++;
  }

  /** Works out a slot's bounds and hull from its shape and pose. Overwrites `bodyA`. */
  updateBounds(slot: number): void {
    const { records, flags } = this;
    const at = slot * RECORD_STRIDE;
    const body = bodyA;
    body.x = 0;
    body.y = 0;
    this.#loadShape(slot, body);
    writeBounds(body, records, at);
    records[at + CENTER_X] += body.x;
    records[at + CENTER_Y] += body.y;
    records[at + RADIUS] = body.radius;
    const isUpright = body.parts === body.box && body.sin === 0;
    flags[slot] = isUpright ? flags[slot] | UPRIGHT : flags[slot] & ~UPRIGHT;
    const { hulls } = this;
    if (isUpright) hulls.places[slot] = IS_UPRIGHT;
    else if (hulls.places[slot] === IS_UPRIGHT) hulls.add(slot, body.parts);
  }

  /** Fills `body` from a slot, and returns it. */
  load(slot: number, body: Body): Body {
    body.x = this.records[slot * RECORD_STRIDE + X];
    body.y = this.records[slot * RECORD_STRIDE + Y];
    return this.loadInPlace(slot, body);
  }

  /** As `load`, as if the collider's position were the `x` and `y` that the body has now. */
  loadInPlace(slot: number, body: Body): Body {
    const { records } = this;
    const at = slot * RECORD_STRIDE;
    if ((this.flags[slot] & UPRIGHT) === 0) return this.#loadShape(slot, body);
    // The record has it all, which saves fetching the shape.
    body.x += records[at + CENTER_X];
    body.y += records[at + CENTER_Y];
    body.cos = 1;
    body.sin = 0;
    body.radius = records[at + RADIUS];
    body.halfWidth = records[at + HALF_WIDTH];
    body.halfHeight = records[at + HALF_HEIGHT];
    body.becomeBox();
    return body;
  }

  /**
   * Closes the gaps, and renumbers the slots in `pairs`. Removed colliders that are in no pair move
   * to a store of their own, which lives for as long as the game holds one of them.
   */
  compact(pairs: IntList): void {
    const { handles } = this;
    const paired = new Set(pairs.view());
    const retired = new Store<Handle>();
    this.handles = [];
    this.movers.clear();
    this.statics.clear();
    // Slots only move down, so none is overwritten before it has been read.
    handles.forEach((handle, slot) => {
      const stays = (this.flags[slot] & ACTIVE) !== 0 || paired.has(slot);
      (stays ? this : retired).#adopt(handle);
    });
    for (let at = 0; at < pairs.length; at++) pairs.items[at] = handles[pairs.items[at]].slot;
    this.shapes.length = this.handles.length;
    this.hulls.pack();
    this.removals = 0;
    // One retired handle must not keep the others alive.
    retired.handles.length = 0;
  }

  /** Gives a handle the next slot, and copies there all that its last slot held. */
  #adopt(handle: Handle): void {
    const { store: source, slot: from } = handle;
    const flags = source.flags[from];
    const slot = this.append(handle);
    for (let word = 0; word < WORD_STRIDE; word++) {
      this.words[slot * WORD_STRIDE + word] = source.words[from * WORD_STRIDE + word];
    }
    if (source.hasPoses) {
      const poses = this.ensurePoses();
      for (let field = 0; field < POSE_STRIDE; field++) {
        poses[slot * POSE_STRIDE + field] = source.poses[from * POSE_STRIDE + field];
      }
    }
    this.shapes[slot] = source.shapes[from];
    // A retired store never steps, and needs no hulls.
    if (source === this) this.hulls.places[slot] = this.hulls.places[from];
    this.flags[slot] |= flags & (STATIC | TRIGGER | UPRIGHT);
    if (flags & ACTIVE) this.activate(slot);
  }

  #grow(): void {
    this.flags = withIntRoom(this.flags, this.flags.length + 1);
    this.hulls.places = withRoom(this.hulls.places, this.flags.length, IS_UPRIGHT, 1);
    // Copied as words, because categories may spell a NaN, whose bits a double need not keep.
    const words = new Int32Array(this.flags.length * WORD_STRIDE);
    words.set(this.words);
    this.keepRecordsIn(words);
    if (this.hasPoses) this.ensurePoses();
  }

  /** Gives a body that is at a slot's position the slot's pose and shape. */
  #loadShape(slot: number, body: Body): Body {
    body.cos = 1;
    body.sin = 0;
    if (this.hasPoses) applyPose(body, this.poses, slot * POSE_STRIDE);
    body.setShape(this.shapes[slot]);
    return body;
  }
}
