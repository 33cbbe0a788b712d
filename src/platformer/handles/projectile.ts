import { refuse } from "../../core/checks.ts";
import { PIXEL, toSpeed } from "../math/units.ts";
import type { Hit } from "../movement/flight.ts";
import { teleport } from "../movement/placement.ts";
import {
  projectileSettings,
  type ResolvedProjectileOptions,
} from "../options/projectile-settings.ts";
import { CharacterBody, NO_ID, SolidBody } from "../state/bodies.ts";
import type { ProjectileBody } from "../state/projectile-body.ts";
import type { Space } from "../state/space.ts";
import type { Character } from "./character.ts";
import { bodyOf, Handle } from "./handle.ts";
import { checkFilter, type SurfaceHit, toSurfaceHit } from "./hits.ts";
import type { Solid } from "./solid.ts";

/** What `addProjectile` takes. */
export interface ProjectileOptions<Data = unknown> extends Partial<ResolvedProjectileOptions> {
  /** The left edge, rounded to a whole pixel. */
  readonly x: number;
  /** The top edge, rounded to a whole pixel. */
  readonly y: number;
  /** In pixels a tick. Default 0. */
  readonly velocityX?: number;
  /** In pixels a tick. Default 0. */
  readonly velocityY?: number;
  /** The one that it never hits. Default null. */
  readonly shooter?: Character<Data> | Solid<Data> | null;
  /**
   * Returns false for what it should pass through. Terrain always stops it. Like `data`, the
   * filter stays with the handle and is not in a snapshot's bytes.
   */
  filter?(other: Solid<Data> | Character<Data>): boolean;
  /** The caller's own. */
  readonly data?: Data;
}

/** A box, by default of one pixel, that flies until it hits something. It blocks nothing. */
export class Projectile<Data = unknown> extends Handle<Data> {
  /** @internal The hit whose listeners are running. */
  hitInHand: Hit | undefined = undefined;
  readonly #space: Space;
  readonly #body: ProjectileBody;

  /** @internal */
  constructor(space: Space, body: ProjectileBody) {
    super(space, body);
    this.#space = space;
    this.#body = body;
  }

  /** Its options as they now stand. Frozen; use `set` to change one. */
  get options(): ResolvedProjectileOptions {
    return this.#body.settings.options;
  }

  /** In pixels a tick. Assigning a new value wakes it from rest. */
  get velocityX(): number {
    return this.#body.velocityX / PIXEL;
  }

  set velocityX(velocity: number) {
    this.#setVelocity(toSpeed("velocityX", velocity), this.#body.velocityY);
  }

  /** In pixels a tick. Assigning a new value wakes it from rest. */
  get velocityY(): number {
    return this.#body.velocityY / PIXEL;
  }

  set velocityY(velocity: number) {
    this.#setVelocity(this.#body.velocityX, toSpeed("velocityY", velocity));
  }

  #setVelocity(speedX: number, speedY: number): void {
    const body = this.#body;
    body.velocityX = speedX;
    body.velocityY = speedY;
    body.resting &&= speedX === 0 && speedY === 0;
  }

  /** Whether its bounces have died away. It goes with what it lies on, and falls if that goes. */
  get resting(): boolean {
    return this.#body.resting;
  }

  /** The one that it never hits, unless that was removed. */
  get shooter(): Character<Data> | Solid<Data> | undefined {
    return this.#space.bodies.get(this.#body.shooterId)?.handle as Character<Data> | undefined;
  }

  /** In a `hit` listener, where that hit was; otherwise undefined. A new object each time. */
  get hit(): SurfaceHit<Data> | undefined {
    const hit = this.hitInHand;
    return hit && toSurfaceHit(this.#space, hit, hit.angle);
  }

  /** Changes any options. A new `lifeTicks` counts from now, and a new `pierce` starts afresh. */
  override set(changes: Partial<ProjectileOptions<Data>>): void {
    const body = this.#body;
    const position = this.checkChanges(changes);
    const { x, y, velocityX, velocityY, shooter, filter, data, ...rest } = changes;
    const speedX = toSpeed("velocityX", velocityX ?? this.velocityX);
    const speedY = toSpeed("velocityY", velocityY ?? this.velocityY);
    const shooterBody = toShooter(this.#space, shooter);
    checkFilter(filter);
    if (Object.keys(rest).length) body.configure(projectileSettings(rest, this.options));

    this.#setVelocity(speedX, speedY);
    if (shooter !== undefined) body.shooterId = shooterBody?.id ?? NO_ID;
    if ("filter" in changes) body.filter = filter || undefined;
    if (rest.lifeTicks !== undefined) body.age = 0;
    if (rest.pierce !== undefined) body.piercedIds = [];
    if ("data" in changes) this.data = data as Data;
    if (!position) return;
    teleport(this.#space, body, position.x, position.y);
    body.remainderX = 0;
    body.remainderY = 0;
  }
}

export function toShooter(
  space: Space,
  shooter: Handle<unknown> | null | undefined,
): CharacterBody | SolidBody | undefined {
  if (shooter === undefined || shooter === null) return undefined;
  const body = shooter instanceof Handle && bodyOf(space, shooter);
  if (body instanceof CharacterBody || body instanceof SolidBody) return body;
  return refuse("shooter", "a character or a solid", shooter);
}
