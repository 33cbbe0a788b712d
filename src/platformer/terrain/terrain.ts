import { checkObject, finite, oneOf, refuse, whole } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import { Mask } from "../../core/mask.ts";
import { countBits, hasBit, ROW, WORD_BITS, WORD_SHIFT } from "../math/bit-lines.ts";
import { FARTHEST, toPixel, within } from "../math/units.ts";
import { CellGrid, KEYS_PER_ROW } from "./cell-grid.ts";
import { CELL_SIZE } from "./chunk-store.ts";
import { layerOf, type Material, PLANES, toMaterial, toPlane, toPlanes } from "./materials.ts";
import { Stamper } from "./stamp.ts";

/** An edge of a terrain. */
export type Edge = "bottom" | "right" | "top" | "left";
/** In the order of the directions. */
const EDGES: readonly Edge[] = ["bottom", "right", "top", "left"];
/** All that the grid's keys can number. */
const LARGEST_SIDE = KEYS_PER_ROW * CELL_SIZE;

/** The extent of a terrain, in whole pixels. */
export interface TerrainOptions {
  /** The left edge; it may be negative. Default 0. */
  readonly x?: number;
  /** The top edge; it may be negative. Default 0. */
  readonly y?: number;
  /** At most 2^25. Empty space costs no memory. */
  readonly width: number;
  /** At most 2^25. */
  readonly height: number;
  /** Edges that characters can pass. Beyond the others, all is solid. Default none. */
  readonly open?: readonly Edge[];
}

/** Which pixels of a terrain are meant. */
export interface TerrainLayer {
  /** Default `"solid"`, which for reading and erasing includes ice. */
  readonly material?: Material;
  /** From 0 to 3. By default an edit is to every plane, and a read finds pixels on any. */
  readonly plane?: number;
}

/** A rectangle or a placed mask, rounded to whole pixels and clipped to the terrain. */
export interface TerrainArea extends TerrainLayer {
  /** The left edge. */
  readonly x: number;
  /** The top edge. */
  readonly y: number;
  /** Needed without `mask`, ignored with it. */
  readonly width?: number;
  /** Needed without `mask`, ignored with it. */
  readonly height?: number;
  /** The pixels to change. Reuse one mask for equal tiles: repeats are much quicker. */
  readonly mask?: Mask;
}

export function toMask(mask: Mask): Mask {
  return mask?.words ? mask : refuse("mask", "a Mask", mask);
}

/** A level's fixed pixels, by material and plane. It can be edited during play. */
export class Terrain {
  /** The left edge, in pixels. */
  readonly x: number;
  /** The top edge, in pixels. */
  readonly y: number;
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** @internal */
  readonly grid: CellGrid = new CellGrid();
  /** @internal A bit for each direction whose edge is open. */
  openBits = 0;
  readonly #stamper: Stamper;

  constructor(options: TerrainOptions) {
    const { x = 0, y = 0, width, height, open = [] } = checkObject("options", options);
    this.width = whole("width", width, 0, LARGEST_SIDE);
    this.height = whole("height", height, 0, LARGEST_SIDE);
    this.x = whole("x", x, -FARTHEST, FARTHEST - width) | 0;
    this.y = whole("y", y, -FARTHEST, FARTHEST - height) | 0;
    this.#stamper = new Stamper(this.grid, width, height);
    this.open = open;
  }

  /** The edges that characters can pass. Assign a new list to change them. */
  get open(): readonly Edge[] {
    return EDGES.filter((_, direction) => hasBit(this.openBits, direction));
  }

  set open(edges: readonly Edge[]) {
    if (!Array.isArray(edges)) refuse("open", "a list of edges", edges);
    let bits = 0;
    for (const edge of edges) bits |= 1 << EDGES.indexOf(oneOf("open", edge, EDGES));
    this.openBits = bits;
    this.grid.finishEdit();
  }

  /** Adds pixels. Characters that they bury are moved out at once, or become `stuck`. */
  fill(area: TerrainArea): void {
    this.#edit(area, false);
  }

  /** Removes pixels of one material. */
  erase(area: TerrainArea): void {
    this.#edit(area, true);
  }

  #edit(area: TerrainArea, erase: boolean): void {
    checkObject("area", area);
    const mask = area.mask && toMask(area.mask);
    const x = toPixel("x", area.x);
    const y = toPixel("y", area.y);
    // Rounding the far edges, not the sizes, leaves no gap between fractional neighbours.
    const extent = (name: "width" | "height", start: number) =>
      Math.round(start + within(name, (mask ?? area)[name] as number, 0, FARTHEST));
    this.#stamper.press({
      x: x - this.x,
      y: y - this.y,
      width: extent("width", area.x) - x,
      height: extent("height", area.y) - y,
      mask,
      material: toMaterial(area.material),
      planes: toPlanes(area.plane),
      erase,
    });
  }

  /** Whether the pixel that holds a point has a material. Outside the terrain none has. */
  has(x: number, y: number, layer: TerrainLayer = {}): boolean {
    const pixel = { x: Math.floor(finite("x", x)), y: Math.floor(finite("y", y)) };
    return this.read({ ...pixel, width: 1, height: 1 }, layer).get(0, 0);
  }

  /** A copy of one material's pixels in a region of at most 65,536 px a side. */
  read(region: Rectangle, layer: TerrainLayer = {}): Mask {
    checkObject("region", region);
    const x = toPixel("x", region.x) - this.x;
    const y = toPixel("y", region.y) - this.y;
    const mask = new Mask(region.width, region.height);
    const { words, stride, width, height } = mask;
    for (const index of toLayers(layer)) {
      for (let row = 0; row < height; row++) {
        for (let left = 0; left < width; left += WORD_BITS) {
          const length = Math.min(WORD_BITS, width - left);
          const bits = this.grid.line(index, ROW, x + left, y + row, length);
          words[row * stride + (left >> WORD_SHIFT)] |= bits;
        }
      }
    }
    return mask;
  }

  /** How many pixels have a material. */
  count(layer: TerrainLayer = {}): number {
    const layers = toLayers(layer);
    const { pages, store } = this.grid;
    // Each distinct cell is counted once, and multiplied by its uses.
    const uses = new Int32Array(store.cells.end);
    for (let at = 0; at < pages.length; at++) uses[pages[at]]++;
    let total = 0;
    uses.forEach((times, cell) => {
      if (times === 0) return;
      for (let row = 0; row < CELL_SIZE; row++) {
        let bits = 0;
        for (const index of layers) bits |= store.chunks.words[store.chunkOf(cell, index) + row];
        total += times * countBits(bits);
      }
    });
    return total;
  }
}

function toLayers(layer: TerrainLayer): number[] {
  if (typeof layer !== "object" || layer === null)
    refuse("layer", "an object such as { material }", layer);
  const material = toMaterial(layer.material);
  if (layer.plane !== undefined) return [layerOf(material, toPlane("plane", layer.plane))];
  return Array.from({ length: PLANES }, (_, plane) => layerOf(material, plane));
}
