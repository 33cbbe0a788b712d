// Every shape is one or more convex parts, in a binary tree of their boxes.

import type { Point } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";
import { decompose } from "./decompose.ts";
import { CORNER_STRIDE, CORNER_X, CORNER_Y, NORMAL_X, NORMAL_Y, packHull } from "./hull.ts";

// A node is a box, by its center and half sizes, and a link. Nodes lie depth first.
export const NODE_X = 0;
export const NODE_Y = 1;
export const NODE_HALF_WIDTH = 2;
export const NODE_HALF_HEIGHT = 3;
/** For a branch, where the node after its descendants is. For a leaf, `~index` of its part. */
export const NODE_LINK = 4;
export const NODE_STRIDE = 5;

export const BOX_HULL_LENGTH: number = 4 * CORNER_STRIDE;

/** Among no more parts than this, looking at each is about as quick as any search. */
const FEW_PARTS = 12;

export interface Parts {
  /** The only hull of a convex polygon or a segment, at hand without a look into `hulls`. */
  readonly hull: Float64Array | undefined;
  /** Whether there is exactly one part. */
  readonly isConvex: boolean;
  /** Whether it is a segment, with no area. */
  readonly isThin: boolean;
  readonly nodes: Float64Array;
  /** Empty when the leaves' boxes are themselves the parts. */
  readonly hulls: readonly Float64Array[];
  /** For a polygon of many parts, its edges as segments, which are far quicker to sweep. */
  readonly rim: Parts | undefined;
}

/** The parts of convex, clockwise outlines, or of segments given as their two ends. */
export function partsOfOutlines(outlines: readonly Point[][], rim?: Parts): Parts {
  const hulls = outlines.map(packHull);
  const isConvex = outlines.length === 1;
  return {
    hull: isConvex ? hulls[0] : undefined,
    isConvex,
    isThin: outlines[0].length === 2,
    nodes: buildTree(outlines),
    hulls,
    rim,
  };
}

export function partsOfPolygon(points: readonly Point[]): Parts {
  const outlines = decompose(points);
  if (outlines.length <= FEW_PARTS) return partsOfOutlines(outlines);
  const edges = points.map((point, index) => [point, points[(index + 1) % points.length]]);
  return partsOfOutlines(arrangeByPlace(outlines), partsOfOutlines(edges));
}

export function partsOfMask(mask: Mask): Parts {
  return partsOfBoxes(coverWithBoxes(mask));
}

/** The parts of boxes that are each given as two opposite corners. */
function partsOfBoxes(boxes: readonly Point[][]): Parts {
  const isConvex = boxes.length === 1;
  return {
    hull: undefined,
    isConvex,
    isThin: false,
    nodes: buildTree(boxes),
    hulls: [],
    rim: undefined,
  };
}

/** One box around the origin, of no size until its node is written to. */
export function createBoxParts(): Parts {
  const nodes = new Float64Array(NODE_STRIDE);
  nodes[NODE_LINK] = ~0;
  return { hull: undefined, isConvex: true, isThin: false, nodes, hulls: [], rim: undefined };
}

/** Writes the hull of the box of the node at `at`, from its top right corner on. */
export function writeBoxHull(into: Float64Array, nodes: Float64Array, at: number): Float64Array {
  let normalX = 1;
  let normalY = 0;
  for (let corner = 0; corner < BOX_HULL_LENGTH; corner += CORNER_STRIDE) {
    const sideX = normalX + normalY;
    const sideY = normalY - normalX;
    into[corner + CORNER_X] = nodes[at + NODE_X] + sideX * nodes[at + NODE_HALF_WIDTH];
    into[corner + CORNER_Y] = nodes[at + NODE_Y] + sideY * nodes[at + NODE_HALF_HEIGHT];
    into[corner + NORMAL_X] = normalX;
    into[corner + NORMAL_Y] = normalY;
    // A quarter turn clockwise.
    const turnedX = 0 - normalY;
    normalY = normalX;
    normalX = turnedX;
  }
  return into;
}

/** Orders outlines so that each half of the list, and each half of that, lies close together. */
function arrangeByPlace(outlines: readonly Point[][]): Point[][] {
  const arrange = (items: { outline: Point[]; box: number[] }[]): Point[][] => {
    if (items.length <= FEW_PARTS) return items.map(({ outline }) => outline);
    const around = boxAround(items.map(({ box }) => ({ x: box[NODE_X], y: box[NODE_Y] })));
    const axis = around[NODE_HALF_WIDTH] >= around[NODE_HALF_HEIGHT] ? NODE_X : NODE_Y;
    items.sort((a, b) => a.box[axis] - b.box[axis]);
    const middle = items.length >> 1;
    return [...arrange(items.slice(0, middle)), ...arrange(items.slice(middle))];
  };
  return arrange(outlines.map((outline) => ({ outline, box: boxAround(outline) })));
}

/**
 * Outlines come with neighbours near each other, so halving their list makes a fair tree. With no
 * outlines, as of an empty mask, the root is a box of NaN, which nothing reaches.
 */
function buildTree(outlines: readonly Point[][]): Float64Array {
  const nodes: number[] = [];
  const addNode = (from: number, to: number): void => {
    const at = nodes.length;
    nodes.push(...boxAround(outlines.slice(from, to).flat()), ~from);
    if (to - from < 2) return;
    const middle = (from + to) >> 1;
    addNode(from, middle);
    addNode(middle, to);
    nodes[at + NODE_LINK] = nodes.length;
  };
  addNode(0, outlines.length);
  return new Float64Array(nodes);
}

/** The center and half sizes of the box around some points. */
function boxAround(points: readonly Point[]): number[] {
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
  return [(left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2];
}

/** Covers a mask with boxes: each row's runs of pixels, joined to equal runs just above. */
function coverWithBoxes(mask: Mask): Point[][] {
  const boxes: Point[][] = [];
  const bottomRightByLeft: (Point | undefined)[] = [];
  for (let y = 0; y < mask.height; y++) {
    for (let x = 0; x < mask.width; x++) {
      const left = x;
      while (mask.get(x, y)) x++;
      if (x === left) continue;
      const above = bottomRightByLeft[left];
      if (above?.x === x && above.y === y) {
        above.y++;
      } else {
        const bottomRight = { x, y: y + 1 };
        bottomRightByLeft[left] = bottomRight;
        boxes.push([{ x: left, y }, bottomRight]);
      }
    }
  }
  return boxes;
}
