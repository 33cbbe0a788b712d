// One tick of a whole space. It needs no handles or listeners, so a space can be run without them.

import { advanceCharacter, readInput } from "./control.ts";
import { beltSpeedOf, conveyAll } from "./movement/belts.ts";
import { catchUpWithSupports } from "./movement/catch-up.ts";
import { weighFloat } from "./movement/floats.ts";
import { advanceSolid } from "./movement/solids.ts";
import { noteAllTriggers, noteTriggers } from "./sensing/triggers.ts";
import type { Body, CharacterBody } from "./state/bodies.ts";
import type { Space } from "./state/space.ts";

export class Ticker {
  readonly #space: Space;
  // Those who ride anything as the tick starts, and those who ride belts. Beyond their counts in
  // `#advanceSupports`, the entries are stale.
  readonly #riders: CharacterBody[] = [];
  readonly #conveyed: CharacterBody[] = [];

  constructor(space: Space) {
    this.#space = space;
  }

  /** Solids move, belts walk their riders, and then each character moves, in the order of ids. */
  advance(): void {
    const space = this.#space;
    if (space.holdsRemoved) space.reindex();
    const characters = space.characters.bodies;
    // Bad input throws, so all of it is read before anything changes.
    for (let at = 0; at < characters.length; at++) readInput(characters[at]);
    const mayMoveOutOfTurn = space.solids.length > 0 || space.hasCrates;
    if (mayMoveOutOfTurn) this.#advanceSupports();
    for (let at = 0; at < characters.length; at++) {
      const character = characters[at];
      if (!mayMoveOutOfTurn) markStart(character);
      if (!character.active) continue;
      advanceCharacter(space, character);
      if (space.mayHaveTriggers) noteTriggers(space, character);
    }
    if (space.hasCrates) noteAllTriggers(space);
  }

  /** Notes where everything starts, and moves the solids with all that they push and carry. */
  #advanceSupports(): void {
    const space = this.#space;
    const { solids } = space;
    const characters = space.characters.bodies;
    // Someone may be moved out of a trigger that it was put in.
    noteAllTriggers(space);

    const riders = this.#riders;
    let riderCount = 0;
    const conveyed = this.#conveyed;
    let conveyedCount = 0;
    for (let at = 0; at < characters.length; at++) {
      const character = characters[at];
      markStart(character);
      if (!character.riding || !character.active) continue;
      riders[riderCount++] = character;
      const isOnBelt = character.grounded && beltSpeedOf(character.riding) !== 0;
      if (isOnBelt) conveyed[conveyedCount++] = character;
    }
    for (let at = 0; at < solids.length; at++) {
      const solid = solids[at];
      markStart(solid);
      const { float } = solid.settings.options;
      if (float) weighFloat(space, solid, float);
    }

    for (let at = 0; at < solids.length; at++) advanceSolid(space, solids[at]);
    catchUpWithSupports(space, riders, riderCount);
    conveyAll(space, conveyed, conveyedCount);
  }
}

function markStart(body: Body): void {
  body.previousX = body.x;
  body.previousY = body.y;
}
