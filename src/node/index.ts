/**
 * Levels from disk.
 * @module abut/node
 */
export { type ReadOptions, readLevel } from "./read-level.ts";
