// Turns a model made of boxes, balls and drums into an isometric sprite, by casting a ray through
// each pixel. So every sprite has the scene's own projection, and stays inside its box's outline.
//
// A part's material is a ramp, a plain colour that takes no light, or a function of the hit that
// gives either, or `tone(ramp, steps)`. A hit has its place x, y and z from the part's corner or
// centre, its `face` and that face's `axis`, and u and v across and up (or down) the face. Faces keep
// the names that they have before the view turns: "top", "left", "right", "behindLeft", "behindRight".
import { Sheet } from "../../common/art/index.js";

const EYE = [1, 1, 1];
const SUN = [-0.25, 0.55, 0.8];
const [OUTLINE, RIGHT, LEFT, TOP] = [0, 2, 3, 4];

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const advance = (from, direction, t) => from.map((start, axis) => start + direction[axis] * t);

/** A ramp, made lighter or darker by so many of its colours. */
export const tone = (ramp, steps) => ({ ramp, steps });

// A part's `cast` gives the furthest point along a line that is still inside it, and the normal there.

export function box(x, y, z, width, depth, height, material) {
  const origin = [x, y, z];
  const size = [width, depth, height];
  const cast = (from, direction) => {
    let [enter, t, through] = [-Infinity, Infinity, 0];
    for (const axis of [2, 1, 0]) {
      const ends = [0, size[axis]].map((end) => (end - from[axis]) / (direction[axis] || 1e-9));
      enter = Math.max(enter, Math.min(...ends));
      if (Math.max(...ends) < t) [t, through] = [Math.max(...ends), axis];
    }
    const normal = direction.map((along, axis) => (axis === through ? Math.sign(along) : 0));
    return enter <= t ? { t, normal } : undefined;
  };
  return { origin, size, material, cast };
}

/** The far root of a quadratic, and the near one. */
function roots(from, direction) {
  const [a, b] = [dot(direction, direction), dot(from, direction)];
  const root = Math.sqrt(b * b - a * (dot(from, from) - 1));
  return [(root - b) / a, (-root - b) / a];
}

export function ball(x, y, z, radius, material) {
  const radii = Array.isArray(radius) ? radius : [radius, radius, radius];
  const shrink = (vector) => vector.map((value, axis) => value / radii[axis]);
  const cast = (from, direction) => {
    const [t] = roots(shrink(from), shrink(direction));
    return Number.isNaN(t) ? undefined : { t, normal: shrink(advance(from, direction, t)) };
  };
  return { origin: [x, y, z], material, cast };
}

/** An upright cylinder, from the middle of its base. */
export function drum(x, y, z, radius, height, material) {
  const flatten = ([a, b]) => [a / radius, b / radius, 0];
  const cast = (from, direction) => {
    const [far, near] = roots(flatten(from), flatten(direction));
    const [base, lid] = [0, height].map((level) => (level - from[2]) / direction[2]);
    if (!(Math.max(near, base) <= Math.min(far, lid))) return undefined;
    if (lid < far) return { t: lid, normal: [0, 0, 1] };
    return { t: far, normal: flatten(advance(from, direction, far)) };
  };
  return { origin: [x, y, z], material, cast };
}

/** A ridged roof whose ridge runs along x. */
export function gable(x, y, z, width, depth, height, material) {
  const walls = box(x, y, z, width, depth, height, material);
  const cast = (from, direction) => {
    let hit = walls.cast(from, direction);
    const slope = (2 * height) / depth;
    for (const [side, level] of [
      [-1, 0],
      [1, 2 * height],
    ]) {
      const plane = [0, side * slope, 1];
      const t = (level - dot(from, plane)) / dot(direction, plane);
      if (hit && t < hit.t) hit = { t, normal: side * direction[1] < 0 ? [0, 0, 1] : [0, side, 0] };
    }
    const fits = (value, axis) => value > -1e-6 && value < walls.size[axis] + 1e-6;
    const inside = hit && advance(from, direction, hit.t).every(fits);
    return inside ? hit : undefined;
  };
  return { origin: [x, y, z], material, cast };
}

function nearest(parts, from, direction) {
  let best;
  for (const part of parts) {
    const local = advance(from, part.origin, -1);
    const hit = part.cast(local, direction);
    if (hit && !(best?.t > hit.t)) best = { ...hit, part, at: advance(local, direction, hit.t) };
  }
  return best;
}

function rotate([x, y, z], angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * cos - y * sin, x * sin + y * cos, z];
}

function faceOf([x, y, z]) {
  if (z > 0.7) return { face: "top", axis: "z" };
  if (Math.abs(y) > Math.abs(x)) return { face: y > 0 ? "left" : "behindRight", axis: "y" };
  return { face: x > 0 ? "right" : "behindLeft", axis: "x" };
}

/** The size of a box as it shows after some quarter turns of the view. */
export const turnedSize = ([width, depth, height], turn) =>
  turn % 2 ? [depth, width, height] : [width, depth, height];

/** The atlas's entries for a sprite that `draw` gives for each turn of the view. */
export const inEveryTurn = (name, draw) =>
  Object.fromEntries([0, 1, 2, 3].map((turn) => [turn ? `${name}@${turn}` : name, draw(turn)]));

/**
 * Draws a model whose box has a `size` of `[width, depth, height]`.
 * - `turn` is the scene's: quarter turns of the view.
 * - `yaw` turns it about its middle, from facing +x towards +y.
 * - `edge` is "inner" to darken the rim of the sprite, a colour to draw round it, or "none".
 * - `dots` are details that must stay crisp: `[x, y, z, colour, rows]`.
 */
export function render(size, parts, { turn = 0, yaw = 0, edge = "inner", dots = [] } = {}) {
  const [width, depth, height] = turnedSize(size, turn);
  const margin = edge.startsWith("#") ? 3 : 0;
  const pivot = [depth + margin, height + margin];
  const sheet = new Sheet(
    width + depth + margin * 2,
    Math.ceil((width + depth) / 2) + height + margin * 2,
  );
  const angle = yaw + (turn * Math.PI) / 2;
  const modelMiddle = [size[0] / 2, size[1] / 2, 0];
  const viewMiddle = [width / 2, depth / 2, 0];
  const spin = (point, from, by, to) => advance(rotate(advance(point, from, -1), by), to, 1);
  const toModel = (point) => spin(point, viewMiddle, -angle, modelMiddle);
  const [eye, sun] = [rotate(EYE, -angle), rotate(SUN, -angle)];

  const hits = sheet.colors.map((_, index) => {
    const screenX = (index % sheet.width) + 0.5 - pivot[0];
    const screenY = Math.floor(index / sheet.width) + 0.5 - pivot[1];
    return nearest(parts, toModel([screenY + screenX / 2, screenY - screenX / 2, 0]), eye);
  });
  const hitAt = (x, y) => (x >= 0 && x < sheet.width ? hits[y * sheet.width + x] : undefined);

  sheet.fill((column, row) => {
    const hit = hitAt(column, row);
    if (!hit) return undefined;
    const [x, y, z] = hit.at;
    const { face, axis } = faceOf(hit.normal);
    const [u, v] = [axis === "x" ? y : x, face === "top" ? y : z];
    const { material, origin, size: sides } = hit.part;
    const place = { x, y, z, u, v, face, axis, column, row };
    const paint = typeof material === "function" ? material(place) : material;
    if (typeof paint === "string") return paint;
    const { ramp, steps } = Array.isArray(paint) ? tone(paint, 0) : paint;

    const around = [
      hitAt(column - 1, row),
      hitAt(column + 1, row),
      hitAt(column, row - 1),
      hitAt(column, row + 1),
    ];
    if (edge === "inner" && around.includes(undefined)) return ramp[OUTLINE];
    const light = dot(hit.normal, sun);
    let level = light > 0.7 ? TOP : light > 0.1 ? LEFT : RIGHT;
    const others = parts.filter((part) => part !== hit.part);
    const shaded =
      nearest(others, advance(advance(origin, hit.at, 1), hit.normal, 0.01), sun)?.t > 0.3;
    const behind = around.some((other) => other && other.part !== hit.part && other.t > hit.t + 2);
    const isNearEdge = (along) =>
      (eye[along] > 0 ? sides[along] - hit.at[along] : hit.at[along]) < 1;
    if (behind || (shaded && level > RIGHT)) level--;
    // The near edges of a box's top catch the light.
    else if (sides && edge !== "none" && face === "top" && [0, 1].some(isNearEdge)) level++;
    return ramp[Math.min(Math.max(level + steps, 0), ramp.length - 1)];
  });

  for (const [x, y, z, color, rows = 1] of dots) {
    const [worldX, worldY] = spin([x, y, z], modelMiddle, angle, viewMiddle);
    const column = Math.floor(worldX - worldY + pivot[0]);
    const row = Math.floor((worldX + worldY) / 2 - z + pivot[1]);
    if (hitAt(column, row)?.t < z + 3) sheet.rectangle(column, row, 1, rows, color);
  }
  if (margin) sheet.outline(edge);
  return Object.assign(sheet, { pivot });
}

/** A soft patch of shade for the footprint of a box. */
export function shadow(width, depth, round = false) {
  const paint = ({ x, y }) => {
    const inset = round
      ? (1 - Math.hypot((2 * x) / width - 1, (2 * y) / depth - 1)) * 5
      : Math.min(x, y, width - x, depth - y);
    return inset < 0 ? "#00000000" : inset < 1.5 ? "#2a153824" : "#2a15384c";
  };
  return render([width, depth, 0], [box(0, 0, 0, width, depth, 0, paint)], { edge: "none" });
}
