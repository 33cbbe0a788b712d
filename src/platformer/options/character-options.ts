import type { AbilityOptions, DashOptions, WallJumpOptions } from "./ability-options.ts";

/** The values that differ in water. Speeds are pixels a tick, and rates pixels a tick squared. */
export interface MotionOptions {
  /** Added to the fall speed. Default 0.25; in 360 mode 0.21875. */
  readonly gravity?: number;
  /** The fastest fall. Default 8; in 360 mode 16. */
  readonly maxFall?: number;
  /** The speed that steering reaches; it never reduces a greater one. Default 3.5; 360: 6. */
  readonly topSpeed?: number;
  /** Gained while steering on the ground. Default 0.25; in 360 mode 0.046875. */
  readonly acceleration?: number;
  /** Lost while steering against the motion on the ground. Default 0.5. */
  readonly braking?: number;
  /** Lost on the ground without steering. Default 0.25; in 360 mode 0.046875. */
  readonly friction?: number;
  /** Gained while steering in the air. Default 0.1875; in 360 mode 0.09375. */
  readonly airAcceleration?: number;
  /** Lost in the air without steering. Default 0. */
  readonly airFriction?: number;
  /** The speed at which a jump starts. Default 5; in 360 mode 6.5. */
  readonly jumpSpeed?: number;
  /** The rising speed that a jump keeps once the button is released. Default 2; 360: 4. */
  readonly releaseSpeed?: number;
  /** Always lost while rolling. Default 0.0234375. */
  readonly rollFriction?: number;
}

/** How a character moves, in pixels and ticks. Speeds and rates are rounded to 1/256. */
export interface MovementOptions extends MotionOptions, AbilityOptions {
  /** `"360"` follows the ground up walls and round loops. Default `"upright"`. */
  readonly mode?: "upright" | "360";
  /** With `"velocity"` the game assigns speeds, and input only climbs, crouches and drops. Default `"input"`. */
  readonly steering?: "input" | "velocity";
  /** The standing hull's width, from 1 to 4,096. Default 12; in 360 mode 19. */
  readonly width?: number;
  /** The standing hull's height, from 1 to 4,096. Default 24; in 360 mode 39. */
  readonly height?: number;
  /** The values in water. Those left out keep the mode's wet defaults, not the dry values. */
  readonly wet?: MotionOptions;

  /** The speed given at once on steering from rest. Default 0. */
  readonly startSpeed?: number;
  /** Extra jump speed at top speed, and a share of it at less. Default 0. */
  readonly jumpBoost?: number;
  /** The share of x speed lost each tick while rising at 4 or less. Default 0; 360: 1/32. */
  readonly airDrag?: number;
  /** The share of acceleration, braking and friction left on ice, from 0 to 1. Default 0.25. */
  readonly iceGrip?: number;
  /** The speed on ladders. Default 1.5. */
  readonly climbSpeed?: number;
  /** The hull's height while down is held; 0 for no crouching. Default 0. */
  readonly crouchHeight?: number;
  /** The top speed while crouching. Default 1. */
  readonly crouchSpeed?: number;
  /** What drops through a one-way: holding down, jumping while holding it, or nothing. Default `"down"`. */
  readonly dropThrough?: "down" | "downJump" | "never";

  /** The highest step that is walked up. Default 4; in 360 mode 14. */
  readonly stepUp?: number;
  /** The deepest drop that is walked down. Default 4; in 360 mode 14. */
  readonly snapDown?: number;
  /** The steepest walkable slope in radians, or in 360 mode the sharpest bend. Default 0.88 (51°). */
  readonly maxSlope?: number;
  /** How far below a foot its ground may be. Default 0, which means width × tan `maxSlope`. */
  readonly footReach?: number;
  /** With `"centre"`, `ledge` also needs rest, and no ground under the middle. Default `"foot"`; 360: `"centre"`. */
  readonly balance?: "foot" | "centre";
  /** With `"both"`, a fall that meets ground with one foot slips off. Default `"any"`. */
  readonly landing?: "any" | "both";
  /** Ticks after leaving the ground in which a jump still works. Default 6; in 360 mode 0. */
  readonly coyoteTicks?: number;
  /** Ticks for which an early press of jump is remembered. Default 5; in 360 mode 0. */
  readonly bufferTicks?: number;
  /** Ticks for which a jump inherits the speed of a moving support. Default 6; 360: 0, never. */
  readonly momentumTicks?: number;
  /** How far it is shifted round a corner when rising, or into a hatch. Default 4; in 360 mode 0. */
  readonly cornerNudge?: number;
  /** Free pixels that a jump needs above the head. Default 0; in 360 mode 6. */
  readonly headroom?: number;
  /** How far a pushed character gives way sideways before it is crushed. Default 2. */
  readonly squeeze?: number;
  /** `"stop"` on either party halts the pusher; `"remove"` deactivates the crushed. Default `"remove"`. */
  readonly crush?: "remove" | "stop";

  /** Ticks afloat before sinking; holding down dives. Default 180; in 360 mode 0. */
  readonly floatTicks?: number;
  /** Rising speed gained each tick while afloat. Default 0.0625. */
  readonly buoyancy?: number;
  /** Ticks in water between `damage` events; 0 for none. Default 60; in 360 mode 0. */
  readonly damageTicks?: number;
  /** Ticks in water before `drowned`; 0 for never. Default 0; in 360 mode 1,800. */
  readonly airTicks?: number;

  /** 360 mode: the hull's width while rolling or jumping, if less than `width`. Default 15. */
  readonly rollWidth?: number;
  /** 360 mode: the hull's height while rolling or jumping, if less than `height`. Default 29. */
  readonly rollHeight?: number;
  /** 360 mode: the least speed at which holding down starts a roll. Default 0.5. */
  readonly rollSpeed?: number;
  /** 360 mode: lost while steering against a roll. Default 0.125. */
  readonly rollBraking?: number;
  /** 360 mode: the pull of a vertical slope on a runner. Default 0.125. */
  readonly slopeFactor?: number;
  /** 360 mode: the same while rolling uphill. Default 0.078125. */
  readonly rollUpFactor?: number;
  /** 360 mode: the same while rolling downhill. Default 0.3125. */
  readonly rollDownFactor?: number;
  /** 360 mode: below this speed a character falls off walls and ceilings. Default 2.5. */
  readonly slipSpeed?: number;
  /** 360 mode: grounded ticks without steering after such a fall. Default 30. */
  readonly slipTicks?: number;

  /** Other characters collide with it, stand on it and ride it. Default false. */
  readonly solid?: boolean;
  /** With `solid`, others push it along by walking into it: a crate. Default false. */
  readonly pushable?: boolean;
  /** It never blocks, even if `solid`. Default false. */
  readonly trigger?: boolean;
}

/** Every movement option, with the defaults filled in and the values rounded. */
export interface ResolvedMovementOptions extends Required<MovementOptions> {
  /** The values in water. */
  readonly wet: Required<MotionOptions>;
  /** False while it is off. */
  readonly wallJump: Required<WallJumpOptions> | false;
  /** False while it is off. */
  readonly dash: Required<DashOptions> | false;
}

/** What `addCharacter` takes. */
export interface CharacterOptions<Data = unknown> extends MovementOptions {
  /** The hull's left edge, rounded to a whole pixel. */
  readonly x: number;
  /** The hull's top edge, rounded to a whole pixel. */
  readonly y: number;
  /** The terrain plane that it collides with, from 0 to 3. Default 0. */
  readonly plane?: number;
  /** 1 for right, -1 for left. Default 1. */
  readonly facing?: 1 | -1;
  /** The caller's own. */
  readonly data?: Data;
}
