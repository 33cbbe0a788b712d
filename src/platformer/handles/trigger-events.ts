import type { Delivery } from "../../core/delivery.ts";
import type { Listeners } from "../../core/listeners.ts";
import { isInTrigger } from "../sensing/triggers.ts";
import type { CharacterBody, TriggerBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import type { Visits } from "../state/visits.ts";
import type { Character } from "./character.ts";
import type { Trigger } from "./trigger.ts";

type TriggerListeners = Record<
  "enter" | "exit",
  Listeners<(character: Character, trigger: Trigger) => void>
>;

/**
 * Tells the game of visits to triggers. A visit changes only as its event is delivered, so every
 * enter has one exit, whatever listeners remove, and also in a snapshot that one of them takes.
 */
export class TriggerEvents {
  readonly #space: Space;
  readonly #delivery: Delivery;
  readonly #listeners: TriggerListeners;
  // The events of this delivery. Entries beyond their count are stale.
  #count = 0;
  readonly #characters: CharacterBody[] = [];
  readonly #triggers: TriggerBody[] = [];
  readonly #areEnters: boolean[] = [];

  constructor(space: Space, delivery: Delivery, listeners: TriggerListeners) {
    this.#space = space;
    this.#delivery = delivery;
    this.#listeners = listeners;
  }

  cancel(): void {
    this.#count = 0;
  }

  /** Works out this tick's events, before any listener runs. */
  find(): void {
    const { mayHaveTriggers, departed, characters } = this.#space;
    this.#count = 0;
    if (!mayHaveTriggers) return;
    for (let at = 0; at < departed.length; at++) this.#findFor(departed[at]);
    for (let at = 0; at < characters.bodies.length; at++) this.#findFor(characters.bodies[at]);
  }

  #findFor(character: CharacterBody): void {
    const { visits } = character;
    for (let at = 0; visits && at < visits.count; at++) {
      const trigger = visits.triggers[at];
      if (at >= visits.toldCount) this.#add(character, trigger, true);
      if (!isInTrigger(character, trigger)) this.#add(character, trigger, false);
    }
  }

  #add(character: CharacterBody, trigger: TriggerBody, isEnter: boolean): void {
    this.#characters[this.#count] = character;
    this.#triggers[this.#count] = trigger;
    this.#areEnters[this.#count++] = isEnter;
  }

  deliver(): void {
    const space = this.#space;
    for (let at = 0; at < this.#count; at++) {
      this.#tell(this.#characters[at], this.#triggers[at], this.#areEnters[at]);
    }
    if (space.departed.length > 0) space.departed = space.departed.filter(hasVisits);
  }

  #tell(character: CharacterBody, trigger: TriggerBody, isEnter: boolean): void {
    const visits = character.visits as Visits<TriggerBody>;
    const index = visits.indexOf(trigger);
    // One that is removed before its enter has neither event.
    if (index < 0) return;
    if (isEnter && !(trigger.active && this.#space.holds(character))) {
      visits.removeAt(index);
      return;
    }
    if (isEnter) visits.toldCount++;
    else visits.removeAt(index);
    const listeners = isEnter ? this.#listeners.enter : this.#listeners.exit;
    this.#delivery.emit(listeners, character.handle as Character, trigger.handle as Trigger);
  }
}

function hasVisits({ visits }: CharacterBody): boolean {
  return visits !== undefined && visits.count > 0;
}
