import type { Rectangle } from "../../core/geometry.ts";
import { RectangleMerger } from "../worlds/collision/merge-rectangles.ts";

/**
 * Covers `boxes` less `hole` plus `patches`, with the longest runs that each row of pixels has, and
 * equal runs stacked. That depends on the area alone, so filling a hole gives back the box it was
 * cut from.
 */
export function recut(boxes: Rectangle[], hole: Rectangle, patches: Rectangle[]): Rectangle[] {
  const edges = [...boxes, hole, ...patches].flatMap(({ y, height }) => [y, y + height]);
  const lines = [...new Set(edges)].sort((a, b) => a - b);
  const merger = new RectangleMerger();
  for (let at = 1; at < lines.length; at++) {
    const top = lines[at - 1];
    const crosses = ({ y, height }: Rectangle): boolean => y <= top && top < y + height;
    const addSpan = (left: number, right: number): void => {
      if (right > left) merger.add(left, top, right - left, lines[at] - top);
    };
    for (const { x, width } of patches.filter(crosses)) addSpan(x, x + width);
    for (const { x, width } of boxes.filter(crosses)) {
      if (crosses(hole)) {
        addSpan(x, Math.min(x + width, hole.x));
        addSpan(Math.max(x, hole.x + hole.width), x + width);
      } else addSpan(x, x + width);
    }
  }
  return merger.finish();
}
