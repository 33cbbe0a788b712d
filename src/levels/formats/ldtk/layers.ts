import { Flip, type Layer, type LayerBase, type Tile, type TileLayer } from "../../model/level.ts";
import { type Fail, failAt, quote } from "../../model/level-error.ts";
import { layerDefaults, tileDefaults } from "../../reading/defaults.ts";
import type { Reading } from "../../reading/reading.ts";
import { TileKinds } from "../../reading/tile-kinds.ts";
import { TileLayerBuilder } from "../../reading/tile-layer-builder.ts";
import { Entities } from "./entities.ts";
import type { ProjectFile } from "./project.ts";
import type { LayerDefinition, LayerInstance } from "./schema.ts";
import { Tilesets } from "./tilesets.ts";
import { readColor } from "./values.ts";

const MOST_VALUE_NAMES = 64;
const UNKNOWN_VALUE = { rgb: 0xe020e0, alpha: 1 };

function baseOf(layer: LayerInstance, definition: LayerDefinition | undefined): LayerBase {
  const { parallaxFactorX = 0, parallaxFactorY = 0, parallaxScaling = false } = definition ?? {};
  const scaled = parallaxScaling && parallaxFactorX !== 0;
  return {
    ...layerDefaults(),
    name: layer.__identifier,
    visible: layer.visible,
    opacity: layer.__opacity,
    offset: { x: layer.__pxTotalOffsetX, y: layer.__pxTotalOffsetY },
    parallax: { x: 1 - parallaxFactorX, y: 1 - parallaxFactorY },
    ...(scaled && { parallaxScale: Math.max(0.01, 1 - parallaxFactorX) }),
  };
}

/** An IntGrid's values, row by row. Before LDtk 0.8 they were a list, and counted from 0. */
function valuesOf(layer: LayerInstance, cells: number, fail: Fail): ArrayLike<number> {
  const { intGridCsv, __cWid, __cHei } = layer;
  if (intGridCsv && intGridCsv.length !== cells) {
    fail(`it has ${intGridCsv.length} IntGrid values for ${__cWid} × ${__cHei} cells`);
  }
  if (intGridCsv) return intGridCsv;
  const values = new Uint32Array(cells);
  for (const { coordId, v } of layer.intGrid) {
    if (coordId >= cells) fail(`cell ${coordId} is outside its ${__cWid} × ${__cHei} cells`);
    values[coordId] = Math.max(0, v + 1);
  }
  return values;
}

/** What a layer's IntGrid values are called and look like, each by the layer's uid and the value. */
function meaningsOf(layer: LayerDefinition): [string, Partial<Tile>][] {
  const groups = new Map(layer.intGridValuesGroups.map(({ uid, identifier }) => [uid, identifier]));
  return layer.intGridValues.map(({ value, identifier, color, groupUid }, index) => [
    `${layer.uid} ${value ?? index + 1}`,
    {
      name: identifier ?? "",
      class: groups.get(groupUid) ?? "",
      color: readColor(color) ?? UNKNOWN_VALUE,
    },
  ]);
}

/** Reads the layers of one level. */
export class Layers {
  readonly kinds: TileKinds;
  readonly #file: string;
  readonly #reading: Reading;
  readonly #definitions: Map<number, LayerDefinition>;
  readonly #meanings: Map<string, Partial<Tile>>;
  readonly #tilesets: Tilesets;
  readonly #entities: Entities;

  /** `file` is the one that holds the layers. */
  constructor(owner: ProjectFile, file: string, reading: Reading) {
    const { layers, entities } = owner.project.defs;
    this.kinds = new TileKinds(file);
    this.#file = file;
    this.#reading = reading;
    this.#definitions = new Map(layers.map((definition) => [definition.uid, definition]));
    this.#meanings = new Map(layers.flatMap(meaningsOf));
    this.#tilesets = new Tilesets(owner, reading);
    this.#entities = new Entities(entities, this.#tilesets, this.kinds, reading);
  }

  /** What a layer becomes: an IntGrid with tiles is its values, and then its tiles over them. */
  async read(layer: LayerInstance): Promise<Layer[]> {
    const base = baseOf(layer, this.#definitions.get(layer.layerDefUid));
    switch (layer.__type) {
      case "Entities": {
        const objects = [];
        for (const entity of layer.entityInstances) {
          objects.push(await this.#entities.read(entity, layer, base.offset));
        }
        return [{ ...base, kind: "objects", objects }];
      }
      case "IntGrid": {
        const tiles = await this.#readTiles(layer, base);
        if (tiles.count === 0) return [this.#readValues(layer, base)];
        return [this.#readValues(layer, { ...base, opacity: 0 }), tiles];
      }
      case "Tiles":
      case "AutoLayer":
        return [await this.#readTiles(layer, base)];
      default:
        this.#reading.warn(
          `The layer ${quote(base.name)} is left out: its type, ${quote(layer.__type)}, is unknown.`,
        );
        return [];
    }
  }

  async #readTiles(layer: LayerInstance, base: LayerBase): Promise<TileLayer> {
    const placed = layer.autoLayerTiles.concat(layer.gridTiles);
    const builder = new TileLayerBuilder(placed.length);
    if (placed.length === 0) return { ...builder.finish(base), cellSide: layer.__gridSize };
    const tileset = await this.#tilesets.get(layer.__tilesetDefUid, layer.__gridSize);
    // A tile that is not the size of its cell has the layer's pivot in common with it.
    const { tilePivotX = 0, tilePivotY = 0 } = this.#definitions.get(layer.layerDefUid) ?? {};
    const left = base.offset.x + tilePivotX * (layer.__gridSize - tileset.side);
    const top = base.offset.y + tilePivotY * (layer.__gridSize - tileset.side);
    for (const tile of placed) {
      const mirrors = tile.f ?? 0;
      const flips = (mirrors & 1 ? Flip.horizontal : 0) | (mirrors & 2 ? Flip.vertical : 0);
      const kind = tileset.kindOf(tile, this.kinds);
      builder.add(kind, left + tile.px[0], top + tile.px[1], flips, tile.a ?? 1);
    }
    return { ...builder.finish(base), cellSide: layer.__gridSize };
  }

  #readValues(layer: LayerInstance, base: LayerBase): TileLayer {
    const { __cWid: columns, __gridSize: side, layerDefUid } = layer;
    const fail = failAt(this.#file, `layer ${quote(base.name)}`);
    const values = valuesOf(layer, this.#reading.claimCells(columns, layer.__cHei, fail), fail);
    const builder = new TileLayerBuilder();
    const kinds = new Map<number, number>();
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (value === 0) continue;
      const kind =
        kinds.get(value) ??
        this.kinds.indexOf(`value ${layerDefUid} ${side} ${value}`, () =>
          this.#valueTile(layer, value),
        );
      kinds.set(value, kind);
      const x = base.offset.x + (at % columns) * side;
      builder.add(kind, x, base.offset.y + Math.floor(at / columns) * side);
    }
    const defined = this.#definitions.get(layerDefUid)?.intGridValues ?? [];
    const valueNames = defined.slice(0, MOST_VALUE_NAMES).map(({ identifier }) => identifier ?? "");
    return { ...builder.finish(base), cellSide: side, values: true, valueNames };
  }

  #valueTile({ layerDefUid, __identifier, __gridSize }: LayerInstance, value: number): Tile {
    const meaning = this.#meanings.get(`${layerDefUid} ${value}`);
    if (!meaning)
      this.#reading.warn(`The layer ${quote(__identifier)} has an undefined value, ${value}.`);
    return { ...tileDefaults(value, __gridSize, __gridSize), color: UNKNOWN_VALUE, ...meaning };
  }
}
