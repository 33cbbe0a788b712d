import type { CollisionWorld } from "../../collision/index.ts";
import { finite, refuse, whole } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import type { PlatformWorld } from "../../platformer/index.ts";
import type { MaterialOptions } from "../markup/options.ts";
import { checkLevel } from "../model/check-level.ts";
import { Flip, type Layer, type Level, type TileLayer } from "../model/level.ts";
import { LevelError, quote } from "../model/level-error.ts";
import { limits } from "../model/limits.ts";
import { shapesFor } from "../worlds/collision/to-collision-world.ts";
import { isMoving } from "../worlds/platform/terrain.ts";
import { surveyOf, worldSources } from "../worlds/survey.ts";
import { holds } from "./areas.ts";
import { ColliderEditor } from "./collider-editor.ts";
import { EditHistory } from "./edit-history.ts";
import { type Cell, LayerCells, reachOf } from "./layer-cells.ts";
import { drawnBoxOf, type PlacedTile } from "./layer-tiles.ts";
import { TerrainEditor } from "./terrain-editor.ts";
import type { Found, TileHit } from "./world-editor.ts";

/** A tile, and the cell that it is in. */
export interface TileInCell {
  /** The layer that holds it. */
  layer: TileLayer;
  /** Counted in the layer's own grid, from its offset. */
  column: number;
  /** See `column`. */
  row: number;
  /** An index into the level's `tiles`. */
  tile: number;
  /** The cell, in the level's pixels. */
  bounds: Rectangle;
}

type World<Data> = PlatformWorld<Data> | CollisionWorld<Data>;

const ALL_FLIPS = Flip.diagonal | Flip.horizontal | Flip.vertical;

/**
 * Changes a level's tiles during play: the picture in every renderer, and the collision in a
 * platform or a collision world. Edits are part of the world's snapshots, so `world.restore`
 * rewinds both.
 */
export class TileEditor<Data = unknown> {
  readonly #history: EditHistory;
  /** In a platform world, a layer that moves is one solid, and its tiles are not in their cells. */
  readonly #hasSolids: boolean;

  /**
   * `world` is one that a bridge made from `level`, which must be orthogonal. `markup` is what the
   * bridge was given, and by default is remembered from it.
   */
  constructor(level: Level, world: World<Data>, markup?: MaterialOptions) {
    const { file, orientation } = checkLevel(level);
    if (!world?.attachment) refuse("world", "a PlatformWorld or a CollisionWorld", world);
    if (orientation !== "orthogonal") {
      throw new LevelError(file, `TileEditor needs an orthogonal map, and this is ${orientation}`);
    }
    const source = worldSources.get(world);
    const known = world.attachment.keeper as EditHistory | undefined;
    const isOwn = level.layers.every((layer) => source?.layers.has(layer) ?? true);
    if (!isOwn || (known && known.level !== level)) {
      throw new RangeError("world must be made from this level; it was made from another.");
    }
    this.#hasSolids = "terrain" in world;
    // Editors of one world share their edits, since its snapshots can hold only one set.
    this.#history =
      known ?? attach(level, world as World<unknown>, markup ?? source?.options ?? {});
  }

  /**
   * The tiles whose cell, picture or collision holds a point, front first. Hidden layers count.
   * Layers that move, and scenery that scrolls at its own pace, do not.
   */
  at(x: number, y: number): TileInCell[] {
    const point = { x: finite("x", x), y: finite("y", y), width: 0, height: 0 };
    const { level, layers, editor } = this.#history;
    const found = layers.flatMap((cells) => {
      const { layer } = cells;
      if (this.#hasSolids && isMoving(layer)) return [];
      const scrolls = layer.parallax.x !== 1 || layer.parallax.y !== 1;
      return cells.near(point).flatMap((placed) => {
        const seen = [
          drawnBoxOf(level.tiles[placed.tile], placed),
          cells.areaOf(cells.cellOf(placed)),
        ];
        const areas = [editor.footprintOf(layer, placed), ...(scrolls ? [] : seen)];
        return areas.some((area) => area && holds(area, x, y)) ? describe({ cells, placed }) : [];
      });
    });
    return found.reverse();
  }

  /**
   * The tile that a ray, a cast, a projectile or a move has hit, or `undefined` if that was no tile.
   * Along a wall, it is the tile nearest the hit's position. A platform world's moves give no
   * position, so pass the character too, while it still touches the surface.
   */
  hitTile(hit: TileHit, character?: { readonly bounds: Rectangle }): TileInCell | undefined {
    finite("hit.normalX", hit?.normalX);
    finite("hit.normalY", hit.normalY);
    const found = this.#history.editor.findHit(hit, character?.bounds);
    return found && describe(found);
  }

  /**
   * Puts a tile in a cell in place of all that it holds, or with `null` empties it. `layer` is a
   * tile layer or its name, `tile` an index into `level.tiles`, and `flips` bits of `Flip`. Without
   * `flips` the tile is upright, unless the level had it in this cell: then it comes back as it was.
   */
  set(
    layer: Layer | string,
    column: number,
    row: number,
    tile: number | null,
    flips?: number,
  ): void {
    const { level } = this.#history;
    const cells = this.#cellsOf(layer);
    const cell = {
      column: whole("column", column, -limits.coordinate, limits.coordinate) + 0,
      row: whole("row", row, -limits.coordinate, limits.coordinate) + 0,
    };
    if (!cells.has(cell)) refuse("column and row", "a cell within the level", [column, row]);
    if (tile !== null && !(Number.isInteger(tile) && level.tiles[tile])) {
      refuse("tile", `null or an index into level.tiles, below ${level.tiles.length}`, tile);
    }
    if (flips !== undefined) whole("flips", flips, 0, ALL_FLIPS);
    const content = tile === null ? [] : [cells.place(cell, tile, flips)];
    this.#history.edit(cell, [{ cells, content }, ...this.#autoTilesFor(cells, cell, tile)]);
  }

  #cellsOf(wanted: Layer | string): LayerCells {
    const { layers } = this.#history;
    const cells = layers.find(({ layer }) => layer === wanted || layer.name === wanted);
    if (!cells) {
      const names = layers.map(({ layer }) => quote(layer.name)).join(", ");
      const given = typeof wanted === "object" ? (wanted?.name ?? wanted) : wanted;
      return refuse("layer", `one of this level's tile layers (${names})`, given);
    }
    if (this.#hasSolids && isMoving(cells.layer)) {
      refuse("layer", "one that stays still, since a moving layer is one solid", cells.layer.name);
    }
    return cells;
  }

  /**
   * An LDtk IntGrid's pictures are on the next layer. Its rules are not in the level, so a value
   * looks as it did in this cell, or else in the first cell that had it.
   */
  #autoTilesFor(values: LayerCells, cell: Cell, tile: number | null) {
    const { layers } = this.#history;
    const cells = layers[layers.indexOf(values) + 1];
    const { name, values: isIntGrid } = values.layer;
    if (!isIntGrid || cells?.layer.name !== name || cells.layer.values) return [];
    const original = values.originalsIn(cell)[0]?.tile ?? null;
    let model: Cell | undefined;
    if (tile === original) model = cell;
    else if (tile !== null) model = values.firstWith(tile);
    if (!model) return [{ cells, content: [] }];
    const [from, to] = [cells.areaOf(model), cells.areaOf(cell)];
    const move = (one: PlacedTile) => ({
      ...one,
      x: one.x + to.x - from.x,
      y: one.y + to.y - from.y,
    });
    return [{ cells, content: cells.originalsIn(model).map(move) }];
  }
}

function attach(level: Level, world: World<unknown>, markup: MaterialOptions): EditHistory {
  const reach = reachOf(level);
  const layers = level.layers
    .filter((layer) => layer.kind === "tiles")
    .map((layer) => new LayerCells(level, layer, reach));
  // Worlds are told apart by their members, since `instanceof` would bundle both.
  const editor =
    "terrain" in world
      ? new TerrainEditor(world.terrain, surveyOf(level, markup), layers)
      : new ColliderEditor(world, shapesFor(surveyOf(level, markup, true), markup), layers);
  const history = new EditHistory(level, layers, editor);
  history.prepare(world.attachment.unclaimed)();
  world.attachment.keeper = history;
  return history;
}

function describe({ cells, placed }: Found): TileInCell {
  const cell = cells.cellOf(placed);
  return { layer: cells.layer, ...cell, tile: placed.tile, bounds: cells.areaOf(cell) };
}
