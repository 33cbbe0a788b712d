import type { Level, LevelObject } from "abut/levels";
import type { Character, PlatformWorld } from "abut/platformer";
import { startOf } from "../common/platform/level-objects.ts";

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

/** The classes of the map's objects that become triggers. */
export const TRIGGERS = ["berry", "goal"];

/** What the player is shown. */
interface Effects {
  picked(berry: LevelObject): void;
  arrived(): void;
}

/** Pick the berries, and bring them to the basket. */
export class Picnic {
  readonly #world: PlatformWorld;
  readonly #total: number;
  /** The basket says nothing new until the score has changed. */
  #scoreAtBasket = "";

  constructor(world: PlatformWorld, effects: Effects) {
    this.#world = world;
    this.#total = this.berries.length;
    world.on("enter", (_, trigger) => {
      const thing = trigger.data as LevelObject;
      if (thing.class === "berry") {
        world.remove(trigger);
        effects.picked(thing);
      } else if (this.score !== this.#scoreAtBasket) {
        this.#scoreAtBasket = this.score;
        effects.arrived();
      }
    });
  }

  /** The berries that are still to be picked. */
  get berries(): LevelObject[] {
    const things = this.#world.triggers.map(({ data }) => data as LevelObject);
    return things.filter((thing) => thing.class === "berry");
  }

  get score(): string {
    return `${this.#total - this.berries.length} / ${this.#total}`;
  }

  get verdict(): string {
    const left = this.berries.length;
    return left === 0 ? "You found every berry." : `Berries still out in the meadow: ${left}.`;
  }
}
