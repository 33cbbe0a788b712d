import type { Rectangle } from "../../../core/geometry.ts";
import { Mask } from "../../../core/mask.ts";
import type { IsoSprite } from "../../../iso/index.ts";
import { Flip, type Picture, type Tile } from "../../model/level.ts";

/** A tile's picture, ready for a sprite. */
export interface Art extends Picture {
  mask: Mask;
}

/** Prepares each picture once, however often it is placed. */
export class TileArt {
  readonly #upright = new Map<Picture, Art>();
  readonly #swapped = new Map<Picture, Art>();

  of(tile: Tile, flips: number): Art | undefined {
    const picture = tile.animation?.[0]?.picture ?? tile.picture;
    if (!picture) return undefined;
    const known = flips & Flip.diagonal ? this.#swapped : this.#upright;
    const art = known.get(picture) ?? artOf(flips & Flip.diagonal ? transposed(picture) : picture);
    known.set(picture, art);
    return art;
  }
}

function alphaAt({ image, frame }: Picture, x: number, y: number): number {
  return ((frame.y + y) * image.width + frame.x + x) * 4 + 3;
}

function artOf(picture: Picture): Art {
  const { width, height } = picture.frame;
  const mask = Mask.from(width, height, (x, y) => picture.image.data[alphaAt(picture, x, y)] > 127);
  return { ...picture, mask };
}

/** A sprite can be mirrored but not turned, so a diagonal flip needs pixels of its own. */
function transposed(picture: Picture): Picture {
  const { width: height, height: width } = picture.frame;
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const alpha = alphaAt(picture, y, x);
      data.set(picture.image.data.subarray(alpha - 3, alpha + 1), (y * width + x) * 4);
    }
  }
  return { image: { ...picture.image, width, height, data }, frame: { x: 0, y: 0, width, height } };
}

/** A sprite that fills `drawn` when its box's corner is at (`screenX`, `screenY`). */
export function spriteOf(
  { image, frame, mask }: Art,
  drawn: Rectangle,
  flips: number,
  screenX: number,
  screenY: number,
): IsoSprite {
  const scaleX = drawn.width / frame.width;
  const scaleY = drawn.height / frame.height;
  const flipX = (flips & Flip.horizontal) !== 0;
  const flipY = (flips & Flip.vertical) !== 0;
  const pivotX = (flipX ? drawn.x + drawn.width - screenX : screenX - drawn.x) / scaleX;
  const pivotY = (flipY ? drawn.y + drawn.height - screenY : screenY - drawn.y) / scaleY;
  return { image, frame, mask, pivotX, pivotY, flipX, flipY, scaleX, scaleY };
}
