import type { Span } from "../links/columns.ts";
import type { ChangeLog, Damage } from "../store/change-log.ts";
import { BOTTOM, BOX, MAX_Z, RECTANGLE, TOP } from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import type { Store } from "../store/store.ts";

/** Places on screen, each under a name for its pair and its columns. */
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
    const places = this.#byLeader.get(leader) ?? new Map();
    this.#byLeader.set(leader, places.set(name, place));
    const heldBefore = this.#inQuestion.delete(name);
    if (!heldBefore) this.#log.add(place);
  }

  /** Comes after the ranking, and logs those that it did not find again. */
  logEnded(): void {
    for (const place of this.#inQuestion.values()) this.#log.add(place);
    this.#inQuestion.clear();
  }
}
