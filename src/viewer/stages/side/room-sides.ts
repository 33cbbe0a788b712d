import type { Level } from "abut/levels";
import type { PlatformWorld } from "abut/platformer";
import { bordersOf } from "../../../levels/internal.ts";

/** A room's sides are solid where no other adjoins it, as a lone level's are. */
export function addRoomSides(level: Level, world: PlatformWorld): void {
  const sides = level.rooms ? [...bordersOf(level, "left"), ...bordersOf(level, "right")] : [];
  for (const side of sides) world.addSolid(side);
}
