import type { Mask } from "abut";
import type { Level, LevelObject } from "abut/levels";
import type { PlatformWorld } from "abut/platformer";
import type { Painter, PainterImage } from "abut/render";
import { imageOfMask } from "../../../render/internal.ts";

const COLOR = 0xb8c4e8;
/** A conveyor or a spring is often a shape laid over tiles, which must show through. */
const OPACITY = 0.6;

/** Gives a function that draws the solids made of Tiled's shapes, which have no picture. */
export function bareSolids(
  level: Level,
  world: PlatformWorld<unknown>,
): (painter: Painter, alpha: number) => void {
  const bare = [...world.solids].filter(({ data }) => {
    const { shape } = data as Partial<LevelObject>;
    return level.format === "tiled" && shape !== undefined && shape !== "tile";
  });
  const images = new Map<Mask, PainterImage>();
  for (const { options } of bare) {
    if (options.mask) images.set(options.mask, imageOfMask(options.mask));
  }
  return (painter, alpha) => {
    for (const solid of bare) {
      const { previousX, previousY, width, height, options } = solid;
      const x = previousX + (solid.x - previousX) * alpha;
      const y = previousY + (solid.y - previousY) * alpha;
      const image = options.mask && images.get(options.mask);
      const style = { tint: COLOR, opacity: OPACITY };
      if (image) painter.drawImage(image, undefined, x, y, width, height, style);
      else painter.fillRectangle(x, y, width, height, COLOR, OPACITY);
    }
  };
}
