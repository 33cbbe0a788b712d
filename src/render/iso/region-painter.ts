import type { Rectangle } from "../../core/geometry.ts";
import type { DrawPiece, IsoObject, IsoScene } from "../../iso/index.ts";
import { isFloor, type Look, listAboveFloor } from "../../iso/internal.ts";
import { MIRROR_X, MIRROR_Y } from "../base-painter.ts";
import { imageWidth } from "../images.ts";
import type { Painter, PainterImage } from "../painter.ts";
import { ChunkCache, drawChunks, type Target } from "./chunk-cache.ts";
import { drawBoxes, LINE_MARGIN } from "./iso-overlay.ts";
import { PlainBoxes } from "./plain-boxes.ts";
import { toRegion } from "./regions.ts";

/** All that decides how a region looks, apart from the scene. */
export interface Settings {
  /** Device pixels to a screen pixel. */
  readonly scale: number;
  readonly background: number | undefined;
  readonly depthKey: ((object: IsoObject) => number) | undefined;
  readonly showsBoxes: boolean;
}

/** In device pixels. The floor seldom changes, so its chunks are large, and a region needs few. */
const FLOOR_CHUNK_SIDE = 512;
const NO_TINT = 0xffffff;

/** Paints any region of a scene on any target, and keeps the floor composited. */
export class RegionPainter {
  settings: Settings = { scale: 1, background: undefined, depthKey: undefined, showsBoxes: false };
  /** Counts the sprites and strips drawn. */
  piecesDrawn = 0;
  readonly floor: ChunkCache;
  /** Whether regions may take their floor from its cache, filling it as they go. */
  cachesFloor = false;
  readonly #scene: IsoScene;
  readonly #painter: Painter;
  readonly #floorLevel: number;
  readonly #boxes: PlainBoxes;
  /** Filled in again for each piece, so that drawing a sprite allocates nothing. */
  readonly #style = { opacity: 1, tint: 0, flips: 0, cropLeft: 0, cropRight: 0 };
  /** Images that were due to be drawn while they were still loading. */
  readonly #awaited = new Set<PainterImage>();
  /** What the painter is aimed at, unless it was released. */
  #target: Target | undefined;

  constructor(scene: IsoScene, painter: Painter, floorLevel: number) {
    this.#scene = scene;
    this.#painter = painter;
    this.#floorLevel = floorLevel;
    this.#boxes = new PlainBoxes(painter, scene.ratio);
    this.floor = new ChunkCache(painter, FLOOR_CHUNK_SIDE, (target, region) => {
      const list = this.#listOf(region);
      this.#aim(target, region);
      painter.clear(this.settings.background);
      for (const piece of list) if (isFloor(piece.object, floorLevel)) this.#draw(piece);
    });
  }

  /** Repaints a region. A target painted `fromScratch` would gain nothing from the floor's cache. */
  paint(target: Target, region: Rectangle, fromScratch: boolean): void {
    const { depthKey, showsBoxes } = this.settings;
    const mayUseFloor = this.cachesFloor && !fromScratch && !depthKey && !showsBoxes;
    if (mayUseFloor && this.#tryPaintingOverFloor(target, region)) return;

    const list = this.#listOf(region);
    this.#aim(target, region);
    this.#painter.clear(this.settings.background);
    for (const piece of list) this.#draw(piece);
    if (showsBoxes) drawBoxes(this.#painter, this.#scene, list, this.#floorLevel);
  }

  /** Whether an image that was left out has loaded since. The scene cannot know of that. */
  takeLoadedImages(): boolean {
    const { size } = this.#awaited;
    for (const image of this.#awaited) if (imageWidth(image) > 0) this.#awaited.delete(image);
    return this.#awaited.size < size;
  }

  /** Leaves the painter drawing on all of the canvas. */
  release(): void {
    this.#target = undefined;
    this.#painter.setTarget();
  }

  /** The regions that hold some rectangles of the screen. */
  regionsOf(changes: readonly Rectangle[] | undefined): Rectangle[] | undefined {
    const margin = this.settings.showsBoxes ? LINE_MARGIN : 0;
    return changes?.map((change) => toRegion(change, this.settings.scale, margin));
  }

  destroy(): void {
    this.floor.destroy();
    this.#boxes.forgetPictures();
  }

  /** Copies the floor from its cache and draws the rest over it, if that gives the right picture. */
  #tryPaintingOverFloor(target: Target, region: Rectangle): boolean {
    const { scale, background } = this.settings;
    const ordering = this.#scene.currentOrdering();
    const list = listAboveFloor(ordering, this.#viewOf(region), scale, this.#floorLevel);
    if (!list) return false;

    const chunks = this.floor.refresh(region, scale);
    this.#aim(target, region);
    // With a background the chunks are opaque, and cover what was there.
    if (background === undefined) this.#painter.clear();
    drawChunks(this.#painter, chunks, scale, region);
    for (const piece of list) this.#draw(piece);
    return true;
  }

  /** The rectangle of the screen whose objects can show in a region. */
  #viewOf({ x, y, width, height }: Rectangle): Rectangle {
    const { scale, showsBoxes } = this.settings;
    const margin = showsBoxes ? LINE_MARGIN : 0;
    return {
      x: (x - margin) / scale,
      y: (y - margin) / scale,
      width: (width + 2 * margin) / scale,
      height: (height + 2 * margin) / scale,
    };
  }

  /** What to draw in a region: the exact list or, with a `depthKey`, whole sprites in its order. */
  #listOf(region: Rectangle): readonly DrawPiece[] {
    const { scale, depthKey } = this.settings;
    const list = this.#scene.drawList({ view: this.#viewOf(region), scale });
    if (!depthKey) return list;
    return [...new Set(list.map(({ object }) => object))]
      .map((object) => ({ object, left: 0, right: 0, cut: false, key: depthKey(object) }))
      .sort((a, b) => a.key - b.key || a.object.id - b.object.id);
  }

  /** Has the painter draw on a target, and only within a region. */
  #aim(target: Target, { x, y, width, height }: Rectangle): void {
    const { area } = target;
    const { scale } = this.settings;
    if (target !== this.#target) {
      this.#target = target;
      this.#painter.setTarget(target.surface);
      this.#painter.setView(area.x / scale, area.y / scale, scale);
    }
    this.#painter.setClip({ x: x - area.x, y: y - area.y, width, height });
  }

  #draw({ object, left, right, cut }: DrawPiece): void {
    const { look } = object;
    const style = this.#style;
    style.opacity = object.opacity;
    style.cropLeft = cut ? left : -Infinity;
    style.cropRight = cut ? right : Infinity;
    this.piecesDrawn++;
    if (look) this.#drawSprite(object, look);
    else this.#drawPlainBox(object);
  }

  #drawPlainBox(object: IsoObject): void {
    // Its faces are made in the object's colour already.
    this.#style.tint = NO_TINT;
    this.#style.flips = 0;
    this.#boxes.draw(object, this.settings.scale, this.#style);
  }

  #drawSprite(object: IsoObject, look: Look): void {
    const style = this.#style;
    style.tint = object.tint;
    style.flips = (look.scaleX < 0 ? MIRROR_X : 0) | (look.scaleY < 0 ? MIRROR_Y : 0);
    const image = look.image as PainterImage;
    if ("complete" in image && imageWidth(image) === 0) {
      this.#awaited.add(image);
      return;
    }
    this.#painter.drawImage(
      image,
      look.frame,
      object.screenX + look.left,
      object.screenY + look.top,
      look.right - look.left,
      look.bottom - look.top,
      style,
    );
  }
}
