import type { Span } from "../links/span.ts";
import type { ChangeLog, Damage } from "../store/change-log.ts";
import { BOTTOM, BOX, LEFT, MAX_Z, RECTANGLE, RIGHT, TOP } from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import type { Store } from "../store/store.ts";

/** A sprite of a heap, drawn up to a screen x. */
export interface HeapStrip {
  readonly slot: number;
  readonly to: number;
}

/** Places on screen, each under a name that changes if what is overruled there does. */
type Places = Map<string, Damage>;

/**
 * The places where a pair's own order is overruled. One may come or go far from any object that
 * changed, so it has to be logged for repainting in its own right.
 */
export class Overrulings {
  readonly #shapes: Shapes;
  readonly #log: ChangeLog;
  readonly #byLeader = new Map<number, Places>();
  /** Those of the groups that are being ranked again, until they are found to hold still. */
  readonly #inQuestion: Places = new Map();

  constructor({ shapes, log }: Store) {
    this.#shapes = shapes;
    this.#log = log;
  }

  anyIn(leader: number): boolean {
    return this.#byLeader.has(leader);
  }

  /** Comes before some groups are ranked again. */
  question(leaders: readonly number[]): void {
    if (this.#byLeader.size === 0) return;
    for (const leader of leaders) {
      const places = this.#byLeader.get(leader);
      if (!places) continue;
      for (const [name, place] of places) this.#inQuestion.set(name, place);
      this.#byLeader.delete(leader);
    }
  }

  /** Records one that ranking found, and logs it if it is new. */
  add(leader: number, back: number, front: number, { from, to }: Span): void {
    const { boxes, rectangles, ids } = this.#shapes;
    const name = `${ids[back]} ${ids[front]} ${from} ${to}`;
    const place = {
      left: from,
      top: Math.max(rectangles[back * RECTANGLE + TOP], rectangles[front * RECTANGLE + TOP]),
      right: to,
      bottom: Math.min(
        rectangles[back * RECTANGLE + BOTTOM],
        rectangles[front * RECTANGLE + BOTTOM],
      ),
      topZ: Math.max(boxes[back * BOX + MAX_Z], boxes[front * BOX + MAX_Z]),
    };
    this.#record(leader, name, place);
  }

  /** Records a heap, as it is drawn. Any pair in it may be overruled, so it makes one place. */
  addHeap(leader: number, strips: readonly HeapStrip[]): void {
    const { boxes, rectangles, ids } = this.#shapes;
    const name = strips.map(({ slot, to }) => `${ids[slot]} ${to}`).join();
    const place = {
      left: Infinity,
      top: Infinity,
      right: -Infinity,
      bottom: -Infinity,
      topZ: Infinity,
    };
    for (const { slot } of strips) {
      place.left = Math.min(place.left, rectangles[slot * RECTANGLE + LEFT]);
      place.top = Math.min(place.top, rectangles[slot * RECTANGLE + TOP]);
      place.right = Math.max(place.right, rectangles[slot * RECTANGLE + RIGHT]);
      place.bottom = Math.max(place.bottom, rectangles[slot * RECTANGLE + BOTTOM]);
      // The lowest top, since a picture of the floor alone may hold just some of the heap.
      place.topZ = Math.min(place.topZ, boxes[slot * BOX + MAX_Z]);
    }
    this.#record(leader, name, place);
  }

  /** Comes after the ranking, and logs those that it did not find again. */
  logEnded(): void {
    for (const place of this.#inQuestion.values()) this.#log.add(place);
    this.#inQuestion.clear();
  }

  #record(leader: number, name: string, place: Damage): void {
    const places = this.#byLeader.get(leader) ?? new Map();
    this.#byLeader.set(leader, places.set(name, place));
    const heldBefore = this.#inQuestion.delete(name);
    if (!heldBefore) this.#log.add(place);
  }
}
