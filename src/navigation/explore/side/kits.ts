import type { Character, MovementOptions, PlatformWorld } from "../../../platformer/index.ts";

/** What a player has gained so far. */
interface Kit {
  /** A bit for each upgrade. */
  readonly upgrades: number;
  /** A character with the options that they come to. */
  readonly model: Character;
}

/** The sets of options that upgrades lead to, numbered as they are met. The first has none. */
export class Kits {
  readonly list: Kit[];
  readonly #world: PlatformWorld;
  readonly #upgrades: readonly MovementOptions[];
  readonly #steps = new Map<string, number>();

  constructor(world: PlatformWorld, hero: Character, upgrades: readonly MovementOptions[]) {
    this.list = [{ upgrades: 0, model: hero }];
    this.#world = world;
    this.#upgrades = upgrades;
  }

  /** The kit of one who has a kit and gains some more upgrades. */
  after(kit: number, gained: number): number {
    const step = `${kit} ${gained}`;
    const next = this.#steps.get(step) ?? this.#make(this.list[kit], gained);
    this.#steps.set(step, next);
    return next;
  }

  #make({ upgrades: held, model: { options, x, y } }: Kit, gained: number): number {
    const model = this.#world.addCharacter({ ...options, x, y });
    this.#upgrades.forEach((changes, at) => {
      if ((gained >> at) & 1) model.set(changes);
    });
    const upgrades = held | gained;
    // The order in which they were gained seldom matters.
    const same = this.list.findIndex(
      (kit) =>
        kit.upgrades === upgrades &&
        JSON.stringify(kit.model.options) === JSON.stringify(model.options),
    );
    return same >= 0 ? same : this.list.push({ upgrades, model }) - 1;
  }
}
