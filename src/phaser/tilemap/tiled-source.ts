// Phaser's parser drops some of a Tiled map's mark-up: the `class` of tiles, shapes and layers, and
// all that a group says. The file is still in Phaser's cache, so that is read from there.
import type * as Phaser from "phaser";

export interface TiledLabels {
  readonly name?: string;
  readonly type?: string;
  readonly class?: string;
  /** A list, or before Tiled 1.2 a table. */
  readonly properties?: object;
}

export interface TiledShape extends TiledLabels {
  readonly id: number;
  readonly x?: number;
  readonly y?: number;
  readonly width?: number;
  readonly height?: number;
  readonly rotation?: number;
  readonly polygon?: { x: number; y: number }[];
  readonly polyline?: { x: number; y: number }[];
  readonly text?: object;
  readonly ellipse?: boolean;
  readonly capsule?: boolean;
  readonly point?: boolean;
}

export interface TiledTile extends TiledLabels {
  readonly id?: number;
  readonly objectgroup?: { readonly objects?: TiledShape[] };
}

interface TiledLayer extends TiledLabels {
  readonly id?: number;
  readonly data?: number[] | string;
  readonly compression?: string;
  readonly layers?: TiledLayer[];
}

interface TiledMap {
  readonly layers?: TiledLayer[];
  readonly tilesets?: { name?: string; firstgid: number; tiles?: TiledTile[] | object }[];
}

/** What the file says of a layer. */
export interface TiledSource {
  readonly layer: TiledLayer;
  /** The groups that hold it, the innermost first. */
  readonly groups: TiledLayer[];
  /** By Phaser's index, for tiles that have an entry. */
  readonly tiles: Map<number, TiledTile>;
}

/** The bits of a cell that are not its flips. */
const GID = 0x0fffffff;

/** The layer in a cached Tiled map that one of Phaser's was made from, if there is one. */
export function findTiledSource(
  { scene, tilesets }: Phaser.Tilemaps.Tilemap,
  made: Phaser.Tilemaps.LayerData,
): TiledSource | undefined {
  const cache = scene.cache.tilemap;
  let best: TiledSource | undefined;
  let bestLikeness = -1;
  for (const key of cache.getKeys()) {
    const map: TiledMap = cache.get(key)?.data ?? {};
    const isShared = ({ name, firstgid }: { name?: string; firstgid: number }) =>
      tilesets.some((tileset) => tileset.name === name && tileset.firstgid === firstgid);
    // A collection of images becomes a tileset for each, under other names.
    if (!map.tilesets?.some((tileset) => isShared(tileset) || !("image" in tileset))) continue;
    for (const [layer, ...groups] of pathsIn(map.layers)) {
      const name = [layer, ...groups].map((owner) => owner.name).reverse();
      if (layer.compression) continue;
      if (name.join("/") !== made.name || (layer.id ?? made.id) !== made.id) continue;
      // A tilemap does not keep its key, and a game's maps often share their layers' names.
      const likeness = equalCells(layer, made);
      if (likeness <= bestLikeness) continue;
      bestLikeness = likeness;
      best = { layer, groups, tiles: tilesOf(map) };
    }
  }
  return best;
}

/** Each tile layer, followed by the groups around it. */
function pathsIn(layers: TiledLayer[] = [], groups: TiledLayer[] = []): TiledLayer[][] {
  return layers.flatMap((layer) => {
    if (layer.type === "group") return pathsIn(layer.layers, [layer, ...groups]);
    return layer.type === "tilelayer" ? [[layer, ...groups]] : [];
  });
}

function equalCells({ data = [] }: TiledLayer, made: Phaser.Tilemaps.LayerData): number {
  const cells =
    typeof data === "string"
      ? new Uint32Array(Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)).buffer)
      : data;
  const tiles = made.data.flat();
  if (cells.length !== tiles.length) return 0;
  return tiles.filter((tile, at) => Math.max(tile?.index ?? 0, 0) === (cells[at] & GID)).length;
}

function tilesOf({ tilesets = [] }: TiledMap): Map<number, TiledTile> {
  return new Map(
    tilesets.flatMap(({ firstgid, tiles = [] }) =>
      Object.entries<TiledTile>(tiles as Record<string, TiledTile>).map(
        ([key, tile]) => [firstgid + (tile.id ?? Number(key)), tile] as const,
      ),
    ),
  );
}
