// A snapshot's body is doubles. Each list begins with its number of entries.
//
//   tick, the last id given out
//   shapes:    length, then the numbers of `encodeShape`; equal shapes are written once
//   colliders: id, flags, shape, category, collidesWith, x, y, angle, offset x and y
//   pairs:     two indexes of colliders
//   crossings: two indexes of colliders, normal x and y, depth
//
// The colliders are the active ones and those still owed an exit, by id. Equal worlds give equal
// bytes, whatever their pasts.
import { HEADER_WORDS, hashWords, openSnapshot, sealSnapshot } from "../core/snapshot-envelope.ts";
import { Collider, checkOptions, writeOptions } from "./collider.ts";
import type { Events } from "./events.ts";
import { Flag } from "./layout.ts";
import type { Shape } from "./shape.ts";
import { decodeShape, encodeShape, isEncodingOf } from "./shape-codec.ts";
import type { Store } from "./store.ts";

const { ACTIVE, STATIC, TRIGGER } = Flag;

const FORMAT = { name: "collision world", kind: 0x4c434241, version: 1 };
const HEADER = HEADER_WORDS / 2;
const COLLIDER = 10;
const CROSSING = 5;

const hashed = new Float64Array(8);
const hashedWords = new Int32Array(hashed.buffer);

/** A world's counters, and its snapshots. */
export class History<Data> {
  tick = 0;
  lastId = 0;
  readonly #store: Store<Data>;
  readonly #events: Events<Data>;
  /** While the game holds a snapshot, its colliders keep their data, listeners and shapes. */
  readonly #kept = new WeakMap<Uint8Array, { colliders: Collider<Data>[]; shapes: Shape[] }>();
  /** Removed colliders that a copy of a snapshot may bring back. */
  readonly #removed = new Map<number, WeakRef<Collider<Data>>>();
  #purgeAt = 64;
  /** No collider with a higher id is in any snapshot. */
  #lastSavedId = 0;

  constructor(store: Store<Data>, events: Events<Data>) {
    this.#store = store;
    this.#events = events;
  }

  noteRemoval(collider: Collider<Data>): void {
    if (collider.id > this.#lastSavedId) return;
    const removed = this.#removed;
    removed.set(collider.id, new WeakRef(collider));
    if (removed.size < this.#purgeAt) return;
    for (const [id, reference] of removed) if (!reference.deref()) removed.delete(id);
    this.#purgeAt = 2 * removed.size + 64;
  }

  save(): Uint8Array {
    const { handles, flags } = this.#store;
    const { pairs } = this.#events;
    const indexes = new Int32Array(handles.length);
    for (let at = 0; at < pairs.length; at++) indexes[pairs.items[at]] = 1;
    const colliders = handles.filter((_, slot) => flags[slot] & ACTIVE || indexes[slot]);
    const shapes = colliders.map(({ shape }) => shape);
    const crossings = [...this.#events.crossings.values()].filter(
      ({ a, b }) => a.active && b.active,
    );
    const table = new ShapeTable();
    const shapeIndexes = shapes.map((shape) => table.indexOf(shape));

    const size = colliders.length * COLLIDER + pairs.length + crossings.length * CROSSING;
    const body = new Float64Array(HEADER + 6 + table.numbers.length + size);
    let at = HEADER;
    const write = (...numbers: number[]): void => {
      // Adding 0 turns -0 into 0.
      for (const number of numbers) body[at++] = number + 0;
    };
    write(this.tick, this.lastId, table.shapes.length);
    for (const number of table.numbers) write(number);
    write(colliders.length);
    colliders.forEach((collider, index) => {
      const { id, slot, category, collidesWith, x, y, angle, offset } = collider;
      indexes[slot] = index;
      write(id, flags[slot] & (ACTIVE | STATIC | TRIGGER), shapeIndexes[index]);
      write(category, collidesWith, x, y, angle, offset.x, offset.y);
    });
    write(pairs.length / 2);
    for (let from = 0; from < pairs.length; from++) write(indexes[pairs.items[from]]);
    write(crossings.length);
    for (const { a, b, normalX, normalY, depth } of crossings) {
      write(indexes[a.slot], indexes[b.slot], normalX, normalY, depth);
    }

    const bytes = sealSnapshot(FORMAT, new Int32Array(body.buffer));
    this.#kept.set(bytes, { colliders, shapes });
    this.#lastSavedId = Math.max(this.#lastSavedId, this.lastId);
    return bytes;
  }

  /** Reads and checks everything before it changes anything. */
  restore(bytes: Uint8Array): void {
    const store = this.#store;
    const events = this.#events;
    const words = openSnapshot(FORMAT, bytes);
    const body = new Float64Array(words.buffer, words.byteOffset, words.length >> 1);
    let at = HEADER;
    const read = (): number => body[at++];
    const readList = <Entry>(readEntry: (index: number) => Entry): Entry[] =>
      Array.from({ length: Math.min(read(), body.length) }, (_, index) => readEntry(index));

    const tick = read();
    const lastId = read();
    const encodings = readList(() => {
      const length = read();
      at += length;
      return body.subarray(at - length, at);
    });
    const decoded: Shape[] = [];
    const kept = this.#kept.get(bytes);
    const entries = readList((index) => {
      const id = read();
      const flags = read();
      const shapeIndex = read();
      const original = kept?.colliders[index]?.id === id ? kept.colliders[index] : undefined;
      const known = original ?? store.find(id) ?? this.#removed.get(id)?.deref();
      let shape = original ? kept?.shapes[index] : known?.shape;
      if (
        !shape ||
        (shape !== decoded[shapeIndex] && !isEncodingOf(shape, encodings[shapeIndex]))
      ) {
        shape = decoded[shapeIndex] ?? decodeShape(encodings[shapeIndex]);
      }
      decoded[shapeIndex] = shape;
      const options = {
        shape,
        static: (flags & STATIC) !== 0,
        trigger: (flags & TRIGGER) !== 0,
        category: read(),
        collidesWith: read(),
        x: read(),
        y: read(),
        angle: read(),
        offset: { x: read(), y: read() },
      };
      checkOptions(options);
      return { collider: known ?? new Collider(store, id, undefined as Data), flags, options };
    });
    const pairs = readList(() => [read(), read()]);
    const crossings = readList(() => ({
      a: entries[read()].collider,
      b: entries[read()].collider,
      normalX: read(),
      normalY: read(),
      depth: read(),
    }));

    const leavers = store.handles.filter(({ active }) => active);
    for (const { slot } of leavers) store.deactivate(slot);
    events.pairs.length = 0;
    store.compact(events.pairs);
    store.resize(entries.length + 16);
    for (const { collider, flags, options } of entries) {
      const slot = store.append(collider);
      writeOptions(store, slot, options);
      if (flags & ACTIVE) store.activate(slot);
      else store.removals++;
      if (collider.listeners) store.hasListeners = true;
    }
    for (const [a, b] of pairs) events.pairs.pushPair(a, b);
    events.crossings.clear();
    for (const crossing of crossings) events.cross(crossing);
    this.tick = tick;
    this.lastId = lastId;
    this.#lastSavedId = Math.max(this.#lastSavedId, lastId);
    for (const collider of [...leavers, ...store.handles]) {
      if (!collider.active) this.noteRemoval(collider);
    }
  }
}

/** The distinct shapes of a snapshot. */
class ShapeTable {
  readonly shapes: Shape[] = [];
  readonly numbers: number[] = [];
  readonly #byIdentity = new Map<Shape, number>();
  readonly #byHash = new Map<number, number>();

  indexOf(shape: Shape): number {
    let index = this.#byIdentity.get(shape);
    if (index !== undefined) return index;
    const numbers = encodeShape(shape);
    hashed.fill(0);
    numbers.forEach((number, at) => {
      hashed[at & 7] += number * (at + 1);
    });
    for (let hash = hashWords(hashedWords, 0, 16) >> 2; ; hash++) {
      index = this.#byHash.get(hash);
      if (index === undefined) {
        index = this.shapes.push(shape) - 1;
        this.#byHash.set(hash, index);
        this.numbers.push(numbers.length);
        for (const number of numbers) this.numbers.push(number);
        break;
      }
      if (isEncodingOf(this.shapes[index], numbers)) break;
    }
    this.#byIdentity.set(shape, index);
    return index;
  }
}
