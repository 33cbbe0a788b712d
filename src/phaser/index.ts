/**
 * A scene plugin for Phaser 3.90 and 4 that runs Abut's worlds, and terrain from tilemaps.
 * @module abut/phaser
 */
export { AbutPlugin } from "./abut-plugin.ts";
export type { Followed, Follower, FollowOptions } from "./follow.ts";
export { type ArcadeFigures, fromArcade } from "./from-arcade.ts";
export { type TerrainFromLayerOptions, toTerrain } from "./tilemap/to-terrain.ts";
