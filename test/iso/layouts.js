// Random scenes and random changes, for the property tests in Node and in the browser.

export const boxOf = ([x, y, z, width, depth, height]) => ({ x, y, z, width, depth, height });

export const CUBE = boxOf([0, 0, 0, 16, 16, 16]);
/** It just fits the cube. */
export const SPRITE = { image: { width: 32, height: 32 }, pivotX: 16, pivotY: 16 };

/** The `data` of each piece, back to front. */
export const drawn = (scene, options) => scene.drawList(options).map(({ object }) => object.data);

export const THREE_BARS = [
  [0, 16, 0, 48, 16, 16],
  [0, 0, 16, 16, 48, 16],
  [16, 0, 0, 16, 16, 48],
].map(boxOf);

const snap = (value) => Math.round(value * 256) / 256;
const SIDES = { x: "width", y: "depth", z: "height" };

export const SLOPES = ["+x", "-x", "+y", "-y"];

export const solidOf = (object) => ({ ...object.bounds, slope: object.slope });

/** The height of a box's top, or of a ramp's slope, over a point. */
export function heightAt(solid, point) {
  if (!solid.slope) return solid.z + solid.height;
  const [sign, axis] = solid.slope;
  const part = (point[axis] - solid[axis]) / (solid[SIDES[axis]] || Infinity);
  const isFlat = solid[SIDES[axis]] === 0;
  return solid.z + solid.height * (isFlat ? 1 : sign === "+" ? part : 1 - part);
}

/** The corners of the ground that two boxes share. */
export function sharedCorners(a, b) {
  const ends = (axis, side) => [
    Math.max(a[axis], b[axis]),
    Math.min(a[axis] + a[side], b[axis] + b[side]),
  ];
  return ends("x", "width").flatMap((x) => ends("y", "depth").map((y) => ({ x, y })));
}

export const overlapOn = (axis, a, b) =>
  snap(a[axis]) < snap(b[axis] + b[SIDES[axis]]) && snap(b[axis]) < snap(a[axis] + a[SIDES[axis]]);

/** As the manual says, what is within 1/256 pixel of a slope, up and along, only touches it. */
export function intersect(a, b) {
  if (!Object.keys(SIDES).every((axis) => overlapOn(axis, a, b))) return false;
  const isOver = (upper, ramp) => {
    const run = ramp.slope && ramp[SIDES[ramp.slope[1]]];
    if (!run || !ramp.height) return false;
    const lowest = upper.z + (1 + ramp.height / run) / 256 + 1e-9;
    return sharedCorners(upper, upper).every((corner) => heightAt(ramp, corner) <= lowest);
  };
  return !isOver(a, b) && !isOver(b, a);
}

/** Makers of one random box each, in a space about 60 pixels across. */
export const KINDS = {
  fractional: (random) =>
    boxOf(
      [0, 0, 0, 1, 1, 1].map((size) => (size ? random.between(0.3, 22) : random.between(-20, 20))),
    ),
  // Multiples of 3.1 do not add up exactly in binary.
  touching: (random) =>
    boxOf(
      [0, 0, 0, 1, 1, 1].map((size) => 3.1 * (size ? random.whole(1, 5) : random.whole(-4, 4))),
    ),
  flat(random) {
    const box = boxOf(
      [0, 0, 0, 1, 1, 1].map((size) => 4.5 * (size ? random.whole(1, 4) : random.whole(-2, 2))),
    );
    if (random.chance(0.7)) box[random.pick(Object.values(SIDES))] = 0;
    return { ...box, order: random.whole(0, 2) };
  },
  cyclic(random) {
    const [axis, side] = random.pick(Object.entries(SIDES));
    const box = boxOf(
      [0, 0, 0, 1, 1, 1].map((size) => (size ? random.whole(2, 6) : random.whole(-12, 12))),
    );
    return { ...box, [axis]: random.whole(-26, -12), [side]: random.whole(30, 50) };
  },
  // Large ramps, with room in their boxes for bars, small boxes and each other.
  sloping(random) {
    if (random.chance(0.45)) return KINDS[random.pick(["cyclic", "cyclic", "flat"])](random);
    const side = random.chance(0.5) ? () => 4.5 * random.whole(1, 7) : () => random.between(2, 30);
    const [x, y, z] = [0, 0, 0].map(() => 4.5 * random.whole(-5, 2));
    const box = boxOf([x, y, z, side(), side(), side()]);
    return { ...box, slope: random.pick(SLOPES) };
  },
};

/** Adds, moves, reshapes or removes one object. A `disjoint` change makes no intersection. */
export function changeAtRandom(scene, random, makeBox, { disjoint = true, add = false } = {}) {
  const objects = [...scene.objects()];
  const object = add ? undefined : random.pick(objects);
  const action = object ? random.pick(["add", "remove", "nudge", "nudge", "replace"]) : "add";
  if (action === "remove") return scene.remove(object);
  for (let attempt = 0; attempt < 20; attempt++) {
    const box = action === "nudge" ? solidOf(object) : makeBox(random);
    if (action === "nudge")
      box[random.pick(["x", "y", "z"])] += random.pick([-4.5, -3.1, -1, 0.3, 3.1, 4.5]);
    const others = action === "add" ? objects : objects.filter((other) => other !== object);
    if (disjoint && others.some((other) => intersect(box, other))) continue;
    if (action === "add") scene.add(box);
    else if (action === "nudge") object.setPosition(box.x, box.y, box.z);
    else object.set({ slope: undefined, ...box });
    return;
  }
}

export function fill(scene, random, makeBox, count, options) {
  for (let at = 0; at < count; at++)
    changeAtRandom(scene, random, makeBox, { ...options, add: true });
  return scene;
}

/** Gives a box a sprite whose frame passes its outline by up to `overhang` pixels on each side. */
export function withFrame(box, random, overhang, ratio = 2) {
  const [left, top, right, bottom] = [0, 0, 0, 0].map(() => random.whole(0, overhang));
  const pivotX = Math.ceil((box.depth * ratio) / 2) + left;
  const pivotY = Math.ceil(box.height) + top;
  const image = {
    width: pivotX + Math.ceil((box.width * ratio) / 2) + right,
    height: pivotY + Math.ceil((box.width + box.depth) / 2) + bottom,
  };
  return { ...box, sprite: { image, pivotX, pivotY } };
}
