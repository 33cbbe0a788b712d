// The parts of an Aseprite file that its first frame needs, with pixels still packed.
import type { Size } from "../images.ts";

const FILE_MAGIC = 0xa5e0;
const FRAME_MAGIC = 0xf1fa;
const HEADER_BYTES = 128;
const CHUNK_HEAD = 6;
const CHUNK = { oldPalette: 0x4, layer: 0x2004, cel: 0x2005, palette: 0x2019, tileset: 0x2023 };
const FILE_FLAG = { layerOpacity: 1, groupOpacity: 2 };
const LAYER_FLAG = { visible: 1, background: 8, reference: 64 };
const LAYER_TYPE = { group: 1, tilemap: 2 };
const CEL_TYPE = { raw: 0, packed: 2, tilemap: 3 };
const TILES_ARE_EMBEDDED = 2;
const TILES_ARE_LINKED = 1;
/** An indexed pixel is one byte. */
const PALETTE_COLORS = 256;
/** Layers are numbered in 16 bits, and each has a few chunks. */
const MOST_CHUNKS = 2 ** 18;

export interface SpriteLayer {
  /** It and all the groups around it are visible, and it is not a mere reference. */
  shown: boolean;
  /** It has no transparent colour. */
  background: boolean;
  /** From 0 to 1, with that of its groups. */
  opacity: number;
  blendMode: number;
  tileset?: number;
}

/** What a layer shows in a frame. A tilemap's size counts tiles. */
export interface Cel extends Size {
  layer: number;
  x: number;
  y: number;
  opacity: number;
  /** How many layers further forward it is drawn. */
  lift: number;
  bytes: Uint8Array;
  packed: boolean;
  /** A tilemap's bytes a tile, and the bits of each tile that hold its number and its flips. */
  tiles?: { bytes: number; id: number; flipX: number; flipY: number; diagonal: number };
}

/** Tiles of one size, in a single column. */
export interface SpriteTileset extends Size {
  count: number;
  packed: Uint8Array;
}

export interface SpriteFile extends Size {
  /** 4 for RGBA, 2 for grey with alpha, 1 for an index into `palette`. */
  pixelBytes: number;
  transparentIndex: number;
  /** RGBA. */
  palette: Uint8Array;
  layers: SpriteLayer[];
  cels: Cel[];
  tilesets: Map<number, SpriteTileset>;
}

/** Reads little-endian numbers in turn. */
class Cursor {
  #rest: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#rest = bytes;
  }

  get left(): number {
    return this.#rest.length;
  }

  take(length: number): Uint8Array {
    if (length < 0 || length > this.left) throw new Error("it is cut short or damaged");
    const taken = this.#rest.subarray(0, length);
    this.#rest = this.#rest.subarray(length);
    return taken;
  }

  skip(length: number): this {
    this.take(length);
    return this;
  }

  skipText(): this {
    return this.skip(this.unsigned(2));
  }

  unsigned(length: 1 | 2 | 4): number {
    return this.take(length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }

  short(): number {
    return (this.unsigned(2) << 16) >> 16;
  }

  size(): Size {
    return { width: this.unsigned(2), height: this.unsigned(2) };
  }
}

/** The size of an Aseprite image; nothing for any other file. */
export function asepriteSize(bytes: Uint8Array): Size | undefined {
  if (bytes.length < HEADER_BYTES) return undefined;
  const header = new Cursor(bytes).skip(4);
  return header.unsigned(2) === FILE_MAGIC ? header.skip(2).size() : undefined;
}

/** `groups` holds the latest layer at each level of nesting. */
function readLayer(chunk: Cursor, fileFlags: number, groups: SpriteLayer[]): SpriteLayer {
  const [flags, type, level] = [chunk.unsigned(2), chunk.unsigned(2), chunk.unsigned(2)];
  const blendMode = chunk.skip(4).unsigned(2);
  const stated = chunk.unsigned(1) / 255;
  const counts = type === LAYER_TYPE.group ? FILE_FLAG.groupOpacity : FILE_FLAG.layerOpacity;
  const group = groups[level - 1] ?? { shown: true, opacity: 1 };
  groups[level] = {
    shown:
      group.shown && (flags & (LAYER_FLAG.visible | LAYER_FLAG.reference)) === LAYER_FLAG.visible,
    background: (flags & LAYER_FLAG.background) !== 0,
    opacity: group.opacity * (fileFlags & counts ? stated : 1),
    blendMode,
    tileset: type === LAYER_TYPE.tilemap ? chunk.skip(3).skipText().unsigned(4) : undefined,
  };
  return groups[level];
}

/** Nothing for a cel that is linked to another frame's, which the first frame's never is. */
function readCel(chunk: Cursor): Cel | undefined {
  const place = { layer: chunk.unsigned(2), x: chunk.short(), y: chunk.short() };
  const [opacity, type, lift] = [chunk.unsigned(1) / 255, chunk.unsigned(2), chunk.short()];
  if (!Object.values(CEL_TYPE).includes(type)) return undefined;
  const cel = { ...place, ...chunk.skip(5).size(), opacity, lift, packed: type !== CEL_TYPE.raw };
  if (type !== CEL_TYPE.tilemap) return { ...cel, bytes: chunk.take(chunk.left) };
  const bytes = chunk.unsigned(2) / 8;
  if (![1, 2, 4].includes(bytes)) throw new Error(`its tiles have ${bytes * 8} bits each`);
  const [id, flipX, flipY, diagonal] = Array.from({ length: 4 }, () => chunk.unsigned(4));
  chunk.skip(10);
  return { ...cel, tiles: { bytes, id, flipX, flipY, diagonal }, bytes: chunk.take(chunk.left) };
}

function readPalette(chunk: Cursor, palette: Uint8Array): void {
  const first = chunk.skip(4).unsigned(4);
  const last = Math.min(chunk.unsigned(4), PALETTE_COLORS - 1);
  chunk.skip(8);
  for (let index = first; index <= last; index++) {
    const named = chunk.unsigned(2) & 1;
    palette.set(chunk.take(4), index * 4);
    if (named) chunk.skipText();
  }
}

/** Still written, in place of the other, for a palette with no translucent colour. */
function readOldPalette(chunk: Cursor, palette: Uint8Array): void {
  let index = 0;
  for (let packets = chunk.unsigned(2); packets > 0; packets--) {
    index += chunk.unsigned(1);
    const end = index + (chunk.unsigned(1) || PALETTE_COLORS);
    if (end > PALETTE_COLORS) return;
    for (; index < end; index++) palette.set([...chunk.take(3), 255], index * 4);
  }
}

function readTileset(chunk: Cursor, tilesets: SpriteFile["tilesets"]): void {
  const [id, flags, count] = [chunk.unsigned(4), chunk.unsigned(4), chunk.unsigned(4)];
  const size = chunk.size();
  if (!(flags & TILES_ARE_EMBEDDED)) return;
  chunk.skip(16).skipText();
  if (flags & TILES_ARE_LINKED) chunk.skip(8);
  tilesets.set(id, { ...size, count, packed: chunk.take(chunk.unsigned(4)) });
}

/** Throws an error whose message is the cause. */
export function readSpriteFile(bytes: Uint8Array): SpriteFile {
  const file = new Cursor(bytes);
  const header = new Cursor(file.take(HEADER_BYTES)).skip(8);
  const [size, depth, flags] = [header.size(), header.unsigned(2), header.unsigned(4)];
  if (![8, 16, 32].includes(depth)) throw new Error(`its pixels have ${depth} bits each`);
  if (size.width === 0 || size.height === 0) throw new Error("it has no pixels");
  const sprite: SpriteFile = {
    ...size,
    pixelBytes: depth / 8,
    transparentIndex: header.skip(10).unsigned(1),
    palette: new Uint8Array(PALETTE_COLORS * 4),
    layers: [],
    cels: [],
    tilesets: new Map(),
  };

  if (file.skip(4).unsigned(2) !== FRAME_MAGIC) throw new Error("its first frame is damaged");
  const shortCount = file.unsigned(2);
  const count = file.skip(4).unsigned(4) || shortCount;
  if (count > MOST_CHUNKS) throw new Error(`a frame is over the limit of ${MOST_CHUNKS} chunks`);
  const groups: SpriteLayer[] = [];
  let hasPalette = false;
  for (let index = 0; index < count; index++) {
    const [length, type] = [file.unsigned(4), file.unsigned(2)];
    const chunk = new Cursor(file.take(length - CHUNK_HEAD));
    hasPalette ||= type === CHUNK.palette;
    if (type === CHUNK.layer) sprite.layers.push(readLayer(chunk, flags, groups));
    else if (type === CHUNK.tileset) readTileset(chunk, sprite.tilesets);
    else if (type === CHUNK.palette) readPalette(chunk, sprite.palette);
    else if (type === CHUNK.oldPalette && !hasPalette) readOldPalette(chunk, sprite.palette);
    const cel = type === CHUNK.cel && readCel(chunk);
    if (cel) sprite.cels.push(cel);
  }
  return sprite;
}
