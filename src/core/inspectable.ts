/** The method by which Node, Bun and Deno ask an object what `console.log` should show. */
const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");

/**
 * A handle that tells `console.log` what to show, since that leaves getters out. Bundlers never
 * drop a class with a computed key, so the key stands in this small class and not in the handle's.
 */
export abstract class Inspectable {
  /** @internal */
  protected abstract describe(): object;

  /** @internal */
  [INSPECT](): object {
    return this.describe();
  }
}
