import type { Point } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";
import { LINK } from "../search/layout.ts";
import { packHull } from "./hull.ts";

/** A shape as convex parts, in a tree of their boxes. */
export interface Parts {
  /** The hull of a convex polygon or a segment. */
  readonly hull: Float64Array | undefined;
  readonly isConvex: boolean;
  /** Whether it is a segment, with no area. */
  readonly isThin: boolean;
  readonly nodes: Float64Array;
  /** Empty when the leaves' boxes are themselves the parts. */
  readonly hulls: readonly Float64Array[];
}

/**
 * `outlines` come with neighbours near each other, so halving their list makes a fair tree. With
 * `areBoxes`, each is two opposite corners.
 */
export function createParts(outlines: readonly Point[][], areBoxes = false): Parts {
  const nodes: number[] = [];
  const addNodes = (from: number, to: number): void => {
    const at = nodes.length;
    const points = outlines.slice(from, to).flat();
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (const { x, y } of points) {
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
    nodes.push(
      (left + right) / 2,
      (top + bottom) / 2,
      (right - left) / 2,
      (bottom - top) / 2,
      ~from,
    );
    if (to - from < 2) return;
    addNodes(from, (from + to) >> 1);
    addNodes((from + to) >> 1, to);
    nodes[at + LINK] = nodes.length;
  };
  // Without outlines, the root is a box of NaN, which nothing reaches.
  addNodes(0, outlines.length);
  const hulls = areBoxes ? [] : outlines.map(packHull);
  const isConvex = outlines.length === 1;
  return {
    hull: isConvex ? hulls[0] : undefined,
    isConvex,
    isThin: !areBoxes && outlines[0].length < 3,
    nodes: new Float64Array(nodes),
    hulls,
  };
}

/** Covers a mask with boxes: each row's runs, joined to equal runs above. */
export function boxesOfMask(mask: Mask): Point[][] {
  const boxes: Point[][] = [];
  // By its left edge, the bottom-right corner of the latest box.
  const corners: (Point | undefined)[] = [];
  for (let y = 0; y < mask.height; y++) {
    for (let x = 0; x < mask.width; x++) {
      const left = x;
      while (mask.get(x, y)) x++;
      if (x === left) continue;
      let corner = corners[left];
      if (corner?.x !== x || corner.y !== y) {
        corner = corners[left] = { x, y };
        boxes.push([{ x: left, y }, corner]);
      }
      corner.y++;
    }
  }
  return boxes;
}
