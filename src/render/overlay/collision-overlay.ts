import {
  box,
  type Collider,
  type CollisionWorld,
  type PolygonShape,
  type Shape,
} from "../../collision/index.ts";
import { decompose } from "../../collision/internal.ts";
import type { Pixels, Point } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";
import type { Camera } from "../camera.ts";
import type { Painter } from "../painter.ts";
import { imageOfMask } from "./mask-image.ts";

export const STATIC_COLOR = 0x4fa3ff;
const MOVER_COLOR = 0x3dff8a;
export const TRIGGER_COLOR = 0xffe93d;
const CONTACT_COLOR = 0xff2a2a;
const FILL_OPACITY = 0.35;
/** Triggers are often large, and lie over other things. */
const TRIGGER_OPACITY = FILL_OPACITY / 3;
/** A mask has no outline to stand out by, so it is filled this many times as strongly. */
const MASK_EMPHASIS = 2;
/** Twice the root of a radius in sides keeps a quarter circle within a tenth of a pixel of true. */
const SIDES_PER_ROOT_OF_RADIUS = 2;
const MOST_SIDES_IN_A_QUARTER = 64;
/** The corners of a box, clockwise from the one at which angles start. */
const CORNER_SIGNS = [
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
  { x: 1, y: -1 },
];
/** The length of a drawn normal, and the size of the dot at its foot, in device pixels. */
const NORMAL_LENGTH = 14;
const DOT_SIZE = 4;

/**
 * Shows what a `CollisionWorld` collides with: statics in blue, movers in green and triggers in
 * yellow. A contact is red: a dot where the two overlap, and its normal.
 */
export class CollisionOverlay<Data = unknown> {
  readonly #world: CollisionWorld<Data>;
  readonly #painter: Painter;
  readonly #parts = new WeakMap<PolygonShape, Point[][]>();
  readonly #maskImages = new WeakMap<Mask, Pixels>();

  constructor(world: CollisionWorld<Data>, painter: Painter) {
    this.#world = world;
    this.#painter = painter;
  }

  /** Draws the colliders as they are now over what the painter holds, and shows it. */
  draw({ view, scale }: Pick<Camera, "view" | "scale">): void {
    const painter = this.#painter;
    const { x, y, width, height } = view;
    const seen = { shape: box(width, height), x: x + width / 2, y: y + height / 2 };
    const colliders = new Set(this.#world.overlapping(seen));
    painter.setView(x, y, scale);
    for (const collider of colliders) this.#drawCollider(collider, scale);
    for (const { a, b, normalX, normalY } of this.#world.contacts()) {
      if (!colliders.has(a) || !colliders.has(b)) continue;
      const { x, y } = meetingPoint(a, b);
      const length = NORMAL_LENGTH / scale;
      const dot = DOT_SIZE / scale;
      painter.drawLine(x, y, x + normalX * length, y + normalY * length, CONTACT_COLOR);
      painter.fillRectangle(x - dot / 2, y - dot / 2, dot, dot, CONTACT_COLOR);
    }
    painter.flush();
  }

  #partsOf(shape: PolygonShape): Point[][] {
    const parts = this.#parts.get(shape) ?? decompose(shape.points);
    this.#parts.set(shape, parts);
    return parts;
  }

  #drawCollider(collider: Collider<Data>, scale: number): void {
    const painter = this.#painter;
    const { shape, trigger } = collider;
    const color = trigger ? TRIGGER_COLOR : collider.static ? STATIC_COLOR : MOVER_COLOR;
    const opacity = trigger ? TRIGGER_OPACITY : FILL_OPACITY;
    const place = toWorldOf(collider);
    if (shape.kind === "pixels") {
      const { mask } = shape;
      const image = this.#maskImages.get(mask) ?? imageOfMask(mask);
      this.#maskImages.set(mask, image);
      const { x, y } = place({ x: 0, y: 0 });
      const style = { tint: color, opacity: MASK_EMPHASIS * opacity };
      painter.drawImage(image, undefined, x, y, mask.width, mask.height, style);
      return;
    }
    const points = outlineOf(shape, scale).map(place);
    // A painter fills only convex polygons.
    const parts =
      shape.kind === "polygon" ? this.#partsOf(shape).map((part) => part.map(place)) : [points];
    for (const part of parts) if (part.length > 2) painter.fillPolygon(part, color, { opacity });
    points.forEach(({ x, y }, at) => {
      const next = points[(at + 1) % points.length];
      painter.drawLine(x, y, next.x, next.y, color);
    });
  }
}

/** The function that takes a point of a collider's shape to its place in the world. */
function toWorldOf<Data>({ x, y, angle, offset }: Collider<Data>): (point: Point) => Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return (point) => ({
    x: x + (point.x + offset.x) * cos - (point.y + offset.y) * sin,
    y: y + (point.x + offset.x) * sin + (point.y + offset.y) * cos,
  });
}

/** Curves get more corners the larger they are on screen. */
function outlineOf(shape: Exclude<Shape, { kind: "pixels" }>, scale: number): readonly Point[] {
  if (shape.kind === "polygon" || shape.kind === "segment") return shape.points;
  const halfWidth = shape.kind === "circle" ? shape.radius : shape.width / 2;
  const halfHeight = shape.kind === "circle" ? shape.radius : shape.height / 2;
  const radius = shape.kind === "box" ? 0 : Math.min(halfWidth, halfHeight);
  const wanted = Math.ceil(SIDES_PER_ROOT_OF_RADIUS * Math.sqrt(radius * scale));
  const steps = Math.min(wanted, MOST_SIDES_IN_A_QUARTER);
  const points: Point[] = [];
  for (const [corner, sign] of CORNER_SIGNS.entries()) {
    const x = sign.x * (halfWidth - radius);
    const y = sign.y * (halfHeight - radius);
    for (let step = 0; step <= steps; step++) {
      const angle = ((corner + step / (steps || 1)) * Math.PI) / 2;
      points.push({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) });
    }
  }
  return points;
}

/** A contact has no point of its own; the middle of where the bounds overlap stands for one. */
function meetingPoint<Data>({ bounds: a }: Collider<Data>, { bounds: b }: Collider<Data>): Point {
  return {
    x: (Math.max(a.x, b.x) + Math.min(a.x + a.width, b.x + b.width)) / 2,
    y: (Math.max(a.y, b.y) + Math.min(a.y + a.height, b.y + b.height)) / 2,
  };
}
