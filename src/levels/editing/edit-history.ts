// What edits add to a world's snapshot, as doubles:
//
//   the number of edited cells
//   each cell: its layer, column and row, the number of its tiles, and each one's tile, x, y, flips
//              and alpha
//   whatever the world's editor saves
//
// Cells are in order, so equal edits give equal bytes, whatever their pasts.

import type { AttachmentKeeper } from "../../core/snapshot-attachment.ts";
import type { Level } from "../model/level.ts";
import { type Cell, isSameContent, keyOf, type LayerCells } from "./layer-cells.ts";
import type { PlacedTile } from "./layer-tiles.ts";
import type { WorldEditor } from "./world-editor.ts";

type SavedCell = Cell & { content: PlacedTile[] };

/** One world's edits to one level. They travel in the world's snapshots. */
export class EditHistory implements AttachmentKeeper {
  readonly level: Level;
  readonly layers: LayerCells[];
  readonly editor: WorldEditor;
  /** Kept between edits, since rollback saves on every tick. */
  #words: Int32Array | undefined;

  constructor(level: Level, layers: LayerCells[], editor: WorldEditor) {
    this.level = level;
    this.layers = layers;
    this.editor = editor;
  }

  /** Changes cells in the level and in the world. If a tile cannot be made, none is changed. */
  edit(cell: Cell, changes: { cells: LayerCells; content: PlacedTile[] }[]): void {
    for (const { cells, content } of changes) {
      for (const placed of content) this.editor.footprintOf(cells.layer, placed);
    }
    this.#words = undefined;
    for (const { cells, content } of changes) {
      this.editor.replace(cells, cells.write(cell, content), content);
    }
  }

  save(): Int32Array {
    if (this.#words) return this.#words;
    const numbers = [0];
    this.layers.forEach(({ edited }, layer) => {
      const cells = [...edited.values()].sort((a, b) => a.row - b.row || a.column - b.column);
      numbers[0] += cells.length;
      for (const { column, row, content } of cells) {
        numbers.push(layer, column, row, content.length);
        for (const { tile, x, y, flips, alpha } of content) numbers.push(tile, x, y, flips, alpha);
      }
    });
    const all = numbers.concat(this.editor.save?.() ?? []);
    this.#words = new Int32Array(new Float64Array(all.length > 1 ? all : []).buffer);
    return this.#words;
  }

  /** The world restores its own collision, so only the pictures are left to follow. */
  prepare(words: Int32Array): () => void {
    const current = this.#words;
    if (current?.length === words.length && current.every((word, at) => word === words[at])) {
      return () => {};
    }
    const { saved, rest } = this.#read(new Float64Array(words.slice().buffer));
    return () => {
      this.layers.forEach((cells, layer) => {
        for (const [key, cell] of cells.edited) {
          if (!saved[layer].has(key)) cells.write(cell, cells.originalsIn(cell));
        }
        for (const [key, cell] of saved[layer]) {
          const now = cells.edited.get(key);
          if (!now || !isSameContent(now.content, cell.content)) cells.write(cell, cell.content);
        }
      });
      this.editor.restore?.(rest);
      this.#words = words;
    };
  }

  #read(numbers: Float64Array): { saved: Map<string, SavedCell>[]; rest: Float64Array } {
    const saved = this.layers.map(() => new Map<string, SavedCell>());
    let at = 0;
    const read = (): number => numbers[at++];
    for (let left = read(); left > 0; left--) {
      const cells = saved[read()];
      const cell = { column: read(), row: read(), content: [] as PlacedTile[] };
      for (let tiles = read(); tiles > 0; tiles--) {
        cell.content.push({ tile: read(), x: read(), y: read(), flips: read(), alpha: read() });
      }
      if (!cells || cell.content.some(({ tile }) => !this.level.tiles[tile])) {
        throw new Error(
          "The snapshot is of a different level: its tile edits do not fit this one.",
        );
      }
      cells.set(keyOf(cell), cell);
    }
    return { saved, rest: numbers.subarray(at) };
  }
}
