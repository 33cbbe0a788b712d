/**
 * Isometric scenes: boxes of any size, an exact drawing order, picking and 3D collision.
 * @module abut/iso
 */
export type { Box, Point3 } from "./box.ts";
export type { DrawListOptions, DrawPiece } from "./draw-list.ts";
export type { IsoObject, IsoObjectOptions } from "./iso-object.ts";
export { type IsoQueryOptions, IsoScene, type IsoSceneOptions } from "./iso-scene.ts";
export type { IsoPick } from "./pick.ts";
export type { IsoSprite } from "./sprite.ts";
export type { IsoHit, IsoMoveOptions, IsoMoveResult } from "./sweep.ts";
