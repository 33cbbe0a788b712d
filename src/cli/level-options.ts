import type { Command } from "commander";
import { type MarkupOptions, withMarkupOptions } from "./markup-options.ts";

/** The options with which every command reads a level. */
export interface LevelOptions extends MarkupOptions {
  level?: string;
  dataFolder?: string;
}

export const LEVEL_FILES = ".tmx, .tmj, .json, .ldtk, .j2l or .stl";

export function withLevelOptions(command: Command): Command {
  command
    .option("--level <name>", "the LDtk level or SuperTux sector (default: the first, or main)")
    .option("--data-folder <path>", "SuperTux's data folder (default: found above the level)");
  return withMarkupOptions(command);
}
