// A key says which states are alike enough that only one of them need be kept.
import { type CharacterBody, JUMP } from "../../../platformer/internal.ts";
import { mix } from "./key-table.ts";
import { Machines } from "./machines.ts";
import type { Stage } from "./stage.ts";

export const COARSE = 0;
export const MEDIUM = 1;
export const FINE = 2;

/** How finely a search tells states apart. */
interface Grain {
  /** Cells to the player's size, on the ground and off it. */
  readonly groundCells: number;
  readonly airCells: number;
  /** Classes of speed up to the top speed, on the ground and off it, and up to a jump's speed. */
  readonly groundSpeeds: number;
  readonly airSpeeds: number;
  readonly riseSpeeds: number;
  /** The ticks between two choices of input, on the ground and off it. */
  readonly groundTicks: number;
  readonly airTicks: number;
}

// biome-ignore format: a table
export const GRAINS: readonly Grain[] = [
  { groundCells: 1, airCells: 1, groundSpeeds: 1, airSpeeds: 1, riseSpeeds: 1, groundTicks: 6, airTicks: 8 },
  { groundCells: 2, airCells: 2, groundSpeeds: 2, airSpeeds: 1, riseSpeeds: 3, groundTicks: 3, airTicks: 6 },
  { groundCells: 8, airCells: 2, groundSpeeds: 4, airSpeeds: 2, riseSpeeds: 4, groundTicks: 1, airTicks: 3 },
];

/** The time for which a swimmer floats is told in this many parts. */
const FLOAT_CLASSES = 2;

/** Rest, and then each step up to `top` and beyond, is a class of its own. */
function speedClass(speed: number, top: number, classes: number): number {
  const steps = ((speed * classes) / Math.max(top, 1)) | 0;
  return steps + Math.sign(speed);
}

function postureOf(body: CharacterBody, hasFooting: boolean): number {
  let bits = +hasFooting;
  bits = (bits << 1) | +body.grounded;
  bits = (bits << 1) | +body.climbing;
  bits = (bits << 1) | +body.wet;
  bits = (bits << 1) | +body.rolling;
  bits = (bits << 1) | +(body.height < body.settings.height);
  bits = (bits << 1) | +(body.rising === JUMP && body.jumpHeld);
  // The last tick of coyote time gives the longest jump.
  bits = (bits << 2) | (hasFooting ? 0 : Math.min(body.coyoteTimer, 2));
  bits = (bits << 2) | body.plane;
  return (bits << 2) | body.down;
}

function abilitiesOf(body: CharacterBody): number {
  let bits = +body.hanging;
  bits = (bits << 1) | +body.pullingUp;
  bits = (bits << 1) | +body.dashing;
  bits = (bits << 1) | +(body.dashCooldownTimer > 0);
  bits = (bits << 1) | +(body.wallCoyoteTimer > 0);
  bits = (bits << 1) | +(body.wallLockTimer > 0);
  return mix(mix(bits, body.airJumpsUsed), body.airDashesUsed);
}

export class Keys {
  readonly machines: Machines;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.machines = new Machines(stage);
  }

  /** The key of the state that the stage is in. */
  of(grain: number, hasFooting: boolean): number {
    const { body, unit, kit } = this.#stage;
    const { settings, grounded } = body;
    const { groundCells, airCells, groundSpeeds, airSpeeds, riseSpeeds } = GRAINS[grain];
    const cells = grounded ? groundCells : airCells;
    let key = mix(grain + 1, postureOf(body, hasFooting));
    key = mix(key, Math.floor((body.x * cells) / unit));
    key = mix(key, Math.floor((body.y * cells) / unit));
    if (grounded) {
      key = mix(key, speedClass(body.groundSpeed, settings.topSpeed, groundSpeeds));
    } else if (hasFooting) {
      // Swimmers and climbers are slow, and turn at once.
      key = mix(key, grain === COARSE ? 0 : Math.sign(body.velocityX));
      key = mix(key, grain === COARSE ? +(body.velocityY < 0) : Math.sign(body.velocityY));
    } else {
      key = mix(key, speedClass(body.velocityX, settings.topSpeed, airSpeeds));
      // Faster falls than this are all alike.
      const velocityY = Math.min(body.velocityY, settings.jumpSpeed);
      key = mix(key, speedClass(velocityY, settings.jumpSpeed, riseSpeeds));
    }
    if (body.wet) {
      key = mix(key, (Math.min(body.wetTicks / settings.floatTicks, 1) * FLOAT_CLASSES) | 0);
    }
    if (settings.hasAbilities) key = mix(key, abilitiesOf(body));
    // Waiting for a machine is progress. The coarse search waits only at rest, or on the machine.
    const waits = grounded && (body.groundSpeed === 0 || body.riding !== undefined);
    if (waits || body.hanging || grain > COARSE)
      key = mix(key, this.machines.phase(grain > COARSE, hasFooting));
    return mix(key, kit);
  }
}
