import { checkObject, oneOf, refuse } from "../core/checks.ts";
import type { Point } from "../core/geometry.ts";
import { SnapshotAttachment } from "../core/snapshot-attachment.ts";
import { type CrowdOptions, moveCrowd } from "./crowd/move-crowd.ts";
import type { Contact } from "./geometry/contact.ts";
import { collide, type Placement } from "./geometry/placement.ts";
import { loadKernel } from "./kernel/kernel.ts";
import { type MoveOptions, type MoveResult, move } from "./queries/move.ts";
import type { SeparateOptions } from "./queries/mover.ts";
import { nearest } from "./queries/nearest.ts";
import {
  type CastOptions,
  type Hit,
  NO_OPTIONS,
  type QueryOptions,
} from "./queries/query-options.ts";
import { Rays } from "./queries/rays.ts";
import { separate } from "./queries/separate.ts";
import { at, overlapping, shapeCast } from "./queries/shape-queries.ts";
import { History } from "./snapshot/history.ts";
import type { ContactPair } from "./step/crossings.ts";
import { Events } from "./step/events.ts";
import { javascriptFinder } from "./step/finder.ts";
import { Collider, type CollisionEvents } from "./store/collider.ts";
import { type ColliderOptions, checkOptions, writeOptions } from "./store/collider-options.ts";
import { subscribe } from "./store/listener-set.ts";
import { Store } from "./store/store.ts";
import { type VisibilityOptions, visibility } from "./visibility/visibility.ts";

/** The store is compacted once more than this share of its slots are those of removed colliders. */
const MOST_GAPS = 0.25;

/** What `new CollisionWorld` takes. */
export interface CollisionWorldOptions {
  /**
   * What works out a step. Both give the same results, to the bit. Default "wasm", which is
   * quicker, and gives way to "javascript" where WebAssembly with SIMD is missing or forbidden.
   */
  readonly kernel?: "wasm" | "javascript";
}

/**
 * Tells what overlaps what, among any number of colliders. It has no physics: the game moves
 * things and calls `step`, and the world delivers events. `Data` is the type of colliders' `data`.
 */
export class CollisionWorld<Data = unknown> {
  /** @internal */
  readonly attachment: SnapshotAttachment = new SnapshotAttachment();
  readonly #store = new Store<Collider<Data>>();
  readonly #events: Events<Data>;
  readonly #history: History<Data>;
  readonly #rays = new Rays(this.#store);

  /** An empty world. */
  constructor(options: CollisionWorldOptions = {}) {
    checkObject("options", options);
    const kernel = oneOf("kernel", options.kernel ?? "wasm", ["wasm", "javascript"]);
    const finder = (kernel === "wasm" && loadKernel()) || javascriptFinder;
    this.#events = new Events(this.#store, finder);
    this.#history = new History(this.#store, this.#events);
  }

  /** What works out its steps. It is "wasm" only if that was wanted and can run here. */
  get kernel(): "wasm" | "javascript" {
    return this.#events.finder.name;
  }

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
    if (collider instanceof Collider && !collider.active) return;
    this.#checkOwn(collider);
    this.#store.remove(collider.slot);
    this.#history.noteRemoved(collider);
    this.#compactIfSparse();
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
    for (let pair = 0; pair < length; pair += 2) {
      const a = handles[items[pair]];
      const b = handles[items[pair + 1]];
      // During a step, a pair whose enter was called off has no first collider.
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
    this.#events.delivery.refuseInListener("step");
    this.#compactIfSparse();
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
    options: MoveOptions<Data> = NO_OPTIONS,
  ): MoveResult<Data> {
    this.#checkOwn(collider);
    return move(collider, dx, dy, options, this.#events.crossings);
  }

  /**
   * Moves many colliders at once. `moves` holds a dx and a dy for each, and is left unchanged. They
   * push each other apart softly, by weight, and never enter or cross anything else that blocks them.
   */
  moveCrowd(
    colliders: readonly Collider<Data>[],
    moves: ArrayLike<number>,
    options: CrowdOptions = NO_OPTIONS,
  ): void {
    moveCrowd(this.#store, colliders, moves, options, this.#events.crossings);
  }

  /**
   * Pushes a collider out of all the solids that it overlaps, taken as one shape. Returns the
   * contact that it undid, having moved by `-normal * depth`, or `undefined` if it was clear.
   */
  separate(
    collider: Collider<Data>,
    options: SeparateOptions<Data> = NO_OPTIONS,
  ): Contact | undefined {
    this.#checkOwn(collider);
    return separate(collider, options);
  }

  /** The colliders that hold a point, by id. Top and left edges are inside, the others not. */
  at(x: number, y: number, options: QueryOptions<Data> = NO_OPTIONS): Collider<Data>[] {
    return at(this.#store, x, y, options);
  }

  /** The colliders that overlap a placed shape, by id. A collider does not find itself. */
  overlapping(placement: Placement, options: QueryOptions<Data> = NO_OPTIONS): Collider<Data>[] {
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
    options: CastOptions<Data> = NO_OPTIONS,
  ): Hit<Data> | undefined {
    return this.#rays.first(x, y, dx, dy, options);
  }

  /** As `raycast`, but the first hit on every collider along the ray, nearest first. */
  raycastAll(
    x: number,
    y: number,
    dx: number,
    dy: number,
    options: CastOptions<Data> = NO_OPTIONS,
  ): Hit<Data>[] {
    return this.#rays.all(x, y, dx, dy, options);
  }

  /**
   * The first hit of a placed shape that travels in the direction (`dx`, `dy`). Nothing is moved,
   * and a collider does not hit itself. What it overlaps at the start is hit at distance 0.
   */
  shapeCast(
    placement: Placement,
    dx: number,
    dy: number,
    options: CastOptions<Data> = NO_OPTIONS,
  ): Hit<Data> | undefined {
    return shapeCast(this.#store, placement, dx, dy, options);
  }

  /**
   * The nearest point of any collider, with the normal of its surface there. A collider that holds
   * (`x`, `y`) is hit at distance 0, with the normal of the way out.
   */
  nearest(x: number, y: number, options: CastOptions<Data> = NO_OPTIONS): Hit<Data> | undefined {
    return nearest(this.#store, x, y, options);
  }

  /**
   * The outline of what can be seen from (`x`, `y`), clockwise. For less than a whole turn it begins
   * with that point. From inside a collider that counts, it is empty.
   */
  visibility(x: number, y: number, options: VisibilityOptions<Data> = NO_OPTIONS): Point[] {
    return visibility(this.#store, x, y, options);
  }

  /** The whole state but for `data` and listeners. Equal worlds give equal bytes. */
  snapshot(): Uint8Array {
    this.#events.delivery.refuseInListener("snapshot");
    return this.attachment.wrap(this.#history.snapshot());
  }

  /**
   * Returns to a snapshot, by id and without events: newer colliders are removed, and removed ones
   * come back. Bytes that are damaged or of another kind throw, and change nothing.
   */
  restore(bytes: Uint8Array): void {
    this.#events.delivery.refuseInListener("restore");
    this.attachment.restore(bytes, this.#history);
  }

  /** Slots stay as they are while listeners run, since the step's events are lists of them. */
  #compactIfSparse(): void {
    const store = this.#store;
    const { pairs, crossings, delivery } = this.#events;
    if (delivery.isUnderWay || store.removals <= store.handles.length * MOST_GAPS) return;
    store.compact(pairs);
    crossings.dropRemoved();
  }

  #checkOwn(collider: Collider<Data>): void {
    const isOwn = collider?.store === this.#store && collider.active;
    if (!isOwn) refuse("collider", "active and of this world", collider?.id ?? collider);
  }
}
