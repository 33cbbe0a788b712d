import type { Point, Rectangle } from "abut";
import type { Layer, LevelObject } from "abut/levels";
import type { Camera } from "abut/render";
import type { DefaultAction, Input } from "abut/runtime";

export type Controls = Input<DefaultAction | "rewind">;

/** Shows through where a level has no background of its own. */
export const BACKDROP = 0x343a63;

/** One loaded level, being played or only looked at. Points are in the camera's pixels. */
export interface Stage {
  readonly camera: Camera;
  readonly bounds: Rectangle;
  /** Layers that are switched off, where they can be. */
  readonly hidden?: Set<Layer | LevelObject>;
  /** A sentence for each part of the level that is not shown. */
  readonly leftOut?: string[];
  /** Absent where the level is only looked at. */
  readonly player?: Player;
  tick(controls: Controls): void;
  render(alpha: number, overlay: boolean): void;
  destroy?(): void;
}

export interface Player {
  /** The character's height on screen, which decides the first zoom. */
  readonly size: number;
  readonly feet: Point;
  /** What the camera follows. */
  focus(alpha: number): Point;
  status(): string;
  restart(): void;
  /** Moves the character's feet to a point, or as near as there is room. */
  place(feet: Point): void;
}
