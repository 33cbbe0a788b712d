import type { Point, Rectangle } from "../../core/geometry.ts";
import { Mask } from "../../core/mask.ts";
import type { Verdict } from "../markup/rules.ts";
import { Flip, type Level, type LevelObject, type Tile } from "../model/level.ts";
import { LevelError } from "../model/level-error.ts";
import { limits } from "../model/limits.ts";
import { extentOf, outlineOf, placing, turnOf } from "../model/outline.ts";
import type { Size } from "../reading/images.ts";
import { drawFigure, type Figure, measure } from "./rasterize.ts";

/** Whole pixels: those of `mask`, or without one the whole rectangle, which may be empty. */
export interface Patch extends Rectangle {
  mask?: Mask;
}

/** What of a verdict bears on a tile's pixels. */
type Filling = Pick<Verdict, "materials" | "wholeCell">;

/** An affine map from a tile's own pixels to where they are placed. */
type Placement = (point: Point) => Point;

const OPAQUE = 128;
const LARGEST_MASK_SIDE = 1 << 16;
/** What testing a pixel, and what following an edge for a pixel, cost against the limit. */
const SAMPLE_COST = 4;
const EDGE_COST = 64;

/** Turns a level's tiles and objects into pixels. */
export class Masks {
  readonly #level: Level;
  readonly #tiles = new Map<Tile, Patch[]>();
  readonly #stretched = new Map<string, Patch>();
  #spent = 0;

  constructor(level: Level) {
    this.#level = level;
  }

  /** The pixels of a placed tile, measured from its top-left corner. */
  ofTile(tile: Tile, flips: number, verdict: Filling): Patch {
    const patches = this.#tiles.get(tile) ?? [];
    this.#tiles.set(tile, patches);
    const key = variantOf(flips, verdict);
    patches[key] ??=
      this.#cellOf(tile, flips, verdict) ?? this.#draw(tile, flipping(tile, flips), verdict);
    return patches[key];
  }

  /** The pixels of an object, in the level. */
  ofObject(object: LevelObject, verdict: Filling): Patch {
    const { mask, shape, width, height, flips, angle } = object;
    const x = Math.round(object.x);
    const y = Math.round(object.y);
    if (mask) return { x, y, width: mask.width, height: mask.height, mask };
    if (shape !== "tile" || object.tile === undefined || object.materials) {
      return this.#fill(figuresOf([object], (point) => point));
    }
    const key = [object.tile, width, height, angle, variantOf(flips, verdict)].join();
    let patch = this.#stretched.get(key);
    if (!patch) {
      const tile = this.#level.tiles[object.tile];
      const flip = flipping(tile, flips);
      const turn = placing({ x: 0, y: 0, angle });
      const place: Placement = (point) => {
        const flipped = flip(point);
        return turn({ x: (flipped.x * width) / tile.width, y: (flipped.y * height) / tile.height });
      };
      patch = this.#draw(tile, place, verdict);
      this.#stretched.set(key, patch);
    }
    return { ...patch, x: x + patch.x, y: y + patch.y };
  }

  /** An empty mask to draw on, counted against the limit. */
  blank(size: Size): Mask {
    this.#spend(size, size.width * size.height);
    return new Mask(size.width, size.height);
  }

  /** The grid's own cell, where a tile of another size stands for all of it. */
  #cellOf(tile: Tile, flips: number, { wholeCell }: Filling): Patch | undefined {
    const { format, orientation, tileWidth, tileHeight } = this.#level;
    const { width = tileWidth, height = tileHeight } = tile.cell ?? {};
    const onGrid = format === "tiled" && orientation === "orthogonal";
    if (!wholeCell || !onGrid || tile.shapes.length > 0) return undefined;
    const foot = Math.round(flips & Flip.diagonal ? tile.width : tile.height);
    return { x: 0, y: foot - height, width, height };
  }

  #draw(tile: Tile, place: Placement, verdict: Filling): Patch {
    const { mask, picture, width, height } = tile;
    if (mask) return this.#sample(mask, place, (x, y) => mask.get(x, y));
    if (tile.shapes.length > 0) return this.#fill(figuresOf(tile.shapes, place));
    if (!picture || tile.materials || verdict.wholeCell) {
      return this.#fill([{ points: cornersOf(tile).map(place), open: false }]);
    }
    const { image, frame } = picture;
    const patch = this.#sample(tile, place, (x, y) => {
      const column = frame.x + Math.floor((x * frame.width) / width);
      const row = frame.y + Math.floor((y * frame.height) / height);
      return image.missing || image.data[(row * image.width + column) * 4 + 3] >= OPAQUE;
    });
    if (!patch.mask || !verdict.materials.includes("ladder")) return patch;
    // A climber holds on with its centre, which must not fall between the rungs.
    const box = measure(patch.mask);
    return { x: patch.x + box.x, y: patch.y + box.y, width: box.width, height: box.height };
  }

  #fill(figures: Figure[]): Patch {
    if (figures.length === 1 && isUprightBox(figures[0]))
      return rounded(extentOf(figures[0].points));
    const box = covering(figures.flatMap(({ points }) => points));
    let length = 0;
    for (const { points } of figures) {
      points.forEach(({ x, y }, at) => {
        const before = points.at(at - 1) as Point;
        length += Math.abs(x - before.x) + Math.abs(y - before.y);
      });
    }
    this.#spend(box, length * EDGE_COST);
    const mask = this.blank(box);
    for (const figure of figures) drawFigure(mask, box, figure);
    return patchOf(box, mask);
  }

  /** Asks `isSet` about the point of the source that each pixel's centre shows. */
  #sample(source: Size, place: Placement, isSet: (x: number, y: number) => boolean): Patch {
    const box = covering(cornersOf(source).map(place));
    this.#spend(box, box.width * box.height * SAMPLE_COST);
    const [origin, across, , down] = cornersOf({ width: 1, height: 1 }).map(place);
    const [a, b] = [across.x - origin.x, across.y - origin.y];
    const [c, d] = [down.x - origin.x, down.y - origin.y];
    const determinant = a * d - b * c;
    const mask = Mask.from(box.width, box.height, (column, row) => {
      const dx = box.x + column + 0.5 - origin.x;
      const dy = box.y + row + 0.5 - origin.y;
      const x = (dx * d - dy * c) / determinant;
      const y = (dy * a - dx * b) / determinant;
      return x >= 0 && y >= 0 && x < source.width && y < source.height && isSet(x, y);
    });
    return patchOf(box, mask);
  }

  #spend({ width, height }: Size, pixels: number): void {
    this.#spent += pixels;
    if (this.#spent <= limits.maskPixels && Math.max(width, height) <= LARGEST_MASK_SIDE) return;
    const limit = `${LARGEST_MASK_SIDE} a side and ${limits.maskPixels} for all shapes`;
    const reason = `a shape of ${width} × ${height} pixels is over the limit of ${limit}`;
    throw new LevelError(this.#level.file, reason);
  }
}

/** A small number for each way in which one tile can become pixels. */
export function variantOf(flips: number, { wholeCell, materials }: Filling): number {
  return flips * 4 + (wholeCell ? 2 : 0) + (materials.includes("ladder") ? 1 : 0);
}

/** Applies a tile's flips to points of it. */
export function flipping({ width, height }: Size, flips: number): Placement {
  const swapped = flips & Flip.diagonal;
  const center = swapped ? { x: height / 2, y: width / 2 } : { x: width / 2, y: height / 2 };
  const sixths = (flips & Flip.turn60 ? 1 : 0) + (flips & Flip.turn120 ? 2 : 0);
  const { sin, cos } = turnOf((sixths * Math.PI) / 3);
  return (point) => {
    const x = ((swapped ? point.y : point.x) - center.x) * (flips & Flip.horizontal ? -1 : 1);
    const y = ((swapped ? point.x : point.y) - center.y) * (flips & Flip.vertical ? -1 : 1);
    return { x: center.x + x * cos - y * sin, y: center.y + x * sin + y * cos };
  };
}

function figuresOf(shapes: LevelObject[], place: Placement): Figure[] {
  return shapes
    .filter(({ shape }) => shape !== "point" && shape !== "text")
    .filter(({ points, width, height }) => (points ? points.length > 1 : width > 0 || height > 0))
    .map((object) => ({
      points: outlineOf(object).map(place),
      // A box thinner than a pixel could miss every centre.
      open: object.points ? object.shape === "polyline" : Math.min(object.width, object.height) < 1,
    }));
}

function isUprightBox({ points, open }: Figure): boolean {
  if (open || points.length !== 4) return false;
  const [a, b, c, d] = points;
  return (
    (a.y === b.y && b.x === c.x && c.y === d.y && d.x === a.x) ||
    (a.x === b.x && b.y === c.y && c.x === d.x && d.y === a.y)
  );
}

function cornersOf({ width, height }: Size): Point[] {
  return [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
}

/** A rectangle with each edge on the nearest line between pixels. */
function rounded({ x, y, width, height }: Rectangle): Rectangle {
  const left = Math.round(x) + 0;
  const top = Math.round(y) + 0;
  return {
    x: left,
    y: top,
    width: Math.round(x + width) - left,
    height: Math.round(y + height) - top,
  };
}

/** The whole pixels that hold some points. */
function covering(points: Point[]): Rectangle {
  const { x, y, width, height } = extentOf(points);
  const left = Math.floor(x);
  const top = Math.floor(y);
  const right = Math.floor(x + width) + 1;
  return { x: left, y: top, width: right - left, height: Math.floor(y + height) + 1 - top };
}

/** A mask cut down to its set pixels, or only their rectangle if they fill it. */
function patchOf(origin: Point, whole: Mask): Patch {
  const { x, y, width, height, full } = measure(whole);
  const box = { x: origin.x + x, y: origin.y + y, width, height };
  if (full) return box;
  const mask = new Mask(width, height);
  const shift = x & 31;
  for (let row = 0; row < height; row++) {
    const start = (y + row) * whole.stride;
    for (let word = 0, from = x >> 5; word < mask.stride; word++, from++) {
      const next = shift && from + 1 < whole.stride ? whole.words[start + from + 1] : 0;
      mask.words[row * mask.stride + word] =
        (whole.words[start + from] >>> shift) | (next << -shift);
    }
  }
  return { ...box, mask };
}
