// The things that stand about in a level. They are in the open, and under gravity on the ground.
import type { Point, Rectangle } from "../../core/geometry.ts";
import type { LevelObject } from "../model/level.ts";
import { type Clues, isDistant, type Part } from "./clues.ts";
import { OUTSIDE } from "./grid.ts";
import { hasAny, type Senses } from "./senses.ts";

export interface Figure {
  box: Rectangle;
  /** The cell that its middle is in. */
  cell: number;
  isStart: boolean;
  /** It may hang in the air in a side view too, as a coin does. */
  floats: boolean;
}

const MOST_FIGURES = 500;
/** In cells. Anything larger is an area or a building. */
const LARGEST_FIGURE = 4;

function isTerrain(senses: Senses): boolean {
  const isActor = hasAny(senses, "player", "start", "enemy", "pickup", "marker");
  return !isActor && hasAny(senses, "collision", "wall", "platform", "ground", "water", "ladder");
}

function isFigure({ grid }: Clues, { thing, box, sheet, senses, blocks }: Part): boolean {
  const { shape } = thing as LevelObject;
  if (!box || blocks || isDistant(sheet.layer)) return false;
  if (shape === "text" || shape === "polyline" || shape === "polygon") return false;
  if (Math.max(box.width / grid.cellWidth, box.height / grid.cellHeight) > LARGEST_FIGURE) {
    return false;
  }
  const said = senses.size > 0 ? senses : sheet.senses;
  const isBare = shape === "rectangle" && !thing.name && !thing.class && said.size === 0;
  return !isBare && !isTerrain(said) && !hasAny(said, "backdrop", "sky", "decor");
}

/** `start` is the start's box. It comes first. */
export function figuresOf(clues: Clues, start?: Rectangle): Figure[] {
  const { grid } = clues;
  const figures: Figure[] = [];
  const add = (box: Rectangle, floats: boolean): void => {
    // A point is often where feet go, and so on the very top of the ground.
    const cell = grid.at(box.x + box.width / 2, box.y + box.height / 2 - 1);
    if (cell !== OUTSIDE) figures.push({ box, cell, isStart: box === start, floats });
  };
  const boxAround = ({ x, y }: Point): Rectangle => {
    const { cellWidth: width, cellHeight: height } = grid;
    return { x: x - width / 2, y: y - height / 2, width, height };
  };
  if (start) add(start, false);
  for (const part of clues.objects) {
    if (figures.length >= MOST_FIGURES) return figures;
    if (!part.box || part.box === start || !isFigure(clues, part)) continue;
    add(
      part.box,
      [part, part.sheet].some(({ senses }) => hasAny(senses, "pickup", "hazard")),
    );
  }
  for (const { kind, senses, parts } of clues.sheets) {
    const isOfFigures = hasAny(senses, "pickup", "enemy") && !senses.has("collision");
    for (const cell of kind !== "objects" && isOfFigures ? parts.flatMap((p) => p.cells) : []) {
      if (figures.length >= MOST_FIGURES) return figures;
      add(boxAround(grid.middleOf(cell)), senses.has("pickup"));
    }
  }
  return figures;
}

/** The cells that a figure touches on each side. */
export function cellsAround(
  { grid }: Clues,
  { box }: Figure,
): Record<"below" | "above" | "left" | "right", number> {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  // A small figure or a point stands for a character of about a cell.
  const across = Math.max(box.width / 2 + grid.cellWidth / 2, grid.cellWidth * 0.95);
  const down = Math.max(box.height / 2 + grid.cellHeight / 2, grid.cellHeight * 0.95);
  return {
    below: grid.at(x, y + down),
    above: grid.at(x, y - down - 1),
    left: grid.at(x - across, y - 1),
    right: grid.at(x + across, y - 1),
  };
}
