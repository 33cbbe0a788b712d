/**
 * The listeners of one event. `all` is replaced, never changed, so a delivery that holds it
 * allocates nothing and is not disturbed by listeners that come or go meanwhile.
 */
export class Listeners<Listener> {
  all: readonly Listener[] = [];

  /** Returns the function that unsubscribes; calling that again does nothing. */
  add(listener: Listener): () => void {
    if (typeof listener !== "function") {
      throw new TypeError(`listener must be a function; got ${String(listener)}.`);
    }
    this.all = [...this.all, listener];
    let subscribed = true;
    return () => {
      if (!subscribed) return;
      subscribed = false;
      const index = this.all.lastIndexOf(listener);
      this.all = this.all.filter((_, at) => at !== index);
    };
  }
}
