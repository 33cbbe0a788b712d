// From above, whether a walker must be kept on the floor: on an island, or in a house with an open door.
import type { Rectangle } from "../../core/geometry.ts";
import { canHaveFloors } from "../markup/floor-cells.ts";
import type { Layer, LevelObject } from "../model/level.ts";
import { isBlack, isBlue } from "./art.ts";
import { areaOf, cover, isDistant, type Part, type Sheet, shareOf } from "./clues.ts";
import { OUTSIDE } from "./grid.ts";
import type { Plan } from "./plan.ts";
import { hides, SMALLEST_ROOM } from "./played.ts";
import { walkFrom } from "./reach.ts";
import { hasAny } from "./senses.ts";
import { FILLED } from "./walls-by-shape.ts";

/** What passes for all of something. */
const NEARLY_ALL = 0.8;
const MOSTLY = 0.5;

/** Whether a layer is a sea, a sky or a blackness, spread under the whole map. */
function isAbyss({ clues: { grid } }: Plan, { senses, parts }: Sheet, over: Sheet[]): boolean {
  if (areaOf(parts) < grid.size * FILLED) return false;
  if (hasAny(senses, "water", "sky", "hazard", "empty")) return true;
  if (hasAny(senses, "ground", "floor")) return false;
  if (shareOf(parts, (part) => part.senses.has("water")) >= NEARLY_ALL) return true;
  // Blue or black may be a floor too, unless something else is called one.
  const isDeep = ({ look }: Part): unknown => look && (isBlue(look.color) || isBlack(look.color));
  const hasFloor = over.some((sheet) => hasAny(sheet.senses, "ground", "floor"));
  return hasFloor && shareOf(parts, isDeep) >= NEARLY_ALL;
}

/** The layers of tiles and values that are seen, but for an abyss under them. */
export function sheetsOnLand(plan: Plan): Sheet[] {
  const sheets = plan.clues.sheets.filter(
    ({ kind, layer }) => kind !== "objects" && layer.visible && !isDistant(layer),
  );
  while (sheets.length > 1 && isAbyss(plan, sheets[0], sheets.slice(1))) sheets.shift();
  return sheets;
}

/** Whether cells without a floor, which are reached from the floor, go on to the map's edge. */
function leadsAway(plan: Plan, first: number, drawn: Uint8Array): boolean {
  const { grid, level } = plan.clues;
  const closed = plan.blocked();
  // The gaps between a world's rooms are walled off already.
  const cells: number[] = [];
  for (const { x, y, width, height } of level.rooms ?? []) grid.addBox(cells, x, y, width, height);
  const inRooms = level.rooms && cover(grid, [{ cells }]);
  const isGap = (cell: number): boolean => inRooms?.[cell] === 0;
  for (let cell = 0; inRooms && cell < grid.size; cell++) if (isGap(cell)) closed[cell] = 1;
  const steps = [1, -1, grid.columns, -grid.columns];
  const isOnRim = (cell: number): boolean =>
    grid.isOnEdge(cell) || steps.some((step) => isGap(cell + step));
  return walkFrom(grid, closed, first).some((cell) => !drawn[cell] && isOnRim(cell));
}

function mayBePaintedFloor({ clues: { reader } }: Plan, layer: Layer): boolean {
  if (layer.kind !== "image" || !layer.visible || isDistant(layer)) return false;
  const isPicture = (layer.picture?.frame.width ?? 0) > 1;
  return isPicture && !hasAny(reader.read(layer.name), "water", "sky", "decor", "overhead");
}

/** The layers to keep a walker on, if it could otherwise wander off them into nothing. */
export function findFloors(plan: Plan, start: Rectangle): Layer[] {
  const { grid, level, sheets } = plan.clues;
  const { x, y, width, height } = start;
  const first = grid.at(x + width / 2, y + height / 2 - 1);
  if (level.orientation !== "orthogonal" || first === OUTSIDE || !canHaveFloors(level)) return [];
  if (level.layers.some((layer) => mayBePaintedFloor(plan, layer))) return [];
  const land = sheetsOnLand(plan);
  const parts = land.flatMap((sheet) => sheet.parts);
  const drawn = cover(grid, parts);
  if (!drawn[first] || !drawn.includes(0)) return [];

  // Where the background's colour is the floor, things stand on that too.
  const { figures } = plan;
  if (figures.filter(({ cell }) => drawn[cell]).length < figures.length * NEARLY_ALL) return [];
  const closed = plan.blocked().map((isBlocked, cell) => isBlocked | (1 - drawn[cell]));
  const room = walkFrom(grid, closed, first);
  const isPaving = (part: Part): boolean =>
    hides(part) && !hasAny(part.sheet.senses, "path", "decor", "overhead");
  const paved = cover(grid, parts.filter(isPaving));
  const isPaved = room.filter((cell) => paved[cell]).length > room.length * MOSTLY;
  if (room.length < SMALLEST_ROOM || !isPaved || !leadsAway(plan, first, drawn)) return [];

  // A bridge or a raft may be an object.
  const isPicture = ({ thing }: Part): boolean => (thing as LevelObject).shape === "tile";
  const pictured = sheets.filter(
    ({ kind, layer, parts }) => kind === "objects" && layer.visible && parts.some(isPicture),
  );
  return [...land, ...pictured].map(({ layer }) => layer);
}
