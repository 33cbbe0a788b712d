// What Abut's other packages use beyond the public API. None of it is promised to games.
export { findFile } from "./find-file.ts";
export type { LevelFile } from "./read-level.ts";
