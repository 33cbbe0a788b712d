// What passes between the page and the worker. All of it is plain data.
import type { Level, Markup } from "abut/levels";
import type { ExploreOptions, ExploreProgress, ExploreReport } from "abut/navigation";

/** All that a check depends on. */
export interface Question {
  readonly level: Level;
  readonly markup: Markup;
  readonly player: ExploreOptions["player"];
  readonly maxStates?: number;
}

export type Answer = { progress: ExploreProgress } | { report: ExploreReport } | { error: string };
