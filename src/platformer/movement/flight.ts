// One tick of a projectile. It flies after all else has moved, up to the first surface in its way.

import { levelAngle } from "../math/angles.ts";
import { NO_DIRECTION } from "../math/directions.ts";
import { limitSpeed, PIXEL, wholePixels } from "../math/units.ts";
import { faces, mainDirection, Strike } from "../sensing/feeler.ts";
import { type Body, NO_ID } from "../state/bodies.ts";
import type { ProjectileBody } from "../state/projectile-body.ts";
import type { Space } from "../state/space.ts";
import { fallOf, rebound } from "./rebound.ts";
import { Sweep } from "./sweep.ts";

/** In pixels. Characters can be a little beyond an open edge, so projectiles are kept that far. */
const EDGE_MARGIN = 256;

/** A strike that the game has yet to be told of. */
export class Hit extends Strike {
  projectile!: ProjectileBody;
  /** Of the surface. */
  angle = 0;
  endsFlight = false;
}

type Filter = (projectile: ProjectileBody, body: Body) => boolean;

export class Flight {
  /** In the order of the projectiles, and then of time. Entries beyond `hitCount` are stale. */
  readonly hits: Hit[] = [];
  hitCount = 0;
  readonly #space: Space;
  readonly #accepts: Filter;
  /** The bodies that the present projectile may yet strike. */
  readonly #near: Body[] = [];
  #nearCount = 0;
  readonly #terrainSweep: Sweep;
  #firstSweep: Sweep;
  #spareSweep: Sweep;

  /** `accepts` is asked about each body that would be hit. */
  constructor(space: Space, accepts: Filter) {
    this.#space = space;
    this.#accepts = accepts;
    this.#terrainSweep = new Sweep(space);
    this.#firstSweep = new Sweep(space);
    this.#spareSweep = new Sweep(space);
  }

  advance(projectile: ProjectileBody): void {
    projectile.previousX = projectile.x;
    projectile.previousY = projectile.y;
    if (projectile.settings.options.lifeTicks > 0) projectile.age++;
    const support = projectile.resting ? this.#keepResting(projectile) : undefined;
    const dueX = projectile.remainderX + projectile.velocityX;
    const dueY = projectile.remainderY + projectile.velocityY;
    const dx = support ? support.x - support.previousX : wholePixels(dueX);
    const dy = support ? support.y - support.previousY : wholePixels(dueY);

    const stop = this.#findStop(projectile, dx, dy);
    if (stop) {
      this.#strike(projectile, stop, dx, dy);
      return;
    }
    projectile.x += dx;
    projectile.y += dy;
    if (projectile.resting) return;
    projectile.remainderX = dueX - dx * PIXEL;
    projectile.remainderY = dueY - dy * PIXEL;
    projectile.velocityY = limitSpeed(projectile.velocityY + projectile.gravity);
  }

  /** Wakes a projectile that has lost its support. Returns the body that carries it, if any. */
  #keepResting(projectile: ProjectileBody): Body | undefined {
    const support = this.#space.bodies.get(projectile.supportId);
    const sweep = this.#spareSweep;
    sweep.begin(projectile, support);
    const isThere = support ? support.active && support.blocks : projectile.supportId === NO_ID;
    projectile.resting = isThere && sweep.isStopped(fallOf(projectile));
    return projectile.resting ? support : undefined;
  }

  /** The first strike that it cannot fly through. Those that it pierces on the way become hits. */
  #findStop(projectile: ProjectileBody, dx: number, dy: number): Sweep | undefined {
    const terrain = this.#terrainSweep;
    const hitsTerrain = terrain.run(projectile, undefined, dx, dy);
    this.#gatherNear(projectile, dx, dy);
    for (;;) {
      const first = this.#takeFirstBody(projectile, dx, dy);
      // A body wins a tie with the terrain, as it does for a sensor.
      if (!first || (hitsTerrain && terrain.isBefore(first))) break;
      const body = first.owner as Body;
      if (!this.#accepts(projectile, body)) continue;
      if (body.blocks || !projectile.settings.options.pierce) return first;
      projectile.piercedIds.push(body.id);
      this.#addHit(projectile, first, dx, dy);
    }
    return hitsTerrain ? terrain : undefined;
  }

  #gatherNear(projectile: ProjectileBody, dx: number, dy: number): void {
    const { blockers, characters } = this.#space;
    const near = this.#near;
    // A body's own path and the projectile's are each rounded, so they may meet a pixel wide.
    const left = projectile.x + Math.min(dx, 0) - 1;
    const top = projectile.y + Math.min(dy, 0) - 1;
    const right = projectile.x + projectile.width + Math.max(dx, 0) + 1;
    const bottom = projectile.y + projectile.height + Math.max(dy, 0) + 1;
    const blockerCount = blockers.gather(left, top, right, bottom, near, 0, true);
    const end = characters.gather(left, top, right, bottom, near as never[], blockerCount, true);
    let count = 0;
    for (let at = 0; at < end; at++) {
      const body = near[at];
      // Crates are in both indexes.
      const isRepeat = at >= blockerCount && body.blocks;
      if (!isRepeat && body.id !== projectile.shooterId) near[count++] = body;
    }
    this.#nearCount = count;
  }

  /** Takes the body that is struck first off the list, and with it all that are never struck. */
  #takeFirstBody(projectile: ProjectileBody, dx: number, dy: number): Sweep | undefined {
    const near = this.#near;
    let first: Sweep | undefined;
    let count = 0;
    for (let at = 0; at < this.#nearCount; at++) {
      const body = near[at];
      const sweep = this.#spareSweep;
      const strikes = body.active && sweep.run(projectile, body, dx, dy);
      if (!strikes || projectile.piercedIds.includes(body.id)) continue;
      if (first && !goesFirst(sweep, first)) {
        near[count++] = body;
        continue;
      }
      if (first) near[count++] = first.owner as Body;
      this.#spareSweep = this.#firstSweep;
      this.#firstSweep = sweep;
      first = sweep;
    }
    this.#nearCount = count;
    return first;
  }

  /** Brings a projectile to its stop, where it bounces or ends. The rest of the tick is lost. */
  #strike(projectile: ProjectileBody, stop: Sweep, dx: number, dy: number): void {
    const hit = this.#addHit(projectile, stop, dx, dy);
    const { owner, direction } = stop;
    const path = this.#terrainSweep;
    if (owner) path.run(projectile, undefined, dx, dy, stop);
    const fallen = (path.y - projectile.y) * PIXEL - projectile.remainderY;
    projectile.x = path.x;
    projectile.y = path.y;

    const isSurface = direction !== NO_DIRECTION && (owner?.blocks ?? true);
    hit.endsFlight = !isSurface || projectile.settings.options.bounce === 0;
    if (hit.endsFlight) return;
    if (owner) {
      // For the rest of the tick it goes with what it struck, which would otherwise swallow it.
      path.run(projectile, undefined, stop.x - projectile.x, stop.y - projectile.y);
      projectile.x = path.x;
      projectile.y = path.y;
    }
    rebound(this.#space, projectile, stop, stop.surfaceAngle(), fallen);
  }

  #addHit(projectile: ProjectileBody, sweep: Sweep, dx: number, dy: number): Hit {
    this.hits[this.hitCount] ??= new Hit();
    const hit = this.hits[this.hitCount++];
    const { owner, direction } = sweep;
    hit.projectile = projectile;
    hit.owner = owner;
    hit.direction = direction;
    hit.pixelX = sweep.pixelX;
    hit.pixelY = sweep.pixelY;
    hit.endsFlight = false;
    if (direction === NO_DIRECTION) {
      hit.angle = levelAngle(mainDirection(projectile.velocityX, projectile.velocityY));
      return hit;
    }
    const angle = sweep.surfaceAngle();
    const pathX = owner ? dx - owner.x + owner.previousX : dx;
    const pathY = owner ? dy - owner.y + owner.previousY : dy;
    hit.angle = faces(angle, pathX, pathY) ? angle : levelAngle(direction);
    return hit;
  }
}

/** Of two bodies struck at once, the one with the lower id goes first. */
function goesFirst(sweep: Sweep, other: Sweep): boolean {
  if (sweep.isBefore(other)) return true;
  return !other.isBefore(sweep) && (sweep.owner as Body).id < (other.owner as Body).id;
}

/** Whether its time is up, or it has left the level for good. */
export function hasExpired({ terrain }: Space, projectile: ProjectileBody): boolean {
  const { x, y, width, height, velocityX, velocityY, gravity, age, resting } = projectile;
  const { lifeTicks } = projectile.settings.options;
  if (lifeTicks > 0 && age >= lifeTicks) return true;
  if (resting) return false;
  if (x + width < terrain.x - EDGE_MARGIN && velocityX <= 0) return true;
  if (x > terrain.x + terrain.width + EDGE_MARGIN && velocityX >= 0) return true;
  if (y + height < terrain.y - EDGE_MARGIN) return velocityY <= 0 && gravity <= 0;
  return y > terrain.y + terrain.height + EDGE_MARGIN && velocityY >= 0 && gravity >= 0;
}
