import { oneOf } from "../../core/checks.ts";
import { Listeners } from "../../core/listeners.ts";
import { lowestBit } from "../bit-lines.ts";
import { Touches } from "../sensing/touch.ts";
import { type Actor, LANDED } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { PIXEL, SIDES, type Side } from "../units.ts";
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

/** For each bit of an actor's `events`, the event and its second argument. */
const NAMES = "stuck crushed jump land splash splash damage damage drowned touch".split(" ");
const DETAILS = [undefined, undefined, undefined, undefined, true, false, "hurt", "water"];
const FIRST = NAMES.map((name) => NAMES.indexOf(name));
const TOUCH = 9;

export class Events {
  /** In the order of `NAMES`; of a repeated name, the first counts. */
  readonly #listeners = NAMES.map(() => new Listeners<Listener>());
  readonly #touches = new Touches();
  readonly #pending: Actor[] = [];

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
    const actors = space.actors.bodies;
    touches.count = 0;
    if (this.#listeners[TOUCH].all.length) touches.find(space);
    // What listeners cause is kept apart, for the next tick.
    let count = 0;
    for (let at = 0; at < actors.length; at++) {
      const actor = actors[at];
      if (!actor.events) continue;
      actor.due = actor.events;
      actor.events = 0;
      pending[count++] = actor;
    }

    for (let at = 0; at < count; at++) {
      const actor = pending[at];
      while (actor.due) {
        const bit = lowestBit(actor.due);
        actor.due ^= 1 << bit;
        const { all } = this.#listeners[FIRST[bit]];
        for (let each = 0; each < all.length && space.bodies.get(actor.id) === actor; each++) {
          if (1 << bit === LANDED) all[each](actor.handle, actor.impact / PIXEL);
          else if (DETAILS[bit] === undefined) all[each](actor.handle);
          else all[each](actor.handle, DETAILS[bit]);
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
