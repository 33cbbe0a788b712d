/**
 * Isometric scenes: boxes of any size, an exact drawing order, picking and 3D collision.
 * @module abut/iso
 */

export { type IsoQueryOptions, IsoScene, type IsoSceneOptions } from "./iso-scene.ts";
export type { Box, Point3 } from "./model/box.ts";
export type { IsoObject, IsoObjectOptions } from "./model/iso-object.ts";
export type { IsoSlope } from "./model/solid.ts";
export type { IsoSprite } from "./model/sprite.ts";
export type { DrawListOptions } from "./order/draw-list.ts";
export type { DrawPiece } from "./order/pieces.ts";
export type { IsoPick } from "./queries/pick.ts";
export type { IsoHit, IsoMoveOptions, IsoMoveResult } from "./queries/sweep.ts";
