#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { addCheckCommand } from "./check/command.ts";
import { exitStatusOf } from "./exit-status.ts";
import { addInfoCommand } from "./info.ts";
import { addPlayCommand } from "./play/command.ts";
import { addRenderCommand } from "./render.ts";
import { printError } from "./terminal.ts";

const { version } = JSON.parse(
  readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
);
const program = new Command("abut")
  .description(
    "Plays, describes, draws and checks Tiled, LDtk, Jazz Jackrabbit 2, Battery Check and SuperTux levels.",
  )
  .version(version)
  .showHelpAfterError("Add --help to see the usage.")
  .addHelpText("after", "\nExit status: 0 good, 1 a bad file, 2 bad usage, 3 a failed check.")
  .exitOverride();
addPlayCommand(program);
addInfoCommand(program);
addRenderCommand(program);
addCheckCommand(program);

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = exitStatusOf(error);
  // Commander has printed its own.
  if (!(error instanceof CommanderError)) {
    printError(error instanceof Error ? error.message : String(error));
  }
}
