import { Listeners } from "../../core/listeners.ts";
import type { IsoObject } from "../model/iso-object.ts";

export type TriggerListener<Data> = (trigger: IsoObject<Data>, other: IsoObject<Data>) => void;

/** Follows which triggers overlap which other objects, looking only at those that changed. */
export class Triggers<Data> {
  readonly enter: Listeners<TriggerListener<Data>> = new Listeners();
  readonly exit: Listeners<TriggerListener<Data>> = new Listeners();
  /** The objects that were added, changed or removed since the last step. */
  readonly changed: Set<IsoObject<Data>>;
  /** For both objects of each overlapping pair: the other, and which of them is the trigger. */
  readonly #pairs = new Map<IsoObject<Data>, Map<IsoObject<Data>, IsoObject<Data>>>();

  constructor(objects: Iterable<IsoObject<Data>>) {
    this.changed = new Set(objects);
  }

  step(overlapping: (object: IsoObject<Data>) => IsoObject<Data>[]): void {
    const exits: Parameters<TriggerListener<Data>>[] = [];
    const entries: Parameters<TriggerListener<Data>>[] = [];
    for (const object of this.changed) {
      const touched = new Set(
        object.active
          ? overlapping(object).filter((other) => other.trigger !== object.trigger)
          : [],
      );
      for (const [other, trigger] of this.#pairs.get(object) ?? []) {
        if (trigger.trigger && touched.delete(other)) continue;
        this.#part(object, other);
        this.#part(other, object);
        exits.push([trigger, trigger === object ? other : object]);
      }
      for (const other of touched) {
        const trigger = object.trigger ? object : other;
        this.#pairs.set(object, (this.#pairs.get(object) ?? new Map()).set(other, trigger));
        this.#pairs.set(other, (this.#pairs.get(other) ?? new Map()).set(object, trigger));
        entries.push([trigger, trigger === object ? other : object]);
      }
    }
    this.changed.clear();

    // Listeners run last, so they may change the scene freely.
    for (const pair of exits) for (const listener of this.exit.all) listener(...pair);
    for (const pair of entries) for (const listener of this.enter.all) listener(...pair);
  }

  #part(object: IsoObject<Data>, other: IsoObject<Data>): void {
    const others = this.#pairs.get(object);
    others?.delete(other);
    if (others?.size === 0) this.#pairs.delete(object);
  }
}
