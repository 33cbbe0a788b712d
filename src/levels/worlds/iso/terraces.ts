// Maps draw a cliff of cubes by leaving a row of cells empty: the tops beyond the gap then meet the
// feet of the cubes before it. Taken cell by cell that is a trench, which the picture does not show.

import type { Level, TileLayer } from "../../model/level.ts";

/** A tile, as far as terraces go. */
export interface Step {
  /** From `Terraces.keyOf`. */
  readonly key: number;
  /** The height in cells of a block or a flat. Undefined for a ramp, a tree or any odd height. */
  readonly storeys: number | undefined;
  /** How far it slides toward the viewer, once that is known. */
  slide: number | undefined;
  /** Those of its layer that it is joined to, if it found nothing to stand on. */
  terrace?: Step[];
}

/** What a key grows by from a cell to the next. No map is as many cells across as `ALONG_Y`. */
const ALONG_X = 1;
const ALONG_Y = 2 ** 26;
const TOWARD_VIEWER = ALONG_X + ALONG_Y;
/** Those behind come first: stairs between two terraces belong to the upper. */
const NEIGHBOURS = [-ALONG_X, -ALONG_Y, ALONG_X, ALONG_Y];
const HIGHEST_CLIFF = 4;

/** Gives a level to the tiles that stand on nothing, layer by layer. */
export class Terraces {
  readonly #level: Level;
  /** The latest tile in each cell. */
  readonly #steps = new Map<number, Step>();
  #origin: { x: number; y: number } | undefined;
  /** The cells that have a tile on any layer. Most maps never ask. */
  #filled: Set<number> | undefined;

  constructor(level: Level) {
    this.#level = level;
  }

  /** A number for the cell of a placed tile. */
  keyOf(layer: TileLayer, at: number): number {
    const { tiles, tileWidth, tileHeight } = this.#level;
    const { offset, height } = tiles[layer.tile[at]];
    const x = layer.x[at] - (offset?.x ?? 0);
    const y = layer.y[at] - (offset?.y ?? 0) + height;
    this.#origin ??= { x, y };
    const across = (x - this.#origin.x) / tileWidth;
    const down = (y - this.#origin.y) / tileHeight;
    return Math.round(down + across) * ALONG_X + Math.round(down - across) * ALONG_Y;
  }

  /** Sets the `slide` of each of a layer's tiles that has none. */
  settle(layer: readonly Step[]): void {
    const own = new Map<number, Step>();
    for (const step of layer) {
      own.set(step.key, step);
      this.#steps.set(step.key, step);
    }
    const terraces: Step[][] = [];
    for (const step of layer) {
      if (isLoose(step)) terraces.push(gather(step, own));
    }
    terraces.sort((one, other) => other.length - one.length);

    // A bridge or a ledge is level with what it is joined to.
    for (const terrace of terraces) {
      const joined = firstOf(terrace, (step) => slideBeside(step, own));
      if (joined !== undefined) place(terrace, joined);
    }
    // Walls are thin, and the gap between two of them is a corridor.
    const wide = new Set(terraces.filter((steps) => steps.some(({ key }) => isWideAt(key, own))));
    for (const terrace of wide) {
      const slide = terrace[0].slide ?? firstOf(terrace, (step) => this.#slideByCliff(step));
      if (slide !== undefined) this.#spread(terrace, slide, wide);
    }
    for (const terrace of wide) {
      if (terrace[0].slide === undefined) this.#spread(terrace, 0, wide);
    }
    for (const step of layer) step.slide ??= slideBeside(step, own) ?? 0;
  }

  /** Places a terrace, and all the `wide` ones that cliffs lead to. */
  #spread(first: Step[], slide: number, wide: Set<Step[]>): void {
    place(first, slide);
    const placed = [first];
    for (const terrace of placed) {
      for (const step of terrace) {
        for (const { other, rise } of this.#cliffsAt(step)) {
          if (other.slide !== undefined || !other.terrace || !wide.has(other.terrace)) continue;
          place(other.terrace, (step.slide ?? 0) + rise);
          placed.push(other.terrace);
        }
      }
    }
  }

  #slideByCliff(step: Step): number | undefined {
    const cliff = this.#cliffsAt(step).find(({ other }) => other.slide !== undefined);
    return cliff && (cliff.other.slide ?? 0) - cliff.rise;
  }

  /** The blocks whose feet meet a block's top, and those whose tops meet its feet. */
  #cliffsAt(step: Step): { other: Step; rise: number }[] {
    const { key, storeys } = step;
    if (!storeys) return [];
    const cell = this.#level.tileHeight;
    const cliffs: { other: Step; rise: number }[] = [];
    const consider = (gap: number, other: Step | undefined, rise: number) => {
      if (other?.storeys && other.terrace !== step.terrace && this.#isEmpty(gap)) {
        cliffs.push({ other, rise });
      }
    };
    const behind = key - storeys * TOWARD_VIEWER;
    for (const along of [ALONG_X, ALONG_Y]) {
      consider(behind, this.#steps.get(behind - along), storeys * cell);
      const gap = key + along;
      if (this.#steps.has(gap)) continue;
      for (let drop = 1; drop <= HIGHEST_CLIFF; drop++) {
        const lower = this.#steps.get(gap + drop * TOWARD_VIEWER);
        if (lower?.storeys === drop) consider(gap, lower, -drop * cell);
      }
    }
    return cliffs;
  }

  /** A gap that a later layer fills, as with a river, is not the foot of a cliff. */
  #isEmpty(key: number): boolean {
    if (this.#steps.has(key)) return false;
    if (!this.#filled) {
      this.#filled = new Set();
      for (const layer of this.#level.layers) {
        if (layer.kind !== "tiles" || !layer.visible) continue;
        for (let at = 0; at < layer.count; at++) this.#filled.add(this.keyOf(layer, at));
      }
    }
    return !this.#filled.has(key);
  }
}

function isLoose({ storeys, slide, terrace }: Step): boolean {
  return storeys !== undefined && slide === undefined && !terrace;
}

function gather(first: Step, own: Map<number, Step>): Step[] {
  const terrace = [first];
  first.terrace = terrace;
  for (const { key } of terrace) {
    for (const along of NEIGHBOURS) {
      const next = own.get(key + along);
      if (!next || !isLoose(next)) continue;
      next.terrace = terrace;
      terrace.push(next);
    }
  }
  return terrace;
}

function isWideAt(key: number, own: Map<number, Step>): boolean {
  return own.has(key + ALONG_X) && own.has(key + ALONG_Y) && own.has(key + TOWARD_VIEWER);
}

function slideBeside({ key }: Step, own: Map<number, Step>): number | undefined {
  return firstOf(NEIGHBOURS, (along) => {
    const next = own.get(key + along);
    return next?.storeys === undefined ? undefined : next.slide;
  });
}

function place(terrace: Step[], slide: number): void {
  for (const step of terrace) step.slide = slide;
}

/** The first answer that is not undefined. */
function firstOf<Item>(items: Item[], ask: (item: Item) => number | undefined): number | undefined {
  for (const item of items) {
    const answer = ask(item);
    if (answer !== undefined) return answer;
  }
  return undefined;
}
