import type { IsoObject } from "../model/iso-object.ts";

/** A trigger and an object that is not one. */
export interface Overlap<Data> {
  readonly trigger: IsoObject<Data>;
  readonly other: IsoObject<Data>;
}

/** The two objects in their roles, unless both are triggers or neither is. */
export function overlapOf<Data>(a: IsoObject<Data>, b: IsoObject<Data>): Overlap<Data> | undefined {
  if (a.trigger === b.trigger) return undefined;
  return a.trigger ? { trigger: a, other: b } : { trigger: b, other: a };
}

/** Overlaps, each held once, in the order in which they were added. */
export class OverlapSet<Data> {
  readonly #byKey = new Map<string, Overlap<Data>>();
  readonly #byObject = new Map<IsoObject<Data>, Set<Overlap<Data>>>();

  has(overlap: Overlap<Data>): boolean {
    return this.#byKey.has(keyOf(overlap));
  }

  add(overlap: Overlap<Data>): void {
    if (this.has(overlap)) return;
    this.#byKey.set(keyOf(overlap), overlap);
    for (const object of [overlap.trigger, overlap.other]) {
      this.#byObject.set(object, (this.#byObject.get(object) ?? new Set()).add(overlap));
    }
  }

  /** Takes one that came from this set. */
  delete(overlap: Overlap<Data>): void {
    this.#byKey.delete(keyOf(overlap));
    for (const object of [overlap.trigger, overlap.other]) {
      const ofObject = this.#byObject.get(object);
      ofObject?.delete(overlap);
      if (ofObject?.size === 0) this.#byObject.delete(object);
    }
  }

  all(): Overlap<Data>[] {
    return [...this.#byKey.values()];
  }

  /** Those that any of some objects take part in, in either role. */
  involving(objects: readonly IsoObject<Data>[]): Overlap<Data>[] {
    return [...new Set(objects.flatMap((object) => [...(this.#byObject.get(object) ?? [])]))];
  }
}

function keyOf<Data>({ trigger, other }: Overlap<Data>): string {
  return `${trigger.id} ${other.id}`;
}
