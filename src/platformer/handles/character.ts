import { oneOf } from "../../core/checks.ts";
import { canJump, endLostAbilities } from "../control.ts";
import { toClockwiseRadians } from "../math/angles.ts";
import { alongGround, DOWN, LEFT, opposite, RIGHT, type Side, UP } from "../math/directions.ts";
import { limitSpeed, PIXEL, toSpeed } from "../math/units.ts";
import { correctOverlap, evictFrom, placeCharacter, unseatRiders } from "../movement/placement.ts";
import { fitHull } from "../movement/reshape.ts";
import { alignVelocity, launch, startRise } from "../movement/take-off.ts";
import type { CharacterOptions, ResolvedMovementOptions } from "../options/character-options.ts";
import { characterSettings } from "../options/character-settings.ts";
import { checkTicks } from "../options/settings.ts";
import { blockerAt, endOfSole, isBlocked, sideLength } from "../sensing/contacts.ts";
import { type Ledge, readFootY, readLedge, sense } from "../sensing/sensors.ts";
import { angleUnder } from "../sensing/surface.ts";
import { type Body, type CharacterBody, LAUNCH } from "../state/bodies.ts";
import type { CharacterInput } from "../state/input.ts";
import type { Space } from "../state/space.ts";
import { toPlane } from "../terrain/materials.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { Handle } from "./handle.ts";
import type { Solid } from "./solid.ts";

/** What a pixel belongs to. The terrain also owns its closed edges. */
export type Owner<Data = unknown> = Terrain | Solid<Data> | Character<Data>;

/** What a sensor found. */
export interface SensorReading<Data = unknown> {
  /** Free pixels between the hull and the surface; 0 when they touch. */
  readonly distance: number;
  /** The surface's tilt in radians, clockwise: 0 is a floor and -π/2 a wall on the right. */
  readonly angle: number;
  /** What the surface belongs to. */
  readonly owner: Owner<Data>;
  /** The pixel found. */
  readonly x: number;
  /** The pixel found. */
  readonly y: number;
}

/**
 * The six sensors, which turn with the character in 360 mode. One is undefined while it is off,
 * or finds nothing within 32 px or `footReach`, whichever is more.
 */
export interface Sensors<Data = unknown> {
  /** Down from the sole's left end. Off while rising. */
  readonly a: SensorReading<Data> | undefined;
  /** Down from the sole's right end. Off while rising. */
  readonly b: SensorReading<Data> | undefined;
  /** Up from the head's left end. On only while rising. */
  readonly c: SensorReading<Data> | undefined;
  /** Up from the head's right end. On only while rising. */
  readonly d: SensorReading<Data> | undefined;
  /** Left from the centre. */
  readonly e: SensorReading<Data> | undefined;
  /** Right from the centre. */
  readonly f: SensorReading<Data> | undefined;
}

/** A rectangular hull that walks, jumps, climbs and swims. */
export class Character<Data = unknown> extends Handle<Data> {
  readonly #space: Space;
  readonly #body: CharacterBody;

  /** @internal */
  constructor(space: Space, body: CharacterBody) {
    super(space, body);
    this.#space = space;
    this.#body = body;
  }

  /** The held input; assign to its fields. */
  get input(): CharacterInput {
    return this.#body.input;
  }

  /** Every movement option as it now stands. Frozen; use `set` to change one. */
  get options(): ResolvedMovementOptions {
    return this.#body.settings.options;
  }

  /** In pixels a tick, apart from what it rides. On the ground, assigning it sets `groundSpeed`. */
  get velocityX(): number {
    return this.#body.velocityX / PIXEL;
  }

  set velocityX(velocity: number) {
    const body = this.#body;
    body.velocityX = toSpeed("velocityX", velocity);
    if (!body.grounded) return;
    body.groundSpeed = body.velocityX;
    alignVelocity(body);
  }

  /** In pixels a tick. Assigning a new, negative value leaves the ground or a ladder. */
  get velocityY(): number {
    return this.#body.velocityY / PIXEL;
  }

  set velocityY(velocity: number) {
    const body = this.#body;
    const speed = toSpeed("velocityY", velocity);
    if (speed < 0 && speed !== body.velocityY) startRise(body, LAUNCH);
    if (!body.grounded) body.velocityY = speed;
  }

  /** Along the ground in pixels a tick, positive to the right on a floor; 0 off the ground. */
  get groundSpeed(): number {
    return this.#body.groundSpeed / PIXEL;
  }

  set groundSpeed(velocity: number) {
    const body = this.#body;
    const speed = toSpeed("groundSpeed", velocity);
    if (!body.grounded) return;
    body.groundSpeed = speed;
    alignVelocity(body);
  }

  /** Whether it stands or runs on something. */
  get grounded(): boolean {
    return this.#body.grounded;
  }

  /** 1 for right and -1 for left; on walls and ceilings, the sign of `groundSpeed`. */
  get facing(): 1 | -1 {
    return this.#body.facing as 1 | -1;
  }

  /** The ground's tilt in radians, clockwise, so negative where it rises to the right; 0 in the air. */
  get angle(): number {
    const body = this.#body;
    const { grounded, settings, angle, facing } = body;
    return toClockwiseRadians(
      grounded && !settings.is360 ? angleUnder(this.#space, body, DOWN, facing) : angle,
    );
  }

  /** In 360 mode, whether it is curled up: in a roll or a jump. */
  get rolling(): boolean {
    return this.#body.rolling;
  }

  /** Whether it ducks, by choice or under a low ceiling. */
  get crouching(): boolean {
    return this.#body.crouching;
  }

  /** Whether it is on a ladder. */
  get climbing(): boolean {
    return this.#body.climbing;
  }

  /** Whether it slides down the wall that it faces. */
  get wallSliding(): boolean {
    return this.#body.wallSliding;
  }

  /** Whether it holds the ledge that it faces. That lasts while it pulls up. */
  get hanging(): boolean {
    return this.#body.hanging;
  }

  /** Whether it is climbing from a hang onto its ledge. */
  get pullingUp(): boolean {
    return this.#body.pullingUp;
  }

  /** Whether it dashed in the last tick. */
  get dashing(): boolean {
    return this.#body.dashing;
  }

  /** Whether pressing jump now would make a jump of any kind. */
  get canJump(): boolean {
    return canJump(this.#space, this.#body);
  }

  /** How many of its `airJumps` are unspent. Assign it to give some back, or take some away. */
  get airJumpsLeft(): number {
    return Math.max(this.options.airJumps - this.#body.airJumpsUsed, 0);
  }

  set airJumpsLeft(count: number) {
    const used = this.options.airJumps - checkTicks("airJumpsLeft", count);
    this.#body.airJumpsUsed = Math.max(used, 0) | 0;
  }

  /** How many of its `dash.airDashes` are unspent. It can be assigned, as `airJumpsLeft` can. */
  get airDashesLeft(): number {
    return Math.max(airDashesOf(this.options) - this.#body.airDashesUsed, 0);
  }

  set airDashesLeft(count: number) {
    const used = airDashesOf(this.options) - checkTicks("airDashesLeft", count);
    this.#body.airDashesUsed = Math.max(used, 0) | 0;
  }

  /** Whether a wall stopped it in the last tick, or it has kept steering into that wall since. */
  get pushing(): boolean {
    return this.#body.pushing;
  }

  /** Whether its centre is in water. */
  get wet(): boolean {
    return this.#body.wet;
  }

  /** Ticks since it entered the water. Assign 0 for a breath of air. */
  get wetTicks(): number {
    return this.#body.wetTicks;
  }

  set wetTicks(count: number) {
    this.#body.wetTicks = checkTicks("wetTicks", count) | 0;
  }

  /** The terrain plane that it collides with. */
  get plane(): number {
    return this.#body.plane;
  }

  /** The solid, or solid character, that carries it: one that it stands on, or holds on to. */
  get riding(): Solid<Data> | Character<Data> | undefined {
    return this.#body.riding?.handle as Solid<Data> | undefined;
  }

  /**
   * The ground under the hull's middle, where a sprite's feet belong on a slope. In the air, over
   * a drop, and on a wall or ceiling, it is the hull's lower edge.
   */
  get footY(): number {
    return readFootY(this.#space, this.#body);
  }

  /** Which foot hangs over an edge. */
  get ledge(): Ledge {
    return readLedge(this.#space, this.#body);
  }

  /** The six sensors, read afresh each time. */
  get sensors(): Sensors<Data> {
    const body = this.#body;
    const { down } = body;
    const isRising = !body.grounded && body.velocityY < 0;
    const leftEnd = endOfSole(body, -1);
    const rightEnd = endOfSole(body, 1);
    const middle = sideLength(body, alongGround(down, 1)) >> 1;
    return {
      a: isRising ? undefined : this.#readSensor(down, leftEnd),
      b: isRising ? undefined : this.#readSensor(down, rightEnd),
      c: isRising ? this.#readSensor(opposite(down), leftEnd) : undefined,
      d: isRising ? this.#readSensor(opposite(down), rightEnd) : undefined,
      e: this.#readSensor(alongGround(down, -1), middle),
      f: this.#readSensor(alongGround(down, 1), middle),
    };
  }

  #readSensor(side: number, along: number): SensorReading<Data> | undefined {
    const found = sense(this.#space, this.#body, side, along);
    if (!found) return undefined;
    const { distance, angle, blocker, x, y } = found;
    const owner = ownerOf<Data>(this.#space, blocker);
    return { distance, angle: toClockwiseRadians(angle), owner, x, y };
  }

  /** What touches each side of the hull, if anything, read afresh each time. */
  get blocked(): Readonly<Record<Side, Owner<Data> | undefined>> {
    const space = this.#space;
    const body = this.#body;
    const at = (side: number) =>
      isBlocked(space, body, side) ? ownerOf<Data>(space, blockerAt(space, body, side)) : undefined;
    return { down: at(DOWN), right: at(RIGHT), up: at(UP), left: at(LEFT) };
  }

  /**
   * Throws it into the air, for springs and knock-back. Releasing jump does not cut the rise
   * short, and input is ignored for `lockTicks`.
   */
  launch(velocityX: number, velocityY: number, lockTicks = 0): void {
    const speedX = toSpeed("velocityX", velocityX);
    const speedY = toSpeed("velocityY", velocityY);
    launch(this.#body, speedX, speedY, checkTicks("lockTicks", lockTicks) | 0);
  }

  /**
   * Adds to the next step's travel and leaves the velocity alone, for wind and currents. Calls add
   * up, and fractions of a pixel are kept for later steps.
   */
  displace(dx: number, dy: number): void {
    const body = this.#body;
    const subpixelsX = toSpeed("dx", dx);
    const subpixelsY = toSpeed("dy", dy);
    body.displacementX = limitSpeed(body.displacementX + subpixelsX);
    body.displacementY = limitSpeed(body.displacementY + subpixelsY);
  }

  /** Changes any options; `wet`, `dash` and `wallJump` are merged. A larger hull takes effect as soon as it fits. */
  override set(changes: Partial<CharacterOptions<Data>>): void {
    const space = this.#space;
    const body = this.#body;
    const position = this.checkChanges(changes);
    const { x, y, plane = body.plane, facing = body.facing, data, ...rest } = changes;
    const before = body.settings;
    const settings = Object.keys(rest).length ? characterSettings(rest, before.options) : before;
    toPlane("plane", plane);
    body.facing = oneOf("facing", facing, [1, -1]);
    if ("data" in changes) this.data = data as Data;
    if (changes.plane !== undefined) {
      body.plane = plane | 0;
      body.wantedPlane = plane | 0;
    }

    const didBlock = body.blocks;
    endLostAbilities(body, settings);
    body.configure(settings);
    if (body.blocks !== didBlock) {
      unseatRiders(space, body);
      space.reindex();
    }
    // A size that comes with a position is taken at once, since the old one may not fit there.
    if (position && (rest.width || rest.height)) {
      body.width = settings.width;
      body.height = settings.height;
      body.turned = false;
      body.crouching = false;
      body.rolling = false;
    }
    const changesMode = settings.is360 !== before.is360;
    if (position) placeCharacter(space, body, position.x, position.y);
    else if (changesMode && body.active) placeCharacter(space, body, body.x, body.y);
    correctOverlap(space, body);
    evictFrom(space, body);
    if (body.active) fitHull(space, body);
  }
}

function airDashesOf({ dash }: ResolvedMovementOptions): number {
  return dash ? dash.airDashes : 0;
}

/** The handle of a body, or the terrain if there is none. */
export function ownerOf<Data>(space: Space, body: Body | undefined): Owner<Data> {
  return body ? (body.handle as Owner<Data>) : space.terrain;
}
