import { type Edge, PlatformWorld } from "../../../platformer/index.ts";
import type { MaterialOptions } from "../../markup/rules.ts";
import type { Level, LevelObject, TileLayer } from "../../model/level.ts";
import { noteSource, surveyOf } from "../survey.ts";
import { addParts } from "./parts.ts";
import { buildTerrain } from "./terrain.ts";
import { addTriggers, checkTriggerChoice } from "./triggers.ts";

/** What `toPlatformWorld` takes. */
export interface PlatformLevelOptions extends MaterialOptions {
  /**
   * The edges that characters can pass. The default is the top and the bottom, so that they can
   * jump above the level and fall out of it. A level with nothing to stand on has a closed bottom,
   * and Jazz Jackrabbit and Battery Check levels are closed all round.
   */
  open?: readonly Edge[];
  /**
   * The classes, in any letter case, of the objects that become triggers. True takes every object
   * that is no terrain, working part, polyline or text. Default false.
   */
  triggers?: boolean | readonly string[];
}

/**
 * A world with a level's terrain and working parts, and no character. Each part's `data` is the
 * object or tile layer that it came from, and `Data` is the type of what the caller adds. Throws a
 * `LevelError` if the terrain is over the limits or a part has a bad property.
 */
export function toPlatformWorld<Data = never>(
  level: Level,
  options: PlatformLevelOptions = {},
): PlatformWorld<Data | LevelObject | TileLayer> {
  const survey = surveyOf(level, options);
  const { triggers = false } = options;
  checkTriggerChoice(triggers);
  const closed = level.format === "jazz2" || level.format === "batterycheck";
  const { terrain, hasFooting } = buildTerrain(
    survey,
    options.open ?? (closed ? [] : ["top", "bottom"]),
  );
  const world = new PlatformWorld<LevelObject | TileLayer>({ terrain });
  addParts(survey, world);
  if (triggers) addTriggers(survey, world, triggers);
  const allPit = !hasFooting && [...world.solids].length === 0;
  if (allPit && !closed && !options.open) terrain.open = ["top"];
  noteSource(world, level, options);
  return world as PlatformWorld<Data | LevelObject | TileLayer>;
}
