// How good the picture of intersecting boxes is. None is right, so these are shares of pixels.
import { castRay, screenExtent } from "../../test/support/ray-caster.js";
import { intersect } from "./scenes.js";

/** How many pixels each box that moves is taken along x, one at a time. */
const STEPS = 4;

/**
 * By pixel, the index of the box that a line of sight meets first, that of the one on top, and
 * whether that covers a nearer box which it does not intersect.
 */
function look(boxes, list) {
  const { left, top, right, bottom } = screenExtent(boxes);
  const pixels = new Map();
  for (let x = left + 0.5; x < right; x++) {
    const drawn = list.filter((piece) => piece.left <= x && x < piece.right);
    const inColumn = drawn.map(({ object }) => boxes[object.data]);
    const byAge = inColumn.toSorted((a, b) => a.data - b.data);
    for (let y = top + 0.5; y < bottom; y++) {
      const stack = castRay(byAge, x, y);
      if (stack.length === 0) continue;
      const shown = inColumn.findLast((box) => stack.includes(box));
      const isInverted = stack
        .slice(stack.indexOf(shown) + 1)
        .some((box) => !intersect(box, shown));
      pixels.set(`${x} ${y}`, { nearest: stack.at(-1).data, shown: shown.data, isInverted });
    }
  }
  return pixels;
}

/**
 * Moves the first `movers` boxes in turn. Of the pixels covered, `wrong` is the share that show
 * another box than the ray caster's, `inverted` the share that show one over a nearer box that it
 * does not intersect, and `flicker` the share that a step turns from one still box to another.
 */
export function judgePictures(IsoScene, startingBoxes, movers) {
  const boxes = startingBoxes.map((box, data) => ({ ...box, data }));
  const scene = new IsoScene();
  const objects = boxes.map((box) => scene.add(box));
  let before = look(boxes, scene.drawList());
  const counts = { covered: 0, wrong: 0, inverted: 0, flicker: 0 };
  for (let step = 0; step < movers * STEPS; step++) {
    const mover = Math.floor(step / STEPS);
    objects[mover].set({ x: ++boxes[mover].x });
    const after = look(boxes, scene.drawList());
    for (const [pixel, { nearest, shown, isInverted }] of after) {
      const shownBefore = before.get(pixel)?.shown ?? mover;
      counts.covered++;
      if (shown !== nearest) counts.wrong++;
      if (isInverted) counts.inverted++;
      if (shown !== shownBefore && shown !== mover && shownBefore !== mover) counts.flicker++;
    }
    before = after;
  }
  const { covered, wrong, inverted, flicker } = counts;
  return { wrong: wrong / covered, inverted: inverted / covered, flicker: flicker / covered };
}
