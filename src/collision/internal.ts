// What Abut's other packages use beyond the public API. None of it is promised to games.
export { decompose } from "./geometry/decompose.ts";
