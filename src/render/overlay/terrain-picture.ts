import type { Pixels, Rectangle } from "../../core/geometry.ts";
import type { Material, Terrain } from "../../platformer/index.ts";
import {
  CELL_SHIFT,
  CELL_SIZE,
  type CellGrid,
  layerOf,
  PLANES,
  ROW,
  toMaterial,
} from "../../platformer/internal.ts";
import type { Painter } from "../painter.ts";

/** Back to front. */
export const MATERIAL_COLORS: Readonly<Record<Material, number>> = {
  water: 0x3d8bff,
  ladder: 0xff9a3d,
  solid: 0x35e07c,
  ice: 0xb8f4ff,
  hurt: 0xff3d5a,
  oneWayLeft: 0xffe93d,
  oneWayRight: 0xffe93d,
  oneWayDown: 0xffe93d,
  oneWay: 0xffe93d,
};
/** For solid pixels that are not on every plane, by the first that they are on. */
const PLANE_COLORS = [0xb06cff, 0xff7ad9, 0x2fd6c8, 0xc8d62f];
/** Edges are opaque, and the inside lets the art show through. */
const EDGE_ALPHA = 255;
const INNER_ALPHA = 130;
/** Keeps a scale that is a hair under a power of two from taking the next coarser picture. */
const ZOOM_TOLERANCE = 0.01;

/** The side of a block's image. A pixel of it stands for `step` pixels of terrain each way. */
const SIDE = 256;
/** Blocks that are out of view are dropped once there are more than this. */
const BLOCKS_KEPT = 64;

interface Block {
  /** The terrain's hash when the block was last found to be right. */
  terrainHash: number;
  /** The hash of the cells that it shows. */
  hash: number;
  /** Absent where there is nothing. */
  image?: Pixels;
  /** When it was last drawn. */
  frame: number;
}

/** A terrain's materials as coloured pixels, kept in blocks that are redone when edited. */
export class TerrainPicture {
  readonly #terrain: Terrain;
  readonly #painter: Pick<Painter, "drawImage" | "forget">;
  readonly #blocks = new Map<string, Block>();
  #frame = 0;

  constructor(terrain: Terrain, painter: Pick<Painter, "drawImage" | "forget">) {
    this.#terrain = terrain;
    this.#painter = painter;
  }

  draw(view: Rectangle, scale: number): void {
    const { x, y, width, height } = this.#terrain;
    // Zoomed out, a coarser picture keeps the cost down and thin lines visible.
    const step = Math.min(
      2 ** Math.max(Math.ceil(-Math.log2(scale) - ZOOM_TOLERANCE), 0),
      CELL_SIZE,
    );
    const size = SIDE * step;
    const first = (start: number) => Math.floor(Math.max(start, 0) / size) * size;
    const right = Math.min(view.x + view.width - x, width);
    const bottom = Math.min(view.y + view.height - y, height);
    this.#frame++;
    for (let top = first(view.y - y); top < bottom; top += size) {
      for (let left = first(view.x - x); left < right; left += size) {
        const { image } = this.#blockAt(left, top, step);
        if (image) this.#painter.drawImage(image, undefined, x + left, y + top, size, size);
      }
    }
    if (this.#blocks.size <= BLOCKS_KEPT) return;
    for (const [key, block] of this.#blocks) {
      if (block.frame === this.#frame) continue;
      if (block.image) this.#painter.forget(block.image);
      this.#blocks.delete(key);
    }
  }

  #blockAt(left: number, top: number, step: number): Block {
    const { grid } = this.#terrain;
    const key = `${left} ${top} ${step}`;
    let block = this.#blocks.get(key);
    if (block?.terrainHash !== grid.hash) {
      const hash = hashCells(grid, left, top, SIDE * step);
      if (block?.hash !== hash) {
        if (block?.image) this.#painter.forget(block.image);
        block = { terrainHash: 0, hash, image: paintBlock(grid, left, top, step), frame: 0 };
        this.#blocks.set(key, block);
      }
      block.terrainHash = grid.hash;
    }
    block.frame = this.#frame;
    return block;
  }
}

/** Includes the cells all round, which decide where edges are. */
function hashCells(grid: CellGrid, left: number, top: number, size: number): number {
  let hash = 0;
  for (let y = top - CELL_SIZE; y <= top + size; y += CELL_SIZE) {
    for (let x = left - CELL_SIZE; x <= left + size; x += CELL_SIZE) {
      const cell = grid.cellAt(x >> CELL_SHIFT, y >> CELL_SHIFT);
      // Any odd multiplier mixes, and the 1 makes empty cells count.
      hash = Math.imul(hash ^ grid.store.cells.hashOf(cell), 0x9e3779b1) + 1;
      hash ^= hash >>> 15;
    }
  }
  return hash;
}

function paintBlock(grid: CellGrid, left: number, top: number, step: number): Pixels | undefined {
  const { store } = grid;
  const materials = Object.entries(MATERIAL_COLORS).map(([name, color]) => {
    return { name, color, layer: layerOf(toMaterial(name as Material), 0) };
  });
  let data: Uint8ClampedArray | undefined;
  const rows = new Int32Array(CELL_SIZE);

  /** Paints one layer of the cell at `x`, `y`; with `shared`, only what is on every plane. */
  const paintCell = (layer: number, x: number, y: number, color: number, shared: boolean) => {
    data ??= new Uint8ClampedArray(SIDE * SIDE * 4);
    const line = (across: number, down: number) => {
      let bits = grid.line(layer, ROW, x + across, y + down, CELL_SIZE);
      for (let plane = 1; shared && plane < PLANES; plane++) {
        bits &= grid.line(layer + plane, ROW, x + across, y + down, CELL_SIZE);
      }
      return bits;
    };
    rows.fill(0);
    for (let row = 0; row < CELL_SIZE; row++) rows[row - (row % step)] |= line(0, row);
    for (let row = 0; row < CELL_SIZE; row += step) {
      if (rows[row] === 0) continue;
      // A pixel is inside if its four neighbours are set. A coarse picture shows no edges.
      const inner =
        step > 1 ? -1 : line(-1, row) & line(1, row) & line(0, row - 1) & line(0, row + 1);
      let at = (((y - top + row) / step) * SIDE + (x - left) / step) * 4;
      for (let column = 0; column < CELL_SIZE; column += step, at += 4) {
        if (((rows[row] >>> column) & (-1 >>> (CELL_SIZE - step))) === 0) continue;
        data[at] = color >> 16;
        data[at + 1] = (color >> 8) & 255;
        data[at + 2] = color & 255;
        data[at + 3] = (inner >>> column) & 1 ? INNER_ALPHA : EDGE_ALPHA;
      }
    }
  };

  for (let y = top; y < top + SIDE * step; y += CELL_SIZE) {
    for (let x = left; x < left + SIDE * step; x += CELL_SIZE) {
      const cell = grid.cellAt(x >> CELL_SHIFT, y >> CELL_SHIFT);
      if (cell === 0) continue;
      for (const { name, color, layer } of materials) {
        const chunk = store.chunkOf(cell, layer);
        if (PLANE_COLORS.every((_, plane) => store.chunkOf(cell, layer + plane) === chunk)) {
          if (chunk !== 0) paintCell(layer, x, y, color, false);
          continue;
        }
        for (let plane = PLANES - 1; plane >= 0; plane--) {
          paintCell(layer + plane, x, y, name === "solid" ? PLANE_COLORS[plane] : color, false);
        }
        if (name === "solid") paintCell(layer, x, y, color, true);
      }
    }
  }
  return data && { width: SIDE, height: SIDE, data };
}
