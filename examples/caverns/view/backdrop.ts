import type { Rectangle } from "abut";
import type { Painter } from "abut/render";
import { middleOf } from "../../common/platform/level-objects.ts";
import { COLORS, images } from "./pictures.ts";

/** The colours of each region's air, and of its caves from the farthest to the nearest. */
const TINTS: Record<string, number[]> = {
  Moss: [0x2f6470, 0x2f5a6c, 0x244359, 0x1a2b42],
  Crystal: [0x4a3c8e, 0x42347f, 0x312664, 0x211a46],
  Ember: [0x8a3530, 0x782a32, 0x521f31, 0x33162a],
};
/** How fast each cave scrolls, as a share of the camera's speed. */
const PARALLAX = [0.15, 0.3, 0.5];
/** They rise and sink by only this share of that, so that their open middles stay in view. */
const RISE = 0.2;
/** The share of the way to a new region's colours that is covered in a tick. */
const FADE = 0.04;
const TINT_STEP = 4;

const channelsOf = (color: number) => [color >> 16, (color >> 8) & 255, color & 255];
const colorOf = (channels: number[]) =>
  channels.reduce((color, channel) => color * 256 + Math.round(channel), 0);

/** The caves behind the rooms. They run on from room to room, and only their colours change. */
export class Backdrop {
  #tints: number[][] | undefined;

  tick(region: unknown): void {
    const wanted = (TINTS[String(region)] ?? TINTS.Moss).map(channelsOf);
    this.#tints = (this.#tints ?? wanted).map((tint, depth) =>
      tint.map((channel, at) => channel + (wanted[depth][at] - channel) * FADE),
    );
  }

  /** Outside the world's `bounds` all is rock. */
  draw(painter: Painter, view: Rectangle, bounds: Rectangle): void {
    // In steps, as a canvas painter keeps a copy of the picture for each tint.
    const [air, ...tints] = (this.#tints ?? []).map((tint) =>
      colorOf(tint.map((channel) => Math.round(channel / TINT_STEP) * TINT_STEP)),
    );
    painter.clear(air);
    const { backdrop } = images;
    const [width, height] = [backdrop.width, backdrop.height / PARALLAX.length];
    const [eye, middle] = [middleOf(view), middleOf(bounds)];
    PARALLAX.forEach((pace, depth) => {
      const frame = { x: 0, y: depth * height, width, height };
      const left = firstCopy(eye.x * (1 - pace), width, view.x);
      const top = firstCopy(eye.y - (eye.y - middle.y) * pace * RISE - height / 2, height, view.y);
      for (let y = top; y < view.y + view.height; y += height) {
        for (let x = left; x < view.x + view.width; x += width) {
          painter.drawImage(backdrop, frame, x, y, width, height, { tint: tints[depth] });
        }
      }
    });
    const [far, { x, y }] = [Math.max(view.width, view.height), bounds];
    for (const top of [y - far, y + bounds.height])
      painter.fillRectangle(x, top, bounds.width, far, COLORS.deep);
    for (const left of [x - far, x + bounds.width])
      painter.fillRectangle(left, y - far, far, bounds.height + 2 * far, COLORS.deep);
  }
}

/** Where the copy that covers `edge` starts, of a picture that repeats from `origin`. */
function firstCopy(origin: number, length: number, edge: number): number {
  return origin + Math.floor((edge - origin) / length) * length;
}
