// A shape in a snapshot is a list of numbers: the code of its kind, and then its measures.

import type { Point } from "../../core/geometry.ts";
import { Mask } from "../../core/mask.ts";
import { box, capsule, circle, pixels, polygon, type Shape, segment } from "../geometry/shape.ts";

/** A kind's code is its place here. Stored snapshots hold the codes, so add new kinds at the end. */
const KINDS: readonly Shape["kind"][] = [
  "circle",
  "box",
  "capsule",
  "segment",
  "polygon",
  "pixels",
];

interface Encoding {
  readonly numbers: readonly number[];
  /** The same for equal shapes. */
  readonly key: string;
}

/** Shapes are immutable, so each is encoded once. */
const encodings = /* @__PURE__ */ new WeakMap<Shape, Encoding>();

export function encodeShape(shape: Shape): Encoding {
  let encoding = encodings.get(shape);
  if (!encoding) {
    const numbers = [KINDS.indexOf(shape.kind), ...measuresOf(shape)];
    encoding = { numbers, key: numbers.join() };
    encodings.set(shape, encoding);
  }
  return encoding;
}

export function decodeShape([code, ...measures]: readonly number[]): Shape {
  switch (KINDS[code]) {
    case "circle":
      return circle(measures[0]);
    case "box":
      return box(measures[0], measures[1]);
    case "capsule":
      return capsule(measures[0], measures[1]);
    case "segment": {
      const [from, to] = toPoints(measures);
      return segment(from, to);
    }
    case "polygon":
      return polygon(toPoints(measures));
    case "pixels": {
      const [width, height, ...words] = measures;
      const mask = new Mask(width, height);
      mask.words.set(words);
      return pixels(mask);
    }
  }
}

function measuresOf(shape: Shape): number[] {
  switch (shape.kind) {
    case "circle":
      return [shape.radius];
    case "box":
    case "capsule":
      return [shape.width, shape.height];
    case "segment":
    case "polygon":
      return shape.points.flatMap(({ x, y }) => [x, y]);
    case "pixels":
      return [shape.mask.width, shape.mask.height, ...shape.mask.words];
  }
}

function toPoints(coordinates: readonly number[]): Point[] {
  const points: Point[] = [];
  for (let at = 0; at < coordinates.length; at += 2) {
    points.push({ x: coordinates[at], y: coordinates[at + 1] });
  }
  return points;
}
