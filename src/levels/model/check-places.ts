import type { Level } from "./level.ts";
import { failAt, quote } from "./level-error.ts";
import { limits } from "./limits.ts";

function isNear(value: number): boolean {
  return Math.abs(value) <= limits.coordinate;
}

function allNear(values: Float64Array): boolean {
  // `every` is several times slower, which shows on a million tiles.
  for (let at = 0; at < values.length; at++) if (!isNear(values[at])) return false;
  return true;
}

/** Keeps numbers that are not finite, or far too large, from everything downstream. */
export function checkPlaces({ file, bounds, start, tiles, layers }: Level): void {
  const tooFar = `lies more than ${limits.coordinate} pixels from the origin`;
  const edges = [bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height];
  if (!edges.every(isNear)) failAt(file)(`the level's edge ${tooFar}`);
  if (start && !(isNear(start.x) && isNear(start.y))) failAt(file)(`the start ${tooFar}`);
  for (const { id, width, height } of tiles) {
    if (width >= 0 && height >= 0 && Math.max(width, height) <= limits.imageSide) continue;
    failAt(
      file,
      `tile ${id}`,
    )(`${width} × ${height} pixels are over the limit of ${limits.imageSide}`);
  }
  for (const layer of layers) {
    const fail = failAt(file, `layer ${quote(layer.name)}`);
    if (layer.kind === "tiles" && !(allNear(layer.x) && allNear(layer.y))) {
      fail(`a tile ${tooFar}`);
    }
    for (const object of layer.kind === "objects" ? layer.objects : []) {
      const points = [object, ...(object.points ?? []), ...(object.route?.points ?? [])];
      const near = points.every(({ x, y }) => isNear(x) && isNear(y));
      if (!near || !isNear(object.width) || !isNear(object.height)) {
        fail(`object ${quote(String(object.id))} ${tooFar}`);
      }
    }
  }
}
