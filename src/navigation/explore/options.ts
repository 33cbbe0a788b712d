import type {
  CollisionLevelOptions,
  LevelObject,
  PlatformLevelOptions,
  TileLayer,
} from "../../levels/index.ts";
import type { CharacterOptions, MovementOptions, PlatformWorld } from "../../platformer/index.ts";

/** How far a search has come. */
export interface ExploreProgress {
  /** What it is looking for. */
  readonly stage: "targets" | "traps";
  /** The targets that it has reached. */
  readonly reached: number;
  /** All the targets. */
  readonly targets: number;
  /** The states that it holds. */
  readonly states: number;
}

/** The player of a level that is seen from above: a circle. */
export interface WalkerOptions {
  /** Its centre. The default is the level's start. */
  readonly x?: number;
  /** As `x`. */
  readonly y?: number;
  /** In pixels. Default 5/16 of a cell. */
  readonly radius?: number;
  /** In pixels a tick. Default 3/32 of a cell. */
  readonly topSpeed?: number;
}

/** What `exploreLevel` takes. */
export interface ExploreOptions {
  /** The view, what is solid and where to start. The default is `guessMarkup(level)`. */
  readonly markup?: PlatformLevelOptions & CollisionLevelOptions;
  /** Options over those of `playerOptions`. From above, only `WalkerOptions` count. */
  readonly player?: Partial<Omit<CharacterOptions, "data">> & WalkerOptions;
  /**
   * What to reach: objects, or their classes or names in any letter case. A word that is neither
   * may be the text of a property. The default is all that looks like a pickup, a checkpoint or a
   * goal, and the `upgrades`.
   */
  readonly targets?: readonly (string | LevelObject)[];
  /**
   * Options that the player gains for good by touching an object, which is named as a target is:
   * `{ Boots: { airJumps: 1 } }`. Side views only.
   */
  readonly upgrades?: Readonly<Record<string, MovementOptions>>;
  /** False looks for no traps, and so ends as soon as every target is reached. Default true. */
  readonly traps?: boolean;
  /**
   * Stopped machines run from the start, as if the game had switched them on, and those that would
   * go only once go to and fro. False leaves them stopped. Default true.
   */
  readonly startMachines?: boolean;
  /**
   * Changes a side view's world before the player is added, as the game's own code does: it may
   * add, change and remove solids and terrain. Listeners and characters take no part in the search.
   */
  readonly prepare?: (world: PlatformWorld<LevelObject | TileLayer>) => void;
  /** The most states to hold. Default 1,000,000. */
  readonly maxStates?: number;
  /** The most memory for them, in megabytes. Default 512. */
  readonly maxMegabytes?: number;
  /** Called every few hundredths of a second. What it throws ends the search. */
  readonly onProgress?: (progress: ExploreProgress) => void;
}
