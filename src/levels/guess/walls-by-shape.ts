// Materials from how a level is built: collision shapes, bare outlines, and what covers what.

import { isObject } from "../markup/rules.ts";
import { isDense } from "./art.ts";
import { areaOf, countCells, cover, isDistant, type Part, type Sheet, shareOf } from "./clues.ts";
import { cellsAround } from "./figures.ts";
import type { Plan } from "./plan.ts";
import { SMALLEST_ROOM } from "./played.ts";
import { hasAny } from "./senses.ts";
import { roleOf } from "./walls-by-word.ts";

/** Walls over this share of a map would leave no room to play. */
export const FILLED = 0.9;
/** A collision layer that follows this share of a picture's surface stands for the picture. */
const TRACED = 0.6;
/** In cells. Smaller outlines that are all alike mark places. */
const LONG_OUTLINE = 2;
/** Cells that walls must have for a level to be said to have walls, rather than a stray block. */
const FEWEST_CELLS = 6;
/** So few objects that are marked as solid say nothing of the rest of a map. */
const STRAY_OBJECTS = 2;
const MOSTLY = 0.5;
/** Pairs of layers that are compared, each at the cost of a grid. */
const MOST_COMPARED = 256;

/** The layers that could still be terrain, with nothing in their names against it. */
export function openSheets(plan: Plan, kind: Sheet["kind"]): Sheet[] {
  return plan.clues.sheets.filter(
    (sheet) =>
      sheet.kind === kind &&
      !sheet.isDressing &&
      !isDistant(sheet.layer) &&
      plan.undecided(sheet).length > 0,
  );
}

/** The layers of tiles that leave gaps, and so are neither a sky nor a floor. */
function sparseSheets({ clues: { sheets, grid } }: Plan): Sheet[] {
  return sheets.filter(({ kind, parts }) => kind === "tiles" && areaOf(parts) < grid.size * FILLED);
}

/** The share of some objects' cells that have a picture from a sparse layer, or just below them. */
function shareDrawn(plan: Plan, objects: Part[], drawn: Uint8Array): number {
  const below = plan.fromAbove ? 0 : plan.clues.grid.columns;
  return countCells(objects, (cell) => drawn[cell] || drawn[cell + below]) / areaOf(objects);
}

/** Whether some objects are lifts or crates, beside a larger layer of tiles that they miss. */
function areExtras(plan: Plan, objects: Part[]): boolean {
  if (objects.some(({ sheet }) => sheet.senses.has("collision"))) return false;
  const sheets = sparseSheets(plan);
  const drawn = cover(
    plan.clues.grid,
    sheets.flatMap(({ parts }) => parts),
  );
  const couldBeGround = ({ senses, parts }: Sheet): boolean =>
    roleOf(senses, false) === undefined && areaOf(parts.filter(isDense)) > areaOf(objects);
  return shareDrawn(plan, objects, drawn) < 1 - TRACED && sheets.some(couldBeGround);
}

/** Whether anything blocks, besides a frame around the map or a stray block. */
export function hasWalls(plan: Plan, sheets?: Iterable<Sheet>): boolean {
  const { grid } = plan.clues;
  const walls = plan.walls(sheets);
  if (walls.some(({ box }) => !box)) return true;
  const inner = walls.filter(
    ({ cells }) => cells.length === 0 || !cells.every((cell) => grid.isOnEdge(cell)),
  );
  const isDrawnForIt = inner.some(({ sheet }) => plan.collisionSheets.has(sheet));
  if (isDrawnForIt && plan.fromAbove) return true;
  return (isDrawnForIt || areaOf(inner) >= FEWEST_CELLS) && !areExtras(plan, inner);
}

/** Takes back walls that leave no room, or that things stand inside: rooms, floors and backdrops. */
export function clearWhatBuries(plan: Plan): void {
  const { grid, sheets } = plan.clues;
  const why = "the level is played inside it";
  for (const sheet of sheets) {
    const walls = plan.walls([sheet]).filter(({ blocks }) => !blocks);
    if (walls.length === 0) continue;
    if (sheet.kind === "tiles") {
      const fillsRooms = sheet.layer.kind === "tiles" && sheet.layer.fillsLevels;
      const isFull =
        areaOf(walls) >= grid.size * (plan.figures.length > 0 ? 1 : FILLED) ||
        (fillsRooms && walls.length === sheet.parts.length);
      // They are left open, since the layer may be the walls and what is between them too.
      if (isFull || plan.buries(walls)) for (const part of walls) plan.findings.delete(part);
      continue;
    }
    // A small cave may be cut out of a whole map of rock.
    const isRock = ({ senses, cells }: Part): boolean =>
      sheet.kind === "values" &&
      hasAny(senses, "wall", "collision") &&
      cells.length <= grid.size - SMALLEST_ROOM;
    const isRoom = (part: Part): boolean =>
      (part.cells.length >= grid.size * FILLED && !isRock(part)) ||
      (part.cells.length > FEWEST_CELLS && plan.buries([part]));
    plan.clear(walls.filter(isRoom), why);
    const left = plan.walls([sheet]);
    if (sheet.kind === "values" && left.length > 1 && areaOf(left) >= grid.size) {
      const inside = (part: Part): number => part.cells.filter((c) => !grid.isOnEdge(c)).length;
      plan.clear([left.reduce((a, b) => (inside(b) > inside(a) ? b : a))], why);
    }
  }
}

/** Where a collision layer follows the art, it alone says what blocks. */
export function clearTracedArt(plan: Plan): void {
  const { grid, sheets } = plan.clues;
  if (plan.collisionSheets.size === 0) return;
  const outlined = cover(grid, plan.walls(plan.collisionSheets));
  const pictures = sheets.filter((sheet) => !plan.collisionSheets.has(sheet));
  for (const sheet of pictures.filter(({ kind }) => kind === "tiles").slice(0, MOST_COMPARED)) {
    const art = plan.walls([sheet]).filter(({ blocks }) => !blocks);
    if (art.length === 0) continue;
    const drawn = cover(grid, art);
    // From the side, outlines are often drawn only along the top of the ground.
    const isSurface = (cell: number): boolean => plan.fromAbove || drawn[cell - grid.columns] === 0;
    const traced = countCells(art, (cell) => outlined[cell] && isSurface(cell));
    if (traced > 0 && traced >= countCells(art, isSurface) * TRACED) {
      plan.clear(art, "a collision layer outlines what blocks there");
    }
  }
}

export function decideByTileShapes(plan: Plan): void {
  if (hasWalls(plan, plan.collisionSheets)) return;
  const hasOthers = hasWalls(plan);
  for (const sheet of [...openSheets(plan, "tiles"), ...openSheets(plan, "objects")]) {
    const isAside = roleOf(sheet.senses, plan.fromAbove) === "none";
    const isPicture = plan.fromAbove ? !hasAny(sheet.senses, "decor", "backdrop") : hasOthers;
    if (!sheet.layer.visible || (isAside && isPicture)) continue;
    if (hasAny(sheet.senses, "pickup", "enemy", "marker")) continue;
    const shaped = plan.undecided(sheet).filter((part) => part.hasShapes && isInanimate(part));
    plan.decide(shaped, "solid", "of the tiles' collision shapes");
    // An author who gives shapes only to slopes takes it for granted that the blocks are solid.
    const areSlopes = shareOf(shaped, ({ look }) => look?.isSlope) > MOSTLY;
    if (!plan.fromAbove && areSlopes && areaOf(sheet.parts) < plan.clues.grid.size * FILLED) {
      plan.decide(sheet.parts.filter(isDense), "solid", "the slopes there have collision shapes");
    }
  }
}

/** On a layer where most tiles have collision shapes, a tuft without any is meant to have none. */
export function clearWhatLacksShapes(plan: Plan): void {
  for (const sheet of plan.clues.sheets) {
    if (sheet.kind !== "tiles" || plan.collisionSheets.has(sheet)) continue;
    if (shareOf(sheet.parts, ({ hasShapes }) => hasShapes) < MOSTLY) continue;
    const plain = plan.walls([sheet]).filter(({ hasShapes, blocks }) => !hasShapes && !blocks);
    const isOfOtherSet = ({ thing }: Part): boolean => !isObject(thing) && !thing.tilesetHasShapes;
    const ornaments = plain.filter((part) => !isDense(part) || isOfOtherSet(part));
    plan.clear(ornaments, "only the others have collision shapes");
  }
}

/** From the side, a layer called grass or snow may be the tufts on the ground, and not the ground. */
export function clearTufts(plan: Plan): void {
  const isTufts = (sheet: Sheet): boolean =>
    sheet.kind === "tiles" &&
    sheet.senses.has("ground") &&
    !plan.collisionSheets.has(sheet) &&
    shareOf(sheet.parts, (part) => isDense(part) || part.blocks || part.hasShapes) < MOSTLY;
  const { sheets } = plan.clues;
  if (plan.fromAbove || plan.walls(sheets.filter((sheet) => !isTufts(sheet))).length === 0) return;
  plan.clear(plan.walls(sheets.filter(isTufts)), "the art is too sparse to stand on");
}

/** An object that has properties or a name of its own does something, unless the name says not. */
export function isInanimate({ thing, senses }: Part): boolean {
  if (!isObject(thing) || hasAny(senses, "scenery", "wall", "platform")) return true;
  return !thing.name && !thing.class && Object.keys(thing.properties).length === 0;
}

/** Shapes that have no picture and no name, and are not all small, are drawn to collide. */
export function decideByBareOutlines(plan: Plan): void {
  const { grid } = plan.clues;
  const isOutline = ({ thing, senses }: Part): boolean =>
    isObject(thing) && thing.tile === undefined && !hasAny(senses, "marker", "path", "entry");
  const isLong = ({ box }: Part): boolean =>
    box !== undefined &&
    Math.max(box.width / grid.cellWidth, box.height / grid.cellHeight) >= LONG_OUTLINE;
  if (hasWalls(plan)) return;
  const drawn = cover(
    grid,
    sparseSheets(plan).flatMap(({ parts }) => parts),
  );
  for (const sheet of openSheets(plan, "objects")) {
    const role = roleOf(sheet.senses, plan.fromAbove);
    if (role === "none" || role === "floor") continue;
    const all = plan.undecided(sheet).filter(isOutline);
    // Those with names of their own are mostly zones, unless they follow the art.
    const areTracing = all.length > 1 && shareDrawn(plan, all, drawn) >= TRACED;
    const outlines = areTracing ? all : all.filter(({ thing }) => !thing.name && !thing.class);
    const isPath = ({ thing }: Part): boolean => isObject(thing) && thing.shape === "polyline";
    if (!outlines.some(isLong) || (plan.fromAbove && outlines.every(isPath))) continue;
    plan.decide(outlines, "solid", "shapes without a picture are mostly drawn to collide");
    plan.collisionSheets.add(sheet);
  }
}

/** Whether the author has said what blocks, by properties, shapes or a layer for it. */
export function isSpelledOut(plan: Plan): boolean {
  const marked = plan.walls().filter(({ blocks, hasShapes }) => blocks || hasShapes);
  const isMarked = marked.some(({ box }) => !box) || marked.length > STRAY_OBJECTS;
  return isMarked || hasWalls(plan, plan.collisionSheets);
}

/** From above, trees, houses and water block, unless the map says what does in another way. */
export function decideScenery(plan: Plan): void {
  if (!plan.fromAbove || isSpelledOut(plan)) return;
  for (const sheet of [...openSheets(plan, "tiles"), ...openSheets(plan, "objects")]) {
    const role = roleOf(sheet.senses, true);
    if (role === "none" || !sheet.layer.visible) continue;
    const scenery = plan
      .undecided(sheet)
      .filter(({ senses }) => (roleOf(senses, true) ?? role) === "scenery");
    if (areaOf(scenery) >= plan.clues.grid.size * FILLED || plan.buries(scenery)) continue;
    plan.decide(scenery, "solid", "such things are in the way when seen from above");
  }
}

/** How many figures stand on some parts, and on nothing that is known to block. */
export function countResting(plan: Plan, parts: Part[], blocked: Uint8Array): number {
  const drawn = cover(plan.clues.grid, parts);
  return plan.figures.filter((figure) => {
    const { below } = cellsAround(plan.clues, figure);
    return drawn[below] && !drawn[figure.cell] && !blocked[below];
  }).length;
}

/** From the side, a layer that several things stand on is ground, whatever it is called. */
export function decideByWhatRests(plan: Plan): void {
  if (hasWalls(plan, plan.collisionSheets)) return;
  const { grid } = plan.clues;
  const [blocked, walls] = [plan.blocked(), plan.walls()];
  const isMarked = walls.some(({ blocks, hasShapes }) => blocks || hasShapes);
  for (const sheet of openSheets(plan, "tiles").slice(0, MOST_COMPARED)) {
    const parts = plan.undecided(sheet);
    if (!sheet.layer.visible || roleOf(sheet.senses, false) !== undefined) continue;
    const isPickedOver = sheet.parts.some((part) => plan.choiceFor(part) === "solid");
    if (isPickedOver || areaOf(parts) >= grid.size * FILLED || plan.buries(parts)) continue;
    if (countResting(plan, parts, blocked) > 1) {
      plan.decide(parts.filter(isDense), "solid", "things stand there");
    } else if (sheet.senses.has("main") && !isMarked && areaOf(parts) > areaOf(walls)) {
      plan.decide(parts.filter(isDense), "solid", "the layer is most of the level");
    }
  }
}
