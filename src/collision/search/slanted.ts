// A long, thin, slanted collider fills little of its bounds, so a grid would offer it to everything
// within them. Such colliders go into a tree instead, whose every node is a box cut down to a slab:
// the part of it between two parallel lines.

import type { Point } from "../../core/geometry.ts";
import { Body } from "../geometry/body.ts";
import type { Path } from "../geometry/scratch.ts";
import { NEAR, ROUNDING } from "../geometry/tolerances.ts";
import type { IntList } from "./int-list.ts";
import type { RayVisitor } from "./near-ray.ts";
import {
  CENTER_X,
  CENTER_Y,
  type Columns,
  HALF_HEIGHT,
  HALF_WIDTH,
  RECORD_STRIDE,
  UPRIGHT,
  writeBounds,
  X,
  Y,
} from "./records.ts";

/** Bounds with a half size below this, in pixels, hold too few others for a tree to pay. */
const LEAST_HALF_SIZE = 128;
/** A collider is thin if it keeps within this share of its smaller half size of a diagonal. */
const THIN_SHARE = 0.25;
/** So many may come or change, and be tested one by one, before the tree is built anew. */
const MOST_LOOSE = 16;
const BRANCH = -1;
const ENDS = ["fromX", "fromY", "toX", "toY"] as const;

/** All of a collider is within `radius` of this diagonal of its bounds, which runs to the right. */
interface Strip {
  readonly slot: number;
  readonly fromX: number;
  readonly fromY: number;
  readonly toX: number;
  readonly toY: number;
  readonly radius: number;
}

interface Node {
  /** The collider of a leaf, or `BRANCH`. */
  readonly slot: number;
  /** Nodes lie depth first, so this many, itself included, are skipped with it. */
  readonly size: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The slab is where a point's dot product with this unit normal is from `least` to `most`. */
  readonly normalX: number;
  readonly normalY: number;
  readonly least: number;
  readonly most: number;
}

export interface BodySource extends Columns {
  load(slot: number, body: Body): Body;
}

/** As with a grid, what it finds are candidates, with repeats and leftovers. */
export class SlantedTree {
  readonly #source: BodySource;
  readonly #strips = new Map<number, Strip>();
  /** The tree, and after it a leaf for each loose strip. */
  #nodes: Node[] = [];
  /** By slot, the places in `#nodes` of the strips that came or changed since the last build. */
  readonly #loose = new Map<number, number>();

  constructor(source: BodySource) {
    this.#source = source;
  }

  get isEmpty(): boolean {
    return this.#nodes.length === 0;
  }

  clear(): void {
    this.#strips.clear();
    this.#loose.clear();
    this.#nodes = [];
  }

  /** Takes a collider that is new or has changed, if it is long and slanted, and says whether. */
  offer(slot: number): boolean {
    const strip = findStrip(this.#source, slot);
    if (!strip) return false;
    const place = this.#loose.get(slot) ?? this.#nodes.length;
    this.#strips.set(slot, strip);
    this.#loose.set(slot, place);
    this.#nodes[place] = nodeAround([strip]);
    return true;
  }

  /** To be called after some offers. */
  buildIfDue(): void {
    if (this.#loose.size <= MOST_LOOSE) return;
    this.#loose.clear();
    this.#nodes = [];
    addSubtree(this.#nodes, [...this.#strips.values()]);
  }

  /** For each of `slots[from..to)`, adds to `found` a pair of it and each member near its bounds. */
  probe(records: Float64Array, slots: Int32Array, from: number, to: number, found: IntList): void {
    const nodes = this.#nodes;
    for (let index = from; index < to; index++) {
      const at = slots[index] * RECORD_STRIDE;
      for (let place = 0; place < nodes.length; ) {
        const node = nodes[place];
        const isNear = meetsBounds(node, records, at);
        if (isNear && node.slot !== BRANCH) found.pushPair(slots[index], node.slot);
        place += isNear ? 1 : node.size;
      }
    }
  }

  walkRay(origin: Point, path: Path, visitor: RayVisitor): void {
    const nodes = this.#nodes;
    for (let place = 0; place < nodes.length; ) {
      const node = nodes[place];
      const isNear = meetsRay(node, origin, path);
      if (isNear && node.slot !== BRANCH) visitor.visit(node.slot);
      place += isNear ? 1 : node.size;
    }
  }
}

function findStrip(source: BodySource, slot: number): Strip | undefined {
  const { records, flags } = source;
  const at = slot * RECORD_STRIDE;
  const halfWidth = records[at + HALF_WIDTH];
  const halfHeight = records[at + HALF_HEIGHT];
  const halfSize = Math.min(halfWidth, halfHeight);
  if (flags[slot] & UPRIGHT || halfSize < LEAST_HALF_SIZE) return undefined;

  const x = records[at + X] + records[at + CENTER_X];
  const y = records[at + Y] + records[at + CENTER_Y];
  const halfLength = Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight);
  const slack = NEAR + (Math.abs(x) + Math.abs(y) + halfLength) * 4 * ROUNDING;
  const body = source.load(slot, new Body());
  const { cos, sin } = body;
  const bounds = new Float64Array(RECORD_STRIDE);
  for (const halfDrop of [halfHeight, -halfHeight]) {
    // Turned so that the diagonal lies level, the body's height is its width across the diagonal.
    const alongX = halfWidth / halfLength;
    const alongY = halfDrop / halfLength;
    body.cos = cos * alongX + sin * alongY;
    body.sin = sin * alongX - cos * alongY;
    writeBounds(body, bounds, 0);
    const aside = (body.y - y) * alongX - (body.x - x) * alongY + bounds[CENTER_Y];
    const radius = Math.abs(aside) + bounds[HALF_HEIGHT] + slack;
    if (radius < THIN_SHARE * halfSize) {
      const [fromX, toX] = [x - halfWidth, x + halfWidth];
      return { slot, fromX, fromY: y - halfDrop, toX, toY: y + halfDrop, radius };
    }
  }
  return undefined;
}

/** Halves the strips by the coordinate of their ends that varies most, so that like goes with like. */
function addSubtree(nodes: Node[], strips: Strip[]): void {
  nodes.push(nodeAround(strips));
  if (strips.length === 1) return;
  const spreads = ENDS.map((end) => {
    const [least, most] = rangeOf(strips.map((strip) => strip[end]));
    return most - least;
  });
  const widest = ENDS[spreads.indexOf(Math.max(...spreads))];
  strips.sort((a, b) => a[widest] - b[widest]);
  const middle = strips.length >> 1;
  addSubtree(nodes, strips.slice(0, middle));
  addSubtree(nodes, strips.slice(middle));
}

function nodeAround(strips: readonly Strip[]): Node {
  const reachAlong = (x: number, y: number): [number, number] => {
    const places: number[] = [];
    for (const { fromX, fromY, toX, toY, radius } of strips) {
      const from = fromX * x + fromY * y;
      const to = toX * x + toY * y;
      places.push(Math.min(from, to) - radius, Math.max(from, to) + radius);
    }
    return rangeOf(places);
  };
  const { slot, fromX, fromY, toX, toY } = strips[strips.length >> 1];
  const length = Math.sqrt((toX - fromX) * (toX - fromX) + (toY - fromY) * (toY - fromY));
  const normalX = (fromY - toY) / length;
  const normalY = (toX - fromX) / length;
  const [left, right] = reachAlong(1, 0);
  const [top, bottom] = reachAlong(0, 1);
  const [least, most] = reachAlong(normalX, normalY);
  const size = 2 * strips.length - 1;
  return {
    slot: size > 1 ? BRANCH : slot,
    size,
    left,
    top,
    right,
    bottom,
    normalX,
    normalY,
    least,
    most,
  };
}

function rangeOf(values: readonly number[]): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function meetsBounds(node: Node, records: Float64Array, at: number): boolean {
  const x = records[at + X] + records[at + CENTER_X];
  const y = records[at + Y] + records[at + CENTER_Y];
  const halfWidth = records[at + HALF_WIDTH];
  const halfHeight = records[at + HALF_HEIGHT];
  const across = x * node.normalX + y * node.normalY;
  const halfAcross = halfWidth * Math.abs(node.normalX) + halfHeight * Math.abs(node.normalY);
  return (
    across + halfAcross >= node.least &&
    across - halfAcross <= node.most &&
    x + halfWidth >= node.left &&
    x - halfWidth <= node.right &&
    y + halfHeight >= node.top &&
    y - halfHeight <= node.bottom
  );
}

/** Whether the ray reaches the node on both axes and across its slab, and passes through its box. */
function meetsRay(node: Node, { x, y }: Point, { dx, dy, length }: Path): boolean {
  const slack = NEAR + (Math.abs(x) + Math.abs(y)) * 4 * ROUNDING;
  const reaches = (start: number, speed: number, least: number, most: number): boolean =>
    start + Math.max(speed * length, 0) + slack >= least &&
    start + Math.min(speed * length, 0) - slack <= most;
  const { left, top, right, bottom, normalX, normalY } = node;
  const aside = ((left + right) / 2 - x) * dy - ((top + bottom) / 2 - y) * dx;
  const halfAcross = ((right - left) * Math.abs(dy) + (bottom - top) * Math.abs(dx)) / 2;
  return (
    reaches(x * normalX + y * normalY, dx * normalX + dy * normalY, node.least, node.most) &&
    reaches(x, dx, left, right) &&
    reaches(y, dy, top, bottom) &&
    Math.abs(aside) <= halfAcross + slack
  );
}
