// What `abut info` says of a world's rooms.
import type { Rectangle } from "../core/geometry.ts";
import type { WorldMap } from "../levels/index.ts";
import { worldBoundsOf } from "../levels/internal.ts";

export interface RoomReport extends Rectangle {
  name: string;
  depth: number;
}

export function reportRooms({ levels }: WorldMap): RoomReport[] {
  return levels.map((room) => ({
    name: room.name,
    ...worldBoundsOf(room),
    depth: room.worldDepth,
  }));
}

export function roomLines(rooms: RoomReport[]): string[] {
  const widest = rooms.reduce((most, { name }) => Math.max(most, name.length), 0);
  return rooms.map(({ name, x, y, width, height, depth }) => {
    const place = `${width} × ${height} pixels at ${x}, ${y}`;
    return `${name.padEnd(widest)}  ${place}${depth === 0 ? "" : `, depth ${depth}`}`;
  });
}
