/**
 * Painters for Canvas2D and WebGL2, and the renderers and debug overlays that draw with them.
 * @module abut/render
 */
export { Camera } from "./camera.ts";
export { CanvasPainter } from "./canvas/canvas-painter.ts";
export { createPainter } from "./create-painter.ts";
export { type DarknessStyle, drawDarkness } from "./darkness.ts";
export type { CameraFollowOptions } from "./follow/options.ts";
export type { CameraTarget } from "./follow/target.ts";
export { IsoRenderer, type IsoRendererOptions, type IsoRenderStats } from "./iso/iso-renderer.ts";
export type { LevelMoment } from "./level/level-pictures.ts";
export { LevelRenderer, type LevelRenderOptions } from "./level/level-renderer.ts";
export type { Figure } from "./level/sorting/figure-sorter.ts";
export { CollisionOverlay } from "./overlay/collision-overlay.ts";
export { PlatformOverlay } from "./overlay/platform-overlay.ts";
export type { FillStyle, Painter, PainterImage, PaintStyle, Surface } from "./painter.ts";
export { drawText, measureText, type TextStyle } from "./text.ts";
export { WebGLPainter } from "./webgl/webgl-painter.ts";
