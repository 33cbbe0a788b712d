// What a terrain would hold in a small area, as a bit for each material in each pixel.
import { oneOf } from "../../core/checks.ts";
import type { Point, Rectangle } from "../../core/geometry.ts";
import type { Material } from "../../platformer/index.ts";
import type { Patch } from "../pixels/masks.ts";
import type { Piece } from "../worlds/platform/terrain.ts";
import { holds, overlapOf } from "./areas.ts";

/** A one-way keeps only the pixels that have none of its own on the side that it faces. */
const FACING: Record<Material, Point | undefined> = {
  solid: undefined,
  ice: undefined,
  oneWay: { x: 0, y: -1 },
  oneWayLeft: { x: -1, y: 0 },
  oneWayDown: { x: 0, y: 1 },
  oneWayRight: { x: 1, y: 0 },
  water: undefined,
  ladder: undefined,
  hurt: undefined,
};

export const MATERIALS = Object.keys(FACING) as Material[];

export function bitOf(material: Material): number {
  return 1 << MATERIALS.indexOf(oneOf("material", material, MATERIALS));
}

/** The bits of solid and ice, and of those and the one-ways. */
export const FIRM = 0b11;
export const BLOCKING = 0b111111;

export function covers(patch: Patch, x: number, y: number): boolean {
  return patch.mask ? patch.mask.get(x - patch.x, y - patch.y) : holds(patch, x, y);
}

/** The pixels of an area, row by row, after pieces are filled in turn. */
export function paint(area: Rectangle, pieces: Piece[], plane: number | undefined): Uint16Array {
  const pixels = new Uint16Array(area.width * area.height);
  for (const { patch, materials, plane: own = plane } of pieces) {
    const shared = overlapOf(area, patch);
    if (!shared || own !== plane) continue;
    for (const material of materials) {
      const bit = bitOf(material);
      const kept = bit & FIRM ? ~FIRM : -1;
      const facing = FACING[material];
      for (let y = shared.y; y < shared.y + shared.height; y++) {
        for (let x = shared.x; x < shared.x + shared.width; x++) {
          if (!covers(patch, x, y) || (facing && covers(patch, x + facing.x, y + facing.y)))
            continue;
          const at = (y - area.y) * area.width + x - area.x;
          pixels[at] = (pixels[at] & kept) | bit;
        }
      }
    }
  }
  return pixels;
}
