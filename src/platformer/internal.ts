// What Abut's other packages use beyond the public API. None of it is promised to games.
export { characterSettings } from "./options/character-settings.ts";
export { CellGrid } from "./terrain/cell-grid.ts";
export { LAYERS, PLANES } from "./terrain/chunk-store.ts";
export { toMaterial } from "./terrain/materials.ts";
