// Where the player starts.
import type { Point, Rectangle } from "../../core/geometry.ts";
import type { LevelObject, Tile } from "../model/level.ts";
import { quote } from "../model/level-error.ts";
import { type Clues, cover, type Part } from "./clues.ts";
import { sheetsOnLand } from "./floors.ts";
import type { Plan } from "./plan.ts";
import { largestRoom, walkFrom } from "./reach.ts";
import { hasAny, type NameReader, type Senses } from "./senses.ts";

export interface Start {
  /** The feet go on the middle of its bottom edge. */
  box: Rectangle;
  /** What marks it, if anything does. */
  part?: Part;
  /** Words that follow "The start is". */
  what: string;
}

/** How surely a name stands for the start. */
const SCORES = {
  playerStart: 10,
  player: 8,
  start: 6,
  entry: 2,
  /** It is an enemy's, an item's or the like. */
  other: -7,
  /** It is a zone or a door too. */
  marker: -1,
  /** Its layer has a name for starts too. */
  layer: 0.75,
  /** For each letter, so that `spawn` comes before `bat spawn`. */
  letter: -0.01,
  /** What a start needs. */
  least: 1,
};
/** What a layer's name counts for, beside an object's own. */
const BY_LAYER = 0.75;
/** A layer with more tiles than this is not a mark. */
const MOST_MARKS = 4;
/** A room with figures in it is preferred to one that is less than this many times as large. */
const PEOPLED = 4;
/** In cells. A taller start is an area, and the player begins in its middle. */
const TALLEST = 2;
const LONGEST_NAME = 32;

function scoreOf(senses: Senses): number {
  const isOther = hasAny(senses, "enemy", "pickup", "collision", "wall", "platform", "hazard");
  const [isPlayer, isStart] = [senses.has("player"), senses.has("start")];
  if (!isPlayer && !isStart) return senses.has("entry") && !isOther ? SCORES.entry : 0;
  const score = isPlayer && isStart ? SCORES.playerStart : SCORES[isPlayer ? "player" : "start"];
  // `Player exit` is no start, but `Player start zone` is.
  const isMarker = hasAny(senses, "marker", "path");
  if (isOther || (isMarker && !isStart)) return score + SCORES.other;
  return isMarker ? score + SCORES.marker : score;
}

function scoreOfObject({ senses, sheet, thing }: Part, reader: NameReader): number {
  if ((thing as LevelObject).shape === "text") return 0;
  // A player may have `health` or a `key`, and is no item for that.
  const own = Math.max(scoreOf(senses), scoreOf(reader.read(thing.name, thing.class)));
  const byLayer = scoreOf(sheet.senses);
  const letters = Math.min((thing.class || thing.name).replace(/\d+/g, "").length, LONGEST_NAME);
  if (own > 0) {
    const isOthers = sheet.senses.has("enemy") && !senses.has("player");
    const context = isOthers ? SCORES.other : byLayer > 0 ? SCORES.layer : 0;
    return own + context + letters * SCORES.letter;
  }
  if (byLayer <= SCORES.entry || (senses.size > 0 && !sheet.senses.has("player"))) return 0;
  // A layer of spawn points holds the enemies' too, and those have names.
  return byLayer * BY_LAYER - (letters === 0 || sheet.senses.has("player") ? 0 : SCORES.entry);
}

function fromObjects({ objects, reader }: Clues): Start | undefined {
  let [best, bestScore]: [Part | undefined, number] = [undefined, SCORES.least];
  for (const part of objects) {
    const score = scoreOfObject(part, reader);
    if (score > bestScore) [best, bestScore] = [part, score];
  }
  if (!best?.box) return undefined;
  const name = best.thing.name || best.thing.class;
  const what = `${name ? `the object ${quote(name)}` : "an object"} on ${quote(best.sheet.layer.name)}`;
  return { box: best.box, part: best, what };
}

function boxOfCell({ grid }: Clues, cell: number): Rectangle {
  const { x, y } = grid.middleOf(cell);
  const { cellWidth: width, cellHeight: height } = grid;
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function fromTiles({ sheets, level }: Clues): Start | undefined {
  for (const { senses, parts, layer } of sheets) {
    if (layer.kind !== "tiles") continue;
    const isLayerOfIt =
      scoreOf(senses) >= SCORES.start + SCORES.marker && layer.count <= MOST_MARKS;
    const isMark = (part: Part): boolean =>
      scoreOf(part.senses) >= SCORES.start && part.verdict.count <= MOST_MARKS;
    const part = isLayerOfIt ? parts[0] : parts.find(isMark);
    if (!part) continue;
    const at = layer.tile.indexOf(level.tiles.indexOf(part.thing as Tile));
    const { width, height } = part.thing;
    const box = { x: layer.x[at], y: layer.y[at], width, height };
    return { box, part, what: `a tile on ${quote(layer.name)}` };
  }
  return undefined;
}

/** Properties such as `startX` and `startY`, in cells or in pixels. */
function fromProperties({ level, reader }: Clues): Start | undefined {
  const { properties, bounds, tileWidth, tileHeight } = level;
  for (const name of Object.keys(properties)) {
    const other = name.replace(/x$/, "y").replace(/X$/, "Y");
    if (other === name || scoreOf(reader.read(name.slice(0, -1))) < SCORES.start) continue;
    const [x, y] = [properties[name], properties[other]].map((it) => Number.parseFloat(`${it}`));
    if (!(x >= 0 && y >= 0 && x <= bounds.width && y <= bounds.height)) continue;
    const inCells = x < bounds.width / tileWidth && y < bounds.height / tileHeight;
    const [width, height] = inCells ? [tileWidth, tileHeight] : [0, 0];
    const box = { x: bounds.x + x * (width || 1), y: bounds.y + y * (height || 1), width, height };
    return { box, what: `given by the properties ${quote(name)} and ${quote(other)}` };
  }
  return undefined;
}

/** The start that the level marks in any way. */
export function findMarkedStart(clues: Clues): Start | undefined {
  return fromObjects(clues) ?? fromTiles(clues) ?? fromProperties(clues);
}

/** From above: well clear of walls, in the largest space that has a floor. */
export function findOpenStart(plan: Plan): Start | undefined {
  const { clues } = plan;
  const { grid } = clues;
  const tiles = sheetsOnLand(plan).flatMap(({ parts }) => parts);
  const drawn = cover(grid, tiles);
  const unsafe = cover(
    grid,
    [...plan.findings.keys()].filter((part) => plan.choiceFor(part) !== "none"),
  );
  let closed = unsafe.map((isUnsafe, cell) => isUnsafe | (1 - drawn[cell]));
  if (!closed.includes(0)) closed = unsafe.slice();
  const figure = plan.figures.find(({ cell }) => !closed[cell]);
  const largest = largestRoom(grid, closed);
  const peopled = figure ? walkFrom(grid, closed.slice(), figure.cell) : [];
  const room = peopled.length * PEOPLED > largest.length ? peopled : largest;
  if (room.length === 0) return undefined;

  const mean = (of: (cell: number) => number) => room.reduce((s, c) => s + of(c), 0) / room.length;
  const [column, row] = [mean((cell) => cell % grid.columns), mean((cell) => grid.rowOf(cell))];
  const steps = [1, -1, grid.columns, -grid.columns];
  const costOf = (cell: number): number => {
    const isClear = steps.every((step) => closed[cell + step] === 0);
    const distance = Math.abs((cell % grid.columns) - column) + Math.abs(grid.rowOf(cell) - row);
    return isClear ? distance : distance + grid.size;
  };
  let [best, bestCost] = [room[0], Infinity];
  for (const cell of room) {
    const cost = costOf(cell);
    if (cost < bestCost) [best, bestCost] = [cell, cost];
  }
  return {
    box: boxOfCell(clues, best),
    what: "in the middle of the open floor, as none is marked",
  };
}

export function feetAt({ grid }: Clues, { box, part }: Start): Point {
  const isPicture = (part?.thing as LevelObject | undefined)?.shape === "tile";
  const depth = isPicture
    ? box.height
    : Math.min(box.height, (box.height + grid.cellHeight * TALLEST) / 2);
  return { x: box.x + box.width / 2, y: box.y + depth };
}
