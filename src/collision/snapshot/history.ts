// A snapshot's body is, in doubles:
//
//   tick, the last id given out
//   shapes:    a list each, from `encodeShape`; equal shapes are written once
//   colliders: id, flags, shape, category, collidesWith, x, y, angle, offset x and y
//   pairs:     ids, two to a pair
//   crossings: two ids, normal x and y, depth
//
// The colliders are the active ones and those still owed an exit, by id. Equal worlds give equal
// bytes, whatever their pasts.

import { RemovedHandles } from "../../core/removed-handles.ts";
import { HEADER_WORDS, openSnapshot, sealSnapshot } from "../../core/snapshot-envelope.ts";
import type { Shape } from "../geometry/shape.ts";
import { ACTIVE, STATIC, TRIGGER } from "../search/records.ts";
import type { Events } from "../step/events.ts";
import { Collider, type ColliderStore } from "../store/collider.ts";
import { writeOptions } from "../store/collider-options.ts";
import { DoubleReader, DoubleWriter } from "./doubles.ts";
import { decodeShape, encodeShape } from "./shape-codec.ts";

/** Its kind spells "ABCL". */
const FORMAT = { name: "collision world", kind: 0x4c434241, version: 1 };
/** The last word of the header. */
const CHECKSUM = HEADER_WORDS - 1;

/** The objects that a snapshot was taken of, in its order. */
interface Originals<Data> {
  /** Tells whether the snapshot's array has been refilled since. */
  readonly checksum: number;
  readonly colliders: readonly Collider<Data>[];
  readonly shapes: readonly Shape[];
}

/** A world's counters, and its snapshots. */
export class History<Data> {
  tick = 0;
  lastId = 0;
  readonly #store: ColliderStore<Data>;
  readonly #events: Events<Data>;
  /** While the game holds a snapshot, its colliders keep their data, listeners and shapes. */
  readonly #originals = new WeakMap<Uint8Array, Originals<Data>>();
  /** By id, the removed colliders that a copy of a snapshot may bring back. */
  readonly #removed = new RemovedHandles<Collider<Data>>();

  constructor(store: ColliderStore<Data>, events: Events<Data>) {
    this.#store = store;
    this.#events = events;
  }

  noteRemoved(collider: Collider<Data>): void {
    this.#removed.add(collider.id, collider);
  }

  snapshot(): Uint8Array {
    const { handles } = this.#store;
    const pairs = this.#events.pairs.view();
    const paired = new Set(pairs);
    const colliders = handles.filter(({ active, slot }) => active || paired.has(slot));
    const { shapes, indexes } = listDistinctShapes(colliders);

    const writer = new DoubleWriter();
    writer.write(this.tick);
    writer.write(this.lastId);
    writer.writeList(shapes, (shape) => {
      writer.writeList(encodeShape(shape).numbers, (number) => writer.write(number));
    });
    writer.write(colliders.length);
    for (const [index, collider] of colliders.entries()) {
      writeCollider(writer, collider, indexes[index]);
    }
    writer.writeList(pairs, (slot) => writer.write(handles[slot].id));
    writer.writeList(this.#events.crossings.list(), ({ a, b, normalX, normalY, depth }) => {
      for (const number of [a.id, b.id, normalX, normalY, depth]) writer.write(number);
    });

    const words = writer.toWords();
    const bytes = sealSnapshot(FORMAT, words);
    this.#originals.set(bytes, { checksum: words[CHECKSUM], colliders, shapes });
    return bytes;
  }

  restore(bytes: Uint8Array): void {
    const { words } = openSnapshot(FORMAT, bytes);
    const noted = this.#originals.get(bytes);
    const originals = noted?.checksum === words[CHECKSUM] ? noted : undefined;

    // Past the checksum nothing can fail. Everything leaves, and then those of the snapshot return.
    const leavers = new Map(this.#store.handles.map((collider) => [collider.id, collider]));
    this.#empty();

    const reader = new DoubleReader(words);
    this.tick = reader.read();
    this.lastId = reader.read();
    const shapes = reader.readList((index) => {
      const numbers = reader.readList(() => reader.read());
      return originals?.shapes[index] ?? decodeShape(numbers);
    });
    reader.readList((index) => {
      const id = reader.read();
      const known = originals?.colliders[index] ?? leavers.get(id) ?? this.#removed.get(id);
      this.#readCollider(reader, id, known, shapes);
    });
    this.#readPairs(reader);
    for (const collider of leavers.values()) if (!collider.active) this.noteRemoved(collider);
  }

  #empty(): void {
    const store = this.#store;
    const { pairs, crossings } = this.#events;
    for (const { slot } of store.handles) store.remove(slot);
    pairs.length = 0;
    crossings.clear();
    store.compact(pairs);
  }

  /** Reads what follows a collider's id into the next slot, for the `known` handle or a new one. */
  #readCollider(
    reader: DoubleReader,
    id: number,
    known: Collider<Data> | undefined,
    shapes: readonly Shape[],
  ): void {
    const store = this.#store;
    const flags = reader.read();
    const shape = shapes[reader.read()];
    const keepsShape = known && encodeShape(known.shape).key === encodeShape(shape).key;
    const options = {
      shape: keepsShape ? known.shape : shape,
      static: (flags & STATIC) !== 0,
      trigger: (flags & TRIGGER) !== 0,
      category: reader.read(),
      collidesWith: reader.read(),
      x: reader.read(),
      y: reader.read(),
      angle: reader.read(),
      offset: { x: reader.read(), y: reader.read() },
    };
    const slot = store.append(known ?? new Collider(store, id, undefined as Data));
    writeOptions(store, slot, options);
    if (flags & ACTIVE) store.activate(slot);
    if (known?.listeners) store.noteListeners(known.listeners);
  }

  /** Reads the pairs of the last step, and the crossings since. */
  #readPairs(reader: DoubleReader): void {
    const { pairs, crossings } = this.#events;
    const readHandle = (): Collider<Data> => this.#store.find(reader.read()) as Collider<Data>;
    for (const { slot } of reader.readList(readHandle)) pairs.push(slot);
    reader.readList(() =>
      crossings.add({
        a: readHandle(),
        b: readHandle(),
        normalX: reader.read(),
        normalY: reader.read(),
        depth: reader.read(),
      }),
    );
  }
}

/** One of each set of equal shapes, and for each collider the index of its own among them. */
function listDistinctShapes<Data>(colliders: readonly Collider<Data>[]): {
  shapes: Shape[];
  indexes: number[];
} {
  const shapes: Shape[] = [];
  const indexByKey = new Map<string, number>();
  const indexes = colliders.map(({ shape }) => {
    const { key } = encodeShape(shape);
    let index = indexByKey.get(key);
    if (index === undefined) {
      index = shapes.length;
      indexByKey.set(key, index);
      shapes.push(shape);
    }
    return index;
  });
  return { shapes, indexes };
}

function writeCollider<Data>(writer: DoubleWriter, collider: Collider<Data>, shape: number): void {
  const { store, slot, offset } = collider;
  writer.write(collider.id);
  writer.write(store.flags[slot] & (ACTIVE | STATIC | TRIGGER));
  writer.write(shape);
  writer.write(collider.category);
  writer.write(collider.collidesWith);
  writer.write(collider.x);
  writer.write(collider.y);
  writer.write(collider.angle);
  writer.write(offset.x);
  writer.write(offset.y);
}
