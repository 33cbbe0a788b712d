/** The distance along a ray to a scene's body: 0 from inside, and Infinity for a miss. */
export function rayDistance(body, rays, at) {
  const x = rays[at] - body.x;
  const y = rays[at + 1] - body.y;
  const dx = rays[at + 2];
  const dy = rays[at + 3];
  let enter = 0;
  let exit = Infinity;
  if (body.kind === "circle") {
    const aside = x * dy - y * dx;
    if (Math.abs(aside) > body.radius) return Infinity;
    const chord = Math.sqrt(body.radius * body.radius - aside * aside);
    enter = Math.max(0, -(x * dx + y * dy) - chord);
    exit = -(x * dx + y * dy) + chord;
  } else {
    const { outline } = body;
    for (let corner = 0; corner + 2 < outline.length; corner += 2) {
      const normalX = outline[corner + 3] - outline[corner + 1];
      const normalY = outline[corner] - outline[corner + 2];
      const gap = (x - outline[corner]) * normalX + (y - outline[corner + 1]) * normalY;
      const approach = -(dx * normalX + dy * normalY);
      if (approach > 0) enter = Math.max(enter, gap / approach);
      else exit = Math.min(exit, gap / approach);
    }
  }
  return enter <= exit ? enter : Infinity;
}

/** A body in the one form that `rayDistance` reads. */
export function forRays({ kind, x, y, radius = 0, points, extent: [left, top, right, bottom] }) {
  const corners = points?.flatMap((point) => [point.x, point.y]);
  const ring = corners ?? [left, top, right, top, right, bottom, left, bottom];
  return { kind, x, y, radius, outline: new Float64Array([...ring, ring[0], ring[1]]) };
}
