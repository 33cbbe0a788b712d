import { oneOf } from "../../core/checks.ts";
import { Listeners } from "../../core/listeners.ts";
import { lowestBit } from "../math/bit-lines.ts";
import { SIDES, type Side } from "../math/directions.ts";
import { PIXEL } from "../math/units.ts";
import { Touches } from "../sensing/touch.ts";
import { type CharacterBody, LANDED } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import type { Character } from "./character.ts";

/**
 * A world's events and their listeners. They come at the end of `step`: each character's in the
 * order below, character by character, and then the touches.
 */
export interface PlatformEvents<Data = unknown> {
  /** It is inside something solid with no free place within 32 px, and is now inactive. */
  stuck: (character: Character<Data>) => void;
  /** It could not give way to a solid. It is now inactive, unless `crush` is `"stop"`. */
  crushed: (character: Character<Data>) => void;
  /** It jumped by input. */
  jump: (character: Character<Data>) => void;
  /** It landed, falling at `speed` pixels a tick. */
  land: (character: Character<Data>, speed: number) => void;
  /** Its centre entered or left water. */
  splash: (character: Character<Data>, entering: boolean) => void;
  /** On every tick in which it touches hurting terrain, and every `damageTicks` in water. */
  damage: (character: Character<Data>, cause: "hurt" | "water") => void;
  /** It has been in water for `airTicks`. It stays active: the game decides what follows. */
  drowned: (character: Character<Data>) => void;
  /** On every tick in which two hulls meet. `a` has the lower id, and `side` is its side. */
  touch: (a: Character<Data>, b: Character<Data>, side: Side) => void;
}

type Listener = (first: unknown, second?: unknown, third?: unknown) => void;

/** For each bit of a character's `events`, the event and its second argument. */
const NAMES = "stuck crushed jump land splash splash damage damage drowned touch".split(" ");
const DETAILS = [undefined, undefined, undefined, undefined, true, false, "hurt", "water"];
const FIRST = NAMES.map((name) => NAMES.indexOf(name));
const TOUCH = 9;

export class Events {
  /** In the order of `NAMES`; of a repeated name, the first counts. */
  readonly #listeners = NAMES.map(() => new Listeners<Listener>());
  readonly #touches = new Touches();
  readonly #pending: CharacterBody[] = [];

  on(name: string, listener: unknown): () => void {
    oneOf("event", name, [...new Set(NAMES)]);
    return this.#listeners[NAMES.indexOf(name)].add(listener as Listener);
  }

  /** After a restore, the rest of a delivery belongs to a time that is gone. */
  cancel(): void {
    this.#touches.count = 0;
  }

  deliver(space: Space): void {
    const touches = this.#touches;
    const pending = this.#pending;
    const characters = space.characters.bodies;
    touches.count = 0;
    if (this.#listeners[TOUCH].all.length) touches.find(space);
    // What listeners cause is kept apart, for the next tick.
    let count = 0;
    for (let at = 0; at < characters.length; at++) {
      const character = characters[at];
      if (!character.events) continue;
      character.dueEvents = character.events;
      character.events = 0;
      pending[count++] = character;
    }

    for (let at = 0; at < count; at++) {
      const character = pending[at];
      while (character.dueEvents) {
        const bit = lowestBit(character.dueEvents);
        character.dueEvents ^= 1 << bit;
        const { all } = this.#listeners[FIRST[bit]];
        for (
          let each = 0;
          each < all.length && space.bodies.get(character.id) === character;
          each++
        ) {
          if (1 << bit === LANDED) all[each](character.handle, character.landingSpeed / PIXEL);
          else if (DETAILS[bit] === undefined) all[each](character.handle);
          else all[each](character.handle, DETAILS[bit]);
        }
      }
    }
    for (let at = 0; at < touches.count; at++) {
      const a = touches.firsts[at];
      const b = touches.seconds[at];
      const { all } = this.#listeners[TOUCH];
      for (let each = 0; each < all.length && a.active && b.active; each++) {
        all[each](a.handle, b.handle, SIDES[touches.sides[at]]);
      }
    }
  }
}
