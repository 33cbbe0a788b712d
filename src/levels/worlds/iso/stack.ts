import type { Box, IsoObject, IsoScene } from "../../../iso/index.ts";

/** Boxes that overlap by less than this part of their size differ only in how their art is drawn. */
const SLACK = 1 / 16;

/**
 * Maps often stack cubes by drawing the upper one a cell further back, on a later layer with no
 * offset. Sliding such a box toward the viewer, until it is neither hidden by nor inside what
 * `filter` accepts, finds its true place and leaves its picture where it was.
 */
export function stack<Data>(
  scene: IsoScene<Data>,
  box: Box,
  filter: (other: IsoObject<Data>) => boolean,
): void {
  if (scene.size === 0) return;
  const middle = scene.toScreen(box.x + box.width / 2, box.y + box.depth / 2, box.z);
  const surface = scene.pick(middle.x, middle.y, { filter });
  let slide = Math.max((surface?.z ?? box.z) - box.z, 0);
  const inset = Math.min(box.width, box.depth) * SLACK;
  do {
    box.x += slide;
    box.y += slide;
    box.z += slide;
    const core = {
      x: box.x + inset,
      y: box.y + inset,
      z: box.z + inset,
      width: box.width - 2 * inset,
      depth: box.depth - 2 * inset,
      height: Math.max(box.height - 2 * inset, 0),
    };
    slide = 0;
    for (const { x, y, z, width, depth, height } of scene.overlapping(core, { filter })) {
      slide = Math.max(slide, Math.min(x + width - box.x, y + depth - box.y, z + height - box.z));
    }
  } while (slide > 1 / 256);
}
