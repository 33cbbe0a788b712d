import { refuse } from "../core/checks.ts";
import { SnapshotAttachment } from "../core/snapshot-attachment.ts";
import type { Contact } from "./geometry/contact.ts";
import { collide, type Placement } from "./geometry/placement.ts";
import { circle } from "./geometry/shape.ts";
import { NEAR } from "./geometry/tolerances.ts";
import {
  type MoveOptions,
  type MoveResult,
  move,
  type SeparateOptions,
  separate,
} from "./queries/motion.ts";
import {
  type CastOptions,
  type Hit,
  overlapping,
  type QueryOptions,
  raycast,
  shapeCast,
} from "./queries/queries.ts";
import { History } from "./snapshot/history.ts";
import { type ContactPair, Events } from "./step/events.ts";
import { Collider, type ColliderOptions, checkOptions, writeOptions } from "./store/collider.ts";
import { type CollisionEvents, subscribe } from "./store/listener-set.ts";
import { Store } from "./store/store.ts";

/**
 * Tells what overlaps what, among any number of colliders. It has no physics: the game moves
 * things and calls `step`, and the world delivers events. `Data` is the type of colliders' `data`.
 */
export class CollisionWorld<Data = unknown> {
  /** @internal */
  readonly attachment: SnapshotAttachment = new SnapshotAttachment();
  readonly #store = new Store<Data>();
  readonly #events = new Events(this.#store);
  readonly #history = new History(this.#store, this.#events);

  /** The number of steps taken. */
  get tick(): number {
    return this.#history.tick;
  }

  /** Adds a collider. Queries find it at once, and its events begin at the next step. */
  add(options: ColliderOptions<Data>): Collider<Data> {
    checkOptions(options);
    const store = this.#store;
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
    if (collider?.active === false) return;
    this.#store.remove(this.#own(collider).slot);
    this.#history.retain(collider);
    this.#tidy();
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
    this.#tidy();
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
    options: MoveOptions<Data> = {},
  ): MoveResult<Data> {
    return { hits: move(this.#own(collider), dx, dy, options, this.#events) };
  }

  /**
   * Pushes a collider out of all the solids that it overlaps, taken as one shape. Returns the
   * contact that it undid, having moved by `-normal * depth`, or `undefined` if it was clear.
   */
  separate(collider: Collider<Data>, options: SeparateOptions<Data> = {}): Contact | undefined {
    return separate(this.#own(collider), options);
  }

  /** The colliders that hold a point, by id. Top and left edges are inside, the others not. */
  at(x: number, y: number, options: QueryOptions<Data> = {}): Collider<Data>[] {
    // Nudged by a hair, a point on an edge falls to one side of it. No usual edge has this slope.
    const offset = { x: NEAR, y: NEAR * 0.382 };
    return this.overlapping({ shape: circle(0), x, y, offset }, options);
  }

  /** The colliders that overlap a placed shape, by id. A collider does not find itself. */
  overlapping(placement: Placement, options: QueryOptions<Data> = {}): Collider<Data>[] {
    return overlapping(this.#store, placement, options);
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
    options: CastOptions<Data> = {},
  ): Hit<Data> | undefined {
    return raycast(this.#store, x, y, dx, dy, options);
  }

  /** As `raycast`, but the first hit on every collider along the ray, nearest first. */
  raycastAll(
    x: number,
    y: number,
    dx: number,
    dy: number,
    options: CastOptions<Data> = {},
  ): Hit<Data>[] {
    const hits: Hit<Data>[] = [];
    raycast(this.#store, x, y, dx, dy, options, hits);
    return hits;
  }

  /**
   * The first hit of a placed shape that travels in the direction (`dx`, `dy`). Nothing is moved,
   * and a collider does not hit itself. What it overlaps at the start is hit at distance 0.
   */
  shapeCast(
    placement: Placement,
    dx: number,
    dy: number,
    options: CastOptions<Data> = {},
  ): Hit<Data> | undefined {
    return shapeCast(this.#store, placement, dx, dy, options);
  }

  /** The whole state but for `data` and listeners. Equal worlds give equal bytes. */
  snapshot(): Uint8Array {
    this.#refuseInListener("snapshot");
    return this.attachment.wrap(this.#history.save());
  }

  /**
   * Returns to a snapshot, by id and without events: newer colliders are removed, and removed ones
   * come back. Bytes that are damaged or of another kind throw, and change nothing.
   */
  restore(bytes: Uint8Array): void {
    this.#refuseInListener("restore");
    this.attachment.restore(bytes, this.#history);
  }

  /** Closes the store's gaps, if more than a quarter of its slots are gaps. */
  #tidy(): void {
    const store = this.#store;
    const { pairs, crossings, isBusy } = this.#events;
    if (isBusy || store.removals <= store.handles.length >> 2) return;
    store.compact(pairs);
    for (const [key, { a, b }] of crossings) if (!a.active || !b.active) crossings.delete(key);
  }

  #own(collider: Collider<Data>): Collider<Data> {
    const isOwn = collider?.store === this.#store && collider.active;
    return isOwn ? collider : refuse("collider", "active and of this world", collider?.id);
  }

  #refuseInListener(name: string): void {
    if (!this.#events.isBusy) return;
    throw new Error(`${name}() cannot be called from a listener.`);
  }
}
