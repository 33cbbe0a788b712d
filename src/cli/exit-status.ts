import { CommanderError } from "commander";
import { NoSuchLayer } from "./markup-options.ts";

const BAD_FILE = 1;
const BAD_USAGE = 2;

export function exitStatusOf(error: unknown): number {
  // Commander ends --help and --version by throwing, too.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  return error instanceof NoSuchLayer ? BAD_USAGE : BAD_FILE;
}
