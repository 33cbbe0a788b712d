/**
 * Levels from disk.
 * @module abut/node
 */
export { type LevelFile, type ReadOptions, readLevel } from "./read-level.ts";
