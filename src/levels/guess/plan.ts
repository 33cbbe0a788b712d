// What has been decided so far of a level's materials, supposing one view.
import type { MaterialChoice } from "../markup/options.ts";
import { type Clues, cover, type Part, type Sheet } from "./clues.ts";
import type { Figure } from "./figures.ts";

export interface Finding {
  choice: MaterialChoice;
  /** Words that follow "because". */
  why: string;
}

/** The share of the figures that a wall cannot hold, since a few may be set into one. */
const BURIED = 0.5;
const BURIED_WITH_START = 0.3;

const BLOCKING: MaterialChoice[] = ["solid", "ice", "oneWay"];

export class Plan {
  readonly clues: Clues;
  readonly figures: Figure[];
  readonly fromAbove: boolean;
  /** A 1 for each cell with a figure in it. */
  readonly peopled: Uint8Array;
  /** What has none is decoration, since nothing speaks for more. */
  readonly findings: Map<Part, Finding> = new Map();
  /** The layers that are there only to say what blocks. */
  readonly collisionSheets: Set<Sheet> = new Set();

  constructor(clues: Clues, figures: Figure[], fromAbove: boolean) {
    this.clues = clues;
    this.figures = figures;
    this.fromAbove = fromAbove;
    this.peopled = new Uint8Array(clues.grid.size);
    for (const { cell } of figures) this.peopled[cell] = 1;
  }

  /** Decides for those of some parts that are still open. */
  decide(parts: Part[], choice: MaterialChoice, why: string): void {
    const finding = { choice, why };
    for (const part of parts) if (!this.findings.has(part)) this.findings.set(part, finding);
  }

  /** Makes decoration of parts, whatever had been decided. */
  clear(parts: Part[], why: string): void {
    const finding: Finding = { choice: "none", why };
    for (const part of parts) this.findings.set(part, finding);
  }

  undecided({ parts }: Sheet): Part[] {
    return parts.filter((part) => !this.findings.has(part));
  }

  choiceFor(part: Part): MaterialChoice {
    return this.findings.get(part)?.choice ?? "none";
  }

  /** What blocks, from any side or only from above, on some layers or on all. */
  walls(sheets: Iterable<Sheet> = this.clues.sheets): Part[] {
    const walls: Part[] = [];
    for (const { parts } of sheets) {
      for (const part of parts) if (BLOCKING.includes(this.choiceFor(part))) walls.push(part);
    }
    return walls;
  }

  madeOf(...choices: MaterialChoice[]): Part[] {
    return [...this.findings.keys()].filter((part) => choices.includes(this.choiceFor(part)));
  }

  /** A 1 for each cell with something in it that blocks. */
  blocked(): Uint8Array {
    return cover(this.clues.grid, this.walls());
  }

  /** Whether so many figures are inside some parts that those must be a floor or a backdrop. */
  buries(parts: Part[]): boolean {
    if (this.figures.length === 0) return false;
    const { grid } = this.clues;
    const covered = new Set<number>();
    for (const { cells } of parts) {
      for (let at = 0; at < cells.length; at++) {
        const cell = cells[at];
        if (this.peopled[cell] || this.peopled[cell + grid.columns]) covered.add(cell);
      }
    }
    if (covered.size === 0) return false;
    // A figure that has only sunk into the ground has air above it.
    const buried = this.figures.filter(
      ({ cell }) => covered.has(cell) && (cell < grid.columns || covered.has(cell - grid.columns)),
    );
    const share = buried.length / this.figures.length;
    if (buried.some(({ isStart }) => isStart)) return share >= BURIED_WITH_START;
    return buried.length > 1 && share > BURIED;
  }
}
