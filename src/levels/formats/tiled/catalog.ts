import type { Point } from "../../../core/geometry.ts";
import { Flip, type LevelObject, type Picture, type Tile } from "../../model/level.ts";
import { LevelError, quote } from "../../model/level-error.ts";
import { limits } from "../../model/limits.ts";
import { outlineOf } from "../../model/outline.ts";
import type { Budget } from "../../reading/budget.ts";
import { tileDefaults } from "../../reading/defaults.ts";
import type { Size } from "../../reading/images.ts";
import { loadDocument, Place, peek } from "./documents.ts";
import { type RawMap, referenceSchema } from "./schemas.ts";
import type { Context } from "./shapes.ts";
import { readTileset, type Tileset } from "./tileset.ts";

/** The bits of a cell that are not flags. */
export const GID = 0x0fffffff;

const TICKS_PER_MILLISECOND = 60 / 1000;

/** A cell's flags as bits of `Flip`. Hexagonal maps turn tiles instead of swapping their axes. */
export function flipsOf(cell: number, hexagonal: boolean): number {
  const mirrors = (cell >>> 31 ? Flip.horizontal : 0) | (cell & (1 << 30) ? Flip.vertical : 0);
  if (!hexagonal) return mirrors | (cell & (1 << 29) ? Flip.diagonal : 0);
  return mirrors | (cell & (1 << 29) ? Flip.turn60 : 0) | (cell & (1 << 28) ? Flip.turn120 : 0);
}

/** A tileset as one file numbers it. */
interface Numbered {
  firstGid: number;
  tileset: Tileset;
}

/** A tile in use. */
export interface Kind {
  /** Its index in the level's tiles. */
  index: number;
  tile: Tile;
  /** Its picture's own size, which is the tile's unless the tileset scales it to the grid. */
  natural: Size;
  /** The box whose bottom-left corner sits on the cell's, and in which the tile is centred. */
  box: Size;
  /** Added to its position, in pixels of the tile as drawn. */
  offset: Point;
  tileset?: Tileset;
  /** Its number in that tileset. */
  localId: number;
}

/** A map's tilesets, and the tiles of theirs that it uses. */
export class Catalog {
  readonly tiles: Tile[] = [];
  readonly #context: Context;
  readonly #cell: Size;
  readonly #kinds = new Map<Tileset | undefined, Map<number, Kind>>();
  #numbered: Numbered[] = [];
  #placeholder: Picture | undefined;

  constructor(context: Context, map: RawMap) {
    this.#context = context;
    this.#cell = { width: map.tilewidth, height: map.tileheight };
  }

  async load(entries: unknown[], place: Place): Promise<void> {
    this.#context.reading.budget.claim("layers", entries.length);
    const numbered = await Promise.all(entries.map((entry, at) => this.#read(entry, at, place)));
    this.#numbered = numbered.sort((a, b) => a.firstGid - b.firstGid);
  }

  /** The tile that the map means by `gid`. */
  kindOf(gid: number): Kind {
    let [low, high] = [0, this.#numbered.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#numbered[middle].firstGid <= gid) low = middle + 1;
      else high = middle;
    }
    return this.#kind(gid, this.#numbered[low - 1]);
  }

  /** The tile that a template means by `gid`. The map may number its tileset otherwise. */
  async kindInTemplate(gid: number, entry: unknown, place: Place): Promise<Kind> {
    if (!entry) place.fail("it shows a tile but names no tileset");
    const own = await this.#read(entry, 0, place);
    if (gid < own.firstGid) return this.#kind(gid, undefined);
    const owner = this.#numbered.find(({ tileset }) => tileset === own.tileset) ?? own;
    return this.#kind(gid - own.firstGid + owner.firstGid, owner);
  }

  async #read(entry: unknown, index: number, owner: Place): Promise<Numbered> {
    const place = owner.within("tileset", peek(entry, "name") ?? peek(entry, "source"), index);
    const { firstgid: firstGid, source } = place.check(referenceSchema, entry);
    if (!source) return { firstGid, tileset: await readTileset(this.#context, entry, place) };
    const { reading, classes } = this.#context;
    const path = reading.resolve(place.file, source);
    const tileset = await reading.shared(`tileset of ${classes.file}`, path, (own) =>
      readTilesetFile({ reading: own, classes }, path, place),
    );
    return { firstGid, tileset };
  }

  #kind(gid: number, owner: Numbered | undefined): Kind {
    const kinds = this.#kinds.get(owner?.tileset) ?? new Map<number, Kind>();
    const known = kinds.get(gid);
    if (known) return known;
    if (this.tiles.length >= limits.tileKinds) {
      const reason = `it uses more than ${limits.tileKinds} different tiles`;
      throw new LevelError(this.#context.reading.file, reason);
    }
    const kind = (owner && this.#make(gid, owner)) ?? this.#unknown(gid);
    this.#kinds.set(owner?.tileset, kinds.set(gid, kind));
    this.tiles.push(kind.tile);
    return kind;
  }

  #make(gid: number, { firstGid, tileset }: Numbered): Kind | undefined {
    const { settings, entries, pictureOf } = tileset;
    const picture = pictureOf(gid - firstGid);
    if (!picture) return undefined;
    const entry = entries.get(gid - firstGid);
    const { budget } = this.#context.reading;
    budget.claim("details", (entry?.animation.length ?? 0) + (entry?.shapes.length ?? 0));
    const natural = picture.frame;
    const box = settings.tilerendersize === "grid" ? this.#cell : natural;
    const { width, height } = fitted(natural, box, tileset);
    const scale = { x: width / natural.width, y: height / natural.height };
    const tile: Tile = {
      ...tileDefaults(gid, width, height),
      ...entry?.labels,
      tileset: settings.name ?? "",
      tilesetHasShapes: tileset.hasShapes,
      picture,
      shapes: entry?.shapes.map((shape) => scaled(shape, scale, budget)) ?? [],
    };
    const terrains = tileset.terrains.get(gid - firstGid);
    if (terrains) tile.terrains = terrains;
    if (entry?.animation.some(({ duration }) => duration > 0)) {
      tile.animation = entry.animation.map(({ tileid, duration }) => ({
        picture: pictureOf(tileid) ?? this.#missing(`frame ${tileid} of ${quote(tile.tileset)}`),
        ticks: duration * TICKS_PER_MILLISECOND,
      }));
    }
    const offset = { x: settings.tileoffset.x * scale.x, y: settings.tileoffset.y * scale.y };
    if (offset.x !== 0 || offset.y !== 0) tile.offset = offset;
    return {
      index: this.tiles.length,
      tile,
      natural,
      box,
      offset,
      tileset,
      localId: gid - firstGid,
    };
  }

  #unknown(gid: number): Kind {
    const box = this.#cell;
    const picture = this.#missing(`tile ${gid}`);
    const tile = { ...tileDefaults(gid, box.width, box.height), picture };
    return {
      index: this.tiles.length,
      tile,
      natural: box,
      box,
      offset: { x: 0, y: 0 },
      localId: gid,
    };
  }

  #missing(what: string): Picture {
    const { reading } = this.#context;
    reading.warn(`A placeholder stands for ${what}, which no tileset has.`);
    if (!this.#placeholder) {
      const image = reading.placeholder("unknown tile", this.#cell);
      this.#placeholder = {
        image,
        frame: { x: 0, y: 0, width: image.width, height: image.height },
      };
    }
    return this.#placeholder;
  }
}

async function readTilesetFile(context: Context, path: string, from: Place): Promise<Tileset> {
  const document = await loadDocument(context.reading, "tileset", path, from);
  if (document.source) {
    throw new LevelError(path, "a tileset file cannot refer to itself or to another tileset");
  }
  return readTileset(context, document, new Place(path));
}

/** The size at which a picture is drawn in a box. */
export function fitted(natural: Size, box: Size, tileset: Tileset | undefined): Size {
  if (tileset?.settings.fillmode !== "preserve-aspect-fit") return box;
  const scale = Math.min(box.width / natural.width, box.height / natural.height);
  return { width: natural.width * scale, height: natural.height * scale };
}

function scaled(shape: LevelObject, scale: Point, budget: Budget): LevelObject {
  if (scale.x === 1 && scale.y === 1) return shape;
  const points = outlineOf(shape).map(({ x, y }) => ({ x: x * scale.x, y: y * scale.y }));
  budget.claim("objects");
  budget.claim("details", points.length);
  if (shape.shape === "point") return { ...shape, ...points[0] };
  return { ...shape, x: 0, y: 0, angle: 0, points, shape: shape.points ? shape.shape : "polygon" };
}
