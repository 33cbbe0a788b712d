// One tick of a whole space. It needs no handles or listeners, so a space can be run without them.

import { advanceCharacter, readInput } from "./control.ts";
import { beltSpeedOf, conveyAll } from "./movement/belts.ts";
import { catchUpWithSupports } from "./movement/catch-up.ts";
import { weighFloat } from "./movement/floats.ts";
import { advanceSolid } from "./movement/solids.ts";
import { noteAllTriggers, noteTriggers } from "./sensing/triggers.ts";
import type { CharacterBody } from "./state/bodies.ts";
import type { Space } from "./state/space.ts";

export class Ticker {
  readonly #space: Space;
  // Those who ride anything as the tick starts, and those who ride belts. Beyond their counts in
  // `advance`, the entries are stale.
  readonly #riders: CharacterBody[] = [];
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
    // Someone may be moved before its own turn, and out of a trigger that it was put in.
    if (solids.length > 0 || space.hasCrates) noteAllTriggers(space);

    const riders = this.#riders;
    let riderCount = 0;
    const conveyed = this.#conveyed;
    let conveyedCount = 0;
    for (let at = 0; at < characters.length; at++) {
      const character = characters[at];
      character.previousX = character.x;
      character.previousY = character.y;
      if (!character.riding || !character.active) continue;
      riders[riderCount++] = character;
      const isOnBelt = character.grounded && beltSpeedOf(character.riding) !== 0;
      if (isOnBelt) conveyed[conveyedCount++] = character;
    }
    for (let at = 0; at < solids.length; at++) {
      const solid = solids[at];
      solid.previousX = solid.x;
      solid.previousY = solid.y;
      const { float } = solid.settings.options;
      if (float) weighFloat(space, solid, float);
    }

    for (let at = 0; at < solids.length; at++) advanceSolid(space, solids[at]);
    catchUpWithSupports(space, riders, riderCount);
    conveyAll(space, conveyed, conveyedCount);
    for (let at = 0; at < characters.length; at++) {
      if (!characters[at].active) continue;
      advanceCharacter(space, characters[at]);
      if (space.mayHaveTriggers) noteTriggers(space, characters[at]);
    }
    if (space.hasCrates) noteAllTriggers(space);
  }
}
