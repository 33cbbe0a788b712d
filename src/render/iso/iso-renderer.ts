import { finite, nonNegative, positive, refuse, whole } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import type { IsoObject, IsoScene } from "../../iso/index.ts";
import { Camera } from "../camera.ts";
import type { Painter } from "../painter.ts";
import { ChunkCache, drawChunks } from "./chunk-cache.ts";
import { changedBelow } from "./floor.ts";
import { Counters, drawCuts, drawRegions } from "./iso-overlay.ts";
import { RegionPainter, type Settings } from "./region-painter.ts";
import { plan, toRegion } from "./regions.ts";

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

const IDLE: IsoRenderStats = { regions: 0, pieces: 0 };
const PICTURE_CHUNK = 256;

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
  #repainted: Rectangle[] = [];
  /** What the canvas shows, or undefined if that is unknown. */
  #shown: { x: number; y: number; scale: number; generation: number } | undefined;
  /** Whether the last frame that did anything kept some of the picture. */
  #patched = false;
  #version = 0;
  #invalid: Rectangle[] = [];

  constructor(scene: IsoScene<Data>, painter: Painter, options: IsoRendererOptions = {}) {
    if (typeof scene?.drawList !== "function") refuse("scene", "an IsoScene", scene);
    if (typeof painter?.setView !== "function") {
      refuse("painter", "a painter, such as new CanvasPainter(canvas)", painter);
    }
    this.#floorLevel = finite("floorLevel", options.floorLevel ?? 0);
    this.background = checkedBackground(options.background);
    this.camera = new Camera(painter);
    this.#scene = scene as IsoScene;
    this.#painter = painter;
    this.#regions = new RegionPainter(this.#scene, painter, this.#floorLevel);
    this.#counters = new Counters(painter);
    this.#picture = new ChunkCache(painter, PICTURE_CHUNK, (target, region, blank) => {
      this.#regions.paint(target, region, blank);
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
    if (!area) this.#shown = undefined;
    else {
      this.#invalid.push({
        x: finite("area.x", area.x),
        y: finite("area.y", area.y),
        width: nonNegative("area.width", area.width),
        height: nonNegative("area.height", area.height),
      });
    }
  }

  /** Brings the canvas up to date, and leaves the painter's view at the camera's. */
  render(): void {
    const { camera } = this;
    const painter = this.#painter;
    const scale = positive("camera.zoom times pixelRatio", camera.scale);
    const x = Math.round(finite("camera.x", camera.x) * scale);
    const y = Math.round(finite("camera.y", camera.y) * scale);
    if (this.#regions.takeArrivals()) this.invalidate();
    const { generation } = painter;
    const restyled = this.#restyle(scale);
    const before = this.#shown;
    const blank = restyled || before?.generation !== generation;
    const moved = before?.x !== x || before.y !== y || before.scale !== scale;
    this.#stats = IDLE;
    if (!blank && !moved && this.#version === this.#scene.version && this.#invalid.length === 0) {
      return;
    }

    // If drawing throws, nothing half painted is trusted afterwards.
    this.#shown = undefined;
    this.#repainted = [];
    const regions = this.#regions;
    const { settings } = regions;
    regions.pieces = 0;
    // Filling the floor's cache costs about a full repaint, so a lone patch between two does not.
    regions.cachesFloor = this.#patched;
    this.#patched = !blank;
    if (before?.generation !== generation) this.#counters.destroy();
    const changes = this.#takeChanges(blank);
    const canvas = { area: { x, y, width: painter.width, height: painter.height } };
    const direct = settings.scale === scale && !settings.showsBoxes;
    const area = settings.scale === scale ? canvas.area : toRegion(camera.view, settings.scale, 2);
    const dirty = changes ? plan(changes, area, settings.scale) : [area];

    if (moved || dirty.length > 0) {
      try {
        if (direct && (blank || !moved)) {
          for (const region of dirty) regions.paint(canvas, region, blank);
          this.#repainted = dirty;
        } else this.#present(area, scale);
      } finally {
        regions.release();
      }
      this.#stats = { regions: this.#repainted.length, pieces: regions.pieces };
      if (settings.showsBoxes) this.#drawOverlay(scale);
      painter.setView(camera.x, camera.y, scale);
      painter.flush();
      this.#picture.keepAround(area);
      regions.floor.keepAround(area);
    }
    this.#shown = { x, y, scale, generation };
  }

  /** Frees what it has cached. The scene and the painter are left as they are. */
  destroy(): void {
    this.#picture.destroy();
    this.#regions.destroy();
    this.#counters.destroy();
    this.#shown = undefined;
  }

  /** Takes in the public settings, and returns whether they change the picture. */
  #restyle(cameraScale: number): boolean {
    // Sprites that are stretched one by one leave pinholes where their diagonal edges meet. So they
    // are drawn at the next whole scale, or power of a half, and the picture is stretched instead.
    const scale = cameraScale > 1 ? Math.ceil(cameraScale) : 2 ** Math.ceil(Math.log2(cameraScale));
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
    this.#regions.settings = { scale, background, depthKey, showsBoxes };
    return true;
  }

  /** The regions that changed since the last frame, of which the caches are told too. */
  #takeChanges(blank: boolean): Rectangle[] | undefined {
    const regions = this.#regions;
    const since = (level: number) =>
      blank
        ? undefined
        : regions.regionsOf(changedBelow(this.#scene, this.#version, level)?.concat(this.#invalid));
    const changes = since(Infinity);
    this.#picture.soil(changes);
    if (!regions.floor.isEmpty) regions.floor.soil(since(this.#floorLevel));
    this.#version = this.#scene.version;
    this.#invalid = [];
    return changes;
  }

  /** Patches the cached picture, and covers the canvas with it. */
  #present(area: Rectangle, scale: number): void {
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
    const size = Math.max(1, Math.round(2 * pixelRatio));
    this.#counters.draw({ objects: this.#scene.size, cuts, regions, drawn }, size);
  }
}

function checkedBackground(color: number | undefined): number | undefined {
  return color === undefined ? color : whole("background", color, 0, 0xffffff);
}
