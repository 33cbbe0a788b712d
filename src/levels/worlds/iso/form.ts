// The box that a picture shows. Here the picture's top-left corner is the origin, as in a
// `Silhouette`; where the box lies along the line of sight is settled later.

import type { Point } from "../../../core/geometry.ts";
import type { Box, IsoSlope } from "../../../iso/index.ts";
import { snap } from "../../../iso/internal.ts";
import type { Labels } from "../../model/level.ts";
import type { Footprint, Silhouette } from "./silhouette.ts";
import { statedLength, statedSlope } from "./stated.ts";

/** A box or a ramp. */
export type Form = Box & { slope?: IsoSlope };

/** The map's grid: a cell's side along the ground, and its width on screen over that. */
export interface Grid {
  cell: number;
  ratio: number;
}

/** A picture, and the ground that is set aside for it. */
export interface Subject {
  thing: Labels;
  flips: number;
  silhouette: Silhouette | undefined;
  /** A tile's cells, or a square under an object's opaque pixels. */
  plot: Footprint;
  /** The floor is the first layer of tiles, which must have no holes. */
  role: "object" | "tile" | "floor";
  /** As on a collision layer: it blocks all of its plot, whatever it shows. */
  fillsPlot: boolean;
}

// In cells.
/** Art that rises less than this, as grass does, is flat. */
const FLAT = 1 / 4;
/** A floor whose corners are flat may rise this far between them, and still be flat. */
const TUFTS = 1 / 2;
/** A block this near to a whole number of cells high is that high, and the rest is its outline. */
const OUTLINE = 1 / 8;
/** Nothing stands on less. */
const THINNEST = 1 / 16;
/** Art that hangs this far under its cell is the side of a block, whose top is the cell. */
const HANGING = 7 / 16;

/** What covers this share of a side of its plot covers it all. */
export const MOST: number = 3 / 4;
/** What lies on the ground is foreshortened. Art that is this much taller than that stands up. */
const UPRIGHT = 5 / 4;

/** The square of the ground whose near corner is drawn at a point. */
export function plotAt({ x, y }: Point, side: number, ratio: number): Footprint {
  return { x: y + x / ratio - side, y: y - x / ratio - side, width: side, depth: side };
}

export function formOf(subject: Subject, grid: Grid): Form {
  const { thing, flips, silhouette } = subject;
  const sized = statedFootprint(subject);
  const marked = statedSlope(thing, flips);
  let form: Form;
  if (sized) form = boxOn(sized, 0, topOver(sized, silhouette, grid));
  else form = (!marked && uprightOf(subject, grid)) || blockOf(subject, grid);
  if (subject.fillsPlot && subject.role !== "floor" && form.height === 0) form.height = grid.cell;

  const slope = marked === true ? silhouette && slopeShown(form, silhouette, grid) : marked;
  if (slope) form = { ...form, slope, height: rampHeight(form, slope, silhouette, grid) };
  return { ...form, height: statedLength(thing, "height") ?? form.height };
}

/** A smaller footprint is centred. A tile's larger one starts at the art's left, as the cell does. */
function statedFootprint({ thing, plot, role }: Subject): Footprint | undefined {
  if (!isSized(thing)) return undefined;
  const side = plot.width;
  const width = statedLength(thing, "width") ?? side;
  const depth = statedLength(thing, "depth") ?? side;
  const spanX = Math.max(width, side);
  const spanY = Math.max(depth, side);
  const shift = role === "object" ? 0 : (spanX - side) / 2;
  const x = plot.x + side + shift - (spanX + width) / 2;
  return { x, y: plot.y + side - shift - (spanY + depth) / 2, width, depth };
}

export function isSized({ properties }: Labels): boolean {
  return "width" in properties || "depth" in properties;
}

/** A tree, a barrel or a thin wall, on its own base. */
function uprightOf(subject: Subject, grid: Grid): Form | undefined {
  const { silhouette, plot, role } = subject;
  if (!silhouette || silhouette.isScattered || subject.fillsPlot) return undefined;
  const { left, right, top, bottom, base } = silhouette;
  const across = (right - left) / grid.ratio;
  if (bottom - top < across * UPRIGHT) return undefined;
  if (role !== "object") {
    const covered = role === "floor" ? across : Math.min(base.width, base.depth);
    if (covered >= plot.width * MOST || isFringe(silhouette, plot, grid)) return undefined;
  }
  const width = Math.max(base.width, grid.cell * THINNEST);
  const depth = Math.max(base.depth, grid.cell * THINNEST);
  const x = base.x + (base.width - width) / 2;
  const footprint = { x, y: base.y + (base.depth - depth) / 2, width, depth };
  const height = topOver(footprint, silhouette, grid);
  return height > 0 ? boxOn(footprint, 0, height) : undefined;
}

/** Whether art keeps within its cell and runs along a near edge, as the corner of a lawn does. */
function isFringe({ hidden }: Silhouette, plot: Footprint, { cell }: Grid): boolean {
  const slack = cell * THINNEST;
  const isWithin = hidden.x > plot.x - slack && hidden.y > plot.y - slack;
  const shortOfX = plot.x + plot.width - hidden.x - hidden.width;
  const shortOfY = plot.y + plot.depth - hidden.y - hidden.depth;
  return isWithin && Math.min(shortOfX, shortOfY) < slack;
}

/** A block or a flat that covers the plot. */
function blockOf({ silhouette, plot, role, fillsPlot }: Subject, grid: Grid): Form {
  let top = topOver(plot, silhouette, grid);
  if (!silhouette || role === "object" || fillsPlot) return boxOn(plot, 0, top);
  const { left, right, bottom, hidden } = silhouette;
  const { cell, ratio } = grid;
  const across = (right - left) / ratio;
  const isWide = across >= plot.width * MOST;

  // Tilesets of blocks draw what lies on them, such as water or a road, at the height of a top.
  const thickness = (hidden.width + hidden.depth) / 2 - across;
  if (top > 0 && thickness < cell * FLAT) {
    if (isWide || role === "floor") return boxOn(plot, top, top);
    return boxOn({ ...plot, x: plot.x - top, y: plot.y - top }, 0, 0);
  }
  // The corners of a lawn are on the ground, however its tufts stick up.
  const corners = sideHeights(boxOn(plot, 0, top), silhouette);
  const isLawn = top < cell * TUFTS && Math.min(corners.left, corners.right) < cell * FLAT;
  if (role === "floor" && isLawn) top = 0;

  const hang = bottom - nearY(plot);
  if (isWide && hang >= cell * HANGING) return boxOn(plot, -inCells(hang, cell), top);
  const lift = nearY(plot) - nearY(hidden);
  const isLifted = isWide && lift >= cell * FLAT && lift < top;
  return boxOn(plot, isLifted ? inCells(lift, cell) : 0, top);
}

/** A ramp is high at one of its side corners, and at its far corner too if it rises away. */
function slopeShown(form: Form, silhouette: Silhouette, { cell }: Grid): IsoSlope | undefined {
  const { left, right } = sideHeights(form, silhouette);
  if (Math.abs(left - right) < cell * THINNEST) return undefined;
  const height = Math.max(left, right);
  const atFarCorner = farY(form) - form.z - silhouette.top;
  const run = left > right ? form.depth : form.width;
  const risesAway = atFarCorner > height - Math.min(height, run / 2) / 2;
  if (left > right) return risesAway ? "-x" : "+y";
  return risesAway ? "-y" : "+x";
}

/** The height of a ramp's art at its high end. With no such end to see, the form's own. */
export function rampHeight(
  form: Form,
  slope: IsoSlope,
  silhouette: Silhouette | undefined,
  { cell }: Grid,
): number {
  if (!silhouette) return form.height || cell;
  const { left, right } = sideHeights(form, silhouette);
  const height = Math.round(slope === "-x" || slope === "+y" ? left : right);
  return height >= cell * THINNEST ? inCells(height, cell) : form.height || cell;
}

function sideHeights(form: Form, { leftShoulder, rightShoulder }: Silhouette) {
  const far = farY(form) - form.z;
  return { left: far + form.depth / 2 - leftShoulder, right: far + form.width / 2 - rightShoulder };
}

/** How far art rises over a footprint. */
function topOver(footprint: Footprint, silhouette: Silhouette | undefined, { cell }: Grid): number {
  const rise = silhouette ? farY(footprint) - silhouette.top : 0;
  return rise < cell * FLAT ? 0 : inCells(rise, cell);
}

function inCells(length: number, cell: number): number {
  const whole = Math.round(length / cell) * cell;
  return Math.abs(length - whole) <= cell * OUTLINE ? whole : snap(length);
}

function boxOn({ x, y, width, depth }: Footprint, z: number, top: number): Form {
  return { x, y, z, width, depth, height: top - z };
}

/** The screen y of a footprint's far corner. */
function farY({ x, y }: Footprint): number {
  return (x + y) / 2;
}

function nearY({ x, y, width, depth }: Footprint): number {
  return (x + width + y + depth) / 2;
}
