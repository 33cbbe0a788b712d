// What Abut's other packages use beyond the public API. None of it is promised to games.
export { USUAL_MEGABYTES, USUAL_STATES } from "./explore/budget.ts";
export { startMachines } from "./explore/side/set-up.ts";
export { objectsCalled } from "./explore/targets.ts";
