// The options that the tuning panel offers.
import type { MovementOptions } from "abut/platformer";

/** `most` is the least that the slider's top end may be. */
export type Slider = { step: number; least?: number; most: number };
/** A checkbox. Where the option is an object, `parts` are the sliders shown while it is on. */
export type Switch = { parts: Record<string, Slider> };
/** The third kind is a list of choices. */
export type Field = Slider | Switch | string[];

const speed = (most: number): Slider => ({ step: 1 / 256, most });
const count = (most: number, least = 0): Slider => ({ step: 1, least, most });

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
  Abilities: {
    airJumps: count(3),
    wallSlideSpeed: speed(4),
    wallJump: {
      parts: { velocityX: speed(8), velocityY: { ...speed(0), least: -12 }, lockTicks: count(30) },
    },
    ledgeGrab: { parts: {} },
    dash: {
      parts: {
        speed: speed(16),
        ticks: count(30, 1),
        airDashes: count(3),
        cooldownTicks: count(60),
      },
    },
    sideNudge: count(12),
    bounce: { step: 1 / 256, most: 1 },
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
