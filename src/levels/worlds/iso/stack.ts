// A picture leaves open how far away a thing is. Sliding a box along the line of sight, by as much
// in x, y and z, changes its place in the world and leaves its picture where it was.

import type { Box, IsoObject, IsoScene } from "../../../iso/index.ts";
import { snap } from "../../../iso/internal.ts";
import { MOST } from "./form.ts";

/** Boxes that overlap by less than this part of their size differ only in how their art is drawn. */
const SLACK = 1 / 16;

/** As fractions of a box: a point in each of the six triangles that make up its outline. */
const PROBES = [
  [0.2, 0.5, 0.8],
  [0.2, 0.8, 0.5],
  [0.5, 0.2, 0.8],
  [0.5, 0.8, 0.2],
  [0.8, 0.2, 0.5],
  [0.8, 0.5, 0.2],
];

export function slid<Shape extends Box>(box: Shape, slide: number): Shape {
  return { ...box, x: box.x + slide, y: box.y + slide, z: box.z + slide };
}

/** Finds what a box stands on, among the objects that a scene already holds. */
export class Stack {
  /** How far the lowest terrace has slid: 0 or less. Nothing that stands on one slides further. */
  lowest = 0;
  readonly #scene: IsoScene;
  readonly #cell: number;

  constructor(scene: IsoScene, cell: number) {
    this.#scene = scene;
    this.#cell = cell;
  }

  /**
   * The slide that stands a box on the top that it is drawn over or, failing that, brings it in
   * front of what it covers. Undefined if it covers nothing that `accepts` does.
   */
  slideFor(box: Box, accepts: (other: IsoObject) => boolean): number | undefined {
    if (this.#scene.size === 0) return undefined;
    const isBlock = (other: IsoObject) => accepts(other) && !this.#isThin(other);
    const foot = this.#pointOf(box, [0.5, 0.5, 0]);
    // A vase stands on a table, but a tree does not stand on the crown of another.
    const filter = (other: IsoObject) =>
      isBlock(other) || (accepts(other) && this.#showsTop(other, foot.x, foot.y));
    const under = this.#scene.pick(foot.x, foot.y, { filter });
    const slide = under?.face === "top" ? snap(under.z - box.z) : this.#toFront(box, isBlock);
    return slide === undefined ? slide : this.#outOf(box, Math.max(slide, this.lowest), isBlock);
  }

  #toFront(box: Box, filter: (other: IsoObject) => boolean): number | undefined {
    const slides = PROBES.flatMap((probe) => {
      const { x, y } = this.#pointOf(box, probe);
      const covered = this.#scene.pick(x, y, { filter });
      return covered ? slideToPass(box, covered.object) : [];
    });
    return slides.length > 0 ? Math.max(...slides) : undefined;
  }

  /** Slides further, until the box is inside nothing. */
  #outOf(box: Box, first: number, filter: (other: IsoObject) => boolean): number {
    const inset = Math.min(box.width, box.depth) * SLACK;
    const core = {
      ...slid(box, inset),
      width: box.width - 2 * inset,
      depth: box.depth - 2 * inset,
      height: Math.max(box.height - 2 * inset, 0),
    };
    for (let slide = first; ; ) {
      const inside = this.#scene.overlapping(slid(core, slide), { filter });
      const next = inside.reduce((most, other) => Math.max(most, slideToPass(box, other)), slide);
      if (next === slide) return slide;
      slide = next;
    }
  }

  #isThin({ width, depth }: Box): boolean {
    return Math.min(width, depth) < this.#cell * MOST;
  }

  #showsTop(other: Box, screenX: number, screenY: number): boolean {
    const { x, y } = this.#scene.toWorld(screenX, screenY, other.z + other.height);
    return x > other.x && x < other.x + other.width && y > other.y && y < other.y + other.depth;
  }

  #pointOf({ x, y, z, width, depth, height }: Box, [alongX, alongY, up]: number[]) {
    return this.#scene.toScreen(x + width * alongX, y + depth * alongY, z + height * up);
  }
}

/** The least slide that leaves the other behind a box on some axis. */
function slideToPass(box: Box, { x, y, z, width, depth, height }: Box): number {
  return snap(Math.min(x + width - box.x, y + depth - box.y, z + height - box.z));
}
