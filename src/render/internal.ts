// What Abut's other packages use beyond the public API. None of it is promised to games.
export { toCanvasSource } from "./canvas-source.ts";
export { cssColor } from "./images.ts";
export { boxFaces } from "./iso/box-faces.ts";
export { drawBoxes, drawCuts } from "./iso/iso-overlay.ts";
export { type PieceFigure, PieceViews } from "./iso/piece-views.ts";
export { stripFrame } from "./iso/strip-frame.ts";
export { combineFlips, type PictureSink, stepAt } from "./level/layer-pen.ts";
export { LevelPictures } from "./level/level-pictures.ts";
export { FigureSorter } from "./level/sorting/figure-sorter.ts";
export { STATIC_COLOR, TRIGGER_COLOR } from "./overlay/collision-overlay.ts";
export { imageOfMask } from "./overlay/mask-image.ts";
export { MATERIAL_COLORS } from "./overlay/terrain-picture.ts";
