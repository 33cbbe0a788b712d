/**
 * Containers for PixiJS 8 that show isometric scenes, levels and the debug overlays.
 * @module abut/pixi
 */

export type { CulledContainer } from "./culled-container.ts";
export { DebugContainer } from "./debug-container.ts";
export { IsoContainer } from "./iso-container.ts";
export { LevelContainer } from "./level-container.ts";
