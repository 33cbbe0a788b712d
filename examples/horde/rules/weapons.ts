import type { Point } from "abut";
import { circle, type Hit } from "abut/collision";
import { FOE, WALL } from "./categories.ts";
import { Foe } from "./horde.ts";
import type { Thing, Yard } from "./yard.ts";

const BOLT_SPEED = 5;
export const BOLT_TICKS = 18;
/** How far apart the bolts of a volley fly, as a share of their way. */
const SPREAD = 0.17;
const BLAST_DAMAGE = 6;

export interface Bolt extends Point {
  readonly velocityX: number;
  readonly velocityY: number;
  ticksLeft: number;
  /** How many more foes it can fell. */
  force: number;
}

/** What the game makes of a blow. */
interface Blows {
  /** Returns whether the foe fell. */
  onFoe(foe: Foe, damage: number): boolean;
  onWall(hit: Hit<Thing>): void;
}

/** The lantern's bolts and blasts. A bolt is no collider: it casts a ray over each tick's way. */
export class Weapons {
  bolts: Bolt[] = [];
  readonly #yard: Yard;
  readonly #blows: Blows;

  constructor(yard: Yard, blows: Blows) {
    this.#yard = yard;
    this.#blows = blows;
  }

  /** Fans out `count` bolts, of which each can fell `force` foes. */
  shoot({ x, y }: Point, target: Point, count: number, force: number): void {
    const [dx, dy] = [target.x - x, target.y - y];
    if (dx === 0 && dy === 0) return;
    for (let index = 0; index < count; index++) {
      // The first flies straight, and the others to either side in turn.
      const aside = Math.ceil(index / 2) * SPREAD * (index % 2 ? 1 : -1);
      const [wayX, wayY] = [dx - dy * aside, dy + dx * aside];
      const pace = BOLT_SPEED / Math.sqrt(wayX * wayX + wayY * wayY);
      const [velocityX, velocityY] = [wayX * pace, wayY * pace];
      this.bolts.push({ x, y, velocityX, velocityY, ticksLeft: BOLT_TICKS, force });
    }
  }

  /** Strikes every foe near a point that no wall shelters. */
  blast({ x, y }: Point, radius: number): void {
    const yard = this.#yard;
    const reach = { shape: circle(radius), x, y };
    for (const body of yard.world.overlapping(reach, { collidesWith: FOE })) {
      if (body.data instanceof Foe && yard.canSee(reach, body)) {
        this.#blows.onFoe(body.data, BLAST_DAMAGE);
      }
    }
  }

  tick(): void {
    this.bolts = this.bolts.filter((bolt) => this.#fly(bolt));
  }

  /** Returns whether the bolt flies on. */
  #fly(bolt: Bolt): boolean {
    const { x, y, velocityX, velocityY } = bolt;
    const options = { maxDistance: BOLT_SPEED, collidesWith: WALL | FOE };
    for (const hit of this.#yard.world.raycastAll(x, y, velocityX, velocityY, options)) {
      const { data } = hit.collider;
      if (!(data instanceof Foe)) {
        this.#blows.onWall(hit);
        return false;
      }
      if (!this.#blows.onFoe(data, 1) || --bolt.force === 0) return false;
    }
    bolt.x += velocityX;
    bolt.y += velocityY;
    return --bolt.ticksLeft > 0;
  }
}
