// What a tile's attribute bits and its data mean for collision.
import { Mask } from "../../../core/mask.ts";
import type { Material } from "../../../platformer/index.ts";
import { TILE } from "./values.ts";

export const Attribute = {
  solid: 0x1,
  oneSided: 0x2,
  slope: 0x10,
  ice: 0x100,
  water: 0x200,
  hurts: 0x400,
} as const;

/** By `data & 3`: the face that blocks, which is the top, bottom, left or right. */
const ONE_SIDED: Material[] = ["oneWay", "oneWayDown", "oneWayLeft", "oneWayRight"];

/** By `data & 3`: whether the solid corner is on the right, and whether it is at the top. */
const CORNERS = [
  [false, false],
  [true, true],
  [true, false],
  [false, true],
];

/** By `data >> 4`: the left, top, width and height of the box whose diagonal is the slope. */
const SLOPE_BOXES = [
  [0, 0, 32, 32],
  [0, 16, 32, 16],
  [0, 0, 32, 16],
  [0, 0, 16, 32],
  [16, 0, 16, 32],
];

/** The pixels whose centres lie on the solid side of a slope, or on it. */
export function slopeMask(data: number): Mask {
  const [onRight, atTop] = CORNERS[data & 3];
  const [left, top, width, height] = SLOPE_BOXES[(data >> 4) & 7] ?? SLOPE_BOXES[0];
  return Mask.from(TILE, TILE, (x, y) => {
    const across = (x + 0.5 - left) / width;
    const down = (y + 0.5 - top) / height;
    return (onRight ? 1 - across : across) + (atTop ? down : 1 - down) <= 1;
  });
}

function blockingMaterial(attributes: number, data: number): Material {
  if (!(attributes & Attribute.oneSided)) return attributes & Attribute.ice ? "ice" : "solid";
  if (!(attributes & Attribute.slope)) return ONE_SIDED[data & 3];
  const [, atTop] = CORNERS[data & 3];
  return ONE_SIDED[atTop ? 1 : 0];
}

export function materialsOf(attributes: number, data: number): Material[] {
  const materials = attributes & Attribute.solid ? [blockingMaterial(attributes, data)] : [];
  if (attributes & Attribute.water) materials.push("water");
  if (attributes & Attribute.hurts) materials.push("hurt");
  return materials;
}
