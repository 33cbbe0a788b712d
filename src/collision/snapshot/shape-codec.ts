import { Mask } from "../../core/mask.ts";
import { box, capsule, circle, pixels, polygon, type Shape, segment } from "../geometry/shape.ts";

const KINDS = ["circle", "box", "capsule", "segment", "polygon", "pixels"];

interface Encoding {
  /** The kind, and then the sizes, the points, or the mask's sizes and words. */
  numbers: number[];
  /** The same for equal shapes. */
  key: string;
}

const encodings = new WeakMap<Shape, Encoding>();

export function encodeShape(shape: Shape): Encoding {
  let encoding = encodings.get(shape);
  if (!encoding) {
    const numbers = [KINDS.indexOf(shape.kind), ...measuresOf(shape)];
    encoding = { numbers, key: numbers.join() };
    encodings.set(shape, encoding);
  }
  return encoding;
}

export function decodeShape([kind, ...numbers]: number[]): Shape {
  const [width, height, ...words] = numbers;
  if (KINDS[kind] === "pixels") {
    const mask = new Mask(width, height);
    mask.words.set(words);
    return pixels(mask);
  }
  if (kind < 3) return [circle, box, capsule][kind](width, height);
  const points = numbers.flatMap((x, at) => (at % 2 ? [] : { x, y: numbers[at + 1] }));
  return KINDS[kind] === "segment" ? segment(points[0], points[1]) : polygon(points);
}

function measuresOf(shape: Shape): number[] {
  if (shape.kind === "circle") return [shape.radius];
  if (shape.kind === "box" || shape.kind === "capsule") return [shape.width, shape.height];
  if (shape.kind === "pixels") return [shape.mask.width, shape.mask.height, ...shape.mask.words];
  return shape.points.flatMap(({ x, y }) => [x, y]);
}
