// The slow, obvious reference for isometric drawing. It shares no code with the library.

const snap = (value) => Math.round(value * 256) / 256;
// A pixel's centre can lie exactly on an outline. It then counts as the point just to its right.
const NUDGE = 2 ** -24;

const NEXT_SLOPE = { "+x": "+y", "+y": "-x", "-x": "-y", "-y": "+x" };

/** A box as it stands after the world has made some quarter turns, clockwise on screen. */
export function turnBox(box, turn) {
  if (turn === 0) return box;
  const [near, far] = [snap(box.y + box.depth), snap(box.y)];
  const turned = { x: -near, y: box.x, width: near - far, depth: box.width };
  return turnBox({ ...box, ...turned, slope: NEXT_SLOPE[box.slope] }, turn - 1);
}

/** How far a point is above the slope of a ramp, times the ramp's length. */
function aboveSlope(ramp, point) {
  const [sign, axis] = ramp.slope;
  const least = snap(ramp[axis]);
  const most = snap(ramp[axis] + (axis === "x" ? ramp.width : ramp.depth));
  const along = sign === "+" ? point[axis] - least : most - point[axis];
  const rise = snap(ramp.z + ramp.height) - snap(ramp.z);
  return (point.z - snap(ramp.z)) * (most - least) - along * rise;
}

/**
 * The boxes that the line of sight through a screen point passes through, back to front. A box is
 * anything with `x`, `y`, `z`, `width`, `depth` and `height`, and maybe a `slope`; of flat ones in
 * one plane, the higher `order` and then the later in the list is nearer.
 */
export function castRay(boxes, screenX, screenY, ratio = 2) {
  // The ray is (x + t, y + t, t), and larger t is nearer.
  const x = screenY + (screenX + NUDGE) / ratio;
  const y = screenY - (screenX + NUDGE) / ratio;
  const crossed = [];
  for (const box of boxes) {
    let far = Math.max(snap(box.x) - x, snap(box.y) - y, snap(box.z));
    let near = Math.min(
      snap(box.x + box.width) - x,
      snap(box.y + box.depth) - y,
      snap(box.z + box.height),
    );
    if (box.slope && far <= near) {
      const [atFar, atNear] = [far, near].map((t) => aboveSlope(box, { x: x + t, y: y + t, z: t }));
      if (atFar > 0 && atNear > 0) continue;
      const crossing = far + ((near - far) * atFar) / (atFar - atNear);
      if (atFar > 0) far = crossing;
      else if (atNear > 0) near = crossing;
    }
    if (far <= near) crossed.push({ box, far, near });
  }
  crossed.sort(
    (a, b) => a.near + a.far - (b.near + b.far) || (a.box.order ?? 0) - (b.box.order ?? 0),
  );
  return crossed.map(({ box }) => box);
}

/** The whole pixels, as `{ left, top, right, bottom }`, that hold the outlines of some boxes. */
export function screenExtent(boxes, ratio = 2) {
  const extent = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y, z, width, depth, height } of boxes) {
    extent.left = Math.min(extent.left, Math.floor(((x - y - depth) * ratio) / 2));
    extent.right = Math.max(extent.right, Math.ceil(((x + width - y) * ratio) / 2));
    extent.top = Math.min(extent.top, Math.floor((x + y) / 2 - z - height));
    extent.bottom = Math.max(extent.bottom, Math.ceil((x + width + y + depth) / 2 - z));
  }
  return extent;
}

/**
 * Holds a draw list to the ray caster at the centre of every device pixel. A pixel is wrong unless
 * everything on its ray is drawn there exactly once, back to front. `objects` are the handles
 * that the list should hold, oldest first. Returns `{ wrong, covered }`, in pixels.
 */
export function countWrongPixels(objects, list, { scale = 1, ratio = 2, turn = 0 } = {}) {
  const boxes = objects.map((object) => {
    const box = turnBox(
      { ...object.bounds, slope: object.slope, order: object.order, object },
      turn,
    );
    return { ...box, extent: screenExtent([box], ratio) };
  });
  const { left, right } = screenExtent(boxes, ratio);
  let wrong = 0;
  let covered = 0;
  for (let column = Math.floor(left * scale); column < right * scale; column++) {
    const x = (column + 0.5) / scale;
    const inColumn = boxes.filter(({ extent }) => extent.left <= x && x <= extent.right);
    const drawn = list.filter((piece) => piece.left <= x && x < piece.right);
    const places = new Map(drawn.map(({ object }, at) => [object, at]));
    const drawnOnce = places.size === drawn.length;
    const { top, bottom } = screenExtent(inColumn, ratio);
    for (let row = Math.floor(top * scale); row < bottom * scale; row++) {
      const y = (row + 0.5) / scale;
      const nearby = inColumn.filter(({ extent }) => extent.top <= y && y <= extent.bottom);
      const stack = castRay(nearby, x, y, ratio).map(({ object }) => places.get(object));
      if (stack.length === 0) continue;
      covered++;
      if (!drawnOnce || !stack.every((place, at) => place > (stack[at - 1] ?? -1))) wrong++;
    }
  }
  return { wrong, covered };
}
