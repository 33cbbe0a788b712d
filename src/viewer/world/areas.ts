import type { Level } from "abut/levels";
import { type Area, holds, WorldAreas, worldBoundsOf } from "../../levels/internal.ts";
import type { Contents } from "../files/contents.ts";

export type { Area };

/** The areas of an open file. */
export class Areas extends WorldAreas {
  readonly contents: Contents;

  constructor(contents: Contents) {
    super(contents.map);
    this.contents = contents;
  }

  /** The level that was asked for, or else the room that holds the world's start. */
  get first(): Level {
    const { level, isChosen } = this.contents;
    return isChosen ? level : this.startingRoom(level);
  }
}

/** The first of an area's rooms at a depth that holds a point. */
export function roomAt({ rooms }: Area, x: number, y: number, depth: number | undefined) {
  return rooms.find((room) => room.worldDepth === depth && holds(worldBoundsOf(room), x, y));
}
