import type { Rectangle } from "../../core/geometry.ts";
import {
  type Color,
  Flip,
  type Layer,
  type LevelObject,
  type Picture,
  type Tile,
} from "../../levels/index.ts";
import type { Painter, PainterImage, PaintStyle } from "../painter.ts";
import { drawText, LINE_HEIGHT, measureText } from "../text.ts";

/** What receives a level's pictures: a painter, or an adapter's pool of sprites. */
export type PictureSink = Pick<Painter, "drawImage" | "fillRectangle">;

/** An object that has only a colour marks an area, and must not hide it. */
const MARKER_OPACITY = 0.35;

/** Draws the things of one layer, from the layer's own pixels into the camera's. */
export class LayerPen {
  /** Where the layer's origin is drawn. */
  x = 0;
  y = 0;
  scale = 1;
  readonly #sink: PictureSink;
  readonly #time: number;
  readonly #opacity: number;
  readonly #style: PaintStyle;

  constructor(sink: PictureSink, layer: Layer, time: number) {
    this.#sink = sink;
    this.#time = time;
    this.#opacity = layer.opacity * (layer.tint?.alpha ?? 1);
    this.#style = { tint: layer.tint?.rgb, opacity: 1, flips: 0, angle: 0 };
  }

  picture({ image, frame }: Picture, x: number, y: number, width: number, height: number): void {
    this.#restyle(0, 0, 1);
    this.#image(image, frame, x, y, width, height);
  }

  /** `angle` is about the box's centre. */
  tile(
    tile: Tile,
    x: number,
    y: number,
    width: number,
    height: number,
    flips: number,
    opacity: number,
    angle = 0,
  ): void {
    const step = tile.animation && stepAt(tile.animation, this.#time);
    const picture = step ? step.picture : tile.picture;
    if (picture) {
      // The bits for 60° and 120° read as a count of sixths of a turn.
      const turn = (Math.floor(flips / Flip.turn60) * Math.PI) / 3;
      this.#restyle(combineFlips(step?.flips ?? 0, flips & 7), angle + turn, opacity);
      this.#image(picture.image, picture.frame, x, y, width, height);
    } else if (tile.color) {
      this.#box(tile.color, opacity, x, y, width, height);
    }
  }

  /** Draws an object's tile, text or colour, with its corner at `x`, `y`. */
  object(object: LevelObject, tile: Tile | undefined, x: number, y: number): void {
    const { angle, opacity } = object;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    // Objects turn about their corner, and painters about the centre.
    const place = (left: number, top: number, width: number, height: number): [number, number] => {
      const across = left + width / 2;
      const down = top + height / 2;
      return angle === 0
        ? [x + left, y + top]
        : [x + across * cos - down * sin - width / 2, y + across * sin + down * cos - height / 2];
    };
    if (tile) {
      const { width, height } = object.tileBox ?? object;
      this.tile(tile, ...place(0, 0, width, height), width, height, object.flips, opacity, angle);
    } else if (object.text) {
      const { tint } = this.#style;
      this.#restyle(0, angle, opacity * (object.color?.alpha ?? 1));
      this.#style.tint = object.color?.rgb ?? 0;
      const letters: Pick<Painter, "drawImage"> = {
        drawImage: (image, frame, left, top, width, height) =>
          this.#image(image, frame, ...place(left, top, width, height), width, height),
      };
      const { text, scale } = fitText(object.text, object);
      drawText(letters, text, 0, 0, { scale });
      this.#style.tint = tint;
    } else if (object.color) {
      this.#box(object.color, opacity * MARKER_OPACITY, x, y, object.width, object.height);
    }
  }

  #box(color: Color, opacity: number, x: number, y: number, width: number, height: number): void {
    const { scale } = this;
    const left = this.x + x * scale;
    const top = this.y + y * scale;
    const alpha = color.alpha * opacity * this.#opacity;
    this.#sink.fillRectangle(left, top, width * scale, height * scale, color.rgb, alpha);
  }

  #restyle(flips: number, angle: number, opacity: number): void {
    this.#style.flips = flips;
    this.#style.angle = angle;
    this.#style.opacity = opacity * this.#opacity;
  }

  #image(
    image: PainterImage,
    frame: Rectangle | undefined,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void {
    const { scale } = this;
    const left = this.x + x * scale;
    const top = this.y + y * scale;
    this.#sink.drawImage(image, frame, left, top, width * scale, height * scale, this.#style);
  }
}

/** The step of an animation that shows at a time, in ticks. */
export function stepAt<Step extends { ticks: number }>(
  steps: Step[],
  time: number,
): Step | undefined {
  let length = 0;
  for (const step of steps) length += step.ticks;
  let rest = time - Math.floor(time / length) * length;
  for (const step of steps) {
    rest -= step.ticks;
    if (rest < 0) return step;
  }
  return steps[0];
}

/** The flips that equal `first` followed by `second`. A swap trades the mirrors made before it. */
export function combineFlips(first: number, second: number): number {
  if (!(second & Flip.diagonal)) return first ^ second;
  const horizontal = first & Flip.vertical ? Flip.horizontal : 0;
  const vertical = first & Flip.horizontal ? Flip.vertical : 0;
  return ((first & Flip.diagonal) | horizontal | vertical) ^ second;
}

/** Wraps a text to its box, at double size if that fits. */
function fitText(text: string, box: Rectangle): { text: string; scale: number } {
  const large = wrap(text, box.width / 2);
  const { width, height } = measureText(large, { scale: 2 });
  if (width <= box.width && height <= box.height + LINE_HEIGHT / 2)
    return { text: large, scale: 2 };
  return { text: wrap(text, box.width || Infinity), scale: 1 };
}

function wrap(text: string, width: number): string {
  const lines: string[] = [];
  for (const paragraph of text.split("\n")) {
    const [first, ...words] = paragraph.split(" ");
    lines.push(first);
    for (const word of words) {
      const longer = `${lines.at(-1)} ${word}`;
      if (measureText(longer).width <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
  }
  return lines.join("\n");
}
