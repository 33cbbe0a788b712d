// The options of `abut check`.
import { readFileSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { MaterialOptions } from "../../levels/index.ts";
import { reasonOf } from "../../levels/internal.ts";
import type { ExploreOptions } from "../../navigation/index.ts";
import { USUAL_MEGABYTES, USUAL_STATES } from "../../navigation/internal.ts";
import { presets } from "../../platformer/index.ts";
import { type LevelOptions, withLevelOptions } from "../level-options.ts";
import { parseOutput } from "../picture-file.ts";
import { printable } from "../terminal.ts";

export interface CheckOptions
  extends LevelOptions,
    Pick<ExploreOptions, "player" | "upgrades" | "maxStates" | "maxMegabytes" | "traps"> {
  target?: string[];
  markup?: MaterialOptions;
  preset?: keyof typeof presets;
  leaveStopped?: boolean;
  map?: string;
  json?: boolean;
}

function readJson(source: string): unknown {
  try {
    // The decoder drops the byte order mark that some editors write.
    const isInline = source.trimStart().startsWith("{");
    return JSON.parse(isInline ? source : new TextDecoder().decode(readFileSync(source)));
  } catch (error) {
    throw new InvalidArgumentError(`It cannot be read as JSON: ${printable(reasonOf(error))}`);
  }
}

function parseObject(source: string): object {
  const value = readJson(source);
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw new InvalidArgumentError("The JSON must be one object, in braces.");
}

function parseCount(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count > 0) return count;
  throw new InvalidArgumentError("It is a whole number above 0.");
}

export function withCheckOptions(command: Command): Command {
  command
    .option(
      "--target <class>",
      "a class or name of objects to reach; may be repeated (default: pickups, checkpoints and goals)",
      (name: string, earlier: string[] = []) => [...earlier, name],
    )
    .addOption(
      new Option("--preset <name>", "how the player moves (default: as in play)").choices(
        Object.keys(presets),
      ),
    )
    .option("--player <json>", "the player's options: a file, or JSON in braces", parseObject)
    .option(
      "--upgrades <json>",
      "the options that touching an object gives, by its class or name",
      parseObject,
    )
    .option(
      "--markup <json>",
      "the options that the game gives its bridge (default: guessed)",
      parseObject,
    )
    .option("--no-traps", "look for no traps, and end once every target is reached")
    .option("--leave-stopped", "do not treat stopped machines as running")
    .option("--max-states <count>", "the most states to hold", parseCount, USUAL_STATES)
    .option("--max-megabytes <count>", "the most memory for them", parseCount, USUAL_MEGABYTES)
    .option("--map <file>", "a PNG file in which to draw the result", parseOutput)
    .option("--json", "print one line of JSON for each level, with the proofs");
  return withLevelOptions(command);
}
