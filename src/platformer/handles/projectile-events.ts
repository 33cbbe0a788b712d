import type { Delivery } from "../../core/delivery.ts";
import type { Listeners } from "../../core/listeners.ts";
import { cosine, sine } from "../math/angles.ts";
import { Flight, type Hit, hasExpired } from "../movement/flight.ts";
import type { Body } from "../state/bodies.ts";
import type { ProjectileBody } from "../state/projectile-body.ts";
import type { Space } from "../state/space.ts";
import { type Owner, ownerOf } from "./character.ts";
import { normalPart } from "./hits.ts";
import type { Projectile } from "./projectile.ts";

interface ProjectileListeners {
  readonly hit: Listeners<
    (projectile: Projectile, owner: Owner, normalX: number, normalY: number) => void
  >;
  readonly expire: Listeners<(projectile: Projectile) => void>;
}

/**
 * Flies the projectiles and tells the game what became of them. A projectile ends only as its event
 * is delivered, so one whose target an earlier listener has removed flies on.
 */
export class ProjectileEvents {
  readonly #space: Space;
  readonly #delivery: Delivery;
  readonly #listeners: ProjectileListeners;
  readonly #remove: (body: Body) => void;
  readonly #flight: Flight;
  /** Entries beyond their count are stale. */
  readonly #expired: ProjectileBody[] = [];
  #expiredCount = 0;
  #isCancelled = false;

  constructor(
    space: Space,
    delivery: Delivery,
    listeners: ProjectileListeners,
    remove: (body: Body) => void,
  ) {
    this.#space = space;
    this.#delivery = delivery;
    this.#listeners = listeners;
    this.#remove = remove;
    this.#flight = new Flight(space, (projectile, body) => this.#accepts(projectile, body));
  }

  cancel(): void {
    this.#isCancelled = true;
  }

  /** Call within a delivery, since filters are the game's code, as listeners are. */
  fly(): void {
    const space = this.#space;
    this.#isCancelled = false;
    this.#flight.hitCount = 0;
    this.#expiredCount = 0;
    space.dropRemovedProjectiles();
    const { projectiles } = space;
    for (let at = 0, count = projectiles.length; at < count && !this.#isCancelled; at++) {
      const projectile = projectiles[at];
      if (!projectile.active) continue;
      this.#flight.advance(projectile);
      if (hasExpired(space, projectile)) this.#expired[this.#expiredCount++] = projectile;
    }
  }

  /** A filter that throws lets its projectile pass, and the error comes out of `step`. */
  #accepts({ filter }: ProjectileBody, body: Body): boolean {
    try {
      return !filter || filter(body.handle as never);
    } catch (error) {
      this.#delivery.keep(error);
      return false;
    }
  }

  deliver(): void {
    const { hits, hitCount } = this.#flight;
    for (let at = 0; at < hitCount && !this.#isCancelled; at++) this.#tellHit(hits[at]);
    for (let at = 0; at < this.#expiredCount && !this.#isCancelled; at++) {
      const projectile = this.#expired[at];
      // A listener may have given it a longer life, or turned it round.
      if (!projectile.active || !hasExpired(this.#space, projectile)) continue;
      this.#remove(projectile);
      this.#delivery.emit(this.#listeners.expire, projectile.handle as Projectile);
    }
  }

  #tellHit(hit: Hit): void {
    const { projectile, owner, angle } = hit;
    if (!projectile.active || (owner && !owner.active)) return;
    if (hit.endsFlight) this.#remove(projectile);
    const listeners = this.#listeners.hit;
    if (listeners.all.length === 0) return;
    const handle = projectile.handle as Projectile;
    const normalX = normalPart(sine(angle), cosine(angle));
    const normalY = normalPart(cosine(angle), sine(angle));
    handle.hitInHand = hit;
    this.#delivery.emit(listeners, handle, ownerOf(this.#space, owner), normalX, normalY);
    handle.hitInHand = undefined;
  }
}
