import { Delivery } from "../../core/delivery.ts";
import { Listeners } from "../../core/listeners.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { solidsIntersect } from "../model/solid.ts";
import { timeOfEntering } from "../queries/contact.ts";
import { boundsOf, type Leg } from "../queries/leg.ts";
import { objectsIntersecting, objectsNear } from "../queries/nearby.ts";
import type { Store } from "../store/store.ts";
import { type Overlap, OverlapSet, overlapOf } from "./overlaps.ts";

export type TriggerListener<Data> = (trigger: IsoObject<Data>, other: IsoObject<Data>) => void;

/** Listeners that ask for more steps in a row than this are taken to be going round in a circle. */
const MOST_STEPS_IN_A_ROW = 10_000;

/** Follows which triggers overlap which other objects, looking only at those that changed. */
export class Triggers<Data> {
  readonly enter: Listeners<TriggerListener<Data>> = new Listeners();
  readonly exit: Listeners<TriggerListener<Data>> = new Listeners();

  readonly #store: Store;
  readonly #delivery = new Delivery();
  /** The objects that were added, changed or removed since the last step began. */
  readonly #changed: Set<IsoObject<Data>>;
  /** The overlaps that have had an enter and no exit. */
  readonly #entered = new OverlapSet<Data>();
  /** The overlaps that moves have passed through since the last step began, in the order met. */
  #crossed = new OverlapSet<Data>();
  #isStepDue = false;

  /** `triggers` are those that the scene has already. */
  constructor(store: Store, triggers: Iterable<IsoObject<Data>>) {
    this.#store = store;
    this.#changed = new Set(triggers);
  }

  noteChange(object: IsoObject<Data>): void {
    this.#changed.add(object);
  }

  /**
   * Notes what a mover overlapped along one leg of its way, which a step might otherwise miss. It
   * has not passed the `companions` that moved with it, wherever they are now.
   */
  noteLeg(mover: IsoObject<Data>, leg: Leg, companions?: ReadonlySet<IsoObject<Data>>): void {
    const met: { overlap: Overlap<Data>; time: number }[] = [];
    for (const object of objectsNear<Data>(this.#store, boundsOf(leg))) {
      const overlap = overlapOf(mover, object);
      if (!overlap || companions?.has(object)) continue;
      const time = timeOfEntering(object, leg);
      if (time !== undefined) met.push({ overlap, time });
    }
    met.sort((a, b) => a.time - b.time || byAge(a.overlap, b.overlap));
    for (const { overlap } of met) this.#crossed.add(overlap);
  }

  /** A step that a listener asks for waits until this one is over, so that events stay in order. */
  step(): void {
    this.#isStepDue = true;
    if (this.#delivery.isUnderWay) return;
    this.#delivery.begin();
    for (let steps = 0; this.#isStepDue && steps < MOST_STEPS_IN_A_ROW; steps++) {
      this.#isStepDue = false;
      this.#deliverStep();
    }
    this.#delivery.end();
    if (this.#isStepDue) {
      throw new Error(
        `Listeners called step() ${MOST_STEPS_IN_A_ROW} times in a row, with no end.`,
      );
    }
  }

  /** All is worked out before the first listener runs. What listeners do belongs to the next step. */
  #deliverStep(): void {
    const changed = [...this.#changed];
    this.#changed.clear();
    const ended = this.#entered.involving(changed).filter((overlap) => !holds(overlap));
    const begun = this.#findBegun(changed);
    // One that this step or the last has seen gets its events that way.
    const passed = this.#crossed
      .all()
      .filter((overlap) => hasRoles(overlap) && !begun.has(overlap) && !this.#entered.has(overlap));
    this.#crossed = new OverlapSet();

    for (const overlap of ended.sort(byAge)) this.#deliverExit(overlap);
    for (const overlap of passed) if (this.#deliverEnter(overlap)) this.#deliverExit(overlap);
    for (const overlap of begun.all().sort(byAge)) this.#deliverEnter(overlap);
    this.#deliverExitsOfRemoved();
  }

  #findBegun(changed: readonly IsoObject<Data>[]): OverlapSet<Data> {
    const begun = new OverlapSet<Data>();
    for (const object of changed) {
      if (!object.active) continue;
      for (const other of objectsIntersecting<Data>(this.#store, object)) {
        const overlap = overlapOf(object, other);
        if (overlap && !this.#entered.has(overlap)) begun.add(overlap);
      }
    }
    return begun;
  }

  /**
   * Returns false if either object has been removed, and delivers nothing. An enter that one
   * listener has heard is owed to all, whatever they remove, as all will hear its exit.
   */
  #deliverEnter(overlap: Overlap<Data>): boolean {
    const { trigger, other } = overlap;
    if (!trigger.active || !other.active) return false;
    this.#entered.add(overlap);
    this.#delivery.emit(this.enter, trigger, other);
    return true;
  }

  #deliverExit(overlap: Overlap<Data>): void {
    this.#entered.delete(overlap);
    this.#delivery.emit(this.exit, overlap.trigger, overlap.other);
  }

  /** Ends the overlaps of what listeners have removed. Those who hear of that may remove more. */
  #deliverExitsOfRemoved(): void {
    for (;;) {
      const removed = [...this.#changed].filter((object) => !object.active);
      const ended = this.#entered.involving(removed);
      if (ended.length === 0) return;
      for (const overlap of ended.sort(byAge)) this.#deliverExit(overlap);
    }
  }
}

/** Whether the one is still a trigger, and the other still is not. */
function hasRoles<Data>({ trigger, other }: Overlap<Data>): boolean {
  return trigger.trigger && !other.trigger;
}

function holds<Data>(overlap: Overlap<Data>): boolean {
  const { trigger, other } = overlap;
  return trigger.active && other.active && hasRoles(overlap) && solidsIntersect(trigger, other);
}

function byAge<Data>(a: Overlap<Data>, b: Overlap<Data>): number {
  return a.trigger.id - b.trigger.id || a.other.id - b.other.id;
}
