import type { Point } from "../../../core/geometry.ts";

/**
 * Where each moving solid made from a level stands when its object or tile layer is at the
 * position that the file gives. Renderers move the pictures by the solid's distance from there.
 */
export const solidOrigins: WeakMap<object, Point> = new WeakMap();
