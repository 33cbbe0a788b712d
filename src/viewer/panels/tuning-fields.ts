// The options that the tuning panel offers.
import type { MovementOptions } from "abut/platformer";

/** A slider's step and the least that its top end may be, or else a list of choices. */
export type Field = { step: number; least?: number; most: number } | string[];

const speed = (most: number): Field => ({ step: 1 / 256, most });
const count = (most: number, least = 0): Field => ({ step: 1, least, most });

export const FOLDERS: Record<string, Partial<Record<keyof MovementOptions, Field>>> = {
  Running: {
    topSpeed: speed(8),
    acceleration: speed(1),
    braking: speed(1),
    friction: speed(1),
    airAcceleration: speed(1),
    airFriction: speed(1),
  },
  Jumping: {
    gravity: speed(1),
    jumpSpeed: speed(10),
    releaseSpeed: speed(10),
    jumpBoost: speed(4),
    maxFall: speed(16),
    coyoteTicks: count(20),
    bufferTicks: count(20),
    cornerNudge: count(12),
  },
  "Hull and ground": {
    mode: ["upright", "360"],
    width: count(32, 1),
    height: count(32, 1),
    crouchHeight: count(32),
    stepUp: count(16),
    snapDown: count(16),
    landing: ["any", "both"],
    dropThrough: ["down", "downJump", "never"],
    climbSpeed: speed(4),
  },
};
