import type { Rectangle } from "../../core/geometry.ts";
import type { Painter, Surface } from "../painter.ts";
import { intersection, overlaps, planRepaint } from "./regions.ts";

/** Something to paint on, and the region that it shows. With no surface, it is the canvas. */
export interface Target {
  readonly area: Rectangle;
  readonly surface?: Surface;
}

interface Chunk extends Target {
  readonly surface: Surface;
  /** The parts that are out of date, or undefined if it was never painted or is not worth saving. */
  stale: Rectangle[] | undefined;
}

/** Repaints a region of a target. It is `fromScratch` if nothing of the target is being kept. */
export type PaintRegion = (target: Target, region: Rectangle, fromScratch: boolean) => void;

/** A chunk that is not being shown stops collecting changes after so many, and is painted afresh. */
const MOST_STALE = 512;
/** As many spare surfaces are kept as there are chunks, and these few more, for a tiny canvas. */
const EXTRA_SPARES = 4;

/** A boundless picture at one scale, kept in square surfaces that are painted when first needed. */
export class ChunkCache {
  readonly #painter: Painter;
  readonly #side: number;
  readonly #paint: PaintRegion;
  #chunks: Chunk[] = [];
  /** Surfaces that scrolled away, for those that scroll in. */
  #spare: Surface[] = [];

  constructor(painter: Painter, side: number, paint: PaintRegion) {
    this.#painter = painter;
    this.#side = side;
    this.#paint = paint;
  }

  get isEmpty(): boolean {
    return this.#chunks.length === 0;
  }

  /** Marks regions as out of date or, given none, everything. */
  invalidate(regions: readonly Rectangle[] | undefined): void {
    for (const chunk of this.#chunks) {
      const { stale, area } = chunk;
      if (!stale) continue;
      for (const region of regions ?? []) if (overlaps(region, area)) stale.push(region);
      if (!regions || stale.length > MOST_STALE) chunk.stale = undefined;
    }
  }

  /** Brings the chunks under a region up to date, and returns them. The painter's target may change. */
  refresh(region: Rectangle, scale: number): Target[] {
    const side = this.#side;
    const chunks: Chunk[] = [];
    for (let y = Math.floor(region.y / side) * side; y < region.y + region.height; y += side) {
      for (let x = Math.floor(region.x / side) * side; x < region.x + region.width; x += side) {
        const chunk = this.#chunkAt(x, y);
        this.#repaintStale(chunk, scale);
        chunks.push(chunk);
      }
    }
    return chunks;
  }

  /** Lets go of the chunks that are more than half their side outside a region. */
  keepAround(region: Rectangle): void {
    const side = this.#side;
    const { x, y, width, height } = region;
    const near = { x: x - side / 2, y: y - side / 2, width: width + side, height: height + side };
    this.#chunks = this.#chunks.filter((chunk) => {
      const kept = overlaps(chunk.area, near);
      if (!kept) this.#spare.push(chunk.surface);
      return kept;
    });
    const surplus = this.#spare.splice(this.#chunks.length + EXTRA_SPARES);
    for (const surface of surplus) surface.destroy();
  }

  destroy(): void {
    for (const { surface } of this.#chunks) surface.destroy();
    for (const surface of this.#spare) surface.destroy();
    this.#chunks = [];
    this.#spare = [];
  }

  #repaintStale(chunk: Chunk, scale: number): void {
    const { stale, area } = chunk;
    if (stale?.length === 0) return;
    const fromScratch = !stale;
    const regions = stale ? planRepaint(stale, area, scale) : [area];
    for (const region of regions) this.#paint(chunk, region, fromScratch);
    chunk.stale = [];
  }

  #chunkAt(x: number, y: number): Chunk {
    for (const chunk of this.#chunks) if (chunk.area.x === x && chunk.area.y === y) return chunk;
    const side = this.#side;
    const surface = this.#spare.pop() ?? this.#painter.createSurface(side, side);
    const chunk = { area: { x, y, width: side, height: side }, surface, stale: undefined };
    this.#chunks.push(chunk);
    return chunk;
  }
}

/** Draws the parts of chunks that lie in a region, through the painter's current view. */
export function drawChunks(
  painter: Painter,
  chunks: readonly Target[],
  scale: number,
  region?: Rectangle,
): void {
  for (const { area, surface } of chunks) {
    const part = region ? intersection(area, region) : area;
    if (!part || !surface) continue;
    const { x, y, width, height } = part;
    const frame = { x: x - area.x, y: y - area.y, width, height };
    painter.drawImage(surface, frame, x / scale, y / scale, width / scale, height / scale);
  }
}
