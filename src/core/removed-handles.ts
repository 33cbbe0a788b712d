/** Fewer entries than this are not worth a sweep. */
const FIRST_SWEEP = 64;

/**
 * Handles that a world has removed, for as long as anything else holds them. A restore that brings
 * one back finds it here, so that the game's own reference and its `data` come back to life.
 */
export class RemovedHandles<Handle extends object> {
  readonly #byKey = new Map<number, WeakRef<Handle>>();
  #sweepAt = FIRST_SWEEP;

  add(key: number, handle: Handle): void {
    const byKey = this.#byKey;
    byKey.set(key, new WeakRef(handle));
    if (byKey.size < this.#sweepAt) return;
    for (const [other, reference] of byKey) if (!reference.deref()) byKey.delete(other);
    // Waiting for as many again keeps the cost of sweeping constant for each handle.
    this.#sweepAt = 2 * byKey.size + FIRST_SWEEP;
  }

  get(key: number): Handle | undefined {
    return this.#byKey.get(key)?.deref();
  }
}
