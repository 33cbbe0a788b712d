// A snapshot's body is doubles. Each list begins with its number of entries.
//
//   tick, the last id given out
//   shapes:    a list each, from `encodeShape`; equal shapes are written once
//   colliders: id, flags, shape, category, collidesWith, x, y, angle, offset x and y
//   pairs:     ids, two to a pair
//   crossings: two ids, normal x and y, depth
//
// The colliders are the active ones and those still owed an exit, by id. Equal worlds give equal
// bytes, whatever their pasts.

import { HEADER_WORDS, openSnapshot, sealSnapshot } from "../../core/snapshot-envelope.ts";
import type { Shape } from "../geometry/shape.ts";
import { ACTIVE, STATIC, TRIGGER } from "../search/layout.ts";
import type { Events } from "../step/events.ts";
import { Collider, writeOptions } from "../store/collider.ts";
import type { Store } from "../store/store.ts";
import { decodeShape, encodeShape } from "./shape-codec.ts";

const FORMAT = { name: "collision world", kind: 0x4c434241, version: 1 };

/** A world's counters, and its snapshots. */
export class History<Data> {
  tick = 0;
  lastId = 0;
  readonly #store: Store<Data>;
  readonly #events: Events<Data>;
  /**
   * While the game holds a snapshot, its colliders keep their data, listeners and shapes. The last
   * word of its header, the checksum, tells whether the array has been refilled since.
   */
  readonly #kept = new WeakMap<Uint8Array, [number, Collider<Data>[], Shape[]]>();
  /** Removed colliders that a copy of a snapshot may bring back. */
  readonly #removed = new Map<number, WeakRef<Collider<Data>>>();
  #purgeAt = 0;

  constructor(store: Store<Data>, events: Events<Data>) {
    this.#store = store;
    this.#events = events;
  }

  retain(collider: Collider<Data>): void {
    const removed = this.#removed;
    removed.set(collider.id, new WeakRef(collider));
    if (removed.size <= this.#purgeAt) return;
    for (const [id, reference] of removed) if (!reference.deref()) removed.delete(id);
    this.#purgeAt = 2 * removed.size;
  }

  save(): Uint8Array {
    const { handles, flags } = this.#store;
    const { pairs, crossings } = this.#events;
    const paired = pairs.items.subarray(0, pairs.length);
    const owed = new Set(paired);
    const colliders = handles.filter(({ active, slot }) => active || owed.has(slot));
    const met = [...crossings.values()].filter(({ a, b }) => a.active && b.active);
    const indexes = new Map<string, number>();
    const head = [0, 0, this.tick, this.lastId, 0];
    const numbers = [colliders.length];
    const shapes: Shape[] = [];
    for (const { id, slot, shape, category, collidesWith, x, y, angle, offset } of colliders) {
      const { key, numbers: own } = encodeShape(shape);
      if (!indexes.has(key)) {
        indexes.set(key, indexes.size);
        shapes.push(shape);
        head.push(own.length);
        for (const number of own) head.push(number);
      }
      numbers.push(id, flags[slot] & (ACTIVE | STATIC | TRIGGER), indexes.get(key) as number);
      numbers.push(category, collidesWith, x, y, angle, offset.x, offset.y);
    }
    head[4] = shapes.length;
    numbers.push(paired.length);
    for (const slot of paired) numbers.push(handles[slot].id);
    numbers.push(met.length);
    for (const { a, b, normalX, normalY, depth } of met)
      numbers.push(a.id, b.id, normalX, normalY, depth);

    // Adding 0 turns -0 into 0.
    const body = new Float64Array(head.concat(numbers)).map((number) => number + 0);
    const words = new Int32Array(body.buffer);
    const bytes = sealSnapshot(FORMAT, words);
    this.#kept.set(bytes, [words[HEADER_WORDS - 1], colliders, shapes]);
    return bytes;
  }

  restore(bytes: Uint8Array): void {
    const store = this.#store;
    const events = this.#events;
    const { words } = openSnapshot(FORMAT, bytes);
    const body = new Float64Array(words.buffer, words.byteOffset, words.length / 2);
    const kept = this.#kept.get(bytes);
    const [, colliders, keptShapes] = kept?.[0] === words[HEADER_WORDS - 1] ? kept : [];
    let at = HEADER_WORDS / 2;
    const read = (): number => body[at++];
    const readList = <Entry>(readEntry: (index: number) => Entry): Entry[] =>
      Array.from({ length: read() }, (_, index) => readEntry(index));
    const readCollider = (): Collider<Data> => store.find(read()) as Collider<Data>;

    // Past the checksum nothing can fail. Everything leaves, and then those of the snapshot return.
    const before = new Map(store.handles.map((collider) => [collider.id, collider]));
    for (const { slot } of store.handles) store.remove(slot);
    events.pairs.length = 0;
    events.crossings.clear();
    store.compact(events.pairs);

    this.tick = read();
    this.lastId = read();
    const shapes = readList((index) => {
      const numbers = readList(read);
      return keptShapes?.[index] ?? decodeShape(numbers);
    });
    readList((index) => {
      const id = read();
      const flags = read();
      const shape = shapes[read()];
      const known = colliders?.[index] ?? before.get(id) ?? this.#removed.get(id)?.deref();
      const options = {
        shape:
          known && encodeShape(known.shape).key === encodeShape(shape).key ? known.shape : shape,
        static: (flags & STATIC) !== 0,
        trigger: (flags & TRIGGER) !== 0,
        category: read(),
        collidesWith: read(),
        x: read(),
        y: read(),
        angle: read(),
        offset: { x: read(), y: read() },
      };
      writeOptions(
        store,
        store.append(known ?? new Collider(store, id, undefined as Data)),
        options,
      );
      if (flags & ACTIVE) store.activate(index);
      if (known?.listeners) store.isHeard = true;
    });
    readList(() => events.pairs.push(readCollider().slot));
    readList(() =>
      events.cross({
        a: readCollider(),
        b: readCollider(),
        normalX: read(),
        normalY: read(),
        depth: read(),
      }),
    );
    for (const collider of before.values()) if (!collider.active) this.retain(collider);
  }
}
