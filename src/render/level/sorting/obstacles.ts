import type { Rectangle } from "../../../core/geometry.ts";
import type { Level, MaterialOptions, Tile, TileLayer } from "../../../levels/index.ts";
import {
  covers,
  fixedObjectsOn,
  type LayerTiles,
  type Patch,
  placedAt,
  type Survey,
  searchOf,
  surveyOf,
} from "../../../levels/internal.ts";
import type { Material } from "../../../platformer/index.ts";
import { isSeen, type Role } from "./layer-roles.ts";

/** Points along each side of an area at which it is tested. */
const PROBES = 4;

function blocks(materials: readonly Material[]): boolean {
  return materials.includes("solid") || materials.includes("ice");
}

/** Where walkers cannot go. What is drawn there stands up, and what they walk over lies flat. */
export class Obstacles {
  readonly #survey: Survey;
  readonly #tilesOf: (layer: TileLayer) => LayerTiles;
  /** Water in the ground blocks too, but what is drawn over that is a bridge or a bough. */
  readonly #layers: TileLayer[];
  readonly #objectsIn: (area: Rectangle) => Patch[];

  constructor(
    level: Level,
    roles: Role[],
    markup: MaterialOptions,
    tilesOf: (layer: TileLayer) => LayerTiles,
  ) {
    this.#survey = surveyOf(level, markup, true);
    this.#tilesOf = tilesOf;
    this.#layers = level.layers.filter(
      (layer, at): layer is TileLayer =>
        layer.kind === "tiles" && !(roles[at] === "flat" && isSeen(layer)),
    );
    const objects = level.layers.flatMap((layer) => fixedObjectsOn(this.#survey, layer));
    const boxes = objects.filter(({ materials }) => blocks(materials)).map(({ patch }) => patch);
    this.#objectsIn = searchOf(boxes, (box) => box);
  }

  isSolid(layer: number, tile: Tile): boolean {
    const { level, decide } = this.#survey;
    return blocks(decide(level.layers[layer], tile).materials);
  }

  /** About what part of an area is blocked, from 0 to 1. */
  shareOf(area: Rectangle): number {
    const { level, decide, masks } = this.#survey;
    const patches = this.#objectsIn(area);
    for (const layer of this.#layers) {
      this.#tilesOf(layer).forEachIn(area, (placed) => {
        const tile = level.tiles[placed.tile];
        const verdict = decide(layer, tile);
        if (!blocks(verdict.materials)) return;
        patches.push(placedAt(masks.ofTile(tile, placed.flips, verdict), placed));
      });
    }
    let blocked = 0;
    for (let row = 0; row < PROBES; row++) {
      for (let column = 0; column < PROBES; column++) {
        const x = area.x + ((column + 0.5) * area.width) / PROBES;
        const y = area.y + ((row + 0.5) * area.height) / PROBES;
        if (patches.some((patch) => covers(patch, x, y))) blocked++;
      }
    }
    return blocked / PROBES ** 2;
  }
}
