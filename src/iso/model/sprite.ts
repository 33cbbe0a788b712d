import { positive, refuse } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";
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
  const { image, mask, flipX, flipY, pivotX, pivotY, scaleX = 1, scaleY = 1 } = sprite;
  if (Object(image) !== image) refuse("sprite.image", "an object", image);
  const { x, y } = sprite.frame ?? { x: 0, y: 0 };
  const { width, height } = sprite.frame ?? (image as Rectangle);
  const source = sprite.frame ? "sprite.frame." : "sprite.image.";
  const frame = {
    x: extent(`${source}x`, x),
    y: extent(`${source}y`, y),
    width: positive(`${source}width`, width),
    height: positive(`${source}height`, height),
  };
  if (mask && (mask.width !== width || mask.height !== height)) {
    refuse("sprite.mask", `${width} by ${height}`, `${mask.width} by ${mask.height}`);
  }
  coordinate("sprite.pivotX", pivotX);
  coordinate("sprite.pivotY", pivotY);
  const left = positive("sprite.scaleX", scaleX) * (flipX ? pivotX - width : -pivotX);
  const top = positive("sprite.scaleY", scaleY) * (flipY ? pivotY - height : -pivotY);
  const look: Look = {
    image,
    frame,
    mask,
    pivotX,
    pivotY,
    scaleX: flipX ? -scaleX : scaleX,
    scaleY: flipY ? -scaleY : scaleY,
    left,
    top,
    right: coordinate("sprite.scaleX", left + scaleX * width),
    bottom: coordinate("sprite.scaleY", top + scaleY * height),
  };
  for (const known of [current, looks.get(sprite)]) {
    if (known?.image === image && known.frame.x === x && known.frame.y === y) {
      if (sameOutline(known, look)) return known;
    }
  }
  looks.set(sprite, look);
  return look;
}

/** Whether two looks cover the same part of the screen, as frames of one animation usually do. */
export function sameOutline(a: Look | undefined, b: Look | undefined): boolean {
  return (
    a?.mask === b?.mask &&
    a?.left === b?.left &&
    a?.top === b?.top &&
    a?.right === b?.right &&
    a?.bottom === b?.bottom &&
    a?.scaleX === b?.scaleX &&
    a?.scaleY === b?.scaleY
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

const rims = new WeakMap<Mask, [number, number][]>();

/** The centres of the first and last set pixel of each row. */
export function rimOf(mask: Mask): readonly [x: number, y: number][] {
  let rim = rims.get(mask);
  if (rim) return rim;
  rim = [];
  for (let y = 0; y < mask.height; y++) {
    let first = 0;
    let last = mask.width - 1;
    while (first <= last && !mask.get(first, y)) first++;
    while (first < last && !mask.get(last, y)) last--;
    if (first <= last) rim.push([first + 0.5, y + 0.5], [last + 0.5, y + 0.5]);
  }
  rims.set(mask, rim);
  return rim;
}
