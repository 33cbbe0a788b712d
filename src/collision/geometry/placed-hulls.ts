import { Body } from "./body.ts";
import { CORNER_STRIDE, CORNER_X, CORNER_Y, NORMAL_X, NORMAL_Y } from "./hull.ts";
import { BOX_HULL_LENGTH, NODE_LINK, NODE_STRIDE, writeBoxHull } from "./parts.ts";
import { type Placement, place } from "./placement.ts";

/** A placed shape as new hulls in world coordinates, and the radius by which they are grown. */
export function placedHullsOf(placement: Placement): { hulls: Float64Array[]; radius: number } {
  const { x, y, cos, sin, radius, parts } = place(new Body(), placement);
  const hulls: Float64Array[] = parts.hulls.map((hull) => hull.slice());
  for (let at = 0; parts.hulls.length === 0 && at < parts.nodes.length; at += NODE_STRIDE) {
    // The one leaf of an empty mask is a box of NaN.
    const isPart = parts.nodes[at + NODE_LINK] < 0 && !Number.isNaN(parts.nodes[at]);
    if (isPart) hulls.push(writeBoxHull(new Float64Array(BOX_HULL_LENGTH), parts.nodes, at));
  }
  for (const hull of hulls) {
    for (let at = 0; at < hull.length; at += CORNER_STRIDE) {
      const [cornerX, cornerY] = [hull[at + CORNER_X], hull[at + CORNER_Y]];
      const [normalX, normalY] = [hull[at + NORMAL_X], hull[at + NORMAL_Y]];
      hull[at + CORNER_X] = x + (cornerX * cos - cornerY * sin);
      hull[at + CORNER_Y] = y + (cornerX * sin + cornerY * cos);
      hull[at + NORMAL_X] = normalX * cos - normalY * sin;
      hull[at + NORMAL_Y] = normalX * sin + normalY * cos;
    }
  }
  return { hulls, radius };
}
