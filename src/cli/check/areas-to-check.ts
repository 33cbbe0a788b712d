import { LevelError } from "../../levels/index.ts";
import { type Area, quote, WorldAreas } from "../../levels/internal.ts";
import type { Input } from "../read-input.ts";
import { printWarning } from "../terminal.ts";

/**
 * What a file is checked as: the level that was named, or else each world whose rooms adjoin as one
 * level, and each room of any other world by itself.
 */
export function areasToCheck({ level, world, worldError }: Input, isNamed: boolean): Area[] {
  const areas = new WorldAreas(world);
  if (isNamed) return [{ level, rooms: [], worldGuess: areas.around(level).worldGuess }];
  // To check a part of a project and call it good would be worse than to stop.
  if (worldError) throw new LevelError(level.file, `not all its levels can be read: ${worldError}`);
  if (!world) return [{ level, rooms: [] }];

  return [...new Set(world.levels.map((room) => room.world))].flatMap((name) => {
    const rooms = world.levels.filter((room) => room.world === name);
    const first = rooms.find(({ worldDepth }) => worldDepth === 0) ?? rooms[0];
    const area = areas.around(first);
    if (area.rooms.length === 0) return rooms.map((room) => areas.around(room));
    const others = rooms.filter(({ worldDepth }) => worldDepth !== first.worldDepth);
    if (others.length > 0) {
      const names = others.map((room) => quote(room.name)).join(", ");
      printWarning(`${world.file}: rooms at other depths are left out; use --level for ${names}`);
    }
    return { ...area, rooms: rooms.filter((room) => !others.includes(room)) };
  });
}
