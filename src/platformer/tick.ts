// One tick of a whole space. It needs no handles or listeners, so a space can be run without them.

import { advanceCharacter, readInput } from "./control.ts";
import { beltSpeedOf, conveyAll } from "./movement/belts.ts";
import { weighFloat } from "./movement/floats.ts";
import { advanceSolid } from "./movement/solids.ts";
import type { CharacterBody } from "./state/bodies.ts";
import type { Space } from "./state/space.ts";

export class Ticker {
  readonly #space: Space;
  /** Those who ride a solid as the tick starts. Entries beyond the count are stale. */
  readonly #conveyed: CharacterBody[] = [];

  constructor(space: Space) {
    this.#space = space;
  }

  /** Solids move, belts walk their riders, and then each character moves, in the order of ids. */
  advance(): void {
    const space = this.#space;
    if (space.holdsRemoved) space.reindex();
    const { solids } = space;
    const characters = space.characters.bodies;
    // Bad input throws, so all of it is read before anything changes.
    for (let at = 0; at < characters.length; at++) readInput(characters[at]);

    const conveyed = this.#conveyed;
    let conveyedCount = 0;
    for (let at = 0; at < characters.length; at++) {
      const character = characters[at];
      character.previousX = character.x;
      character.previousY = character.y;
      if (character.active && beltSpeedOf(character.riding) !== 0)
        conveyed[conveyedCount++] = character;
    }
    for (let at = 0; at < solids.length; at++) {
      const solid = solids[at];
      solid.previousX = solid.x;
      solid.previousY = solid.y;
      if (solid.settings.options.float) weighFloat(space, solid);
    }

    for (let at = 0; at < solids.length; at++) advanceSolid(space, solids[at]);
    conveyAll(space, conveyed, conveyedCount);
    for (let at = 0; at < characters.length; at++) {
      if (characters[at].active) advanceCharacter(space, characters[at]);
    }
  }
}
