import type { Point, Rectangle } from "../../core/geometry.ts";
import {
  Flip,
  type ImageLayer,
  type Layer,
  type Level,
  type LevelObject,
  type ObjectLayer,
  type TileLayer,
} from "../../levels/index.ts";
import {
  checkLevel,
  editedLayers,
  LayerTiles,
  type OrderedTile,
  overlapOf,
  solidOrigins,
} from "../../levels/internal.ts";
import { clippedSink } from "./clipped-sink.ts";
import { LayerPen, type PictureSink } from "./layer-pen.ts";

/** The moment at which a level is shown. */
export interface LevelMoment {
  /** The clock of animated tiles and drifting layers, in ticks. Default: the world's, or 0. */
  time?: number;
  /** A `PlatformWorld`. Each solid carries the object or tile layer that is its `data`. */
  world?: { readonly tick: number; readonly solids: Iterable<Carrier> };
  /** How far solids are from their previous positions to their present ones, 0 to 1. Default 1. */
  alpha?: number;
  /** Shows the tile layers alone, on transparency and with no parallax. Default false. */
  tilesOnly?: boolean;
  /** False puts every layer at its own position, as for a picture of a whole map. Default true. */
  parallax?: boolean;
  /** Shows the outlines by which LDtk marks entities that have no picture. Default false. */
  editorOutlines?: boolean;
  /**
   * The layers, or the names of layers or groups, among whose tiles and objects figures are sorted
   * by their feet. `"auto"`, which is the default where there are figures, chooses from the level.
   */
  sortLayers?: readonly (Layer | string)[] | "auto";
}

/** Takes a layer's tiles and objects, each with what draws it, to draw them in an order of its own. */
export interface Deferrer {
  tile(placed: OrderedTile, draw: () => void): void;
  object(object: LevelObject, x: number, y: number, draw: () => void): void;
}

interface Carrier {
  readonly data: unknown;
  readonly x: number;
  readonly y: number;
  readonly previousX: number;
  readonly previousY: number;
}

/** A layer that repeats every pixel or so would otherwise stall a view that is zoomed far out. */
const MOST_COPIES = 2 ** 18;
const STILL: Point = { x: 0, y: 0 };
const CENTER: Point = { x: 0.5, y: 0.5 };

/** Works out which of a level's pictures are in view and where, for any renderer. */
export class LevelPictures {
  readonly hidden: Set<Layer | LevelObject> = new Set();
  readonly #level: Level;
  readonly #indexes = new WeakMap<TileLayer, LayerTiles>();
  readonly #carriers = new Map<unknown, Carrier>();
  #moment: LevelMoment = {};

  constructor(level: Level) {
    this.#level = checkLevel(level);
  }

  /** Sets what the following calls of `draw` show. */
  setMoment(moment: LevelMoment): void {
    this.#moment = moment;
    this.#carriers.clear();
    for (const solid of moment.world?.solids ?? []) this.#carriers.set(solid.data, solid);
  }

  /** Gives `sink` what a layer shows in `view`, back to front. The style object is reused. */
  draw(layer: Layer, view: Rectangle, sink: PictureSink, deferrer?: Deferrer): void {
    const { world, time = world?.tick ?? 0, tilesOnly, parallax = !tilesOnly } = this.#moment;
    if (!layer.visible || this.hidden.has(layer)) return;
    if (tilesOnly && (layer.kind !== "tiles" || layer.values)) return;
    if (layer.clip && !overlapOf(view, layer.clip)) return;
    const pen = new LayerPen(layer.clip ? clippedSink(sink, layer.clip) : sink, layer, time);
    if (layer.kind === "image" && layer.fill) {
      if (layer.picture) pen.picture(layer.picture, view.x, view.y, view.width, view.height);
      return;
    }

    const carried = this.#displacement(layer, layer.offset);
    pen.x = carried.x + (layer.drift?.x ?? 0) * time;
    pen.y = carried.y + (layer.drift?.y ?? 0) * time;
    if (parallax) {
      const origin = layer.parallaxOrigin ?? this.#level.parallaxOrigin;
      const anchor = layer.parallaxAnchor ?? CENTER;
      pen.scale = layer.parallaxScale ?? 1;
      pen.x += (view.x + anchor.x * view.width - origin.x) * (1 - layer.parallax.x);
      pen.y += (view.y + anchor.y * view.height - origin.y) * (1 - layer.parallax.y);
      pen.x += origin.x * (1 - pen.scale);
      pen.y += origin.y * (1 - pen.scale);
    }
    const shown = {
      x: (view.x - pen.x) / pen.scale,
      y: (view.y - pen.y) / pen.scale,
      width: view.width / pen.scale,
      height: view.height / pen.scale,
    };
    if (layer.kind === "tiles") this.#drawTiles(layer, shown, pen, deferrer);
    else if (layer.kind === "image") drawImageLayer(layer, shown, pen);
    else this.#drawObjects(layer, shown, pen, deferrer);
  }

  /** A layer's tiles as they are now, edits included. */
  tilesOf(layer: TileLayer): LayerTiles {
    let tiles = editedLayers.get(layer) ?? this.#indexes.get(layer);
    if (!tiles) {
      tiles = new LayerTiles(layer, this.#level.tiles);
      this.#indexes.set(layer, tiles);
    }
    return tiles;
  }

  #drawTiles(layer: TileLayer, shown: Rectangle, pen: LayerPen, deferrer?: Deferrer): void {
    if (layer.count === 0) return;
    const { tiles } = this.#level;
    const index = this.tilesOf(layer);
    const [left, top, right, bottom] = index.extent;
    const shift = this.#moment.tilesOnly ? (layer.exportShift ?? 0) : 0;
    const margin = Math.ceil(Math.abs(shift));
    const [from, span] = [shown.x - margin, shown.width + 2 * margin];
    const columns = repeats(left, right, layer.repeat.x, from, span);
    for (const down of repeats(
      top,
      bottom,
      layer.repeat.y,
      shown.y,
      shown.height,
      columns.length,
    )) {
      for (const across of columns) {
        const area = { x: from - across, y: shown.y - down, width: span, height: shown.height };
        index.forEachIn(area, (placed) => {
          const { flips, alpha } = placed;
          const tile = tiles[placed.tile];
          const width = flips & Flip.diagonal ? tile.height : tile.width;
          const height = flips & Flip.diagonal ? tile.width : tile.height;
          // Tiles lie on whole pixels, as they do in Tiled and in the terrain.
          const x = Math.round(placed.x + shift) + across;
          const y = Math.round(placed.y) + down;
          if (deferrer)
            deferrer.tile(placed, () => pen.tile(tile, x, y, width, height, flips, alpha));
          else pen.tile(tile, x, y, width, height, flips, alpha);
        });
      }
    }
  }

  /** Objects are not indexed, so that a game may change or move them freely. */
  #drawObjects(layer: ObjectLayer, shown: Rectangle, pen: LayerPen, deferrer?: Deferrer): void {
    for (const object of layer.objects) {
      if (!object.visible || (object.tile === undefined && !object.text && !object.color)) continue;
      if (object.editorOnly && !this.#moment.editorOutlines) continue;
      const carried = this.#displacement(object, object);
      const { tileBox } = object;
      const { width, height } = tileBox ?? object;
      const x = object.x + carried.x + (tileBox?.x ?? 0);
      const y = object.y + carried.y + (tileBox?.y ?? 0);
      const reach = object.angle === 0 && !object.text ? 0 : width + height;
      if (x + width + reach <= shown.x || x - reach >= shown.x + shown.width) continue;
      if (y + height + reach <= shown.y || y - reach >= shown.y + shown.height) continue;
      if (this.hidden.has(object)) continue;
      const tile = object.tile === undefined ? undefined : this.#level.tiles[object.tile];
      if (deferrer) deferrer.object(object, x, y, () => pen.object(object, tile, x, y));
      else pen.object(object, tile, x, y);
    }
  }

  /** How far a solid has carried something. One that a game added is taken to start at `corner`. */
  #displacement(thing: Layer | LevelObject, corner: Point): Point {
    const solid = this.#carriers.get(thing);
    if (!solid) return STILL;
    const { alpha = 1 } = this.#moment;
    const origin = solidOrigins.get(solid) ?? corner;
    return {
      x: solid.previousX + (solid.x - solid.previousX) * alpha - origin.x,
      y: solid.previousY + (solid.y - solid.previousY) * alpha - origin.y,
    };
  }
}

function drawImageLayer(layer: ImageLayer, shown: Rectangle, pen: LayerPen): void {
  const { y, height } = layer.bounds;
  const pictures = [layer.picture, layer.above, layer.below];
  // A gradient is one column of pixels, and one stretched copy does for all its repeats.
  const gradient =
    layer.repeat.x === layer.bounds.width && pictures.every((one) => !one || one.frame.width === 1);
  const { x, width } = gradient ? shown : layer.bounds;
  const columns = gradient ? [0] : repeats(x, x + width, layer.repeat.x, shown.x, shown.width);
  for (const down of repeats(
    y,
    y + height,
    layer.repeat.y,
    shown.y,
    shown.height,
    columns.length,
  )) {
    const picture = (down < 0 ? layer.above : down > 0 ? layer.below : undefined) ?? layer.picture;
    if (!picture) continue;
    for (const across of columns) pen.picture(picture, x + across, y + down, width, height);
  }
}

/** The multiples of `period` that move the span from `start` to `end` into view. */
function repeats(
  start: number,
  end: number,
  period: number,
  view: number,
  size: number,
  copiesEach = 1,
): number[] {
  if (!(period > 0)) return start < view + size && end > view ? [0] : [];
  const first = Math.floor((view - end) / period) + 1;
  const count = Math.min(
    Math.ceil((view + size - start) / period) - first,
    MOST_COPIES / Math.max(copiesEach, 1),
  );
  return Array.from({ length: count }, (_, index) => (first + index) * period);
}
