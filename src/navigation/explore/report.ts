import type { Point, Rectangle } from "../../core/geometry.ts";
import type { LevelObject } from "../../levels/index.ts";
import type { CharacterInput, CharacterOptions } from "../../platformer/index.ts";
import type { WalkerOptions } from "./options.ts";

/** What an object is to a player. A chosen target that looks like none of them is a goal. */
export type TargetKind = "pickup" | "checkpoint" | "goal";

/** As near as the player came to a target. The point is the middle of the player. */
export interface NearestPoint extends Point {
  /** The gap that was left between the player and the target's box, in pixels. */
  distance: number;
  /** What takes the player there. */
  inputs: Readonly<CharacterInput>[];
}

/** What became of one target. */
export interface TargetReport {
  /** The level's own object. */
  object: LevelObject;
  /** What it looks like. */
  kind: TargetKind;
  /** The box of what must be touched. */
  bounds: Rectangle;
  /** True is proved by `inputs`. False means only that no way was found. */
  reached: boolean;
  /** If it was reached, the input for each tick from the start until the player touches it. */
  inputs: Readonly<CharacterInput>[] | undefined;
  /** If it was not. */
  nearest: NearestPoint | undefined;
}

/** Where a player can stand, but from where no goal, nor the start, nor death was found. */
export interface Trap extends Rectangle {
  /** The input for each tick from the start until the player is in it. */
  inputs: Readonly<CharacterInput>[];
}

/** What `exploreLevel` found. */
export interface ExploreReport {
  /** How the level was played. */
  view: "side" | "topDown";
  /** The player that the inputs are for: options for `addCharacter`, or from above a circle. */
  player: Omit<CharacterOptions, "data"> & WalkerOptions;
  /** In the level's order. */
  targets: TargetReport[];
  /** There are none from above, where every step can be taken back. */
  traps: Trap[];
  /** Where the player has been, to within half a cell, as rectangles that do not overlap. */
  area: Rectangle[];
  /** False if a budget ended the search. What was reached is proved all the same. */
  complete: boolean;
  /** The states that the search held. */
  states: number;
  /** The ticks that it simulated. */
  ticks: number;
}
