/** A jump off a wall, in pixels and ticks. In water its speeds are halved. */
export interface WallJumpOptions {
  /** The speed away from the wall. Default 3. */
  readonly velocityX?: number;
  /** Negative is up. Default -5. */
  readonly velocityY?: number;
  /** Ticks for which it cannot steer afterwards. Default 8. */
  readonly lockTicks?: number;
}

/** A burst of speed without gravity, in pixels and ticks. In water its speed is halved. */
export interface DashOptions {
  /** The same in all eight directions. Default 8. */
  readonly speed?: number;
  /** How long it lasts, from 1. Default 10. */
  readonly ticks?: number;
  /** How many may start in the air before it has footing again. Default 1. */
  readonly airDashes?: number;
  /** Ticks from the end of one dash until another may start. Default 0. */
  readonly cooldownTicks?: number;
}

/** What a character can do beyond running and jumping. All of it is off by default. */
export interface AbilityOptions {
  /** How many more jumps it has in the air: 1 is a double jump. Default 0. */
  readonly airJumps?: number;
  /** The fastest fall while it steers into a wall; 0 for no sliding. Default 0. */
  readonly wallSlideSpeed?: number;
  /** Jumping beside a wall leaps away from it. True takes the defaults. Default false. */
  readonly wallJump?: WallJumpOptions | boolean | null;
  /** It hangs from a ledge that it falls past while steering toward it. Default false. */
  readonly ledgeGrab?: boolean;
  /** What `input.dash` starts. True takes the defaults. Default false. */
  readonly dash?: DashOptions | boolean | null;
  /** How far it is shifted up or down in the air, into an opening that it steers at. Default 0. */
  readonly sideNudge?: number;
  /** The share of its speed that floors, walls and ceilings give back, from 0 to 1. Default 0. */
  readonly bounce?: number;
}
