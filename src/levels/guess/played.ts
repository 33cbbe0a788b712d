// Where the player would be in a side view, and what is drawn there.
import { cover, isDistant, type Part } from "./clues.ts";
import type { Grid } from "./grid.ts";
import type { Plan } from "./plan.ts";
import { largestRoom, walkFrom } from "./reach.ts";

/** A tile with this much of it opaque hides what is behind it. */
const HIDING = 0.9;
/** In cells. */
export const SMALLEST_ROOM = 24;
/** The share of a room's outline that is wall. The rest is doors. */
const WALLED = 0.75;

/** The tiles that are drawn and do not block. */
export function picturesIn(plan: Plan): Part[] {
  const walls = new Set(plan.walls());
  return plan.clues.sheets
    .filter(({ kind, layer }) => kind === "tiles" && layer.visible && !isDistant(layer))
    .flatMap(({ parts }) => parts.filter((part) => !walls.has(part)));
}

export function hides({ look, sheet }: Part): boolean {
  return (!look || look.opaque >= HIDING) && sheet.layer.opacity >= HIDING;
}

/** The largest open stretch of some tiles, if walls close it in on all sides. */
export function findWalledRoom(
  grid: Grid,
  drawn: Uint8Array,
  walls: Uint8Array,
): number[] | undefined {
  const room = largestRoom(
    grid,
    drawn.map((isDrawn, cell) => walls[cell] | (1 - isDrawn)),
  );
  const { columns } = grid;
  let [walled, open] = [0, 0];
  const look = (cell: number): void => {
    if (walls[cell]) walled++;
    else if (!drawn[cell]) open++;
  };
  for (let at = 0; at < room.length; at++) {
    look(room[at] - 1);
    look(room[at] + 1);
    look(room[at] - columns);
    look(room[at] + columns);
  }
  return room.length >= SMALLEST_ROOM && walled >= (walled + open) * WALLED ? room : undefined;
}

/** A drawn room comes first, since the emptiness around one is often larger, and open to it. */
export function findPlayedCells(plan: Plan, blocked: Uint8Array): number[] {
  const { grid } = plan.clues;
  const first = plan.figures.find(({ cell }) => !blocked[cell]);
  const drawn = cover(grid, picturesIn(plan).filter(hides));
  const room = !first || drawn[first.cell] ? findWalledRoom(grid, drawn, blocked) : undefined;
  if (room && (!first || room.includes(first.cell))) return room;
  return first ? walkFrom(grid, blocked.slice(), first.cell) : largestRoom(grid, blocked);
}
