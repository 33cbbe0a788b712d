import { box, type Placement, pixels, polygon, type Shape } from "../../../collision/index.ts";
import type { Rectangle } from "../../../core/geometry.ts";
import type { Mask } from "../../../core/mask.ts";
import type { Verdict } from "../../markup/rules.ts";
import { Flip, type LevelObject, type Tile, type TileLayer } from "../../model/level.ts";
import { failAt } from "../../model/level-error.ts";
import { limits } from "../../model/limits.ts";
import { flipping, variantOf } from "../../pixels/masks.ts";
import { countBoxes } from "../../pixels/rasterize.ts";
import { type Smoothed, smooth } from "../../pixels/smooth.ts";
import type { Survey } from "../survey.ts";
import { categoryOf } from "./categories.ts";
import { placementsOfObjects, weightOf } from "./placements.ts";

/** What one kind of tile becomes, measured from its corner: a rectangle to merge, or shapes. */
export interface Stamp {
  category: number;
  rectangle?: Rectangle;
  placements: Placement[];
  /** The whole pixels that it covers, if any. A thin tip of an exact shape may pass them. */
  footprint?: Rectangle;
}

const NO_STAMP: Stamp = { category: 0, placements: [] };
/** Boxes of up to this many sizes share their shapes. */
const MOST_SHARED_BOXES = 2 ** 16;

/** Makes the shapes of a level's tiles and objects, each once, and keeps them within the limit. */
export class LevelShapes {
  readonly #survey: Survey;
  readonly #smooths: boolean;
  readonly #tiles = new Map<Tile, Omit<Stamp, "category">[]>();
  readonly #boxes = new Map<number, Map<number, Shape>>();
  #boxCount = 0;
  readonly #pixels = new Map<Mask, Shape>();
  readonly #smoothed = new Map<Mask, Placement[]>();
  #spent = 0;

  /** With `smooths`, opaque pixels become shapes that a walker slides along. */
  constructor(survey: Survey, smooths: boolean) {
    this.#survey = survey;
    this.#smooths = smooths;
  }

  /** Counts colliders against the limit. */
  spend(colliders: number): void {
    this.#spent += colliders;
    this.check(0);
  }

  /** Throws if so many more colliders would be over the limit. */
  check(colliders: number): void {
    if (this.#spent + colliders <= limits.colliders) return;
    failAt(this.#survey.level.file)(
      `it needs more than the limit of ${limits.colliders} colliders`,
    );
  }

  ofTile(layer: TileLayer, index: number, flips: number): Stamp {
    const tile = this.#survey.level.tiles[index];
    const verdict = this.#survey.decide(layer, tile);
    if (verdict.materials.length === 0) return NO_STAMP;
    const variants = this.#tiles.get(tile) ?? [];
    this.#tiles.set(tile, variants);
    const key = variantOf(flips, verdict);
    variants[key] ??= this.#makeTile(tile, flips, verdict);
    const { rectangle, placements, footprint } = variants[key];
    return { category: categoryOf(verdict.materials), rectangle, placements, footprint };
  }

  ofObject(object: LevelObject, verdict: Verdict): Placement[] {
    const { level, masks } = this.#survey;
    // A solid tile object blocks with its tile's outline; a marker is its whole box.
    const isPicture = object.mask || (object.shape === "tile" && verdict.materials.length > 0);
    const exact = isPicture ? undefined : placementsOfObjects([object]);
    if (exact) return exact;
    const patch = masks.ofObject(object, verdict);
    const tile =
      object.shape === "tile" && !object.mask ? level.tiles[object.tile ?? -1] : undefined;
    if (!patch.mask || !tile || !this.#smoothsTile(tile, verdict)) return this.#ofPatch(patch);
    const { mask, x, y } = patch;
    const own =
      this.#smoothed.get(mask) ?? this.#ofPatch(smooth({ ...patch, x: 0, y: 0 }, this.#cell));
    this.#smoothed.set(mask, own);
    return own.map((placement) => moved(placement, x, y));
  }

  ofRectangle({ x, y, width, height }: Rectangle): Placement {
    let shape = this.#boxes.get(width)?.get(height);
    if (!shape) {
      shape = box(width, height);
      if (this.#boxCount++ < MOST_SHARED_BOXES) {
        this.#boxes.set(width, (this.#boxes.get(width) ?? new Map()).set(height, shape));
      }
    }
    return { shape, x: x + width / 2, y: y + height / 2 };
  }

  get #cell(): number {
    return Math.min(this.#survey.level.tileWidth, this.#survey.level.tileHeight);
  }

  /** Only pixels that come from art are smoothed. What an author drew as collision is exact. */
  #smoothsTile({ mask, shapes, materials }: Tile, { wholeCell }: Verdict): boolean {
    return this.#smooths && !mask && shapes.length === 0 && !materials && !wholeCell;
  }

  #makeTile(tile: Tile, flips: number, verdict: Verdict): Omit<Stamp, "category"> {
    let patch: Smoothed = this.#survey.masks.ofTile(tile, flips, verdict);
    if (this.#smoothsTile(tile, verdict)) {
      const sides = [Math.round(tile.width), Math.round(tile.height)];
      const [width, height] = flips & Flip.diagonal ? sides.reverse() : sides;
      patch = smooth(patch, this.#cell, { x: 0, y: 0, width, height });
    }
    const footprint = { x: patch.x, y: patch.y, width: patch.width, height: patch.height };
    if (!patch.mask && !patch.points) return { rectangle: footprint, placements: [], footprint };
    // Shapes are smooth to slide along, where pixels are stairs.
    if (tile.shapes.length === 0 || tile.mask)
      return { placements: this.#ofPatch(patch), footprint };
    for (const shape of tile.shapes) this.spend(weightOf(shape) - 1);
    const exact = placementsOfObjects(tile.shapes, flipping(tile, flips));
    return { placements: exact ?? this.#ofPatch(patch), footprint };
  }

  #ofPatch(patch: Smoothed): Placement[] {
    const { x, y, width, height, mask, points } = patch;
    if (width === 0 || height === 0) return [];
    if (points) {
      this.spend(points.length);
      return [{ shape: polygon(points), x, y }];
    }
    if (!mask) return [this.ofRectangle(patch)];
    let shape = this.#pixels.get(mask);
    if (!shape) {
      this.spend(countBoxes(mask));
      shape = pixels(mask);
      this.#pixels.set(mask, shape);
    }
    return [{ shape, x, y }];
  }
}

export function moved({ shape, x, y, angle }: Placement, dx: number, dy: number): Placement {
  return { shape, x: x + dx, y: y + dy, angle };
}
