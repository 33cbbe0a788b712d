import type { Point, Rectangle } from "abut";
import {
  type Level,
  type LevelObject,
  objectsOf,
  type WorldLevel,
  type WorldMap,
} from "abut/levels";
import { feetOf, placedAt } from "../../levels/internal.ts";

/** An LDtk entity that refers to one in another level, as a door, a stair or a teleporter does. */
export interface Door {
  box: Rectangle;
  to: WorldLevel;
  /** Where one comes out, in that level's own pixels. */
  exit: Point;
}

/** The doors of a room whose origin is at `origin` on the stage. */
export function doorsOf(map: WorldMap, room: Level, origin: Point): Door[] {
  const targetOf = ({ properties }: LevelObject) =>
    Object.values(properties)
      .flat()
      .map((value) => map.find(value))
      .find((found) => found && found.level !== room);
  return objectsOf(room).flatMap((object) => {
    const target = targetOf(object);
    if (!target) return [];
    return { box: placedAt(object, origin), to: target.level, exit: feetOf(target.object) };
  });
}
