import type { Command } from "commander";
import { type MarkupOptions, withMarkupOptions } from "./markup-options.ts";

/** The options with which every command reads a level. */
export interface LevelOptions extends MarkupOptions {
  level?: string;
  dataFolder?: string;
}

export const LEVEL_FILES = ".tmx, .tmj, .json, .world, .ldtk, .j2l or .stl";

export function withLevelOptions(command: Command): Command {
  command
    .option(
      "--level <name>",
      "the LDtk level, SuperTux sector or map of a Tiled world (default: the first, main, or all)",
    )
    .option("--data-folder <path>", "SuperTux's data folder (default: found above the level)");
  return withMarkupOptions(command);
}
