import type { Level } from "./level.ts";

/** What people call each format. */
export const FORMAT_NAMES: Record<Level["format"], string> = {
  tiled: "Tiled",
  ldtk: "LDtk",
  jazz2: "Jazz Jackrabbit 2",
  batterycheck: "Battery Check",
  supertux: "SuperTux",
};
