import { type Level, LevelError } from "../../levels/index.ts";
import { isWalkable, quote } from "../../levels/internal.ts";
import type { Input } from "../read-input.ts";
import { printWarning } from "../terminal.ts";

/**
 * What a file is checked as: the level that was named, or else each world whose rooms adjoin as one
 * level, and each room of any other world by itself.
 */
export function levelsToCheck({ level, world, worldError }: Input, isNamed: boolean): Level[] {
  if (isNamed) return [level];
  // To check a part of a project and call it good would be worse than to stop.
  if (worldError) throw new LevelError(level.file, `not all its levels can be read: ${worldError}`);
  if (!world) return [level];
  return [...new Set(world.levels.map((room) => room.world))].flatMap((name): Level[] => {
    const rooms = world.levels.filter((room) => room.world === name);
    if (!isWalkable(rooms)) return rooms;
    const merged = world.merge({ world: name });
    const others = rooms.filter((room) => room.worldDepth !== merged.worldDepth);
    if (others.length > 0) {
      const names = others.map((room) => quote(room.name)).join(", ");
      printWarning(`${world.file}: rooms at other depths are left out; use --level for ${names}`);
    }
    return [merged];
  });
}
