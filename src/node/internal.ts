// What Abut's other packages use beyond the public API. None of it is promised to games.

export type { LevelFile } from "./disk-host.ts";
export { findFile } from "./find-file.ts";
