// A body is the state behind a handle. All of it is whole numbers, in the units of math/.

import type { Mask } from "../../core/mask.ts";
import { DOWN } from "../math/directions.ts";
import { PIXEL } from "../math/units.ts";
import type { CharacterSettings } from "../options/character-settings.ts";
import type { Settings } from "../options/settings.ts";
import type { SolidSettings, SwitcherSettings } from "../options/solid-settings.ts";
import type { TriggerSettings } from "../options/trigger-settings.ts";
import { ALL_PLANES } from "../terrain/materials.ts";
import type { CharacterInput } from "./input.ts";
import type { Visits } from "./visits.ts";

// The bits of a character's `events`, in the order of delivery.
export const STUCK = 1;
export const CRUSHED = 2;
export const JUMPED = 4;
export const LANDED = 8;
export const ENTERED_WATER = 16;
export const LEFT_WATER = 32;
export const HURT_BY_TERRAIN = 64;
export const HURT_BY_WATER = 128;
export const DROWNED = 256;
export const AIR_JUMPED = 512;
export const WALL_JUMPED = 1024;
export const DASHED = 2048;
export const BEGAN_WALL_SLIDE = 4096;
export const GRABBED_LEDGE = 8192;
export const BEGAN_PULL_UP = 16384;
export const BOUNCED = 32768;

// Why a character rises. A jump can be cut short, and a launch cannot.
export const NOT_RISING = 0;
export const JUMP = 1;
export const LAUNCH = 2;

/** The slot of a body that is not in an index. */
export const NO_SLOT = -1;
/** Ids start at 1. */
export const NO_ID = 0;

const NO_TRIGGERS: readonly TriggerBody[] = [];

/** What every kind of body has. */
export abstract class Body<Own extends Settings = Settings> {
  id = 0;
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  previousX = 0;
  previousY = 0;
  velocityX = 0;
  velocityY = 0;
  /** Subpixels that it is due to travel. On the ground, x is along the ground. */
  remainderX = 0;
  remainderY = 0;
  active = true;
  /** A hash of how it was added, which tells it from others that had its id on other timelines. */
  birth = 0;
  settings: Own;
  /** What the game holds. Only handles/ knows its type. */
  handle: unknown = undefined;

  // Copied from the settings, for the collision loops.
  /** It is a blocker: a solid that is no trigger, or a solid character. */
  blocks = false;
  oneWay = false;
  mask: Mask | null = null;
  /** A bit for each plane on which it blocks. */
  planes: number = ALL_PLANES;

  // Its places in the two indexes.
  blockerSlot: number = NO_SLOT;
  characterSlot: number = NO_SLOT;

  // These matter only during a push, so no snapshot holds them.
  /** It is moving something else, and so cannot be moved itself. */
  isMovingOthers = false;
  /** What is pushing it, and so is no obstacle to it. */
  pusher: Body | undefined = undefined;
  /** The character that could not give way to its last pixel as a blocker. */
  haltedBy: CharacterBody | undefined = undefined;
  /** Its first entry in the undo log's present chain. Only the log can tell if that is stale. */
  firstEntry = 0;

  constructor(id: number, settings: Own) {
    this.id = id;
    this.settings = settings;
  }

  /** Takes new settings, and copies from them what it keeps at hand. */
  abstract configure(settings: Own): void;
}

/** A plane switcher's position is one end of its line, whichever way that runs. */
export class SwitcherBody extends Body<SwitcherSettings> {
  override configure(settings: SwitcherSettings): void {
    this.settings = settings;
    this.width = Math.abs(settings.options.dx);
    this.height = Math.abs(settings.options.dy);
  }
}

export class TriggerBody extends Body<TriggerSettings> {
  carrier: CharacterBody | undefined = undefined;
  /** Twice the distance from its carrier's centre to its own. Along x, forward is positive. */
  offsetX = 0;
  offsetY = 0;

  // Its place in the `TriggerIndex`.
  grid = 0;
  cell: number = NO_SLOT;
  next: TriggerBody | undefined = undefined;

  override configure(settings: TriggerSettings): void {
    const { width, height, mask, plane } = settings.options;
    this.settings = settings;
    this.width = width;
    this.height = height;
    this.mask = mask;
    this.planes = plane === null ? ALL_PLANES : 1 << plane;
  }
}

export class SolidBody extends Body<SolidSettings> {
  /** Where the present stretch of its path began. */
  fromX = 0;
  fromY = 0;
  /** The index of the point where that stretch ends. */
  target = 0;
  /** 1 along the path, -1 back, 0 at rest for good. */
  heading = 1;
  /** The ticks that the stretch takes, or 0 if it goes by speed. */
  duration = 0;
  /** Along the stretch: in ticks if it has a duration, and otherwise in subpixels. */
  progress = 0;
  /** Ticks still to stand at a point. */
  waiting = 0;
  /** How many weigh on a float, counted at the start of a tick. */
  riders = 0;
  /** Someone who stands on something else too keeps a float from rising. Found with `riders`. */
  isHeldDown = false;
  /** How far a float is pressed down, in subpixels. */
  sunk = 0;
  /** The velocity that it has in this tick, by its path or otherwise. */
  carryX = 0;
  carryY = 0;
  /** Copied from the settings, in subpixels; 0 while it is switched off. */
  beltSpeed = 0;

  override configure(settings: SolidSettings): void {
    const { width, height, mask, oneWay, trigger, plane, running, beltSpeed } = settings.options;
    this.settings = settings;
    this.width = width;
    this.height = height;
    this.mask = mask;
    this.oneWay = oneWay;
    this.blocks = !trigger && width > 0 && height > 0;
    this.planes = plane === null ? ALL_PLANES : 1 << plane;
    this.beltSpeed = running ? (beltSpeed * PIXEL) | 0 : 0;
  }
}

export class CharacterBody extends Body<CharacterSettings> {
  readonly input: CharacterInput = { moveX: 0, moveY: 0, jump: false, dash: false };
  /** The input of this tick, from -`FULL` to `FULL`. */
  moveX = 0;
  /** The input of this tick: -1, 0 or 1. */
  moveY = 0;
  jumpHeld = false;

  grounded = false;
  climbing = false;
  crouching = false;
  rolling = false;
  /** A wall stopped it. */
  pushing = false;
  /** It is falling through one-ways. */
  dropping = false;
  wet = false;
  /** The hull lies on its side. */
  turned = false;
  /** `JUMP` or `LAUNCH`, until the top of the rise. */
  rising: number = NOT_RISING;
  /** That rise began on a ladder, and so catches none. */
  leftLadder = false;
  facing = 1;
  plane = 0;
  /** The plane that a switcher asked for. */
  wantedPlane = 0;
  /** The direction in which its ground lies. */
  down: number = DOWN;
  /** Of the ground. Only 360 mode keeps it up to date; upright, it stays 0. */
  angle = 0;
  groundSpeed = 0;
  riding: Body | undefined = undefined;
  /** Subpixels that a belt is due to walk it. */
  beltRemainder = 0;
  /** Subpixels that `displace` has asked for, and that are not yet due. */
  displacementX = 0;
  displacementY = 0;

  /** The recent velocity of what it rode. In the air after a jump, x is what it inherited. */
  momentumX = 0;
  momentumY = 0;
  /** Ticks for which that velocity is remembered. */
  momentumTimer = 0;
  /** Ticks in which it may still jump. */
  coyoteTimer = 0;
  /** Ticks for which a press of jump still counts. */
  bufferTimer = 0;
  /** Grounded ticks without steering, after a slip. */
  slipTimer = 0;
  /** Ticks without steering, after a launch. */
  lockTimer = 0;
  wetTicks = 0;

  /** Made when it first meets a trigger. */
  visits: Visits<TriggerBody> | undefined = undefined;
  /** The triggers whose carrier it is, by id. */
  carried: readonly TriggerBody[] = NO_TRIGGERS;

  /** Twice the centre's position when switchers last saw it. */
  seenX = 0;
  seenY = 0;
  /** Its centre passed through water in this tick. */
  sawWater = false;
  /** The events that wait for the end of a step. */
  events = 0;
  /** The events now being delivered. */
  dueEvents = 0;
  /** The fall speed at its last landing. */
  landingSpeed = 0;

  // These matter only during its own tick, so no snapshot holds them.
  /** Its travel includes a displacement. */
  isDisplaced = false;
  /** The way that it steers, or 0. Only a character with abilities keeps it up to date. */
  pressedWay = 0;
  /** The velocity that a wall took, and that which a floor or ceiling took. */
  impactX = 0;
  impactY = 0;

  // The state of the abilities.
  airJumpsUsed = 0;
  wallSliding = false;
  /** The way to the last wall that it could jump from. */
  wallWay = 1;
  /** Ticks in which it may still jump from that wall. */
  wallCoyoteTimer = 0;
  /** Ticks without steering, after a wall jump. */
  wallLockTimer = 0;
  /** It holds a ledge. That lasts while it pulls up. */
  hanging = false;
  pullingUp = false;
  /** How far it has pulled up. */
  pulledPixels = 0;
  airDashesUsed = 0;
  /** It stays set after the last tick of a dash, for the listeners of that tick. */
  dashing = false;
  dashHeld = false;
  /** The direction of the dash, as shares. */
  dashX = 0;
  dashY = 0;
  /** Ticks that the dash has still to go. */
  dashTimer = 0;
  /** Ticks for which a press of dash still counts. */
  dashBufferTimer = 0;
  dashCooldownTimer = 0;

  override configure(settings: CharacterSettings): void {
    // Without abilities the button was not watched. If it is down as one comes, that is no press.
    if (!this.settings.hasAbilities) this.dashHeld = Boolean(this.input.dash);
    this.settings = settings;
    this.blocks = settings.solid && !settings.trigger;
    // No snapshot holds this state for a character without abilities, so it must have none.
    if (!settings.hasAbilities) this.resetAbilities();
  }

  resetAbilities(): void {
    this.airJumpsUsed = 0;
    this.wallSliding = false;
    this.wallWay = 1;
    this.wallCoyoteTimer = 0;
    this.wallLockTimer = 0;
    this.hanging = false;
    this.pullingUp = false;
    this.pulledPixels = 0;
    this.airDashesUsed = 0;
    this.dashing = false;
    this.dashX = 0;
    this.dashY = 0;
    this.dashTimer = 0;
    this.dashBufferTimer = 0;
    this.dashCooldownTimer = 0;
  }
}
