import type { Command } from "commander";
import { type Level, LevelError, type Markup, objectsOf } from "../../levels/index.ts";
import { type Area, guessArea, quote, reasonOf, warningsUnder } from "../../levels/internal.ts";
import { type ExploreOptions, type ExploreReport, exploreLevel } from "../../navigation/index.ts";
import { objectsCalled } from "../../navigation/internal.ts";
import { presets } from "../../platformer/index.ts";
import { BadUsage, exitStatusOf, FAILED_CHECK } from "../exit-status.ts";
import { LEVEL_FILES } from "../level-options.ts";
import { checkLayers } from "../markup-options.ts";
import { isAmong } from "../picture-file.ts";
import { readInputWithWorld } from "../read-input.ts";
import { printable, printableJson, printError, printWarning } from "../terminal.ts";
import { writeWhole } from "../write-whole.ts";
import { areasToCheck } from "./areas-to-check.ts";
import { guessWarnings } from "./guessed-walls.ts";
import { type CheckOptions, withCheckOptions } from "./options.ts";
import { drawResult } from "./picture.ts";
import { hasPassed, jsonOf, linesOf, type Result, titleOf } from "./result.ts";
import { withProgress } from "./search-progress.ts";
import { unknownOptionsIn } from "./unknown-options.ts";

const MORE_HELP = `
What is reached is proved, by inputs that replay. What is not was only not found.
A trap is a place from which neither a goal, the start nor death can be reached.

--map leaves bright what was reached. Green rings are reached targets, red crosses
missed ones, orange stripes traps, and the white box is the start. With several
levels, the files are numbered.

Examples:
  abut check levels/*.tmx
  abut check cave.tmx --player hero.json --map cave-check.png
  abut check world.ldtk --upgrades '{"Boots": {"airJumps": 1}}'
  abut check town.tmx --view top-down --target chest --target npc

Exit status: 0 every target reached and no trap, 3 if not, 1 a bad file, 2 bad usage.`;

export function addCheckCommand(program: Command): void {
  const command = program
    .command("check")
    .summary("prove that levels can be finished, and find traps")
    .description(
      "Plays each level in every way that it can, and reports the pickups, checkpoints and goals " +
        "that it reaches, those that it does not, and where a player can get trapped.",
    )
    .argument("<level...>", `${LEVEL_FILES} files`);
  withCheckOptions(command)
    .addHelpText("after", MORE_HELP)
    .action((files: string[], options: CheckOptions) => new Check(options).run(files));
}

/** What --markup says takes the place of the guess. --view and --material correct either. */
function markupOf(area: Area, { markup, view, material }: CheckOptions): Markup {
  if (!markup) return guessArea(area, { view, layers: material });
  const layers = { ...markup.layers, ...material };
  return { start: undefined, ...markup, view: view ?? markup.view ?? "side", layers, reasons: [] };
}

/** One run of the command. */
class Check {
  readonly #options: CheckOptions;
  /** The names in --target and --upgrades that no level has had so far. */
  readonly #unmet: Set<string>;
  #hasSeveral = false;
  #pictures = 0;
  #faultStatus = 0;
  #hasFailed = false;

  constructor(options: CheckOptions) {
    this.#options = options;
    this.#unmet = new Set([...(options.target ?? []), ...Object.keys(options.upgrades ?? {})]);
  }

  async run(files: string[]): Promise<void> {
    this.#hasSeveral = files.length > 1;
    for (const warning of unknownOptionsIn(this.#options)) printWarning(warning);
    for (const file of files) {
      try {
        await this.#checkFile(file);
      } catch (error) {
        this.#faultStatus = Math.max(this.#faultStatus, exitStatusOf(error));
        const message = error instanceof LevelError ? error.message : `${file}: ${reasonOf(error)}`;
        if (this.#options.json) console.log(printableJson({ file, error: message }));
        else printError(message);
      }
    }
    if (this.#faultStatus === 0 && this.#unmet.size > 0) {
      throw new BadUsage(
        `no level has an object called ${[...this.#unmet].map(quote).join(" or ")}`,
      );
    }
    process.exitCode = this.#faultStatus || (this.#hasFailed ? FAILED_CHECK : 0);
  }

  async #checkFile(file: string): Promise<void> {
    const options = this.#options;
    const sources: string[] = [];
    const input = await readInputWithWorld(file, {
      level: options.level,
      dataFolder: options.dataFolder,
      onFile: ({ path }) => path && sources.push(path),
    });
    const areas = areasToCheck(input, options);
    this.#hasSeveral ||= areas.length > 1;
    for (const area of areas) {
      const { level, rooms } = area;
      checkLayers(level, options);
      const picture = await this.#nextPicture(sources);
      const markup = markupOf(area, options);
      const warnings = [
        ...warningsUnder(markup, level.warnings),
        ...guessWarnings(markup, options),
      ];
      for (const warning of warnings) printWarning(`${titleOf(file, level)}: ${warning}`);
      const result: Result = { file, level, rooms, report: this.#explore(file, level, markup) };
      this.#hasFailed ||= !hasPassed(result.report);
      if (options.json) console.log(printableJson(jsonOf(result)));
      else console.log(linesOf(result, options).map(printable).join("\n"));
      if (picture === undefined) continue;
      await writeWhole(picture, await drawResult(result, markup));
      console.error(`Wrote ${printable(picture)}`);
    }
  }

  async #nextPicture(sources: string[]): Promise<string | undefined> {
    const { map } = this.#options;
    const path = this.#hasSeveral ? map?.replace(/(\.png)?$/i, `-${++this.#pictures}$1`) : map;
    if (path === undefined || !(await isAmong(path, sources))) return path;
    throw new BadUsage(`${path} is one of the level's own files; choose another --map`);
  }

  #explore(file: string, level: Level, markup: Markup): ExploreReport {
    const { target, preset, player, upgrades = {}, leaveStopped, traps } = this.#options;
    const { maxStates, maxMegabytes } = this.#options;
    if (markup.view === "isometric") {
      throw new LevelError(
        file,
        "only levels that are seen from the side or from above can be checked",
      );
    }
    // Of several levels, each need not have everything. With only one, the search refuses a stranger.
    const objects = objectsOf(level);
    const applies = (name: string): boolean => {
      const isHere = !this.#hasSeveral || objectsCalled(objects, name).length > 0;
      if (isHere) this.#unmet.delete(name);
      return isHere;
    };
    const options: ExploreOptions = {
      markup,
      player: { ...(preset && presets[preset]), ...player },
      targets: target?.filter(applies),
      upgrades: Object.fromEntries(Object.entries(upgrades).filter(([name]) => applies(name))),
      startMachines: !leaveStopped,
      traps,
      maxStates,
      maxMegabytes,
    };
    try {
      return withProgress(titleOf(file, level), (onProgress) =>
        exploreLevel(level, { ...options, onProgress }),
      );
    } catch (error) {
      throw error instanceof RangeError ? new BadUsage(error.message) : error;
    }
  }
}
