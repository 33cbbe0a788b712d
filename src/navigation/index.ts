/**
 * Paths for walkers, jumpers and isometric figures, and proofs that a level can be finished.
 * @module abut/navigation
 */

export type { FlowField } from "./walk/flow-field.ts";
export { type PathOptions, WalkMap, type WalkMapOptions } from "./walk/walk-map.ts";
