/**
 * A Phaser 4 scene plugin for Abut's worlds, and terrain from Phaser's tilemaps.
 * @module abut/phaser
 */
export { AbutPlugin } from "./abut-plugin.ts";
export type { Followed, Follower, FollowOptions } from "./follow.ts";
export { type TerrainFromLayerOptions, toTerrain } from "./to-terrain.ts";
