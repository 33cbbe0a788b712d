import type { Rectangle } from "abut";
import { loadImages } from "./images.ts";

/** One picture of an atlas. The pivot is the point of it that goes where it is drawn. */
export interface Picture {
  readonly image: HTMLImageElement;
  readonly frame: Rectangle;
  readonly pivotX: number;
  readonly pivotY: number;
}

/** The frames of each sprite, by name. */
export type Atlas<Name extends string> = Readonly<Record<Name, readonly Picture[]>>;

/** Loads what `saveAtlas` of the art kit wrote. `index` is the content of its `atlas.json`. */
export async function loadAtlas<Name extends string>(
  index: Record<Name, number[]>,
): Promise<Atlas<Name>> {
  const { image } = await loadImages({ image: "atlas.png" });
  const entries = Object.entries<number[]>(index).map(([name, numbers]) => {
    const [x, y, width, height, length, pivotX, pivotY] = numbers;
    const cell = (at: number) => ({ x: x + at * width, y, width, height });
    return [name, Array.from({ length }, (_, at) => ({ image, frame: cell(at), pivotX, pivotY }))];
  });
  return Object.fromEntries(entries);
}

/** The frame of a looping animation at a time, which is counted in frames and is not negative. */
export function frameAt<Frame>(frames: readonly Frame[], time: number): Frame {
  return frames[Math.floor(time) % frames.length];
}
