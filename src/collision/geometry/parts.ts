import type { Point } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";
import { packHull } from "./hull.ts";

/**
 * A tree's nodes lie depth first, each a box and a link. A branch links to the node after its
 * descendants; a leaf's link is the complement of its part's index.
 */
export const Node = { X: 0, Y: 1, HALF_WIDTH: 2, HALF_HEIGHT: 3, LINK: 4, SIZE: 5 } as const;

/** Left, top, right, bottom, and the index of the part. */
type Leaf = [number, number, number, number, number];

/** A shape as convex parts, in a tree of their boxes. */
export class Parts {
  readonly nodes: Float64Array;
  /** Empty when the leaves' boxes are themselves the parts. */
  readonly hulls: readonly Float64Array[];
  /** The hull of a convex polygon or a segment. */
  readonly hull: Float64Array | undefined;
  readonly isConvex: boolean;
  /** Whether it is a segment, with no area. */
  readonly isThin: boolean;

  constructor(leaves: Leaf[], outlines: readonly Point[][] = []) {
    const nodes: number[] = [];
    if (leaves.length > 0) addNodes(nodes, leaves);
    this.nodes = new Float64Array(nodes);
    this.hulls = outlines.map(packHull);
    this.isConvex = leaves.length === 1;
    this.hull = this.isConvex ? this.hulls[0] : undefined;
    this.isThin = outlines[0]?.length < 3;
  }
}

export function partsOfOutlines(outlines: Point[][]): Parts {
  const leaves = outlines.map((outline, index) =>
    enclose(
      outline.map(({ x, y }): Leaf => [x, y, x, y, 0]),
      index,
    ),
  );
  return new Parts(leaves, outlines);
}

/** Covers a mask with rectangles: each row's runs, joined to equal runs above. */
export function partsOfMask(mask: Mask): Parts {
  const leaves: Leaf[] = [];
  const lastAt: (Leaf | undefined)[] = [];
  for (let y = 0; y < mask.height; y++) {
    for (let x = 0; x < mask.width; x++) {
      const left = x;
      while (mask.get(x, y)) x++;
      if (x === left) continue;
      const above = lastAt[left];
      if (above?.[2] === x && above[3] === y) {
        above[3]++;
      } else {
        const leaf: Leaf = [left, y, x, y + 1, 0];
        lastAt[left] = leaf;
        leaves.push(leaf);
      }
    }
  }
  return new Parts(leaves);
}

function addNodes(nodes: number[], leaves: Leaf[]): void {
  const at = nodes.length;
  const [left, top, right, bottom] = enclose(leaves, 0);
  nodes.push((left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2);
  nodes.push(~leaves[0][4]);
  if (leaves.length === 1) return;
  // Rows are wide and flat, so it is the spread of the centers that tells where to split.
  const centers = enclose(
    leaves.map(([l, t, r, b]): Leaf => [l + r, t + b, l + r, t + b, 0]),
    0,
  );
  const axis = centers[2] - centers[0] > centers[3] - centers[1] ? 0 : 1;
  leaves.sort((a, b) => a[axis] + a[axis + 2] - (b[axis] + b[axis + 2]));
  addNodes(nodes, leaves.slice(0, leaves.length >> 1));
  addNodes(nodes, leaves.slice(leaves.length >> 1));
  nodes[at + Node.LINK] = nodes.length;
}

function enclose(leaves: Leaf[], index: number): Leaf {
  const box: Leaf = [Infinity, Infinity, -Infinity, -Infinity, index];
  for (const leaf of leaves) {
    for (let axis = 0; axis < 2; axis++) {
      box[axis] = Math.min(box[axis], leaf[axis]);
      box[axis + 2] = Math.max(box[axis + 2], leaf[axis + 2]);
    }
  }
  return box;
}
