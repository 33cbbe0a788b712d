import type { Point } from "abut";
import type { Level, Markup, WorldLevel } from "abut/levels";
import type { Painter } from "abut/render";
import { type Corrections, correctedMarkup } from "./markup/corrections.ts";
import type { Stage } from "./stages/stage.ts";
import { stageFor } from "./stages/stage-for.ts";
import type { Area, Areas } from "./world/areas.ts";
import { startIn } from "./world/room-start.ts";

/** What is on the stage, and what it was made from. */
export interface Showing {
  readonly areas: Areas;
  readonly area: Area;
  readonly corrections: Corrections;
  readonly markup: Markup;
  readonly stage: Stage;
}

/** Builds the stage round one of a file's levels. It throws if no world can be made of it. */
export function prepare(
  areas: Areas,
  room: Level,
  corrections: Corrections,
  painter: Painter,
): Showing {
  const area = areas.around(room);
  const markup = correctedMarkup(area, corrections);
  const start =
    area.rooms.length > 0 ? startIn(room as WorldLevel, markup, corrections) : markup.start;
  const stage = stageFor({ level: area.level, markup, start, painter });
  return { areas, area, corrections, markup, stage };
}

/** Where the origin of one of an area's levels is on the stage. */
export function originOf({ area }: Showing, room: Level): Point {
  return (area.rooms.length > 0 && room.worldPosition) || { x: 0, y: 0 };
}
