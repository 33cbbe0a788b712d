import type { Point, Rectangle } from "abut";
import type { Point3 } from "abut/iso";
import type { Layer, Level, LevelObject, Markup } from "abut/levels";
import type { ExploreReport } from "abut/navigation";
import type { CharacterInput } from "abut/platformer";
import type { Camera, Painter } from "abut/render";
import type { DefaultAction, Input } from "abut/runtime";
import type { Question } from "../check/messages.ts";
import type { Tunable } from "../panels/tuning.ts";

export type Controls = Input<DefaultAction | "rewind" | "enter">;

/** Shows through where a level has no background of its own. */
export const BACKDROP = 0x343a63;

/** What a stage is built from. */
export interface Setting {
  readonly level: Level;
  readonly markup: Markup;
  /** Where the character begins: the markup's start, or one in the chosen room of a world. */
  readonly start: Point | undefined;
  readonly painter: Painter;
}

/** One loaded level, being played or only looked at. Points are in the camera's pixels. */
export interface Stage {
  readonly camera: Camera;
  readonly bounds: Rectangle;
  /** Layers that are switched off, where they can be. */
  readonly hidden?: Set<Layer | LevelObject>;
  /** A sentence for each part of the level that is not shown. */
  readonly leftOut?: string[];
  /** What the overlay's colours stand for. */
  readonly legend: [meaning: string, color: number][];
  /** Absent where the level is only looked at. */
  readonly player?: Player;
  /** The player, if its movement can be changed. */
  readonly tunable?: Tunable;
  /** Which controls and hints the page offers. */
  readonly features: { jumping?: boolean; walking?: boolean; rewind?: boolean };
  /** What a check must be asked for its proofs to play here. Absent where there can be none. */
  readonly question?: () => Question;
  tick(controls: Controls): void;
  render(alpha: number, overlay: boolean): void;
  destroy?(): void;
}

/** Where a character stands. */
export interface Feet extends Point {
  /** In an isometric scene, where many places share a point of the screen. */
  inScene?: Point3;
}

/** A way that a check found: who starts where, and the input for each tick. */
export interface Recording {
  readonly player: ExploreReport["player"];
  readonly inputs: readonly Readonly<CharacterInput>[];
}

export interface Player {
  /** The character's height on screen, which decides the first zoom. */
  readonly size: number;
  readonly feet: Feet;
  /** Whether the last tick went backward. */
  readonly rewinding?: boolean;
  /** Whether it goes by itself, and not by the controls. Restarting or placing it ends that. */
  readonly isOnErrand: boolean;
  status(): string;
  restart(): void;
  /** Moves the character's feet to a point, or as near as there is room. */
  place(feet: Feet): void;
  /** Begins the errand of going to a point, or as near as it can. */
  sendTo(point: Point): void;
  /** Does a frame's share of the work that an errand waits for. Gives whether more is left. */
  planAhead?(): boolean;
  /** Begins the errand of playing a recording from the level's start. */
  replay?(recording: Recording): void;
  endErrand(): void;
}
