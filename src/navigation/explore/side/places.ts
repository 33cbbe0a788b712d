import { withRoom } from "../../../core/arrays.ts";

/**
 * Which places lead to which. A place is a state with footing, and each link was really played,
 * without touching a goal.
 */
export class Places {
  /** The places from which the player has died or touched a goal. */
  readonly exits: Set<number> = new Set();
  /** Pairs of a place and one that it leads to. */
  #links = new Int32Array(0);
  #length = 0;

  get bytes(): number {
    return this.#links.byteLength;
  }

  link(from: number, to: number): void {
    const at = this.#length;
    const isRepeat = this.#links[at - 2] === from && this.#links[at - 1] === to;
    if (from === to || isRepeat) return;
    this.#links = withRoom(this.#links, at + 2);
    this.#links[at] = from;
    this.#links[at + 1] = to;
    this.#length += 2;
  }

  /**
   * Returns a function that marks a place in `marks`, and all that it leads to or, `backward`,
   * all that lead to it.
   */
  spreader(marks: Uint8Array, way: "forward" | "backward"): (place: number) => void {
    const links = this.#links;
    const near = way === "forward" ? 0 : 1;
    // Each place's links, as a list that is threaded through `next`. 0 ends it.
    const first = new Int32Array(marks.length);
    const next = new Int32Array(this.#length / 2 + 1);
    for (let link = 1; link < next.length; link++) {
      const place = links[2 * (link - 1) + near];
      next[link] = first[place];
      first[place] = link;
    }
    return (start) => {
      const stack = [start];
      for (let place = stack.pop(); place !== undefined; place = stack.pop()) {
        if (marks[place]) continue;
        marks[place] = 1;
        for (let link = first[place]; link !== 0; link = next[link]) {
          stack.push(links[2 * (link - 1) + 1 - near]);
        }
      }
    };
  }
}
