import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Rectangle } from "../core/geometry.ts";
import { type Level, type Markup, toPlatformWorld } from "../levels/index.ts";

export interface PictureOptions {
  tilesOnly?: boolean;
  collision?: boolean;
  /** Pixels of the picture to one of the level. */
  scale: number;
}

/** Half a gigabyte of canvas. */
const MOST_PIXELS = 2 ** 27;
const LONGEST_SIDE = 65_535;

/** The whole map. As in Tiled's own export, it grows to hold its layers at their offsets. */
export function wholeRegion({ format, bounds, layers }: Level): Rectangle {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const { offset } of format === "tiled" ? layers : []) {
    left = Math.min(left, offset.x);
    top = Math.min(top, offset.y);
    right = Math.max(right, offset.x);
    bottom = Math.max(bottom, offset.y);
  }
  const x = Math.floor(bounds.x + left);
  const y = Math.floor(bounds.y + top);
  const width = Math.ceil(bounds.x + bounds.width + right) - x;
  const height = Math.ceil(bounds.y + bounds.height + bottom) - y;
  return { x, y, width: Math.max(1, width), height: Math.max(1, height) };
}

export function pictureSize(region: Rectangle, scale: number): [width: number, height: number] {
  const scaled = (length: number): number => Math.max(1, Math.round(length * scale));
  return [scaled(region.width), scaled(region.height)];
}

/** Why a picture of this size cannot be made, if it cannot. */
export function sizeFault(width: number, height: number): string | undefined {
  if (width * height <= MOST_PIXELS && Math.max(width, height) <= LONGEST_SIDE) return undefined;
  const limit = `${LONGEST_SIDE} a side and ${MOST_PIXELS} in all`;
  return `a picture of ${width} × ${height} pixels is over the limit of ${limit}`;
}

/** Draws a region of a level, with every layer at its own position, as a PNG file. */
export async function drawLevel(
  level: Level,
  markup: Markup,
  region: Rectangle,
  { tilesOnly, collision, scale }: PictureOptions,
  drawOver?: (context: SKRSContext2D) => void,
): Promise<Uint8Array> {
  const { createCanvas } = await import("@napi-rs/canvas").catch(() => {
    throw new Error('Drawing needs an optional package. Run "npm install @napi-rs/canvas".');
  });
  // Loaded late, so that the other commands start sooner.
  const { CanvasPainter, LevelRenderer, PlatformOverlay } = await import("../render/index.ts");
  const canvas = createCanvas(...pictureSize(region, scale));
  const painter = new CanvasPainter(canvas);
  const renderer = new LevelRenderer(level, painter);
  Object.assign(renderer.camera, { x: region.x, y: region.y, zoom: scale });
  renderer.render({ tilesOnly, parallax: false, editorOutlines: true });
  if (collision) new PlatformOverlay(toPlatformWorld(level, markup), painter).draw(renderer.camera);
  drawOver?.(canvas.getContext("2d"));
  return canvas.encode("png");
}
