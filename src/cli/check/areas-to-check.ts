import { type Level, LevelError, objectsOf } from "../../levels/index.ts";
import { type Area, quote, WorldAreas } from "../../levels/internal.ts";
import { objectsCalled } from "../../navigation/internal.ts";
import type { Input } from "../read-input.ts";
import { printWarning } from "../terminal.ts";
import type { CheckOptions } from "./options.ts";

function hasOwnPlayer(room: Level): boolean {
  return objectsCalled(objectsOf(room), "player").length > 0;
}

/**
 * What a file is checked as: the level that was named, or else each world whose rooms adjoin as one
 * level, and each room of any other world by itself.
 */
export function areasToCheck({ level, world, worldError }: Input, options: CheckOptions): Area[] {
  const areas = new WorldAreas(world);
  const alone = (room: Level): Area => ({ ...areas.around(room), level: room, rooms: [] });
  if (options.level !== undefined) return [alone(level)];
  // To check a part of a project and call it good would be worse than to stop.
  if (worldError) throw new LevelError(level.file, `not all its levels can be read: ${worldError}`);
  if (!world) return [{ level, rooms: [] }];

  return [...new Set(world.levels.map((room) => room.world))].flatMap((name) => {
    const rooms = world.levels.filter((room) => room.world === name);
    const first = rooms.find(({ worldDepth }) => worldDepth === 0) ?? rooms[0];
    const area = areas.around(first);
    // An editor lays the stages of a game side by side too. Upgrades are carried from room to room.
    const areStages = !options.upgrades && rooms.every(hasOwnPlayer);
    if (area.rooms.length === 0 || areStages) return rooms.map(alone);
    const others = rooms.filter(({ worldDepth }) => worldDepth !== first.worldDepth);
    if (others.length > 0) {
      const names = others.map((room) => quote(room.name)).join(", ");
      printWarning(`${world.file}: rooms at other depths are left out; use --level for ${names}`);
    }
    return { ...area, rooms: rooms.filter((room) => !others.includes(room)) };
  });
}
