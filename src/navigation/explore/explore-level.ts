import { checkFlag, checkObject, refuse } from "../../core/checks.ts";
import { Mask } from "../../core/mask.ts";
import { guessMarkup, type Level, objectsOf } from "../../levels/index.ts";
import { checkLevel } from "../../levels/internal.ts";
import { Budget } from "./budget.ts";
import { exploreFromAbove } from "./from-above.ts";
import type { ExploreOptions } from "./options.ts";
import type { ExploreReport } from "./report.ts";
import { exploreSide } from "./side/explore-side.ts";
import { marksOf } from "./targets.ts";

/** Each is a bit of a number. */
const MOST_UPGRADES = 30;

function checkOptions(options: ExploreOptions): void {
  const { markup = {}, player = {}, upgrades = {} } = checkObject("options", options);
  checkObject("markup", markup);
  checkObject("player", player);
  const { length } = Object.keys(checkObject("upgrades", upgrades));
  if (length > MOST_UPGRADES) refuse("upgrades", `at most ${MOST_UPGRADES}`, length);
  for (const [name, gain] of Object.entries(upgrades)) checkObject(`upgrades.${name}`, gain);
  checkFlag("traps", options.traps);
  checkFlag("startMachines", options.startMachines);
}

/** A level that was posted to a worker has the pixels of its masks, but has lost their class. */
function reviveMasks(level: Level): void {
  for (const { mask } of [...level.tiles, ...objectsOf(level)]) {
    if (mask) Object.setPrototypeOf(mask, Mask.prototype);
  }
}

/**
 * Plays a level in every way that it can, and reports what a player can reach and where one can get
 * trapped. A target that is reached comes with inputs that prove it. One that is not was only not
 * found. For a world map, pass `map.merge()`. It needs no DOM, and takes seconds, so a page should
 * call it in a worker. Throws a `RangeError` for a bad option or an isometric view.
 */
export function exploreLevel(level: Level, options: ExploreOptions = {}): ExploreReport {
  checkLevel(level);
  checkOptions(options);
  reviveMasks(level);
  const budget = new Budget(options);
  const markup = options.markup ?? guessMarkup(level);
  const { view = "side" } = markup;
  if (view !== "side" && view !== "topDown") refuse("markup.view", '"side" or "topDown"', view);
  const marks = marksOf(level, markup, options);
  if (view === "topDown") return exploreFromAbove(level, markup, marks, options);
  return exploreSide(level, markup, marks, budget, options);
}
