// The state behind the handles. All of it is whole numbers, in the units of units.ts.
import type { Mask } from "../../core/mask.ts";
import type { CharacterInput } from "../handles/character.ts";
import type { Handle } from "../handles/handle.ts";
import type { CharacterSettings } from "../options/character-settings.ts";
import type { Settings } from "../options/settings.ts";
import type {
  ResolvedPlaneSwitcherOptions,
  ResolvedSolidOptions,
} from "../options/solid-options.ts";

/** Bits of an actor's `events`, in the order of delivery. */
export const STUCK = 1;
export const CRUSHED = 2;
export const JUMPED = 4;
export const LANDED = 8;
export const ENTERED_WATER = 16;
export const LEFT_WATER = 32;
export const HURT_BY_TERRAIN = 64;
export const HURT_BY_WATER = 128;
export const DROWNED = 256;

/** Why an actor rises: a jump can be cut short, a launch cannot. */
export const JUMP = 1;
export const LAUNCH = 2;

/** What characters, moving solids and plane switchers share. */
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
  remainderX = 0;
  remainderY = 0;
  active = true;
  /** A hash of how it was added, which tells it from others that had its id on other timelines. */
  birth = 0;
  settings: Own;
  handle!: Handle<unknown>;

  // Copied from the settings, for the collision loops.
  blocks = false;
  oneWay = false;
  mask: Mask | null = null;
  /** A bit for each plane on which it blocks. */
  planes = 15;

  /** Its places in the two indexes, or -1. */
  blockerSlot = -1;
  actorSlot = -1;
  /** It is moving something else, and so cannot be moved itself. */
  busy = false;
  /** What is pushing it, and so is no obstacle to it. */
  pusher: Body | undefined = undefined;

  constructor(id: number, settings: Own) {
    this.id = id;
    this.settings = settings;
  }

  /** Takes new settings, and copies from them what it keeps at hand. */
  abstract configure(settings: Own): void;
}

/** A plane switcher. Its position is one end of the line, whichever way that runs. */
export class Switcher extends Body<Settings<ResolvedPlaneSwitcherOptions>> {
  override configure(settings: Settings<ResolvedPlaneSwitcherOptions>): void {
    this.settings = settings;
    this.width = Math.abs(settings.options.dx);
    this.height = Math.abs(settings.options.dy);
  }
}

/** A moving solid. */
export class Platform extends Body<Settings<ResolvedSolidOptions>> {
  /** Where the present stretch of its path began, and the index of the point where it ends. */
  fromX = 0;
  fromY = 0;
  target = 0;
  /** 1 along the path, -1 back, 0 at rest for good. */
  heading = 1;
  /** The ticks that the stretch takes, or 0 if it goes by speed. */
  duration = 0;
  /** In ticks if it has a duration, and otherwise in pixels times 256. */
  progress = 0;
  waiting = 0;
  /** Counted at the start of a tick. */
  riders = 0;
  /** How far a float is pressed down. */
  sunk = 0;
  /** The speed that it has in this tick, from whatever cause. */
  carryX = 0;
  carryY = 0;
  /** Copied from the settings; 0 while it is switched off. */
  belt = 0;

  override configure(settings: Settings<ResolvedSolidOptions>): void {
    const { width, height, mask, oneWay, trigger, plane, running, beltSpeed } = settings.options;
    this.settings = settings;
    this.width = width;
    this.height = height;
    this.mask = mask;
    this.oneWay = oneWay;
    this.blocks = !trigger && width > 0 && height > 0;
    this.planes = plane === null ? 15 : 1 << plane;
    this.belt = running ? (beltSpeed * 256) | 0 : 0;
  }
}

/** A character. */
export class Actor extends Body<CharacterSettings> {
  readonly input: CharacterInput = { moveX: 0, moveY: 0, jump: false };
  /** The input of this tick: x in 256ths, y as -1, 0 or 1. */
  moveX = 0;
  moveY = 0;
  jumpHeld = false;

  grounded = false;
  climbing = false;
  crouching = false;
  rolling = false;
  pushing = false;
  /** It is falling through one-ways. */
  dropping = false;
  wet = false;
  /** The hull lies on its side. */
  turned = false;
  /** 0, `JUMP` or `LAUNCH`, until the top of the rise. */
  rising = 0;
  /** That rise began on a ladder, and so catches none. */
  leftLadder = false;
  facing = 1;
  plane = 0;
  /** The plane that a switcher asked for. */
  wantedPlane = 0;
  /** The direction of its "down". */
  down = 0;
  /** Of the ground. Only 360 mode keeps it up to date; upright, it stays 0. */
  angle = 0;
  speed = 0;
  riding: Body | undefined = undefined;
  beltRemainder = 0;

  /** The recent speed of what it rode. In the air after a jump, x is what it inherited. */
  momentumX = 0;
  momentumY = 0;
  momentumTimer = 0;
  coyoteTimer = 0;
  bufferTimer = 0;
  /** Grounded ticks without steering, after a slip. */
  slipTimer = 0;
  /** Ticks without steering, after a launch. */
  lockTimer = 0;
  wetTicks = 0;

  /** Twice the centre's position when switchers last saw it. */
  seenX = 0;
  seenY = 0;
  /** Its centre passed through water in this tick. */
  sawWater = false;
  events = 0;
  /** The events now being delivered. */
  due = 0;
  /** The fall speed at its last landing. */
  impact = 0;

  override configure(settings: CharacterSettings): void {
    this.settings = settings;
    this.blocks = settings.solid && !settings.trigger;
  }
}
