import { oneOf, whole } from "../../core/checks.ts";
import { PLANES } from "./chunk-store.ts";

/**
 * What terrain is made of. Materials may overlap, except that a pixel is `solid` or `ice`.
 *
 * A one-way is named for the way it faces, and keeps only the pixels of that edge: `oneWay` faces
 * up and stops falls, `oneWayLeft` stops what moves right, `oneWayRight` what moves left, and
 * `oneWayDown` what rises.
 */
export type Material =
  | "solid"
  | "oneWay"
  | "oneWayLeft"
  | "oneWayDown"
  | "oneWayRight"
  | "ice"
  | "water"
  | "ladder"
  | "hurt";

const MATERIALS: readonly Material[] = [
  "solid",
  "oneWay",
  "oneWayLeft",
  "oneWayDown",
  "oneWayRight",
  "ice",
  "water",
  "ladder",
  "hurt",
];

/** Ice pixels are in this bitmap too. */
export const SOLID = 0;
/** Add the direction that it blocks. */
export const ONE_WAY = 1;
export const ICE = 5;
export const WATER = 6;
export const LADDER = 7;
export const HURT = 8;

export function toMaterial(material: Material = "solid"): number {
  return MATERIALS.indexOf(oneOf("material", material, MATERIALS));
}

export function toPlane(name: string, plane: number): number {
  return whole(name, plane, 0, PLANES - 1);
}

/** A bit for the plane, or for every plane if none is named. */
export function toPlanes(plane: number | undefined): number {
  return plane === undefined ? 15 : 1 << toPlane("plane", plane);
}
