// From above, a tall thing such as a tree blocks with its foot, and is walked behind.
import type { Tile } from "../model/level.ts";
import { areaOf, cover, type Part, type Sheet } from "./clues.ts";
import type { Plan } from "./plan.ts";
import { hasAny } from "./senses.ts";
import { isSpelledOut, openSheets } from "./walls-by-shape.ts";
import { roleOf } from "./walls-by-word.ts";

/** A layer with more of the map is a floor, and not things upon one. */
const SPARSE = 0.4;
/** A tile with less of it opaque is the tip of a root, or a shadow. */
const SUBSTANTIAL = 0.3;
/** A thing's foot has a free outline, where a piece of a path or a rug fills its cell. */
const OUTLINED = 0.95;
const MOSTLY = 0.5;
const MOST_SHEETS = 16;

/** Whether one tile is just over another in their image, with any gap that tilesets have. */
function isOver({ picture: upper }: Tile, { picture: lower }: Tile): boolean {
  if (!upper || !lower || upper.image !== lower.image) return false;
  const gap = lower.frame.y - upper.frame.y - upper.frame.height;
  return upper.frame.x === lower.frame.x && gap >= 0 && gap < upper.frame.height;
}

function findFeet(plan: Plan, sheet: Sheet): Part[] {
  const { columns, size } = plan.clues.grid;
  const partAt = new Array<Part | undefined>(size);
  for (const part of sheet.parts) for (const cell of part.cells) partAt[cell] = part;
  const continues = (upper?: Part, lower?: Part): boolean =>
    !!upper && !!lower && isOver(upper.thing as Tile, lower.thing as Tile);
  const isFootIn = (cell: number): boolean =>
    continues(partAt[cell - columns], partAt[cell]) &&
    !continues(partAt[cell], partAt[cell + columns]);
  return plan.undecided(sheet).filter(({ look, cells }) => {
    const isOutlined = look && look.opaque >= SUBSTANTIAL && look.opaque < OUTLINED;
    return isOutlined && cells.filter(isFootIn).length > cells.length * MOSTLY;
  });
}

/** Only where water or scenery is all that blocks so far, since named walls are mostly all there are. */
export function decideByFeet(plan: Plan): void {
  const isNatural = ({ senses, sheet }: Part): boolean =>
    hasAny(senses, "water", "scenery") || hasAny(sheet.senses, "water", "scenery");
  const tiles = plan.walls().filter(({ box }) => !box);
  if (isSpelledOut(plan) || !tiles.every(isNatural)) return;
  const { grid } = plan.clues;
  for (const sheet of openSheets(plan, "tiles").slice(0, MOST_SHEETS)) {
    const { layer, senses, parts } = sheet;
    if (!layer.visible || roleOf(senses, true) !== undefined) continue;
    const feet = areaOf(parts) < grid.size * SPARSE ? findFeet(plan, sheet) : [];
    const covered = cover(grid, feet);
    if (plan.figures.some(({ cell, isStart }) => isStart && covered[cell])) continue;
    plan.decide(feet, "solid", "tall things stand on them");
  }
}
