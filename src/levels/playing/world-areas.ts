// How a file of many levels is played. The viewer goes by this, and `abut info` explains it.
import { guessMarkup, type KnownMarkup, type Markup } from "../guess/guess-markup.ts";
import type { Level } from "../model/level.ts";
import { LevelError } from "../model/level-error.ts";
import type { WorldLevel } from "../world-map/world-level.ts";
import type { WorldMap } from "../world-map/world-map.ts";
import { isWalkable } from "./layout.ts";

/** What is played at one time: a level, or all the rooms at one depth of a world. */
export interface Area {
  readonly level: Level;
  /** The rooms of its world, at all depths. There are none if the level is played alone. */
  readonly rooms: readonly WorldLevel[];
  /** The guess at its whole world, which knows the view better than a part of it can. */
  readonly worldGuess?: Markup;
}

function tilesIn({ layers }: Level): number {
  return layers.reduce((sum, layer) => sum + (layer.kind === "tiles" ? layer.count : 0), 0);
}

/** The areas of a file, each made when it is first entered. */
export class WorldAreas {
  readonly #map: WorldMap | undefined;
  readonly #merged = new Map<string, Level | undefined>();
  readonly #guesses = new Map<Level, Markup>();

  /** A file of one level has no map. */
  constructor(map: WorldMap | undefined) {
    this.#map = map;
  }

  /** The area that one of the file's levels is in. */
  around(room: Level): Area {
    const rooms = this.#map?.levels.filter(({ world }) => world === room.world) ?? [];
    if (rooms.length < 2 || room.orientation !== "orthogonal") return { level: room, rooms: [] };
    const usualDepth = rooms.some(({ worldDepth }) => worldDepth === 0) ? 0 : rooms[0].worldDepth;
    const whole = this.#merge(room.world, usualDepth);
    const worldGuess = whole && this.#guess(whole);
    const merged = isWalkable(rooms) && this.#merge(room.world, room.worldDepth);
    return merged ? { level: merged, rooms, worldGuess } : { level: room, rooms: [], worldGuess };
  }

  /** The room that holds the start of a level's world, or else the level itself if it can be played. */
  startingRoom(level: Level): Level {
    const area = this.around(level);
    const start = area.worldGuess?.start;
    if (area.rooms.length === 0) return this.#inPlaceOfBlank(level);
    if (!start) return level;
    return this.#map?.levelAt(start.x, start.y - 1, undefined, level.world) ?? level;
  }

  /** A Tiled world lists its maps by name, so the first may be one that holds only some objects. */
  #inPlaceOfBlank(level: Level): Level {
    if (level.format !== "tiled" || tilesIn(level) > 0) return level;
    const levels: readonly Level[] = this.#map?.levels ?? [];
    return levels.reduce((most, other) => (tilesIn(other) > tilesIn(most) ? other : most), level);
  }

  #guess(level: Level): Markup {
    const guess = this.#guesses.get(level) ?? guessMarkup(level);
    this.#guesses.set(level, guess);
    return guess;
  }

  /** Rooms that are over a limit together can still be played one by one. */
  #merge(world: string | undefined, depth: number | undefined): Level | undefined {
    const key = `${depth} ${world}`;
    try {
      if (!this.#merged.has(key)) this.#merged.set(key, this.#map?.merge({ world, depth }));
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      this.#merged.set(key, undefined);
    }
    return this.#merged.get(key);
  }
}

/** The guess at an area, in its world's view unless another is known. */
export function guessArea({ level, worldGuess }: Area, known: KnownMarkup): Markup {
  const markup = guessMarkup(level, { ...known, view: known.view ?? worldGuess?.view });
  if (worldGuess && !known.view) markup.reasons[0] = worldGuess.reasons[0];
  return markup;
}
