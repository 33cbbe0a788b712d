// What Abut's other packages use beyond the public API. None of it is promised to games.
export { checkedFunction } from "./model/arguments.ts";
export { snap } from "./model/box.ts";
export type { Look } from "./model/look.ts";
export { cornersOf } from "./model/projection.ts";
export { facingOf } from "./model/sight.ts";
export { isWedge, runOf, type Solid } from "./model/solid.ts";
export { floorChangedSince, isFloor, listAboveFloor } from "./order/floor.ts";
