import type { Level, Tile, TileLayer } from "../model/level.ts";

/** The fewest cells each way. A smaller block of ground is more likely a sketch than a map. */
const SMALLEST_FLOOR = 8;

function isOpaqueInTheMiddle({ picture }: Tile): boolean {
  if (!picture) return false;
  const { image, frame } = picture;
  const at = (frame.y + (frame.height >> 1)) * image.width + frame.x + (frame.width >> 1);
  return image.data[at * 4 + 3] > 0;
}

/**
 * Whether a layer that is called ground is what a map seen from above is walked over on. It leaves
 * no air anywhere, so as a solid it would bury the map's walls or its start.
 */
export function isFloor(
  level: Level,
  layer: TileLayer,
  kinds: Tile[],
  seemsFromAbove: boolean,
): boolean {
  const { orientation, bounds, tileWidth, tileHeight, start } = level;
  const [columns, rows] = [bounds.width / tileWidth, bounds.height / tileHeight];
  if (orientation !== "orthogonal" || Math.min(columns, rows) < SMALLEST_FLOOR) return false;
  const buriesStart = start !== undefined && start.y > bounds.y + tileHeight;
  return (
    (seemsFromAbove || buriesStart) &&
    (layer.fillsLevels ?? layer.count >= columns * rows) &&
    kinds.every(isOpaqueInTheMiddle)
  );
}
