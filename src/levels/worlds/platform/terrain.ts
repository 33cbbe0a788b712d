import type { Point, Rectangle } from "../../../core/geometry.ts";
import { type Edge, type Material, Terrain } from "../../../platformer/index.ts";
import { isMarkedUp, type Verdict } from "../../markup/rules.ts";
import { mechanismOf } from "../../markup/words.ts";
import type { Labels, Layer, Level, LevelObject, TileLayer } from "../../model/level.ts";
import { failAt, quote } from "../../model/level-error.ts";
import type { Patch } from "../../pixels/masks.ts";
import type { Survey } from "../survey.ts";
import { TerrainBudget, type Visit } from "./terrain-budget.ts";

const LARGEST_SIDE = 2 ** 25;

/** The materials that can be stood on, which are also those that a moving solid can have. */
export const FOOTING: readonly Material[] = ["solid", "ice", "oneWay"];

export function isMoving(layer: Layer): layer is TileLayer {
  return layer.kind === "tiles" && layer.route?.running === true;
}

export function isWorkingPart(object: LevelObject): boolean {
  return object.route !== undefined || mechanismOf(object) !== undefined;
}

/** The plane that something, or else its layer or a group around that, is marked with. */
export function planeOf(level: Level, layer: Layer, thing?: Labels): number | undefined {
  const owners = [thing, layer, ...(layer.groups ?? [])];
  const plane = owners
    .map((owner) => owner?.properties.plane)
    .find((value) => typeof value === "number");
  if (plane === undefined || [0, 1, 2, 3].includes(plane)) return plane;
  return failAt(
    level.file,
    `layer ${quote(layer.name)}`,
  )(`plane must be 0, 1, 2 or 3; got ${plane}`);
}

export function visitTiles({ level, decide, masks }: Survey, layer: TileLayer, visit: Visit): void {
  const kinds: { verdict: Verdict; plane?: number; patches: Patch[] }[] = [];
  const { count, tile: indexes, flips: allFlips, x, y } = layer;
  for (let at = 0; at < count; at++) {
    const tile = level.tiles[indexes[at]];
    let kind = kinds[indexes[at]];
    if (!kind) {
      const verdict = decide(layer, tile);
      const plane = verdict.materials.length > 0 ? planeOf(level, layer, tile) : undefined;
      kind = { verdict, plane, patches: [] };
      kinds[indexes[at]] = kind;
    }
    const { verdict, plane, patches } = kind;
    if (verdict.materials.length === 0) continue;
    const flips = allFlips[at];
    patches[flips] ??= masks.ofTile(tile, flips, verdict);
    const patch = patches[flips];
    if (patch.width === 0 || patch.height === 0) continue;
    const left = Math.round(x[at]) + patch.x;
    visit(left, Math.round(y[at]) + patch.y, patch, verdict.materials, plane);
  }
}

/** Pixels of terrain, placed in the level. */
export interface Piece {
  patch: Patch;
  materials: readonly Material[];
  plane: number | undefined;
}

/** What a layer's objects add to the terrain. */
export function fixedObjectsOn({ level, decide, masks }: Survey, layer: Layer): Piece[] {
  return (layer.kind === "objects" ? layer.objects : []).flatMap((object) => {
    const verdict = decide(layer, object);
    if (verdict.materials.length === 0 || isWorkingPart(object)) return [];
    const patch = masks.ofObject(object, verdict);
    if (patch.width === 0 || patch.height === 0) return [];
    return { patch, materials: verdict.materials, plane: planeOf(level, layer, object) };
  });
}

/** The corners of the box around everything that it has been shown. */
export class Extent {
  left: number = Infinity;
  top: number = Infinity;
  right: number = -Infinity;
  bottom: number = -Infinity;

  add(x: number, y: number, { width, height }: Omit<Rectangle, keyof Point>): void {
    this.left = Math.min(this.left, Math.floor(x));
    this.top = Math.min(this.top, Math.floor(y));
    this.right = Math.max(this.right, Math.ceil(x + width));
    this.bottom = Math.max(this.bottom, Math.ceil(y + height));
  }

  get box(): Rectangle {
    const { left, top, right, bottom } = this;
    return { x: left, y: top, width: right - left, height: bottom - top };
  }
}

/** The pixels of everything that stays still, and whether any of them can be stood on. */
export function buildTerrain(
  survey: Survey,
  open: readonly Edge[],
): { terrain: Terrain; hasFooting: boolean } {
  const { level } = survey;
  const fixed = level.layers.map((layer) => fixedObjectsOn(survey, layer));
  const visitAll = (visit: Visit): void => {
    level.layers.forEach((layer, at) => {
      if (layer.kind === "tiles" && !isMoving(layer)) visitTiles(survey, layer, visit);
      for (const { patch, materials, plane } of fixed[at]) {
        visit(patch.x, patch.y, patch, materials, plane);
      }
    });
  };

  const terrain = new Terrain({ ...measure(level, visitAll), open });
  const used = new Set<Material>();
  // Solid boxes side by side are filled as one, since most of a large map is rows of them.
  let run = { x: 0, y: 0, width: 0, height: 0, plane: undefined as number | undefined };
  const endRun = (): void => {
    if (run.width > 0) terrain.fill(run);
    run.width = 0;
  };
  visitAll((x, y, { width, height, mask }, materials, plane) => {
    const plain = !mask && materials.length === 1 && materials[0] === "solid";
    const adjoins = x === run.x + run.width && y === run.y && height === run.height;
    if (plain && run.width > 0 && adjoins && plane === run.plane) {
      run.width += width;
      return;
    }
    endRun();
    for (const material of materials) {
      used.add(material);
      if (plain) run = { x, y, width, height, plane };
      else terrain.fill({ x, y, width, height, mask, material, plane });
    }
  });
  endRun();
  return { terrain, hasFooting: FOOTING.some((material) => used.has(material)) };
}

/** The terrain's extent, checked against the limits before anything is filled. */
function measure(level: Level, visitAll: (visit: Visit) => void): Rectangle {
  const extent = new Extent();
  extent.add(level.bounds.x, level.bounds.y, level.bounds);
  const { left, right, bottom } = extent;
  const budget = new TerrainBudget(level);
  visitAll((x, y, patch) => {
    extent.add(x, y, patch);
    budget.add(x, y, patch);
  });
  // In an editor, what lies outside the cells still counts. The games end where their tiles do.
  if (!isMarkedUp(level)) Object.assign(extent, { left, right, bottom });

  const { box } = extent;
  const fail = failAt(level.file);
  if (Math.max(box.width, box.height) > LARGEST_SIDE) {
    fail(
      `a terrain of ${box.width} × ${box.height} pixels is over the limit of ${LARGEST_SIDE} a side`,
    );
  }
  budget.finish(box, visitAll);
  return box;
}
