import { oneOf, whole } from "../../core/checks.ts";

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

/** In the order of the numbers below. */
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
/** The first of four: add the direction that it blocks. */
export const ONE_WAY = 1;
export const ICE = 5;
export const WATER = 6;
export const LADDER = 7;
export const HURT = 8;
/** The bits of the materials that a character notes as it passes through them. */
export const REGION_MATERIALS: number = (1 << WATER) | (1 << HURT);

export const PLANES = 4;
/** A bit for each plane. */
export const ALL_PLANES = 0b1111;
/** A layer is the bitmap of one material on one plane. */
export const LAYERS: number = (HURT + 1) * PLANES;

export function layerOf(material: number, plane: number): number {
  return material * PLANES + plane;
}

export function isOneWay(material: number): boolean {
  return material >= ONE_WAY && material < ICE;
}

export function toMaterial(material: Material = "solid"): number {
  return MATERIALS.indexOf(oneOf("material", material, MATERIALS));
}

export function toPlane(name: string, plane: number): number {
  return whole(name, plane, 0, PLANES - 1);
}

/** A bit for the plane, or for every plane if none is named. */
export function toPlanes(plane: number | undefined): number {
  return plane === undefined ? ALL_PLANES : 1 << toPlane("plane", plane);
}
