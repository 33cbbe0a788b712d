// Slow, obvious geometry that shares nothing with the library: a placed shape is some outlines,
// grown by a radius, and everything follows from distances between their edges.

/** A hair under 1, so that rounding does not wedge a pixel in a gap of its own size. */
const PIXEL = 1 - 1e-11;

function localOutlines(shape) {
  const rectangle = (left, top, right, bottom) => [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  if (shape.points) return { outlines: [shape.points], radius: 0 };
  if (shape.kind === "circle") return { outlines: [[{ x: 0, y: 0 }]], radius: shape.radius };
  if (shape.kind === "pixels") {
    const outlines = [];
    for (let y = 0; y < shape.mask.height; y++) {
      for (let x = 0; x < shape.mask.width; x++) {
        if (shape.mask.get(x, y)) outlines.push(rectangle(x, y, x + PIXEL, y + PIXEL));
      }
    }
    return { outlines, radius: 0 };
  }
  const radius = shape.kind === "capsule" ? Math.min(shape.width, shape.height) / 2 : 0;
  const [x, y] = [shape.width / 2 - radius, shape.height / 2 - radius];
  return { outlines: [rectangle(-x, -y, x, y)], radius };
}

function figureOf({ shape, x, y, angle = 0, offset = { x: 0, y: 0 } }) {
  const { outlines, radius } = localOutlines(shape);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const toWorld = (point) => ({
    x: x + (point.x + offset.x) * cos - (point.y + offset.y) * sin,
    y: y + (point.x + offset.x) * sin + (point.y + offset.y) * cos,
  });
  return { outlines: outlines.map((outline) => outline.map(toWorld)), radius };
}

const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

function pointToEdge(point, a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  const t = Math.max(0, Math.min(1, along));
  return Math.sqrt((a.x + t * dx - point.x) ** 2 + (a.y + t * dy - point.y) ** 2);
}

function holds(outline, point) {
  let inside = false;
  outline.forEach((a, index) => {
    const b = outline[(index + 1) % outline.length];
    if (a.y > point.y !== b.y > point.y && turn(a, b, point) > 0 === b.y > a.y) inside = !inside;
  });
  return inside;
}

/** The distance between two filled outlines, or -1 if they cross or one holds the other. */
function between(first, second) {
  if (first.length > 2 && holds(first, second[0])) return -1;
  if (second.length > 2 && holds(second, first[0])) return -1;
  let least = Infinity;
  for (let i = 0; i < first.length; i++) {
    const [a, b] = [first[i], first[(i + 1) % first.length]];
    for (let j = 0; j < second.length; j++) {
      const [c, d] = [second[j], second[(j + 1) % second.length]];
      if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) return -1;
      least = Math.min(least, pointToEdge(a, c, d), pointToEdge(c, a, b));
    }
  }
  return least;
}

/** The distance between two placements. It is negative, by no set amount, if they overlap. */
export function clearance(a, b) {
  const [first, second] = [figureOf(a), figureOf(b)];
  let least = Infinity;
  for (const one of first.outlines) {
    for (const other of second.outlines) least = Math.min(least, between(one, other));
    if (least < 0) break;
  }
  return least - first.radius - second.radius;
}

/** How far a placement reaches in a unit direction. */
export function reach(placement, dx, dy) {
  const { outlines, radius } = figureOf(placement);
  return Math.max(...outlines.flat().map(({ x, y }) => x * dx + y * dy)) + radius;
}

/** A plain copy of a placement or a collider, moved. */
export function shifted({ shape, x, y, angle, offset }, dx = 0, dy = 0) {
  return { shape, x: x + dx, y: y + dy, angle, offset };
}

/**
 * How far `a` goes in a unit direction before it meets `b`, or Infinity if that is over `most`.
 * It steps by the clearance, which can never carry it too far.
 */
export function travel(a, dx, dy, b, most) {
  for (let distance = 0; distance <= most; ) {
    const gap = clearance(shifted(a, dx * distance, dy * distance), b);
    if (gap < 1e-9) return distance;
    distance += gap;
  }
  return Infinity;
}

/** Unit directions, evenly spread. */
export const directions = (count) =>
  Array.from({ length: count }, (_, at) => [
    Math.cos((2 * Math.PI * at) / count),
    Math.sin((2 * Math.PI * at) / count),
  ]);
