import { finite } from "../../core/checks.ts";
import type { Point, Rectangle } from "../../core/geometry.ts";
import { Mask } from "../../core/mask.ts";
import type { Material, Terrain } from "../../platformer/index.ts";
import type { TileLayer } from "../model/level.ts";
import { fixedObjectsOn, isMoving, type Piece, planeOf } from "../worlds/platform/terrain.ts";
import type { Survey } from "../worlds/survey.ts";
import { placedAt } from "./areas.ts";
import { searchOf } from "./box-index.ts";
import type { LayerCells } from "./layer-cells.ts";
import type { PlacedTile } from "./layer-tiles.ts";
import { BLOCKING, bitOf, covers, FIRM, MATERIALS, paint } from "./material-bits.ts";
import type { Found, TileHit, WorldEditor } from "./world-editor.ts";

const PLANES = [0, 1, 2, 3];
/** From a point on a surface, half a pixel leads into one of the pixels that meet there. */
const HALF = 0.5;
const AROUND = [
  { x: -HALF, y: -HALF },
  { x: HALF, y: -HALF },
  { x: -HALF, y: HALF },
  { x: HALF, y: HALF },
];

/** Changes a platform world's terrain, in the pixels of the tiles that come and go and no others. */
export class TerrainEditor implements WorldEditor {
  readonly #terrain: Terrain;
  readonly #survey: Survey;
  readonly #layers: LayerCells[];
  /** For each layer, back to front, a search for what it adds to the terrain. */
  readonly #sources: ((area: Rectangle) => Piece[])[];

  constructor(terrain: Terrain, survey: Survey, layers: LayerCells[]) {
    this.#terrain = terrain;
    this.#survey = survey;
    this.#layers = layers.filter(({ layer }) => !isMoving(layer));
    const cellsOf = new Map(this.#layers.map((cells) => [cells.layer, cells]));
    this.#sources = survey.level.layers.map((layer) => {
      const cells = cellsOf.get(layer as TileLayer);
      if (cells) return (area) => this.#piecesOf(cells.layer, cells.near(area));
      return searchOf(fixedObjectsOn(survey, layer), ({ patch }) => patch);
    });
  }

  footprintOf(layer: TileLayer, placed: PlacedTile): Rectangle | undefined {
    const [piece] = this.#piecesOf(layer, [placed]);
    for (const material of piece?.materials ?? []) bitOf(material);
    return piece?.patch;
  }

  replace(cells: LayerCells, before: readonly PlacedTile[], after: readonly PlacedTile[]): void {
    const old = this.#piecesOf(cells.layer, before);
    const fresh = this.#piecesOf(cells.layer, after);
    // The new comes first, so that no one loses the ground between the two steps.
    for (const piece of [...fresh, ...old]) {
      const pieces = this.#sources.flatMap((search) => search(piece.patch));
      const hasPlanes = [piece, ...pieces].some(({ plane }) => plane !== undefined);
      for (const plane of hasPlanes ? PLANES : [undefined]) this.#redo(piece, pieces, plane);
    }
  }

  findHit(hit: TileHit, hull: Rectangle | undefined): Found | undefined {
    if ((hit.owner ?? this.#terrain) !== this.#terrain) return undefined;
    for (const point of hull ? pixelsBeside(hull, hit) : pixelsAt(hit)) {
      const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
      for (const cells of this.#layers.toReversed()) {
        const placed = cells.near({ x, y, width: 1, height: 1 }).findLast((one) => {
          const [piece] = this.#piecesOf(cells.layer, [one]);
          return (
            piece?.materials.some((each) => bitOf(each) & BLOCKING) && covers(piece.patch, x, y)
          );
        });
        if (placed) return { cells, placed };
      }
    }
    return undefined;
  }

  /** Gives the pixels and materials that `changed` has, or had, what `pieces` make of them. */
  #redo(changed: Piece, pieces: Piece[], plane: number | undefined): void {
    const area = changed.patch;
    const touched = paint(area, [changed], plane);
    const wanted = paint(area, pieces, plane);
    const apply = (
      action: "fill" | "erase",
      material: Material,
      isSet: (at: number) => unknown,
    ) => {
      const { x, y, width, height } = area;
      const mask = Mask.from(width, height, (column, row) => Boolean(isSet(row * width + column)));
      if (mask.words.some(Boolean)) this.#terrain[action]({ x, y, mask, material, plane });
    };
    const all = changed.materials.reduce((bits, material) => bits | bitOf(material), 0);
    for (const material of MATERIALS) {
      const bit = bitOf(material);
      // A pixel is solid or ice, so a change to either bears on both. Erasing solid erases both.
      const kin = bit & FIRM ? FIRM : bit;
      if (!(all & kin)) continue;
      apply("fill", material, (at) => touched[at] & kin && wanted[at] & bit);
      if (material !== "ice")
        apply("erase", material, (at) => touched[at] & kin && !(wanted[at] & kin));
    }
  }

  #piecesOf(layer: TileLayer, tiles: readonly PlacedTile[]): Piece[] {
    const { level, decide, masks } = this.#survey;
    const pieces: Piece[] = [];
    for (const placed of tiles) {
      const tile = level.tiles[placed.tile];
      const verdict = decide(layer, tile);
      if (verdict.materials.length === 0) continue;
      const patch = placedAt(masks.ofTile(tile, placed.flips, verdict), placed);
      pieces.push({ patch, materials: verdict.materials, plane: planeOf(level, layer, tile) });
    }
    return pieces;
  }
}

/** Points in the pixels that a hit at a point may be on, the likeliest first. */
function pixelsAt({ x, y, pixelX, pixelY, normalX, normalY }: TileHit): Point[] {
  if (pixelX !== undefined) {
    return [{ x: finite("hit.pixelX", pixelX), y: finite("hit.pixelY", pixelY as number) }];
  }
  const point = { x: finite("hit.x", x as number), y: finite("hit.y", y as number) };
  const inward = { x: -normalX * HALF, y: -normalY * HALF };
  return [inward, ...AROUND].map((step) => ({ x: point.x + step.x, y: point.y + step.y }));
}

/** The pixels along the side of a hull that met a surface, from its middle outward. */
function pixelsBeside({ x, y, width, height }: Rectangle, { normalX, normalY }: TileHit): Point[] {
  const isLevel = Math.abs(normalY) >= Math.abs(normalX);
  const length = isLevel ? width : height;
  const fromMiddle = (at: number): number => Math.abs(at + HALF - length / 2);
  return Array.from({ length }, (_, at) => at)
    .sort((a, b) => fromMiddle(a) - fromMiddle(b))
    .map((at) =>
      isLevel
        ? { x: x + at, y: normalY > 0 ? y - 1 : y + height }
        : { x: normalX > 0 ? x - 1 : x + width, y: y + at },
    );
}
