import type { Rectangle } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";

/** An object's picture. The scene reads it in `add` and `set`: after changing one, set it again. */
export interface IsoSprite {
  /**
   * Whatever your renderer draws: a canvas, an image, RGBA pixels or an engine's texture. The
   * scene reads only its `width` and `height`, and those only when there is no `frame`.
   */
  readonly image: object;
  /** The part of the image to draw, in its pixels. Default all of it. */
  readonly frame?: Readonly<Rectangle>;
  /** The point of the frame, in its pixels, on which the far corner of the box's underside falls. */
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
