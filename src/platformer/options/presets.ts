import type { AbilityOptions } from "./ability-options.ts";
import type { MovementOptions, ResolvedMovementOptions } from "./character-options.ts";
import { characterSettings } from "./character-settings.ts";
import { MOST_TICKS } from "./settings.ts";

/** A complete set of movement options, to spread into `addCharacter`. The size and the abilities are optional. */
export type Preset = Omit<
  ResolvedMovementOptions,
  "width" | "height" | "solid" | "pushable" | "trigger" | keyof AbilityOptions
> &
  Partial<Pick<ResolvedMovementOptions, keyof AbilityOptions>> &
  Pick<MovementOptions, "width" | "height">;

function preset(changes: MovementOptions): Preset {
  const { width, height, solid, pushable, trigger, ...rest } = characterSettings(changes).options;
  return Object.freeze(changes.width ? { ...rest, width, height } : rest);
}

// SuperTux's figures are in pixels and seconds.
const SECOND = 60;
const SECOND_SQUARED = 3600;

/** Ready-made ways to move. Spread one, and override what you like. */
export const presets: {
  /** Upright, 3.5 px a tick, and a landing needs both feet. It has no size of its own. */
  readonly batteryCheck: Preset;
  /** 360 mode with the speeds of the Mega Drive games; 19 x 39. */
  readonly sonic: Preset;
  /** Small Tux, 31 x 31, for 32 px tiles. For big Tux, set `height` to 62. */
  readonly superTux: Preset;
  /** A quick, high-jumping rabbit, 20 x 30, for 32 px tiles. */
  readonly jazz: Preset;
  /** Tight steering with a double jump, walls, ledges and a dash, for 16 px tiles. It has no size. */
  readonly modern: Preset;
} = /* @__PURE__ */ makePresets();

// A function, so that a bundler can drop the presets from a game that uses none.
function makePresets(): typeof presets {
  return Object.freeze({
    batteryCheck: preset({ landing: "both" }),
    sonic: preset({ mode: "360", width: 19, dropThrough: "never" }),
    superTux: preset({
      width: 31,
      height: 31,
      crouchHeight: 31,
      gravity: 1000 / SECOND_SQUARED,
      maxFall: 16,
      startSpeed: 100 / SECOND,
      topSpeed: 320 / SECOND,
      acceleration: 300 / SECOND_SQUARED,
      braking: 750 / SECOND_SQUARED,
      friction: 450 / SECOND_SQUARED,
      airAcceleration: 600 / SECOND_SQUARED,
      airFriction: 450 / SECOND_SQUARED,
      jumpSpeed: 520 / SECOND,
      jumpBoost: 60 / SECOND,
      releaseSpeed: 4,
      bufferTicks: 15,
      climbSpeed: 128 / SECOND,
      dropThrough: "downJump",
      floatTicks: MOST_TICKS,
      damageTicks: 0,
      wet: { topSpeed: 300 / SECOND, jumpSpeed: 4.5, maxFall: 2 },
    }),
    jazz: preset({
      width: 20,
      height: 30,
      crouchHeight: 20,
      gravity: 0.375,
      maxFall: 12,
      topSpeed: 6,
      acceleration: 0.375,
      braking: 0.75,
      friction: 0.5,
      airAcceleration: 0.375,
      airFriction: 0.25,
      jumpSpeed: 10,
      releaseSpeed: 4,
      climbSpeed: 2.5,
      stepUp: 8,
      snapDown: 8,
      maxSlope: 1.15,
      cornerNudge: 6,
      dropThrough: "downJump",
      floatTicks: MOST_TICKS,
      damageTicks: 0,
      wet: { topSpeed: 3, jumpSpeed: 5, maxFall: 2 },
    }),
    modern: preset({
      gravity: 0.375,
      maxFall: 6,
      topSpeed: 2.75,
      acceleration: 0.5,
      braking: 1,
      friction: 0.625,
      airAcceleration: 0.375,
      airFriction: 0.25,
      jumpSpeed: 6.25,
      releaseSpeed: 2.5,
      climbSpeed: 2,
      // Down also aims a dash, and lets go of a ledge.
      dropThrough: "downJump",
      floatTicks: MOST_TICKS,
      damageTicks: 0,
      airJumps: 1,
      wallSlideSpeed: 1.25,
      wallJump: { velocityX: 2.75, velocityY: -6, lockTicks: 7 },
      ledgeGrab: true,
      dash: { speed: 8, ticks: 8, airDashes: 1, cooldownTicks: 12 },
      sideNudge: 4,
    }),
  });
}
