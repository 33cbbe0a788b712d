// What Abut's other packages use beyond the public API. None of it is promised to games.
export type { Solver } from "./iso-scene.ts";
export { snap } from "./model/box.ts";
export type { Look } from "./model/sprite.ts";
export { BOX, LINK_SHIFT, MAX_Z, NONE } from "./store/layout.ts";
