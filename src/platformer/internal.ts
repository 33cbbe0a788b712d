// What Abut's other packages use beyond the public API. None of it is promised to games.

export { bodyOf } from "./handles/handle.ts";
export { ROW, sameWords } from "./math/bit-lines.ts";
export { FARTHEST, PIXEL } from "./math/units.ts";
export { characterSettings } from "./options/character-settings.ts";
export type { Prop } from "./props.ts";
export { copyAtStart, copyBody, isAsCopied, sceneryOf, travels } from "./props.ts";
export { Button, Mishap, Rehearsal, Stance, toInput } from "./rehearsal.ts";
export { hasMaterial } from "./sensing/areas.ts";
export { ABILITY_WORDS } from "./snapshot/ability-words.ts";
export { characterWords } from "./snapshot/body-words.ts";
export { type Body, CharacterBody, JUMP, LAUNCH, SolidBody } from "./state/bodies.ts";
export { CellGrid, KEYS_PER_ROW } from "./terrain/cell-grid.ts";
export { CELL_SHIFT, CELL_SIZE } from "./terrain/chunk-store.ts";
export { layerOf, PLANES, toMaterial } from "./terrain/materials.ts";
