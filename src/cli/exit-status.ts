import { CommanderError } from "commander";
import { NoSuchLayer } from "./markup-options.ts";

const BAD_FILE = 1;
const BAD_USAGE = 2;
export const FAILED_CHECK = 3;

/** An option that turns out to be wrong only once a level has been read. */
export class BadUsage extends Error {}

export function exitStatusOf(error: unknown): number {
  // Commander ends --help and --version by throwing, too.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  return error instanceof NoSuchLayer || error instanceof BadUsage ? BAD_USAGE : BAD_FILE;
}
