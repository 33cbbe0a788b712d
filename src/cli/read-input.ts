// Reads what a command is given: a level, or a world of them.
import { type Level, LevelError, type WorldMap } from "../levels/index.ts";
import { IsTiledWorld, quote } from "../levels/internal.ts";
import { type ReadOptions, readLevel, readWorldMap } from "../node/index.ts";

export interface Input {
  /** For a Tiled world, the map that `level` names, or else all its maps merged. */
  level: Level;
  world?: WorldMap;
  /** Why the rest of an LDtk project could not be read with the level. */
  worldError?: string;
}

type Options = Pick<ReadOptions, "level" | "dataFolder" | "onFile">;

function chooseFrom(world: WorldMap, name: string | undefined): Level {
  const siblings = world.levels.map(({ name }) => name);
  if (name === undefined) return { ...world.merge(), siblings };
  const level = world.levels.find((level) => level.name === name);
  if (level) return level;
  const reason = `there is no map ${quote(name)}; it has ${siblings.map(quote).join(", ")}`;
  throw new LevelError(world.file, reason);
}

export async function readInput(file: string, options: Options): Promise<Input> {
  const { level, dataFolder, onFile } = options;
  try {
    return { level: await readLevel(file, { level, dataFolder, onFile }) };
  } catch (error) {
    if (!(error instanceof IsTiledWorld)) throw error;
    const world = await readWorldMap(file, { onFile });
    return { level: chooseFrom(world, level), world };
  }
}

/** With the other levels of an LDtk project too. A bad one among them spoils only the world. */
export async function readInputWithWorld(file: string, options: Options): Promise<Input> {
  const input = await readInput(file, options);
  if (input.level.format !== "ldtk" || input.level.siblings.length < 2) return input;
  try {
    return { ...input, world: await readWorldMap(file, { onFile: options.onFile }) };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return { ...input, worldError: error.message };
  }
}
