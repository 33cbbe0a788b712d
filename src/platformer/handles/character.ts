import { oneOf } from "../../core/checks.ts";
import { leap } from "../control.ts";
import { followGround } from "../movement/ground.ts";
import { correct, evict, place, unseatRiders } from "../movement/placement.ts";
import { fitHull } from "../movement/reshape.ts";
import type { CharacterOptions, ResolvedMovementOptions } from "../options/character-options.ts";
import { characterSettings } from "../options/character-settings.ts";
import { ticks } from "../options/settings.ts";
import {
  type Ledge,
  type Owner,
  ownerAt,
  readLedge,
  readSensors,
  type Sensors,
} from "../sensing/sensors.ts";
import { angleUnder } from "../sensing/surface.ts";
import { type Actor, LAUNCH } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { toPlane } from "../terrain/materials.ts";
import { PIXEL, type Side, toRadians, toSpeed } from "../units.ts";
import { Handle } from "./handle.ts";
import type { Solid } from "./solid.ts";

/** What the player holds. It is kept until changed, and read at the start of each step. */
export interface CharacterInput {
  /** From -1, left, to 1, right. A part of that asks for a part of the top speed. */
  moveX: number;
  /** From -1, up, to 1, down; it counts from 0.5. It climbs, crouches, rolls and drops through. */
  moveY: number;
  /** Whether the jump button is down. */
  jump: boolean;
}

/** A rectangular hull that walks, jumps, climbs and swims. */
export class Character<Data = unknown> extends Handle<Data> {
  readonly #space: Space;
  readonly #actor: Actor;

  /** @internal */
  constructor(space: Space, actor: Actor, data: Data) {
    super(space, actor, data);
    this.#space = space;
    this.#actor = actor;
  }

  /** The held input; assign to its fields. */
  get input(): CharacterInput {
    return this.#actor.input;
  }

  /** Every movement option as it now stands. Frozen; use `set` to change one. */
  get options(): ResolvedMovementOptions {
    return this.#actor.settings.options;
  }

  /** In pixels a tick, apart from what it rides. On the ground, assigning it sets `groundSpeed`. */
  get velocityX(): number {
    return this.#actor.velocityX / PIXEL;
  }

  set velocityX(velocity: number) {
    const actor = this.#actor;
    actor.velocityX = toSpeed("velocityX", velocity);
    if (!actor.grounded) return;
    actor.speed = actor.velocityX;
    followGround(actor);
  }

  /** In pixels a tick. Assigning a new, negative value leaves the ground or a ladder. */
  get velocityY(): number {
    return this.#actor.velocityY / PIXEL;
  }

  set velocityY(velocity: number) {
    const actor = this.#actor;
    const speed = toSpeed("velocityY", velocity);
    if (speed < 0 && speed !== actor.velocityY) leap(actor, LAUNCH);
    if (!actor.grounded) actor.velocityY = speed;
  }

  /** Along the ground in pixels a tick, positive to the right on a floor; 0 off the ground. */
  get groundSpeed(): number {
    return this.#actor.speed / PIXEL;
  }

  set groundSpeed(velocity: number) {
    const actor = this.#actor;
    const speed = toSpeed("groundSpeed", velocity);
    if (!actor.grounded) return;
    actor.speed = speed;
    followGround(actor);
  }

  /** Whether it stands or runs on something. */
  get grounded(): boolean {
    return this.#actor.grounded;
  }

  /** 1 for right and -1 for left; on walls and ceilings, the sign of `groundSpeed`. */
  get facing(): 1 | -1 {
    return this.#actor.facing as 1 | -1;
  }

  /** The ground's tilt in radians, clockwise, so negative where it rises to the right; 0 in the air. */
  get angle(): number {
    const actor = this.#actor;
    const { grounded, settings, angle, facing } = actor;
    return toRadians(
      grounded && !settings.is360 ? angleUnder(this.#space, actor, 0, facing) : angle,
    );
  }

  /** In 360 mode, whether it is curled up: in a roll or a jump. */
  get rolling(): boolean {
    return this.#actor.rolling;
  }

  /** Whether it ducks, by choice or under a low ceiling. */
  get crouching(): boolean {
    return this.#actor.crouching;
  }

  /** Whether it is on a ladder. */
  get climbing(): boolean {
    return this.#actor.climbing;
  }

  /** Whether a wall stopped it in the last tick, or it has kept steering into that wall since. */
  get pushing(): boolean {
    return this.#actor.pushing;
  }

  /** Whether its centre is in water. */
  get wet(): boolean {
    return this.#actor.wet;
  }

  /** Ticks since it entered the water. Assign 0 for a breath of air. */
  get wetTicks(): number {
    return this.#actor.wetTicks;
  }

  set wetTicks(count: number) {
    this.#actor.wetTicks = ticks("wetTicks", count) | 0;
  }

  /** The terrain plane that it collides with. */
  get plane(): number {
    return this.#actor.plane;
  }

  /** The solid, or solid character, that carries it. */
  get riding(): Solid<Data> | Character<Data> | undefined {
    return this.#actor.riding?.handle as Solid<Data> | undefined;
  }

  /** Which foot hangs over an edge. */
  get ledge(): Ledge {
    return readLedge(this.#space, this.#actor);
  }

  /** The six sensors, read afresh each time. */
  get sensors(): Sensors<Data> {
    return readSensors(this.#space, this.#actor);
  }

  /** What touches each side of the hull, if anything, read afresh each time. */
  get blocked(): Readonly<Record<Side, Owner<Data> | undefined>> {
    const at = (side: number) => ownerAt<Data>(this.#space, this.#actor, side);
    return { down: at(0), right: at(1), up: at(2), left: at(3) };
  }

  /**
   * Throws it into the air, for springs and knock-back. Releasing jump does not cut the rise
   * short, and input is ignored for `lockTicks`.
   */
  launch(velocityX: number, velocityY: number, lockTicks = 0): void {
    const actor = this.#actor;
    const speedX = toSpeed("velocityX", velocityX);
    const speedY = toSpeed("velocityY", velocityY);
    actor.lockTimer = ticks("lockTicks", lockTicks) | 0;
    leap(actor, LAUNCH);
    actor.velocityX = speedX;
    actor.velocityY = speedY;
  }

  /** Changes any options; `wet` is merged. A larger hull takes effect as soon as it fits. */
  override set(changes: Partial<CharacterOptions<Data>>): void {
    const space = this.#space;
    const actor = this.#actor;
    const position = this.positionIn(changes);
    const { x, y, plane = actor.plane, facing = actor.facing, data, ...rest } = changes;
    const before = actor.settings;
    const settings = Object.keys(rest).length ? characterSettings(rest, before.options) : before;
    toPlane("plane", plane);
    actor.facing = oneOf("facing", facing, [1, -1]);
    if ("data" in changes) this.data = data as Data;
    if (changes.plane !== undefined) actor.plane = actor.wantedPlane = plane | 0;

    const { blocks } = actor;
    actor.configure(settings);
    if (actor.blocks !== blocks) {
      unseatRiders(space, actor);
      space.reindex();
    }
    if (position && (rest.width || rest.height)) {
      actor.width = settings.width;
      actor.height = settings.height;
      actor.turned = actor.crouching = actor.rolling = false;
    }
    if (position) place(space, actor, ...position);
    else if (settings.is360 !== before.is360 && actor.active) place(space, actor, actor.x, actor.y);
    correct(space, actor);
    evict(space, actor);
    if (actor.active) fitHull(space, actor);
  }
}
