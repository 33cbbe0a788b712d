/**
 * What the three worlds share.
 * @module abut
 */
export type { Pixels, Point, Rectangle } from "./geometry.ts";
export { Mask } from "./mask.ts";
