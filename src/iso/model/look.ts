import { positive, refuse } from "../../core/checks.ts";
import type { Point, Rectangle } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";
import { coordinate, extent } from "./box.ts";
import type { Edges } from "./projection.ts";
import type { IsoSprite } from "./sprite.ts";

/**
 * A sprite as it was when set: checked, copied and measured. Its edges are those of what is drawn,
 * in screen pixels from the pivot.
 */
export interface Look extends Edges {
  readonly image: object;
  readonly frame: Rectangle;
  readonly mask: Mask | undefined;
  readonly pivotX: number;
  readonly pivotY: number;
  /** Negative when mirrored. */
  readonly scaleX: number;
  readonly scaleY: number;
}

/** Makes a scene's looks. Thousands of objects often share a sprite, and then share its look too. */
export class Looks {
  readonly #bySprite = new WeakMap<IsoSprite, Look>();

  /** Checks a sprite. If it draws just what `current` does, that is the result. */
  of(sprite: IsoSprite | undefined, current?: Look): Look | undefined {
    if (!sprite) return undefined;
    // A game may have altered the sprite since it was last seen, so it is always measured again.
    const look = measure(sprite);
    if (current && samePicture(current, look)) return current;
    const shared = this.#bySprite.get(sprite);
    if (shared && samePicture(shared, look)) return shared;
    this.#bySprite.set(sprite, look);
    return look;
  }
}

function measure(sprite: IsoSprite): Look {
  const { image, mask, flipX, flipY, pivotX, pivotY, scaleX = 1, scaleY = 1 } = sprite;
  if (Object(image) !== image) refuse("sprite.image", "an object", image);
  const frame = checkedFrame(sprite);
  const { width, height } = frame;
  if (mask && typeof mask.get !== "function") refuse("sprite.mask", "a Mask", mask);
  if (mask && (mask.width !== width || mask.height !== height)) {
    refuse("sprite.mask", `${width} by ${height}`, `${mask.width} by ${mask.height}`);
  }
  coordinate("sprite.pivotX", pivotX);
  coordinate("sprite.pivotY", pivotY);
  positive("sprite.scaleX", scaleX);
  positive("sprite.scaleY", scaleY);

  const left = scaleX * (flipX ? pivotX - width : -pivotX);
  const top = scaleY * (flipY ? pivotY - height : -pivotY);
  return {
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
}

/** A copy of the sprite's frame or, if it has none, the whole of its image. */
function checkedFrame({ frame, image }: IsoSprite): Rectangle {
  if (frame) {
    return {
      x: extent("sprite.frame.x", frame.x),
      y: extent("sprite.frame.y", frame.y),
      width: positive("sprite.frame.width", frame.width),
      height: positive("sprite.frame.height", frame.height),
    };
  }
  const { width, height } = image as Rectangle;
  return {
    x: 0,
    y: 0,
    width: positive("sprite.image.width", width),
    height: positive("sprite.image.height", height),
  };
}

function samePicture(a: Look, b: Look): boolean {
  const sameSource = a.image === b.image && a.frame.x === b.frame.x && a.frame.y === b.frame.y;
  return sameSource && sameCoverage(a, b);
}

/** Whether two looks cover the same part of the screen, as frames of one animation usually do. */
export function sameCoverage(a: Look | undefined, b: Look | undefined): boolean {
  if (!a || !b) return a === b;
  return (
    a.mask === b.mask &&
    a.left === b.left &&
    a.top === b.top &&
    a.right === b.right &&
    a.bottom === b.bottom &&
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

/** The centres of the first and last set pixel of each row: all that can stick out of a box. */
export function rimOf(mask: Mask): Point[] {
  const rim: Point[] = [];
  for (let row = 0; row < mask.height; row++) {
    let first = 0;
    let last = mask.width - 1;
    while (first <= last && !mask.get(first, row)) first++;
    while (first < last && !mask.get(last, row)) last--;
    if (first <= last) rim.push({ x: first + 0.5, y: row + 0.5 }, { x: last + 0.5, y: row + 0.5 });
  }
  return rim;
}
