import { type Level, type LevelObject, type Markup, objectsOf } from "abut/levels";
import { feetOf, findStartObject } from "../../levels/internal.ts";

/** The objects that may show a hero at the start, whose place the robot takes. */
export function startMarksOf(level: Level, { start }: Markup): LevelObject[] {
  const named = findStartObject(level);
  return objectsOf(level).filter((object) => {
    const { x, y } = feetOf(object);
    return object === named || (x === start?.x && y === start.y);
  });
}
