import type { IsoObject } from "../model/iso-object.ts";
import { maskCovers } from "../model/look.ts";
import { toWorld } from "../model/projection.ts";
import { passesThrough } from "../model/sight.ts";

/** Tells whether an object covers a point of the screen, by its mask or else its outline. */
export function coverageOf(object: IsoObject, ratio: number): (x: number, y: number) => boolean {
  const { look, turned, screenX, screenY } = object;
  const mask = look?.mask;
  if (mask) return (x, y) => maskCovers(look, mask, x - screenX, y - screenY);
  return (x, y) => passesThrough(turned, toWorld(x, y, 0, ratio));
}
