// What Abut's other packages use beyond the public API. None of it is promised to games.

export { UNSET } from "./geometry/body.ts";
export { decompose } from "./geometry/decompose.ts";
export { CORNER_STRIDE, CORNER_X, CORNER_Y, NORMAL_X, NORMAL_Y } from "./geometry/hull.ts";
export { placedHullsOf } from "./geometry/placed-hulls.ts";
export { NEAR, ROUNDING, TOUCH } from "./geometry/tolerances.ts";
export { checkChoice } from "./queries/query-options.ts";
