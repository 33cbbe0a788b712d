import { checkFlag, checkObject, whole } from "../../core/checks.ts";
import { checkPlacement, type Placement, writePose } from "../geometry/placement.ts";
import { POSE_STRIDE } from "../geometry/pose.ts";
import {
  CATEGORY,
  COLLIDES_WITH,
  RECORD_STRIDE,
  STATIC,
  TRIGGER,
  WORD_STRIDE,
  X,
  Y,
} from "../search/records.ts";
import type { Slotted, Store } from "./store.ts";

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

const DEFAULT_CATEGORY = 1;
const ALL_CATEGORIES = -1;
// `~bits` and `1 << 31` are negative, and as good as their unsigned twins.
const LEAST_BITS = -0x80000000;
const MOST_BITS = 0xffffffff;

export function checkOptions(options: ColliderOptions<unknown>): void {
  checkObject("options", options);
  checkPlacement(options);
  checkFlag("static", options.static);
  checkFlag("trigger", options.trigger);
  checkBits("category", options.category ?? DEFAULT_CATEGORY);
  checkBits("collidesWith", options.collidesWith ?? ALL_CATEGORIES);
}

export function checkBits(name: string, bits: number | undefined): void {
  if (bits !== undefined) whole(name, bits, LEAST_BITS, MOST_BITS);
}

/** Writes checked options into a slot, with the defaults for those that are missing. */
export function writeOptions<Handle extends Slotted<Handle>>(
  store: Store<Handle>,
  slot: number,
  options: ColliderOptions<unknown>,
): void {
  const { records, words, flags } = store;
  const { angle, offset } = options;
  store.setShape(slot, options.shape);
  // Adding 0 turns -0 into 0, as a snapshot does.
  records[slot * RECORD_STRIDE + X] = options.x + 0;
  records[slot * RECORD_STRIDE + Y] = options.y + 0;
  words[slot * WORD_STRIDE + CATEGORY] = options.category ?? DEFAULT_CATEGORY;
  words[slot * WORD_STRIDE + COLLIDES_WITH] = options.collidesWith ?? ALL_CATEGORIES;
  flags[slot] &= ~(STATIC | TRIGGER);
  if (options.static) flags[slot] |= STATIC;
  if (options.trigger) flags[slot] |= TRIGGER;
  const needsPose = Boolean(angle || offset?.x || offset?.y);
  if (needsPose || store.hasPoses) writePose(store.ensurePoses(), slot * POSE_STRIDE, options);
  store.updateBounds(slot);
}
