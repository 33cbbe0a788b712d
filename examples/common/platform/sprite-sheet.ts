import type { Point } from "abut";
import type { Painter, PaintStyle } from "abut/render";

const FRAMES = 8;
const MIRRORED = 2;

/** One frame of a sheet, and how to draw it. */
export interface Pose<Name> extends Pick<PaintStyle, "angle" | "opacity" | "tint"> {
  readonly name: Name;
  /** Counted in frames. The animation goes round and round. */
  readonly time: number;
  /** The sheet's sprites face right, which is 1. */
  readonly facing: number;
}

/** A picture with a row of eight frames for each animation. */
export class SpriteSheet<const Name extends string> {
  readonly #image: HTMLImageElement;
  readonly #names: readonly Name[];

  /** `names` are the rows, from the top. */
  constructor(image: HTMLImageElement, names: readonly Name[]) {
    this.#image = image;
    this.#names = names;
  }

  /** Draws a frame with its middle at a point. */
  draw(painter: Painter, { x, y }: Point, { name, time, facing, ...style }: Pose<Name>): void {
    const width = this.#image.width / FRAMES;
    const height = this.#image.height / this.#names.length;
    const column = Math.floor(time) % FRAMES;
    const frame = { x: column * width, y: this.#names.indexOf(name) * height, width, height };
    const flips = facing < 0 ? MIRRORED : 0;
    painter.drawImage(this.#image, frame, x - width / 2, y - height / 2, width, height, {
      ...style,
      flips,
    });
  }
}
