import {
  type Level,
  LevelError,
  type LoadOptions,
  loadLevel,
  loadWorldMap,
  type MaterialOptions,
  type WorldMap,
  type WorldMapOptions,
} from "abut/levels";
import { IsTiledWorld, noSuchLevel } from "../../levels/internal.ts";

/** What was read of a file. */
export interface Contents {
  /** Its path or URL. */
  file: string;
  /** The level that was asked for, or else the default one. With `map`, it is one of its levels. */
  level: Level;
  /** Whether `level` was asked for. Otherwise a world begins wherever its start is. */
  isChosen: boolean;
  /** All the levels of a Tiled world, or of an LDtk project with several. */
  map?: WorldMap;
  /** What the command line said of the view and the layers. */
  known?: Pick<MaterialOptions, "view" | "layers">;
}

/** Loads a level, and the world that it is part of. */
export async function loadContents(
  file: string,
  options: LoadOptions & WorldMapOptions,
): Promise<Contents> {
  let level: Level;
  try {
    level = await loadLevel(file, options);
  } catch (error) {
    if (error instanceof IsTiledWorld) return loadTiledWorld(file, options);
    throw error;
  }
  const { format, siblings, name } = level;
  // One of LDtk's separate level files stands for its own level.
  const isChosen = options.level !== undefined || siblings.indexOf(name) > 0;
  if (format !== "ldtk" || siblings.length < 2) return { file, level, isChosen };
  try {
    const map = await loadWorldMap(file, options);
    return { file, level: map.levels[siblings.indexOf(name)], isChosen, map };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    level.warnings.push(`Only this level can be played: ${error.message}`);
    return { file, level, isChosen };
  }
}

async function loadTiledWorld(
  file: string,
  options: LoadOptions & WorldMapOptions,
): Promise<Contents> {
  const map = await loadWorldMap(file, options);
  const [first] = map.levels;
  const { level: wanted = first.name } = options;
  const level = map.levels.find(({ name }) => name === wanted);
  if (!level) throw noSuchLevel(file, "map", wanted, first.siblings);
  return { file, level, isChosen: options.level !== undefined, map };
}
