import { checkObject, finite, nonNegative, positive, refuse, whole } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import type { IsoObject, IsoScene } from "../../iso/index.ts";
import { checkedFunction, floorChangedSince } from "../../iso/internal.ts";
import { Camera } from "../camera.ts";
import type { Painter } from "../painter.ts";
import { ChunkCache, drawChunks } from "./chunk-cache.ts";
import { Counters } from "./counters.ts";
import { drawCuts, drawRegions } from "./iso-overlay.ts";
import { RegionPainter, type Settings } from "./region-painter.ts";
import { planRepaint, toRegion } from "./regions.ts";

/** What an {@link IsoRenderer} is made with. */
export interface IsoRendererOptions {
  /** `0xRRGGBB`, behind everything. Default none: the canvas is transparent there. */
  readonly background?: number;
  /**
   * Objects whose top is at or below this z are the floor, which is composited once. This affects
   * speed only, never the picture. Default 0.
   */
  readonly floorLevel?: number;
}

/** The work that one `render` did. */
export interface IsoRenderStats {
  /** Rectangles repainted. */
  readonly regions: number;
  /** Sprites and strips drawn. */
  readonly pieces: number;
}

/** Where the canvas is: its corner in device pixels, and the device pixels to a screen pixel. */
interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** The painter's, which changes when its canvas loses what was drawn. */
  readonly generation: number;
}

const IDLE: IsoRenderStats = { regions: 0, pieces: 0 };
/** In device pixels. Small, so that scrolling paints little that is not yet in view. */
const PICTURE_CHUNK_SIDE = 256;
/** Device pixels painted beyond the view of a stretched picture, which its edges may sample. */
const STRETCH_MARGIN = 2;
/** CSS pixels to a pixel of the overlay's font. */
const FONT_ZOOM = 2;

/**
 * Draws an {@link IsoScene}, repainting only what changed. It expects to find the canvas as it
 * left it: after drawing there yourself, call `invalidate`.
 */
export class IsoRenderer<Data = unknown> {
  /** The part of the screen that the canvas shows. */
  readonly camera: Camera;
  /** `0xRRGGBB`, behind everything, or undefined for transparency. */
  background: number | undefined;
  /** Shows boxes, cuts, repainted regions and counters. Default false. */
  overlay = false;
  /**
   * For comparison with ordinary depth sorting: while this is set, whole sprites are drawn in the
   * order of its results, least first. It must depend only on the object. Default none.
   */
  depthKey: ((object: IsoObject<Data>) => number) | undefined;

  readonly #scene: IsoScene;
  readonly #painter: Painter;
  readonly #floorLevel: number;
  readonly #regions: RegionPainter;
  /** The whole picture, for when the canvas cannot simply be patched, as in scrolling. */
  readonly #picture: ChunkCache;
  readonly #counters: Counters;
  #stats = IDLE;
  /** The regions that the latest frame painted. */
  #repainted: Rectangle[] = [];
  /** What the canvas shows, or undefined if that is unknown. */
  #shown: Placement | undefined;
  /** The scene's version when it was last drawn. */
  #shownVersion = 0;
  /** Whether the last frame that did anything kept some of the picture. */
  #lastWasPatch = false;
  /** The rectangles of the screen given to `invalidate` since the last frame. */
  #invalid: Rectangle[] = [];

  constructor(scene: IsoScene<Data>, painter: Painter, options: IsoRendererOptions = {}) {
    if (typeof scene?.drawList !== "function") refuse("scene", "an IsoScene", scene);
    if (typeof painter?.setView !== "function") {
      refuse("painter", "a painter, such as new CanvasPainter(canvas)", painter);
    }
    checkObject("options", options);
    this.#floorLevel = finite("floorLevel", options.floorLevel ?? 0);
    this.background = checkedBackground(options.background);
    this.camera = new Camera(painter);
    this.#scene = scene as IsoScene;
    this.#painter = painter;
    this.#regions = new RegionPainter(this.#scene, painter, this.#floorLevel);
    this.#counters = new Counters(painter);
    this.#picture = new ChunkCache(painter, PICTURE_CHUNK_SIDE, (target, region, fromScratch) => {
      this.#regions.paint(target, region, fromScratch);
      this.#repainted.push(region);
    });
  }

  /** What the last `render` did. */
  get stats(): IsoRenderStats {
    return this.#stats;
  }

  /**
   * Has the next `render` repaint a rectangle of the screen or, by default, everything. Changes to
   * the scene, the camera and the canvas's size need no such call; changes to an image's pixels do.
   */
  invalidate(area?: Readonly<Rectangle>): void {
    if (!area) {
      this.#shown = undefined;
      return;
    }
    this.#invalid.push({
      x: finite("area.x", area.x),
      y: finite("area.y", area.y),
      width: nonNegative("area.width", area.width),
      height: nonNegative("area.height", area.height),
    });
  }

  /** Brings the canvas up to date, and leaves the painter's view at the camera's. */
  render(): void {
    const now = this.#placement();
    if (this.#regions.takeLoadedImages()) this.invalidate();
    const isRestyled = this.#takeSettings(now.scale);
    const before = this.#shown;
    const isLost = before?.generation !== now.generation;
    const fromScratch = isRestyled || isLost;
    const hasMoved = before?.x !== now.x || before.y !== now.y || before.scale !== now.scale;
    this.#stats = IDLE;
    if (!fromScratch && !hasMoved && !this.#hasChanges()) return;

    // If drawing throws, nothing half painted is trusted afterwards.
    this.#shown = undefined;
    if (isLost) this.#counters.destroy();
    // Filling the floor's cache costs about a full repaint, so it waits for a second patch in a row.
    this.#regions.cachesFloor = this.#lastWasPatch;
    this.#lastWasPatch = !fromScratch;
    this.#paintFrame(now, fromScratch, hasMoved);
    this.#shown = now;
  }

  /** Frees what it has cached. The scene and the painter are left as they are. */
  destroy(): void {
    this.#picture.destroy();
    this.#regions.destroy();
    this.#counters.destroy();
    this.#shown = undefined;
  }

  #placement(): Placement {
    const { camera } = this;
    const scale = positive("camera.zoom times pixelRatio", camera.scale);
    const x = Math.round(finite("camera.x", camera.x) * scale);
    const y = Math.round(finite("camera.y", camera.y) * scale);
    return { x, y, scale, generation: this.#painter.generation };
  }

  #hasChanges(): boolean {
    return this.#shownVersion !== this.#scene.version || this.#invalid.length > 0;
  }

  /** Takes in the public settings, and returns whether they change the picture. */
  #takeSettings(cameraScale: number): boolean {
    const scale = paintingScale(cameraScale);
    const { background, overlay: showsBoxes } = this;
    const depthKey = this.depthKey as Settings["depthKey"];
    const old = this.#regions.settings;
    const same =
      old.scale === scale &&
      old.background === background &&
      old.depthKey === depthKey &&
      old.showsBoxes === showsBoxes;
    if (same) return false;
    checkedBackground(background);
    if (depthKey) checkedFunction("depthKey", depthKey);
    this.#regions.settings = { scale, background, depthKey, showsBoxes };
    return true;
  }

  #paintFrame({ x, y, scale }: Placement, fromScratch: boolean, hasMoved: boolean): void {
    const { camera } = this;
    const painter = this.#painter;
    const regions = this.#regions;
    const { settings } = regions;
    const isStretched = settings.scale !== scale;
    const area = isStretched
      ? toRegion(camera.view, settings.scale, STRETCH_MARGIN)
      : { x, y, width: painter.width, height: painter.height };
    const changes = this.#takeChanges(fromScratch);
    const stale = changes ? planRepaint(changes, area, settings.scale) : [area];
    if (!hasMoved && stale.length === 0) return;

    // The canvas is painted directly unless it has scrolled, or shows more than the plain picture.
    const isDirect = !isStretched && !settings.showsBoxes && (fromScratch || !hasMoved);
    this.#repainted = [];
    regions.piecesDrawn = 0;
    try {
      if (isDirect) this.#paintCanvas(area, stale, fromScratch);
      else this.#copyPicture(area, scale);
    } finally {
      regions.release();
    }
    this.#stats = { regions: this.#repainted.length, pieces: regions.piecesDrawn };
    if (settings.showsBoxes) this.#drawOverlay(scale);
    painter.setView(camera.x, camera.y, scale);
    painter.flush();
    this.#picture.keepAround(area);
    regions.floor.keepAround(area);
  }

  /** The regions that changed since the last frame, or undefined for all. The caches are told too. */
  #takeChanges(fromScratch: boolean): Rectangle[] | undefined {
    const scene = this.#scene;
    const regions = this.#regions;
    const toRegions = (areas: Rectangle[] | undefined) =>
      fromScratch ? undefined : regions.regionsOf(areas?.concat(this.#invalid));

    const changes = toRegions(scene.changedSince(this.#shownVersion));
    this.#picture.invalidate(changes);
    if (!regions.floor.isEmpty) {
      const areas = floorChangedSince(
        scene.currentOrdering(),
        this.#shownVersion,
        this.#floorLevel,
      );
      regions.floor.invalidate(toRegions(areas));
    }
    this.#shownVersion = scene.version;
    this.#invalid = [];
    return changes;
  }

  #paintCanvas(area: Rectangle, stale: Rectangle[], fromScratch: boolean): void {
    const canvas = { area };
    for (const region of stale) this.#regions.paint(canvas, region, fromScratch);
    this.#repainted = stale;
  }

  /** Patches the cached picture, and covers the canvas with it. */
  #copyPicture(area: Rectangle, scale: number): void {
    const { settings } = this.#regions;
    const chunks = this.#picture.refresh(area, settings.scale);
    this.#regions.release();
    this.#painter.setView(this.camera.x, this.camera.y, scale);
    if (settings.background === undefined) this.#painter.clear();
    drawChunks(this.#painter, chunks, settings.scale);
  }

  #drawOverlay(scale: number): void {
    const { settings } = this.#regions;
    const { view, pixelRatio } = this.camera;
    const painter = this.#painter;
    painter.setView(view.x, view.y, scale);
    const list = settings.depthKey ? [] : this.#scene.drawList({ view, scale: settings.scale });
    const cuts = drawCuts(painter, list);
    drawRegions(painter, this.#repainted, settings.scale);
    const { regions, pieces: drawn } = this.#stats;
    const size = Math.max(1, Math.round(FONT_ZOOM * pixelRatio));
    this.#counters.draw({ objects: this.#scene.size, cuts, regions, drawn }, size);
  }
}

/**
 * Sprites that are stretched one by one leave pinholes where their diagonal edges meet. So they are
 * drawn at the next whole scale, or power of a half, and the picture is stretched instead.
 */
function paintingScale(cameraScale: number): number {
  return cameraScale > 1 ? Math.ceil(cameraScale) : 2 ** Math.ceil(Math.log2(cameraScale));
}

function checkedBackground(color: number | undefined): number | undefined {
  return color === undefined ? color : whole("background", color, 0, 0xffffff);
}
