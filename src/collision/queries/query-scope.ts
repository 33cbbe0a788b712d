import type { Placement } from "../geometry/placement.ts";
import type { Collider, ColliderStore } from "../store/collider.ts";
import type { Scope } from "./nearby.ts";
import { isOfCategories, type QueryOptions } from "./query-options.ts";

/** What a query with checked options may find. */
export class QueryScope<Data> implements Scope<Data> {
  readonly store: ColliderStore<Data>;
  readonly #options: QueryOptions<Data>;
  readonly #triggers: boolean;
  readonly #asker: Placement | undefined;

  /** A collider that is the `asker` never finds itself. */
  constructor(
    store: ColliderStore<Data>,
    options: QueryOptions<Data>,
    triggersByDefault: "with triggers" | "without triggers",
    asker?: Placement,
  ) {
    this.store = store;
    this.#options = options;
    this.#triggers = options.triggers ?? triggersByDefault === "with triggers";
    this.#asker = asker;
  }

  includes(collider: Collider<Data>): boolean {
    if (collider === this.#asker || (collider.trigger && !this.#triggers)) return false;
    return isOfCategories(collider, this.#options.collidesWith);
  }

  /** Asks the filter, which may overwrite the geometry's scratch, or remove colliders. */
  wants(collider: Collider<Data>): boolean {
    const options = this.#options;
    return collider.active && (!options.filter || options.filter(collider));
  }
}
