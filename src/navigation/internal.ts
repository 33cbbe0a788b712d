// What Abut's other packages use beyond the public API. None of it is promised to games.
export { USUAL_MEGABYTES, USUAL_STATES } from "./explore/budget.ts";
export { objectsCalled } from "./explore/targets.ts";
