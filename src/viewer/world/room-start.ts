import type { Point } from "abut";
import { type Markup, playerOptions, toPlatformWorld, type WorldLevel } from "abut/levels";
import { holds, worldBoundsOf } from "../../levels/internal.ts";
import { type Corrections, correctedMarkup } from "../markup/corrections.ts";

/** Where to begin in a room of a merged world, whose markup is `whole`: as if it were alone. */
export function startIn(room: WorldLevel, whole: Markup, corrections: Corrections): Point {
  const bounds = worldBoundsOf(room);
  if (whole.start && holds(bounds, whole.start.x, whole.start.y - 1)) return whole.start;
  const own = correctedMarkup({ level: room, rooms: [], worldGuess: whole }, corrections);
  let feet = own.start;
  if (own.view === "side") {
    const { x, y, width, height } = playerOptions(room, toPlatformWorld(room, own), own);
    feet = { x: x + width / 2, y: y + height };
  }
  if (!feet) return { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
  return { x: feet.x + room.worldPosition.x, y: feet.y + room.worldPosition.y };
}
