import type { Command } from "commander";

/** The options with which every command reads a level. */
export interface LevelOptions {
  level?: string;
  dataFolder?: string;
}

export const LEVEL_FILES = ".tmx, .tmj, .json, .ldtk, .j2l or .stl";

export function withLevelOptions(command: Command): Command {
  return command
    .option("--level <name>", "the LDtk level or SuperTux sector (default: the first, or main)")
    .option("--data-folder <path>", "SuperTux's data folder (default: found above the level)");
}
