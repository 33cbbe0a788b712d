/**
 * Paths for walkers, jumpers and isometric figures, and proofs that a level can be finished.
 * @module abut/navigation
 */

export { exploreLevel } from "./explore/explore-level.ts";
export type { ExploreOptions, ExploreProgress, WalkerOptions } from "./explore/options.ts";
export type {
  ExploreReport,
  NearestPoint,
  TargetKind,
  TargetReport,
  Trap,
} from "./explore/report.ts";
export { findIsoPath, type IsoPathOptions } from "./iso/find-iso-path.ts";
export { JumpMap, type JumpMapOptions } from "./jump/jump-map.ts";
export type { Pilot } from "./jump/pilot.ts";
export type { FlowField } from "./walk/flow-field.ts";
export { type PathOptions, WalkMap, type WalkMapOptions } from "./walk/walk-map.ts";
