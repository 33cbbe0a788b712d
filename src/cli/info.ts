import type { Command } from "commander";
import { LevelError } from "../levels/index.ts";
import { reasonOf } from "../levels/internal.ts";
import { exitStatusOf } from "./exit-status.ts";
import { LEVEL_FILES, type LevelOptions, withLevelOptions } from "./level-options.ts";
import { type LevelReport, linesOf, reportOf } from "./level-report.ts";
import { checkLayers } from "./markup-options.ts";
import { Progress } from "./progress.ts";
import { readInputWithWorld } from "./read-input.ts";
import { printable, printableJson, printError } from "./terminal.ts";

interface InfoOptions extends LevelOptions {
  json?: boolean;
}

type Outcome = LevelReport | { file: string; error: string };

const MORE_HELP = `
With --json, each line has file, format, orientation, columns, rows, tiles,
objects, solidPixels, start, warnings, tileWidth, tileHeight, level, levels,
layers, guess and for a world rooms; or, for a bad file, file and error.

Examples:
  abut info maps/cave.tmx
  abut info world.ldtk --level Cave
  abut info town.tmx --view top-down --material Trees=solid
  abut info --json levels/*.stl > levels.jsonl

Exit status: 0 good, 1 at least one bad file, 2 bad usage.`;

export function addInfoCommand(program: Command): void {
  const command = program
    .command("info")
    .summary("describe levels, and say what is solid and why")
    .description(
      "Prints each level's size, contents, start and warnings, the rule that decided what " +
        "each layer is made of, and the guess that play goes by. A bad file is reported, and the rest are still read.",
    )
    .argument("<level...>", `${LEVEL_FILES} files`)
    .option("--json", "print one line of JSON for each file");
  withLevelOptions(command).addHelpText("after", MORE_HELP).action(info);
}

async function outcomeOf(file: string, options: LevelOptions): Promise<Outcome> {
  try {
    const input = await readInputWithWorld(file, options);
    checkLayers(input.level, options);
    return reportOf(file, input, options);
  } catch (error) {
    process.exitCode = Math.max(Number(process.exitCode ?? 0), exitStatusOf(error));
    const message = error instanceof LevelError ? error.message : `${file}: ${reasonOf(error)}`;
    return { file, error: message };
  }
}

async function info(files: string[], options: InfoOptions): Promise<void> {
  const progress = new Progress(files.length);
  let gap = "";
  for (const file of files) {
    const outcome = await progress.during(file, () => outcomeOf(file, options));
    if (options.json) {
      console.log(printableJson(outcome));
    } else if ("error" in outcome) {
      printError(outcome.error);
    } else {
      console.log(gap + linesOf(outcome).map(printable).join("\n"));
      gap = "\n";
    }
  }
}
