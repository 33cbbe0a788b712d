import { finite, whole } from "../../core/checks.ts";
import type { Point, Rectangle } from "../../core/geometry.ts";
import { resolvePose } from "../geometry/body.ts";
import { checkAngle, checkPlacement, type Placement, writePose } from "../geometry/placement.ts";
import type { Shape } from "../geometry/shape.ts";
import {
  ACTIVE,
  ANGLE,
  CATEGORY,
  CENTER_X,
  CENTER_Y,
  COLLIDES_WITH,
  HALF_HEIGHT,
  HALF_WIDTH,
  OFFSET_X,
  OFFSET_Y,
  POSE,
  RECORD,
  STATIC,
  TRIGGER,
  WORDS,
  X,
  Y,
} from "../search/layout.ts";
import {
  type CollisionEvents,
  createListenerSet,
  type ListenerSet,
  subscribe,
} from "./listener-set.ts";
import type { Store } from "./store.ts";

/** What `CollisionWorld.add` takes, and `Collider.set` changes. */
export interface ColliderOptions<Data> extends Placement {
  /** For what seldom moves. It costs a step nothing, and two statics never pair. Default false. */
  readonly static?: boolean;
  /** A trigger gets events, but never blocks and is never blocked. Default false. */
  readonly trigger?: boolean;
  /** The set of 32 bits that says what it is. Default 1. */
  readonly category?: number;
  /** The categories that it meets. A pair needs each in the other's set. Default all. */
  readonly collidesWith?: number;
  /** The caller's own. Default `undefined`. */
  readonly data?: Data;
}

const OPTIONS = [
  "shape",
  "x",
  "y",
  "angle",
  "offset",
  "static",
  "trigger",
  "category",
  "collidesWith",
] as const;

/**
 * A shape in a `CollisionWorld`, which `add` returns. Once removed it stays readable, and never
 * stands for another.
 */
export class Collider<Data = unknown> {
  /** Counts up from 1 in the order of adding. */
  readonly id: number;
  /** The caller's own. */
  data: Data;
  /** @internal */
  store: Store<Data>;
  /** @internal */
  slot = 0;
  /** @internal */
  listeners: ListenerSet<Data> | undefined;

  /** @internal */
  constructor(store: Store<Data>, id: number, data: Data) {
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
    return this.store.records[this.slot * RECORD + X];
  }

  /** In pixels; y points down. */
  get y(): number {
    return this.store.records[this.slot * RECORD + Y];
  }

  /** Radians clockwise, about the position. */
  get angle(): number {
    return this.store.poses[this.slot * POSE + ANGLE] ?? 0;
  }

  /** A copy of the shape's offset from the position, before it is turned. */
  get offset(): Readonly<Point> {
    const { store, slot } = this;
    return {
      x: store.poses[slot * POSE + OFFSET_X] ?? 0,
      y: store.poses[slot * POSE + OFFSET_Y] ?? 0,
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
    return this.store.words[this.slot * WORDS + CATEGORY] >>> 0;
  }

  /** The categories that it meets, as an unsigned set of 32 bits. */
  get collidesWith(): number {
    return this.store.words[this.slot * WORDS + COLLIDES_WITH] >>> 0;
  }

  /** A copy of the tightest upright box around its shape, as placed and turned. */
  get bounds(): Rectangle {
    const { records } = this.store;
    const at = this.slot * RECORD;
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
    store.records[slot * RECORD + X] = x;
    store.records[slot * RECORD + Y] = y;
    store.touch(slot);
  }

  /** Turns it about its position to an angle, in radians clockwise. */
  setAngle(angle: number): void {
    const { store, slot } = this;
    checkAngle(store.shapes[slot], angle);
    store.openPoses()[slot * POSE + ANGLE] = angle;
    resolvePose(store.poses, slot * POSE);
    store.reshape(slot);
    store.touch(slot);
  }

  /** Changes the options that are given. If one is refused, none is changed. */
  set(options: Partial<ColliderOptions<Data>>): void {
    const merged = {} as ColliderOptions<Data> & Record<string, unknown>;
    for (const name of OPTIONS) merged[name as string] = options[name] ?? this[name];
    checkOptions(merged);
    const { store, slot } = this;
    const group = store.groupOf(slot);
    writeOptions(store, slot, merged);
    if ("data" in options) this.data = options.data as Data;
    if (this.active && group !== store.groupOf(slot)) {
      group.leave();
      store.activate(slot);
    }
    store.touch(slot);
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
    this.store.isHeard = true;
    return subscribe(this.listeners, event, listener);
  }
}

export function checkOptions(options: ColliderOptions<unknown>): void {
  checkPlacement(options);
  // `~bits` and `1 << 31` are negative, and as good as their unsigned twins.
  whole("category", options.category ?? 1, -0x80000000, 0xffffffff);
  whole("collidesWith", options.collidesWith ?? 1, -0x80000000, 0xffffffff);
}

/** Writes checked options into a slot, with the defaults for those that are missing. */
export function writeOptions<Data>(
  store: Store<Data>,
  slot: number,
  options: ColliderOptions<unknown>,
): void {
  const { records, words, flags } = store;
  const { angle, offset } = options;
  store.shapes[slot] = options.shape;
  records[slot * RECORD + X] = options.x;
  records[slot * RECORD + Y] = options.y;
  words[slot * WORDS + CATEGORY] = options.category ?? 1;
  words[slot * WORDS + COLLIDES_WITH] = options.collidesWith ?? -1;
  flags[slot] &= ~(STATIC | TRIGGER);
  flags[slot] |= (options.static ? STATIC : 0) | (options.trigger ? TRIGGER : 0);
  if (angle || offset?.x || offset?.y || store.poses.length > 0) {
    writePose(store.openPoses(), slot * POSE, options);
  }
  store.reshape(slot);
}
