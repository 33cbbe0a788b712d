import type { Level, LevelObject } from "abut/levels";
import type { Character, PlatformWorld } from "abut/platformer";
import { intersects, objectsOf, startOf } from "../common/platform/level-objects.ts";

export function addFox(level: Level, world: PlatformWorld): Character {
  const { x, y } = startOf(level);
  return world.addCharacter({
    x: x - 5,
    y: y - 15,
    width: 10,
    height: 15,
    topSpeed: 2,
    airFriction: 0.08,
    climbSpeed: 1,
    floatTicks: 45,
    damageTicks: 0,
    wet: { topSpeed: 1.25 },
  });
}

/** Pick the berries, and bring them to the basket. */
export class Picnic {
  /** The berries that are still to be picked. */
  berries: readonly LevelObject[];
  atBasket = false;
  readonly #total: number;
  readonly #basket: LevelObject;

  constructor(level: Level) {
    this.berries = objectsOf(level, "berry");
    this.#total = this.berries.length;
    this.#basket = objectsOf(level, "goal")[0];
  }

  get score(): string {
    return `${this.#total - this.berries.length} / ${this.#total}`;
  }

  get verdict(): string {
    const left = this.berries.length;
    return left === 0 ? "You found every berry." : `Berries still out in the meadow: ${left}.`;
  }

  /** Takes the berries that the fox is touching, and returns them. */
  pick(fox: Character): LevelObject[] {
    const picked = this.berries.filter((berry) => intersects(berry, fox));
    this.berries = this.berries.filter((berry) => !picked.includes(berry));
    return picked;
  }

  /** True on the tick at which the fox reaches the basket, and again after it has been away. */
  arrive(fox: Character): boolean {
    const before = this.atBasket;
    this.atBasket = intersects(this.#basket, fox) || (before && fox.x > this.#basket.x - 64);
    return this.atBasket && !before;
  }
}
