import type { Point } from "abut";
import { type Collider, circle } from "abut/collision";
import { objectsOf } from "abut/levels";
import type { FlowField } from "abut/navigation";
import { middleOf } from "../../common/platform/level-objects.ts";
import type { Random } from "../../common/random.ts";
import { FOE, KEEPER, WALL } from "./categories.ts";
import type { Thing, Yard } from "./yard.ts";

/** Speeds are in pixels a tick. The heavier of two shoves the lighter aside. */
const KINDS = {
  rat: { shape: circle(3), speed: 0.85, weight: 0.5, health: 1 },
  skeleton: { shape: circle(4.5), speed: 0.5, weight: 1, health: 1 },
  ghoul: { shape: circle(7), speed: 0.42, weight: 8, health: 12 },
};
const RAT_SHARE = 0.2;
const GHOUL_SHARE = 0.02;
export const MOST_FOES = 3000;
/** No foe climbs out of a pit that is this near to the keeper, in pixels. */
const FAIR_WARNING = 200;
/** A way that is this many ticks old still leads near enough. */
const TICKS_PER_AIM = 4;

export class Foe {
  readonly kind: keyof typeof KINDS;
  readonly body: Collider<Thing>;
  readonly speed: number;
  health: number;
  previousX: number;
  previousY: number;
  /** The direction that it goes in. */
  readonly way: Point = { x: 0, y: 0 };
  /** The tick at which it was last wounded. */
  woundedAt = -Infinity;

  constructor(yard: Yard, kind: keyof typeof KINDS, { x, y }: Point, haste: number) {
    const { shape, speed, health } = KINDS[kind];
    this.kind = kind;
    this.speed = speed * haste;
    this.health = health;
    this.previousX = x;
    this.previousY = y;
    const collidesWith = WALL | FOE | KEEPER;
    this.body = yard.world.add({ shape, x, y, category: FOE, collidesWith, data: this });
  }
}

/** All the foes. One flow field tells each its way, and one call moves them all. */
export class Horde {
  foes: Foe[] = [];
  readonly #yard: Yard;
  readonly #random: Random;
  readonly #pits: Point[];
  readonly #field: FlowField;
  readonly #moves = new Float64Array(2 * MOST_FOES);
  readonly #weights = new Float64Array(MOST_FOES);

  constructor(yard: Yard, random: Random, prey: Point) {
    this.#yard = yard;
    this.#random = random;
    this.#pits = objectsOf(yard.level, "pit").map(middleOf);
    this.#field = yard.ways.flowTo(prey);
  }

  /** Lets up to `count` foes climb out, while there are fewer than `most`. */
  grow(count: number, most: number, prey: Point): void {
    const random = this.#random;
    for (let left = count; left > 0 && this.foes.length < most; left--) {
      const pit = random.pick(this.#pits);
      if (Math.max(Math.abs(pit.x - prey.x), Math.abs(pit.y - prey.y)) < FAIR_WARNING) continue;
      const lot = random.between(0, 1);
      const kind = lot < GHOUL_SHARE ? "ghoul" : lot > 1 - RAT_SHARE ? "rat" : "skeleton";
      const place = { x: pit.x + random.between(-1, 1), y: pit.y + random.between(-1, 1) };
      this.foes.push(new Foe(this.#yard, kind, place, random.between(0.85, 1.15)));
    }
  }

  chase(prey: Point): void {
    const { world } = this.#yard;
    if (world.tick % TICKS_PER_AIM === 0) this.#field.aim(prey);
    const [moves, weights] = [this.#moves, this.#weights];
    const bodies = this.foes.map((foe, index) => {
      const { way } = foe;
      const { x, y, id } = foe.body;
      // They take turns to ask, which spreads the work over the ticks.
      if ((world.tick + id) % TICKS_PER_AIM === 0) this.#field.steer(x, y, way);
      moves[2 * index] = way.x * foe.speed;
      moves[2 * index + 1] = way.y * foe.speed;
      weights[index] = KINDS[foe.kind].weight;
      foe.previousX = x;
      foe.previousY = y;
      return foe.body;
    });
    // Only walls block them, so that they can reach into the keeper and bite.
    world.moveCrowd(bodies, moves, { weights, collidesWith: WALL });
  }

  /** Returns whether that was the end of it. */
  wound(foe: Foe, damage: number): boolean {
    const { world } = this.#yard;
    foe.health -= damage;
    foe.woundedAt = world.tick;
    if (foe.health <= 0) world.remove(foe.body);
    return foe.health <= 0;
  }

  buryTheFallen(): void {
    this.foes = this.foes.filter((foe) => foe.body.active);
  }
}
