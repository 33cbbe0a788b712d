import { guessMarkup, type Level, LevelError, type Markup, type WorldLevel } from "abut/levels";
import { holds, worldBoundsOf } from "../../levels/internal.ts";
import type { Contents } from "../files/contents.ts";
import { isWalkable } from "./layout.ts";

/** What is on the stage at one time: a level, or all the rooms at one depth of a world. */
export interface Area {
  readonly level: Level;
  /** The rooms of its world, at all depths. There are none if the level is played alone. */
  readonly rooms: readonly WorldLevel[];
  /** The guess at its whole world, which knows the view better than a part of it can. */
  readonly worldGuess?: Markup;
}

/** The areas of a file, each made when it is first entered. */
export class Areas {
  readonly contents: Contents;
  readonly #merged = new Map<string, Level | undefined>();
  readonly #guesses = new Map<Level, Markup>();

  constructor(contents: Contents) {
    this.contents = contents;
  }

  /** The area that one of the file's levels is in. */
  around(room: Level): Area {
    const rooms = this.contents.map?.levels.filter(({ world }) => world === room.world) ?? [];
    if (rooms.length < 2 || room.orientation !== "orthogonal") return { level: room, rooms: [] };
    const usualDepth = rooms.some(({ worldDepth }) => worldDepth === 0) ? 0 : rooms[0].worldDepth;
    const whole = this.#merge(room.world, usualDepth);
    const worldGuess = whole && this.#guess(whole);
    const merged = isWalkable(rooms) && this.#merge(room.world, room.worldDepth);
    return merged ? { level: merged, rooms, worldGuess } : { level: room, rooms: [], worldGuess };
  }

  /** The level that was asked for, or else the room that holds the world's start. */
  get first(): Level {
    const { level, isChosen } = this.contents;
    const area = this.around(level);
    const start = area.worldGuess?.start;
    if (isChosen || !start || area.rooms.length === 0) return level;
    return this.contents.map?.levelAt(start.x, start.y - 1, undefined, level.world) ?? level;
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
      if (!this.#merged.has(key)) this.#merged.set(key, this.contents.map?.merge({ world, depth }));
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      this.#merged.set(key, undefined);
    }
    return this.#merged.get(key);
  }
}

/** The first of an area's rooms at a depth that holds a point. */
export function roomAt({ rooms }: Area, x: number, y: number, depth: number | undefined) {
  return rooms.find((room) => room.worldDepth === depth && holds(worldBoundsOf(room), x, y));
}
