import { positive, refuse } from "../core/checks.ts";
import type { Rectangle } from "../core/geometry.ts";
import type { Mask } from "../core/mask.ts";
import { coordinate, extent } from "./box.ts";

/** An object's picture. The scene reads it in `add` and `set`: after changing one, set it again. */
export interface IsoSprite {
  /**
   * Whatever your renderer draws: a canvas, an image, RGBA pixels or an engine's texture. The
   * scene reads only its `width` and `height`, and those only when there is no `frame`.
   */
  readonly image: object;
  /** The part of the image to draw, in its pixels. Default all of it. */
  readonly frame?: Readonly<Rectangle>;
  /** The point of the frame, in its pixels, on which the box's corner (x, y, z) falls. */
  readonly pivotX: number;
  /** See `pivotX`. */
  readonly pivotY: number;
  /** The frame's solid pixels, for `pick` and for judging overhang. It has the frame's size. */
  readonly mask?: Mask;
  /** Mirrors left to right, about the pivot. Default false. */
  readonly flipX?: boolean;
  /** Mirrors top to bottom, about the pivot. Default false. */
  readonly flipY?: boolean;
  /** Screen pixels across to one pixel of the frame, stretching about the pivot. Default 1. */
  readonly scaleX?: number;
  /** Screen pixels down to one pixel of the frame. Default 1. */
  readonly scaleY?: number;
}

/** A sprite as it was when set: checked, copied and measured. */
export interface Look {
  readonly image: object;
  readonly frame: Rectangle;
  readonly mask: Mask | undefined;
  readonly pivotX: number;
  readonly pivotY: number;
  /** Negative when mirrored. */
  readonly scaleX: number;
  readonly scaleY: number;
  /** The edges of what is drawn, in screen pixels from the pivot. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

// Thousands of objects often share a sprite, and then share its look too.
const looks = new WeakMap<IsoSprite, Look>();

/** Checks a sprite. If it draws just what `current` does, that is the result. */
export function lookOf(sprite: IsoSprite, current: Look | undefined): Look {
  const { image, mask, flipX, flipY } = sprite;
  if (Object(image) !== image) refuse("sprite.image", "an object", image);
  const frame = frameOf(sprite);
  if (mask && (mask.width !== frame.width || mask.height !== frame.height)) {
    const size = `the frame's size, ${frame.width} by ${frame.height}`;
    refuse("sprite.mask", size, `${mask.width} by ${mask.height}`);
  }
  const pivotX = coordinate("sprite.pivotX", sprite.pivotX);
  const pivotY = coordinate("sprite.pivotY", sprite.pivotY);
  const scaleX = positive("sprite.scaleX", sprite.scaleX ?? 1);
  const scaleY = positive("sprite.scaleY", sprite.scaleY ?? 1);
  const left = scaleX * (flipX ? pivotX - frame.width : -pivotX);
  const top = scaleY * (flipY ? pivotY - frame.height : -pivotY);
  const look: Look = {
    image,
    frame,
    mask,
    pivotX,
    pivotY,
    scaleX: flipX ? -scaleX : scaleX,
    scaleY: flipY ? -scaleY : scaleY,
    left: coordinate("sprite.pivotX times scaleX", left),
    top: coordinate("sprite.pivotY times scaleY", top),
    right: left + extent("The sprite's scaled width", scaleX * frame.width),
    bottom: top + extent("The sprite's scaled height", scaleY * frame.height),
  };

  if (current && drawAlike(look, current)) return current;
  const shared = looks.get(sprite);
  if (shared && drawAlike(look, shared)) return shared;
  looks.set(sprite, look);
  return look;
}

function frameOf({ image, frame }: IsoSprite): Rectangle {
  if (frame) {
    return {
      x: extent("sprite.frame.x", frame.x),
      y: extent("sprite.frame.y", frame.y),
      width: positive("sprite.frame.width", frame.width),
      height: positive("sprite.frame.height", frame.height),
    };
  }
  const { width, height } = image as Rectangle;
  if (!(width > 0 && height > 0)) {
    const expected = "loaded, with a width and height, unless there is a sprite.frame";
    refuse("sprite.image", expected, `${width} by ${height}`);
  }
  return { x: 0, y: 0, width, height };
}

function drawAlike(a: Look, b: Look): boolean {
  return (
    a.image === b.image &&
    a.mask === b.mask &&
    a.frame.x === b.frame.x &&
    a.frame.y === b.frame.y &&
    a.frame.width === b.frame.width &&
    a.frame.height === b.frame.height &&
    a.pivotX === b.pivotX &&
    a.pivotY === b.pivotY &&
    a.scaleX === b.scaleX &&
    a.scaleY === b.scaleY
  );
}

/** Whether the look's mask is set at a point, given in screen pixels from the pivot. */
export function maskCovers(look: Look, mask: Mask, x: number, y: number): boolean {
  const column = Math.floor((x - look.left) / Math.abs(look.scaleX));
  const row = Math.floor((y - look.top) / Math.abs(look.scaleY));
  return mask.get(
    look.scaleX < 0 ? mask.width - 1 - column : column,
    look.scaleY < 0 ? mask.height - 1 - row : row,
  );
}

const rims = new WeakMap<Mask, number[]>();

/** The centres of the first and last set pixel of each row, packed as [x, y]. */
export function rimOf(mask: Mask): readonly number[] {
  let rim = rims.get(mask);
  if (rim) return rim;
  rim = [];
  for (let y = 0; y < mask.height; y++) {
    let first = 0;
    let last = mask.width - 1;
    while (first <= last && !mask.get(first, y)) first++;
    while (first < last && !mask.get(last, y)) last--;
    if (first <= last) rim.push(first + 0.5, y + 0.5, last + 0.5, y + 0.5);
  }
  rims.set(mask, rim);
  return rim;
}
