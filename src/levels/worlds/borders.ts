// Where a level ends: round its bounds or, in a merged world, round each room where none adjoins.
import type { Rectangle } from "../../core/geometry.ts";
import type { Edge } from "../../platformer/index.ts";
import type { Level } from "../model/level.ts";

function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** What is left of `area` above, below, left and right of `hole`. */
function without(area: Rectangle, hole: Rectangle): Rectangle[] {
  if (!overlap(area, hole)) return [area];
  const [right, bottom] = [area.x + area.width, area.y + area.height];
  const holeRight = hole.x + hole.width;
  const from = Math.max(area.y, hole.y);
  const to = Math.min(bottom, hole.y + hole.height);
  return [
    { ...area, height: from - area.y },
    { ...area, y: to, height: bottom - to },
    { x: area.x, y: from, width: hole.x - area.x, height: to - from },
    { x: holeRight, y: from, width: right - holeRight, height: to - from },
  ].filter(({ width, height }) => width > 0 && height > 0);
}

/** Those along the top and the bottom cover the corners too. */
function stripOutside(
  { x, y, width, height }: Rectangle,
  edge: Edge,
  thickness: number,
): Rectangle {
  if (edge === "left" || edge === "right") {
    return { x: edge === "left" ? x - thickness : x + width, y, width: thickness, height };
  }
  const top = edge === "top" ? y - thickness : y + height;
  return { x: x - thickness, y: top, width: width + 2 * thickness, height: thickness };
}

/** The walls, a cell thick, that close one edge of a level or of each of its rooms. */
export function bordersOf(level: Level, edge: Edge): Rectangle[] {
  const { rooms = [level.bounds], tileWidth, tileHeight } = level;
  return rooms.flatMap((room) => {
    const strip = stripOutside(room, edge, Math.max(tileWidth, tileHeight));
    let pieces = [strip];
    for (const other of rooms) {
      if (overlap(strip, other)) pieces = pieces.flatMap((piece) => without(piece, other));
    }
    return pieces;
  });
}
