import { Mask } from "../core/mask.ts";
import { box, capsule, circle, pixels, polygon, type Shape, segment } from "./shape.ts";

const KINDS = ["circle", "box", "capsule", "segment", "polygon", "pixels"];

/** A shape as numbers: its kind, then its sizes, its points, or its mask's sizes and words. */
export function encodeShape(shape: Shape): number[] {
  const kind = KINDS.indexOf(shape.kind);
  if (shape.kind === "circle") return [kind, shape.radius];
  if (shape.kind === "box" || shape.kind === "capsule") return [kind, shape.width, shape.height];
  let numbers = encoded.get(shape);
  numbers ??=
    shape.kind === "pixels"
      ? [kind, shape.mask.width, shape.mask.height, ...shape.mask.words]
      : [kind, ...shape.points.flatMap(({ x, y }) => [x, y])];
  encoded.set(shape, numbers);
  return numbers;
}

const encoded = new WeakMap<Shape, number[]>();

export function isEncodingOf(shape: Shape, numbers: ArrayLike<number>): boolean {
  const own = encodeShape(shape);
  return own.length === numbers.length && own.every((number, at) => number === numbers[at]);
}

export function decodeShape(numbers: Float64Array): Shape {
  const kind = KINDS[numbers[0]];
  if (kind === "circle") return circle(numbers[1]);
  if (kind === "box") return box(numbers[1], numbers[2]);
  if (kind === "capsule") return capsule(numbers[1], numbers[2]);
  if (kind === "pixels") {
    const mask = new Mask(numbers[1], numbers[2]);
    mask.words.set(numbers.subarray(3));
    return pixels(mask);
  }
  const points = Array.from({ length: numbers.length >> 1 }, (_, index) => ({
    x: numbers[2 * index + 1],
    y: numbers[2 * index + 2],
  }));
  return kind === "segment" ? segment(points[0], points[1]) : polygon(points);
}
