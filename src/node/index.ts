/**
 * Levels and world maps from disk.
 * @module abut/node
 */
export {
  type ReadOptions,
  type ReadWorldMapOptions,
  readLevel,
  readWorldMap,
} from "./read-level.ts";
