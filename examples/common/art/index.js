// A small kit for the scripts that draw the examples' pixel art.
export { dither, mix, shade } from "./color.js";
export { hash, noise, seeded } from "./noise.js";
export { Sheet } from "./sheet.js";
