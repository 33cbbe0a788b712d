import type { Listeners } from "./listeners.ts";

/**
 * How every world calls its listeners. A world works out all of a step's events first, and then
 * emits them between `begin` and `end`. A listener that throws costs no other listener its event:
 * the first error is kept, and thrown by `end`.
 */
export class Delivery {
  /** Whether a listener may be running now. */
  isUnderWay = false;
  /** At most one; a list, since anything can be thrown, `undefined` too. */
  readonly #errors: unknown[] = [];

  /** For the calls that cannot work in the middle of a delivery, such as `step`. */
  refuseInListener(method: string): void {
    if (this.isUnderWay) throw new Error(`${method}() cannot be called from a listener.`);
  }

  begin(): void {
    this.isUnderWay = true;
  }

  /** Calls all who were listening when it began, whatever they do meanwhile. */
  emit<Values extends unknown[]>(
    listeners: Listeners<(...values: Values) => void>,
    ...values: Values
  ): void {
    const { all } = listeners;
    for (let index = 0; index < all.length; index++) this.#call(all[index], ...values);
  }

  /** As `emit`, for an event that ends once a listener has made it untrue, as by a removal. */
  emitWhile<Values extends unknown[]>(
    isStillTrue: (...values: NoInfer<Values>) => boolean,
    listeners: Listeners<(...values: Values) => void>,
    ...values: Values
  ): void {
    const { all } = listeners;
    for (let index = 0; index < all.length && isStillTrue(...values); index++) {
      this.#call(all[index], ...values);
    }
  }

  /** Keeps an error of the game's for `end`, unless there was one before. */
  keep(error: unknown): void {
    if (this.#errors.length === 0) this.#errors.push(error);
  }

  end(): void {
    this.isUnderWay = false;
    if (this.#errors.length > 0) throw this.#errors.pop();
  }

  #call<Values extends unknown[]>(listener: (...values: Values) => void, ...values: Values): void {
    try {
      listener(...values);
    } catch (error) {
      this.keep(error);
    }
  }
}
