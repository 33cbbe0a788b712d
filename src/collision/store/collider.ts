import { checkObject, finite } from "../../core/checks.ts";
import type { Point, Rectangle } from "../../core/geometry.ts";
import { Inspectable } from "../../core/inspectable.ts";
import type { Contact } from "../geometry/contact.ts";
import { checkAngle } from "../geometry/placement.ts";
import { ANGLE, OFFSET_X, OFFSET_Y, POSE_STRIDE, resolveAngle } from "../geometry/pose.ts";
import type { Shape } from "../geometry/shape.ts";
import {
  ACTIVE,
  CATEGORY,
  CENTER_X,
  CENTER_Y,
  COLLIDES_WITH,
  HALF_HEIGHT,
  HALF_WIDTH,
  RECORD_STRIDE,
  STATIC,
  TRIGGER,
  WORD_STRIDE,
  X,
  Y,
} from "../search/records.ts";
import { type ColliderOptions, checkOptions, writeOptions } from "./collider-options.ts";
import { createListenerSet, type ListenerSet, subscribe } from "./listener-set.ts";
import type { Store } from "./store.ts";

/**
 * The listeners that `on` takes, by event. The contact's normal points from `a` to `b`; the object
 * is reused, so copy what you keep.
 */
export interface CollisionEvents<Data> {
  /** The pair has begun to overlap. */
  enter: (a: Collider<Data>, b: Collider<Data>, contact: Readonly<Contact>) => void;
  /** The pair overlapped at the last step too. */
  stay: (a: Collider<Data>, b: Collider<Data>, contact: Readonly<Contact>) => void;
  /** The pair has parted, or one of them was removed or filtered out. Once for every `enter`. */
  exit: (a: Collider<Data>, b: Collider<Data>) => void;
}

export type ColliderStore<Data> = Store<Collider<Data>>;

/**
 * A shape in a `CollisionWorld`, which `add` returns. Once removed it stays readable, and never
 * stands for another.
 */
export class Collider<Data = unknown> extends Inspectable {
  /** Counts up from 1 in the order of adding. */
  readonly id: number;
  /** The caller's own. */
  data: Data;
  /** @internal */
  store: ColliderStore<Data>;
  /** @internal */
  slot = 0;
  /** @internal */
  listeners: ListenerSet<Collider<Data>> | undefined;

  /** @internal */
  constructor(store: ColliderStore<Data>, id: number, data: Data) {
    super();
    this.id = id;
    this.data = data;
    this.store = store;
  }

  /** False once it has been removed. */
  get active(): boolean {
    return (this.store.flags[this.slot] & ACTIVE) !== 0;
  }

  /** In pixels. */
  get x(): number {
    return this.store.records[this.slot * RECORD_STRIDE + X];
  }

  /** In pixels; y points down. */
  get y(): number {
    return this.store.records[this.slot * RECORD_STRIDE + Y];
  }

  /** Radians clockwise, about the position. */
  get angle(): number {
    return this.store.poses[this.slot * POSE_STRIDE + ANGLE] ?? 0;
  }

  /** A copy of the shape's offset from the position, before it is turned. */
  get offset(): Readonly<Point> {
    const { store, slot } = this;
    return {
      x: store.poses[slot * POSE_STRIDE + OFFSET_X] ?? 0,
      y: store.poses[slot * POSE_STRIDE + OFFSET_Y] ?? 0,
    };
  }

  /** Its shape, which `set` can swap. */
  get shape(): Shape {
    return this.store.shapes[this.slot];
  }

  /** Whether it is static. */
  get static(): boolean {
    return (this.store.flags[this.slot] & STATIC) !== 0;
  }

  /** Whether it is a trigger. */
  get trigger(): boolean {
    return (this.store.flags[this.slot] & TRIGGER) !== 0;
  }

  /** What it is, as an unsigned set of 32 bits. */
  get category(): number {
    return this.store.words[this.slot * WORD_STRIDE + CATEGORY] >>> 0;
  }

  /** The categories that it meets, as an unsigned set of 32 bits. */
  get collidesWith(): number {
    return this.store.words[this.slot * WORD_STRIDE + COLLIDES_WITH] >>> 0;
  }

  /** A copy of the tightest upright box around its shape, as placed and turned. */
  get bounds(): Rectangle {
    const { records } = this.store;
    const at = this.slot * RECORD_STRIDE;
    return {
      x: records[at + X] + (records[at + CENTER_X] - records[at + HALF_WIDTH]),
      y: records[at + Y] + (records[at + CENTER_Y] - records[at + HALF_HEIGHT]),
      width: 2 * records[at + HALF_WIDTH],
      height: 2 * records[at + HALF_HEIGHT],
    };
  }

  /** Teleports it, through whatever lies between. `CollisionWorld.move` sweeps. */
  setPosition(x: number, y: number): void {
    // The hottest call of all, so the checks are called only if they may have something to say.
    if (!(Number.isFinite(x) && Number.isFinite(y))) {
      finite("x", x);
      finite("y", y);
    }
    const { store, slot } = this;
    // Adding 0 turns -0 into 0, as a snapshot does.
    store.records[slot * RECORD_STRIDE + X] = x + 0;
    store.records[slot * RECORD_STRIDE + Y] = y + 0;
    store.markStale(slot);
  }

  /** Turns it about its position to an angle, in radians clockwise. */
  setAngle(angle: number): void {
    const { store, slot } = this;
    checkAngle(store.shapes[slot], angle);
    store.ensurePoses()[slot * POSE_STRIDE + ANGLE] = angle + 0;
    resolveAngle(store.poses, slot * POSE_STRIDE);
    store.updateBounds(slot);
    store.markStale(slot);
  }

  /** Changes the options that are given. If one is refused, none is changed. */
  set(options: Partial<ColliderOptions<Data>>): void {
    checkObject("options", options);
    const merged = {
      shape: options.shape ?? this.shape,
      x: options.x ?? this.x,
      y: options.y ?? this.y,
      angle: options.angle ?? this.angle,
      offset: options.offset ?? this.offset,
      static: options.static ?? this.static,
      trigger: options.trigger ?? this.trigger,
      category: options.category ?? this.category,
      collidesWith: options.collidesWith ?? this.collidesWith,
    };
    checkOptions(merged);
    const { store, slot } = this;
    const group = store.groupOf(slot);
    writeOptions(store, slot, merged);
    if ("data" in options) this.data = options.data as Data;
    if (this.active && group !== store.groupOf(slot)) {
      group.noteLeaver();
      store.activate(slot);
    }
    store.markStale(slot);
  }

  /**
   * Listens to the events of this collider alone, which comes first in each pair. Returns a
   * function that unsubscribes.
   */
  on<Name extends keyof CollisionEvents<Data>>(
    event: Name,
    listener: CollisionEvents<Data>[Name],
  ): () => void {
    this.listeners ??= createListenerSet();
    const unsubscribe = subscribe(this.listeners, event, listener);
    this.store.noteListeners(this.listeners);
    return unsubscribe;
  }

  /** @internal */
  protected override describe(): object {
    const { id, active, x, y, angle, offset, trigger, category, collidesWith, data } = this;
    const { parts: _, ...shape }: Shape & { parts?: unknown } = this.shape;
    const kind = { static: this.static, trigger, category, collidesWith };
    return { id, active, shape, x, y, angle, offset, ...kind, data };
  }
}

/** Whether two colliders each have a category that the other meets. */
export function categoriesMatch<Data>(a: Collider<Data>, b: Collider<Data>): boolean {
  return (a.category & b.collidesWith) !== 0 && (b.category & a.collidesWith) !== 0;
}
