import { Collider, type ColliderOptions, checkOptions, writeOptions } from "./collider.ts";
import { type ContactPair, Events } from "./events.ts";
import type { Contact } from "./geometry/contact.ts";
import { History } from "./history.ts";
import { type CollisionEvents, subscribe } from "./listener-set.ts";
import { Motion, type MoveOptions, type MoveResult, type SeparateOptions } from "./motion.ts";
import { collide, type Placement } from "./placement.ts";
import { type CastOptions, type Hit, Queries, type QueryOptions } from "./queries.ts";
import { Store } from "./store.ts";

const DEFAULTS = {};

/**
 * Tells what overlaps what, among any number of colliders. It has no physics: the game moves
 * things and calls `step`, and the world delivers events. `Data` is the type of colliders' `data`.
 */
export class CollisionWorld<Data = unknown> {
  readonly #store = new Store<Data>();
  readonly #events = new Events(this.#store);
  readonly #queries = new Queries(this.#store);
  readonly #motion = new Motion(this.#queries, this.#events);
  readonly #history = new History(this.#store, this.#events);

  /** The number of steps taken. */
  get tick(): number {
    return this.#history.tick;
  }

  /** Adds a collider. Queries find it at once, and its events begin at the next step. */
  add(options: ColliderOptions<Data>): Collider<Data> {
    checkOptions(options);
    const store = this.#store;
    if (store.handles.length === store.flags.length) this.#tidy(3);
    const collider = new Collider(store, ++this.#history.lastId, options.data as Data);
    const slot = store.append(collider);
    writeOptions(store, slot, options);
    store.activate(slot);
    return collider;
  }

  /** The active collider with an id, if there is one. */
  get(id: number): Collider<Data> | undefined {
    const collider = this.#store.find(id);
    return collider?.active ? collider : undefined;
  }

  /**
   * Removes a collider; removing it again does nothing. Its pairs get their exits at the next
   * step or, if a listener removes it during an enter or a stay, at the end of this one.
   */
  remove(collider: Collider<Data>): void {
    if (collider instanceof Collider && !collider.active) return;
    this.#store.deactivate(this.#own(collider).slot);
    this.#history.noteRemoval(collider);
  }

  /** A new array of the active colliders, by id. */
  colliders(): Collider<Data>[] {
    return this.#store.handles.filter(({ active }) => active);
  }

  /** The pairs of the last step that still overlap, each with its contact as it is now. */
  contacts(): ContactPair<Data>[] {
    const { handles } = this.#store;
    const { items, length } = this.#events.pairs;
    const contacts: ContactPair<Data>[] = [];
    for (let at = 0; at < length; at += 2) {
      const a = handles[items[at]];
      const b = handles[items[at + 1]];
      const contact = a?.active && b.active && collide(a, b);
      if (contact) contacts.push({ a, b, ...contact });
    }
    return contacts;
  }

  /**
   * Listens to every pair, with the older collider first. Listeners may add, move and remove.
   * Returns a function that unsubscribes.
   */
  on<Name extends keyof CollisionEvents<Data>>(
    event: Name,
    listener: CollisionEvents<Data>[Name],
  ): () => void {
    return subscribe(this.#events.listeners, event, listener);
  }

  /** Advances a tick, finds the overlapping pairs, and then delivers their events. */
  step(): void {
    this.#refuseInListener("step");
    this.#tidy(2);
    this.#history.tick++;
    this.#events.step();
  }

  /**
   * Sweeps a collider by (`dx`, `dy`) pixels, so that it passes through nothing solid, and slides
   * it along what it hits. Triggers on the way get their events at the next step. It may leave
   * what it already overlaps, but not go deeper.
   */
  move(
    collider: Collider<Data>,
    dx: number,
    dy: number,
    options: MoveOptions<Data> = DEFAULTS,
  ): MoveResult<Data> {
    return { hits: this.#motion.move(this.#own(collider), dx, dy, options) };
  }

  /**
   * Pushes a collider out of all the solids that it overlaps, taken as one shape. Returns the
   * contact that it undid, having moved by `-normal * depth`, or `undefined` if it was clear.
   */
  separate(
    collider: Collider<Data>,
    options: SeparateOptions<Data> = DEFAULTS,
  ): Contact | undefined {
    return this.#motion.separate(this.#own(collider), options);
  }

  /** The colliders that hold a point, by id. Top and left edges are inside, the others not. */
  at(x: number, y: number, options: QueryOptions<Data> = DEFAULTS): Collider<Data>[] {
    return this.#queries.at(x, y, options);
  }

  /** The colliders that overlap a placed shape, by id. A collider does not find itself. */
  overlapping(placement: Placement, options: QueryOptions<Data> = DEFAULTS): Collider<Data>[] {
    return this.#queries.overlapping(placement, options);
  }

  /**
   * The first hit of a ray from (`x`, `y`) in the direction (`dx`, `dy`), which may have any length
   * but 0. A collider that the ray starts inside is hit at distance 0.
   */
  raycast(
    x: number,
    y: number,
    dx: number,
    dy: number,
    options: CastOptions<Data> = DEFAULTS,
  ): Hit<Data> | undefined {
    return this.#queries.raycast(x, y, dx, dy, options);
  }

  /** As `raycast`, but the first hit on every collider along the ray, nearest first. */
  raycastAll(
    x: number,
    y: number,
    dx: number,
    dy: number,
    options: CastOptions<Data> = DEFAULTS,
  ): Hit<Data>[] {
    const hits: Hit<Data>[] = [];
    for (;;) {
      const hit = this.#queries.raycast(x, y, dx, dy, options, hits.at(-1));
      if (!hit) return hits;
      hits.push(hit);
    }
  }

  /**
   * The first hit of a placed shape that travels in the direction (`dx`, `dy`). Nothing is moved,
   * and a collider does not hit itself. What it overlaps at the start is hit at distance 0.
   */
  shapeCast(
    placement: Placement,
    dx: number,
    dy: number,
    options: CastOptions<Data> = DEFAULTS,
  ): Hit<Data> | undefined {
    return this.#queries.shapeCast(placement, dx, dy, options);
  }

  /** The whole state but for `data` and listeners. Equal worlds give equal bytes. */
  snapshot(): Uint8Array {
    this.#refuseInListener("snapshot");
    return this.#history.save();
  }

  /**
   * Returns to a snapshot, by id and without events: newer colliders are removed, and removed ones
   * come back. Bytes that are damaged or of another kind throw, and change nothing.
   */
  restore(bytes: Uint8Array): void {
    this.#refuseInListener("restore");
    this.#history.restore(bytes);
  }

  /** Closes the store's gaps, if more than `1 / 2 ** shift` of its slots are gaps. */
  #tidy(shift: number): void {
    const store = this.#store;
    const { pairs, crossings, isDelivering } = this.#events;
    if (isDelivering || store.removals <= store.handles.length >> shift) return;
    store.compact(pairs);
    for (const [key, { a, b }] of crossings) if (!a.active || !b.active) crossings.delete(key);
  }

  #own(collider: Collider<Data>): Collider<Data> {
    if (collider?.store === this.#store && collider.active) return collider;
    const isRemoved = collider instanceof Collider && !collider.active;
    throw new RangeError(`collider ${isRemoved ? "has been removed" : "is not of this world"}.`);
  }

  #refuseInListener(name: string): void {
    if (!this.#events.isDelivering) return;
    throw new Error(`${name}() cannot be called from a listener; call it after step() returns.`);
  }
}
