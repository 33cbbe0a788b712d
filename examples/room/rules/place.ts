import type { Child, Controls } from "./child.ts";
import type { Item, Scene } from "./thing.ts";

/** Somewhere to walk about: the room or the city. Neither needs a browser. */
export interface Place {
  readonly scene: Scene;
  /** The floor's size along x and y. */
  readonly width: number;
  readonly depth: number;
  readonly child: Child;
  /** Everything that a tick may move. */
  readonly movers: readonly Item[];
  readonly ticks: number;
  tick(controls: Controls): void;
}
