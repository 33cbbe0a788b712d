// All that the guess knows of a level before it decides anything.
import type { Rectangle } from "../../core/geometry.ts";
import { layerKeysOf } from "../markup/keys.ts";
import { isObject, shapesOf, type Verdict, verdictsOf } from "../markup/rules.ts";
import type { Labels, Layer, Level, LevelObject, Tile, TileLayer } from "../model/level.ts";
import { extentOf, outlineOf } from "../model/outline.ts";
import { type Look, lookOf } from "./art.ts";
import { Grid } from "./grid.ts";
import { type Meaning, meaningOf } from "./labels.ts";
import { hasAny, NameReader } from "./senses.ts";

/** An object, or a kind of tile on one layer. */
export interface Part extends Meaning {
  sheet: Sheet;
  thing: Tile | LevelObject;
  /** What the documented rules make of it. */
  verdict: Verdict;
  /** The cells of the grid that it is in. */
  cells: number[];
  hasShapes: boolean;
  /** An object's extent. */
  box?: Rectangle;
  /** A tile's art. */
  look?: Look;
}

/** A layer with something on it. */
export interface Sheet extends Meaning {
  layer: Layer;
  kind: "tiles" | "values" | "objects";
  /** Those that could be terrain, which a point, a text, the start and a working part cannot. */
  parts: Part[];
  /** It is the tiles that LDtk draws for an IntGrid. */
  isDressing: boolean;
}

export interface Clues {
  level: Level;
  grid: Grid;
  reader: NameReader;
  sheets: Sheet[];
  /** Every object, terrain or not. */
  objects: Part[];
}

/** Tiles whose art is looked at. A level with more kinds than this is one large picture. */
const MOST_LOOKS = 4096;
const MASK_KINDS = 2;
const FAINT = 0.8;
/** `Room` or `Area 2` in the name of tiles or of a group is a part of the game, and no trigger zone. */
const PLACE = /^room$|(?:room|area|zone|region)[ _-]?\d+/i;

type GroupTest = (group: Labels) => boolean;

/** A group round all of a level's layers says nothing of any one. */
function testForOuterGroups({ layers }: Level): GroupTest {
  const counts = new Map<string, number>();
  for (const { name } of layers.flatMap(({ groups = [] }) => groups)) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return ({ name }) => layers.length > 1 && counts.get(name) === layers.length;
}

function boxOf(object: LevelObject): Rectangle {
  return object.points || object.angle !== 0 ? extentOf(outlineOf(object)) : object;
}

/** A layer's own name and properties count, and where they say nothing those of its groups. */
function meaningOfLayer(layer: Layer, reader: NameReader, isAroundAll: GroupTest): Meaning {
  const [own, ...groups] = [layer, ...(layer.groups ?? [])].map((owner) => {
    const holdsZones = owner === layer && layer.kind === "objects";
    if (holdsZones || !PLACE.test(owner.name)) return meaningOf(owner, reader);
    return meaningOf({ ...owner, name: owner.name.replace(PLACE, "") }, reader);
  });
  const telling = groups.filter(({ senses }, at) => {
    if (hasAny(senses, "collision", "backdrop", "sky")) return true;
    // A group called Forest or Terrain tells where its objects are, and not what they are.
    const isSetting = layer.kind === "objects" && hasAny(senses, "ground", "floor", "scenery");
    return own.senses.size === 0 && !isSetting && !isAroundAll((layer.groups as Labels[])[at]);
  });
  return {
    senses: new Set([own, ...telling].flatMap(({ senses }) => [...senses])),
    blocks: [own, ...groups].find(({ blocks }) => blocks !== undefined)?.blocks,
  };
}

function placeTiles({ level, grid }: Clues, layer: TileLayer, parts: Part[]): void {
  const cellsByTile = new Map(parts.map(({ thing, cells }) => [thing, cells]));
  const { x, y } = layer;
  const { left, top, right, bottom } = grid;
  for (let at = 0; at < layer.count; at++) {
    if (x[at] >= right || y[at] >= bottom) continue;
    const tile = level.tiles[layer.tile[at]];
    if (x[at] + tile.width <= left || y[at] + tile.height <= top) continue;
    grid.addBox(cellsByTile.get(tile) as number[], x[at], y[at], tile.width, tile.height);
  }
}

function lookAtTiles({ sheets }: Clues): void {
  const looks = new Map<Tile, Look | undefined>();
  for (const part of sheets.flatMap(({ parts }) => parts)) {
    if (isObject(part.thing)) continue;
    if (!looks.has(part.thing) && looks.size < MOST_LOOKS) {
      looks.set(part.thing, lookOf(part.thing));
    }
    part.look = looks.get(part.thing);
  }
}

export function gatherClues(level: Level): Clues {
  const verdicts = verdictsOf(level);
  const [grid, reader] = [new Grid(level), new NameReader()];
  const clues: Clues = { level, grid, reader, sheets: [], objects: [] };
  const keys = layerKeysOf(level);
  const isAroundAll = testForOuterGroups(level);
  for (const [layer, things] of verdicts) {
    if (layer.kind === "image" || things.size === 0) continue;
    const kind = layer.kind === "tiles" && layer.values ? "values" : layer.kind;
    const isDressing = !keys.has(layer);
    const meaning = meaningOfLayer(layer, reader, isAroundAll);
    const sheet: Sheet = { layer, kind, parts: [], isDressing, ...meaning };
    clues.sheets.push(sheet);
    for (const [thing, verdict] of things) {
      const { senses, blocks } = meaningOf(thing, reader);
      const hasShapes = shapesOf(level, thing).length > 0;
      const part: Part = { sheet, thing, verdict, senses, blocks, hasShapes, cells: [] };
      if (isObject(thing)) {
        part.box = boxOf(thing);
        clues.objects.push(part);
        if (verdict.job || thing.shape === "point" || thing.shape === "text") continue;
        part.cells = grid.cellsOf(thing, part.box);
      }
      sheet.parts.push(part);
    }
    if (layer.kind === "tiles") placeTiles(clues, layer, sheet.parts);
  }
  lookAtTiles(clues);
  return clues;
}

/** How often some parts are placed. */
export function countOf(parts: Part[]): number {
  return parts.reduce((sum, { verdict }) => sum + verdict.count, 0);
}

/** The share of some parts' placements that pass a test; 0 of none. */
export function shareOf(parts: Part[], test: (part: Part) => unknown): number {
  return countOf(parts.filter(test)) / Math.max(1, countOf(parts));
}

/** How many cells some parts are in, counted once for each. */
export function areaOf(parts: Part[]): number {
  return parts.reduce((sum, { cells }) => sum + cells.length, 0);
}

/** How many of the cells that some parts are in pass a test. */
export function countCells(parts: Part[], test: (cell: number) => unknown): number {
  let count = 0;
  for (const { cells } of parts) {
    for (let at = 0; at < cells.length; at++) if (test(cells[at])) count++;
  }
  return count;
}

/** A 1 for each cell that any of some parts is in. */
export function cover({ size }: Grid, parts: Pick<Part, "cells">[]): Uint8Array {
  const covered = new Uint8Array(size);
  for (const { cells } of parts) {
    for (let at = 0; at < cells.length; at++) covered[cells[at]] = 1;
  }
  return covered;
}

/** Whether a layer scrolls at a pace of its own, as nothing that is touched does. */
export function isDistant({ parallax }: Layer): boolean {
  return parallax.x !== 1 || parallax.y !== 1;
}

/** Whether a layer is hidden or faint and painted with a tile or two, for only the game to read. */
export function isMask({ layer, parts, kind }: Sheet): boolean {
  return (
    kind === "tiles" && (!layer.visible || layer.opacity < FAINT) && parts.length <= MASK_KINDS
  );
}
