import type { Pixels, Point, Rectangle } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";
import type { Material } from "../../platformer/index.ts";

/**
 * A level of any format, as plain data. Positions are in the map's own screen pixels, with every
 * layer offset already added; angles are radians, clockwise; times are ticks, 60 to the second.
 */
export interface Level {
  /** The path or URL that it was read from. */
  file: string;
  /** Told from the content. */
  format: "tiled" | "ldtk" | "jazz2" | "batterycheck" | "supertux";
  /** What the `level` option calls it. Empty for formats that hold one level a file. */
  name: string;
  /** The names of all the file's levels or sectors, this one included. */
  siblings: string[];
  /** The id that LDtk gave it, which stays the same when it is renamed or moved. */
  iid?: string;
  /** The name of its world, in an LDtk project that may have several. */
  world?: string;
  /** Where its origin lies in its world: an LDtk project, or a Tiled world that it was read from. */
  worldPosition?: Point;
  /** The floor of its world that it is on. Greater is nearer the viewer. */
  worldDepth?: number;
  /**
   * The levels that LDtk lists as touching it, with their direction in LDtk's letters: `n`, `ne`
   * and so on, `<` and `>` for a lesser and a greater depth, and `o` for an overlap.
   */
  neighbours?: { iid: string; direction: string }[];
  /** @internal Its LDtk world is a mere sequence of levels, so `worldPosition` was made up. */
  isInSequence?: boolean;
  /** @internal The bounds of the levels that it was merged from. */
  rooms?: Rectangle[];
  /** Always orthogonal outside Tiled. */
  orientation: "orthogonal" | "isometric" | "staggered" | "hexagonal" | "oblique";
  /** Cells across. For an infinite map it is the header's; see `bounds`. */
  columns: number;
  /** Cells down. */
  rows: number;
  /** A cell's width, in pixels. */
  tileWidth: number;
  /** A cell's height, in pixels. */
  tileHeight: number;
  /** The extent of the cells. For an infinite map it comes from the chunks. */
  bounds: Rectangle;
  /** What shows behind all layers, if the level says. */
  background?: Color;
  /** The view centre at which layers with parallax lie at their own positions. */
  parallaxOrigin: Point;
  /** The kinds of tile that layers and objects place. */
  tiles: Tile[];
  /** Back to front, with groups flattened. */
  layers: Layer[];
  /** The map's own properties, or an LDtk level's fields. */
  properties: Properties;
  /** Where the player's feet start. */
  start?: Point;
  /** What was missing or not understood. The rest is loaded. */
  warnings: string[];
}

/** `0xRRGGBB`, and an opacity from 0 to 1. */
export interface Color {
  /** `0xRRGGBB`. */
  rgb: number;
  /** From 0, unseen, to 1. */
  alpha: number;
}

/** A custom property's value: a list, a class's members, or a plain value. */
export type PropertyValue = string | number | boolean | null | PropertyValue[] | Properties;

/** Custom properties by name. It has no prototype, so any name from a file is safe. */
export interface Properties {
  [name: string]: PropertyValue;
}

/** A decoded picture, with any colour key applied. */
export interface LevelImage extends Pixels {
  /** The path or URL that it was read from. */
  path: string;
  /** The file could not be read, and these pixels are a placeholder. */
  missing: boolean;
}

/** A part of an image. */
export interface Picture {
  /** Pictures from one file share it. */
  image: LevelImage;
  /** In the image's pixels. */
  frame: Rectangle;
}

/** What tiles, objects and layers are called, which can decide what they are made of. */
export interface Labels {
  /** Empty if it has none. */
  name: string;
  /** A Tiled class or type, an LDtk identifier or a SuperTux key. Empty if it has none. */
  class: string;
  /** Its own, over those of its template, tile and class. */
  properties: Properties;
}

/** A kind of tile, with `mask` and `shapes` measured from its top-left corner. */
export interface Tile extends Labels {
  /** Its number in the file: a Tiled gid, an IntGrid value, a Jazz or SuperTux id. */
  id: number;
  /** Its tileset's name. */
  tileset: string;
  /** The size at which it is drawn. */
  width: number;
  /** In pixels, as `width` is. */
  height: number;
  /** Its tileset's drawing offset, which is already part of each placed position. */
  offset?: Point;
  /** Absent for an invisible tile. */
  picture?: Picture;
  /** Shown in turn instead of `picture`, round and round. */
  animation?: { picture?: Picture; ticks: number; flips?: number }[];
  /** The colour that stands for an IntGrid value. */
  color?: Color;
  /** The Tiled terrains on it: each one's name, its set's, and its share of the tile, 0 to 1. */
  terrains?: { name: string; set: string; share: number }[];
  /** Collision shapes, in the tile's own pixels. */
  shapes: LevelObject[];
  /** @internal The size of its cells, if it was merged from a level with others than this one's. */
  cell?: { width: number; height: number };
  /** @internal Whether any tile of its Tiled tileset has collision shapes. */
  tilesetHasShapes?: boolean;
  /** What it is made of, in formats that say so. It counts only on a layer that is `solid`. */
  materials?: Material[];
  /** The pixels that `materials` fill. The default is the whole tile. */
  mask?: Mask;
}

/** The bits of a tile's `flips`. They apply in this order, the turns about the tile's centre. */
export const Flip = {
  /** Swaps x and y, and with them the width and the height. */
  diagonal: 1,
  horizontal: 2,
  vertical: 4,
  /** Hexagonal maps only. */
  turn60: 8,
  turn120: 16,
} as const;

/** Any layer; `kind` tells which. */
export type Layer = TileLayer | ObjectLayer | ImageLayer;

/** What every kind of layer has. The values include those of the groups around it. */
export interface LayerBase extends Labels {
  /** The Tiled groups around it, innermost first. */
  groups?: Labels[];
  /** A hidden layer is loaded too, and may collide. */
  visible: boolean;
  /** From 0 to 1. */
  opacity: number;
  /** Multiplies its colours. */
  tint?: Color;
  /** The part of each position that came from the layer's offset. */
  offset: Point;
  /** 1 scrolls with the camera, 0 stays still on screen. */
  parallax: Point;
  /** The point of the view that parallax follows, from 0 to 1 across it. Default: the centre. */
  parallaxAnchor?: Point;
  /** Where that point is when the layer lies at its own position. Default: the level's. */
  parallaxOrigin?: Point;
  /** With parallax on, the layer is drawn at this scale about `parallaxOrigin`. Default 1. */
  parallaxScale?: number;
  /** Pixels a tick by which a repeating layer drifts. */
  drift?: Point;
  /** The distances at which the layer repeats without end; 0 for no repeat. */
  repeat: Point;
  /** The part of the level in which it shows, if it belongs to one room of a merged world. */
  clip?: Rectangle;
  /** Whether its tiles collide, in formats that say so. */
  solid?: boolean;
}

/** Placed tiles in drawing order, as parallel arrays, since a map can have millions. */
export interface TileLayer extends LayerBase {
  /** Tells the kinds of layer apart. */
  kind: "tiles";
  /** The length of each array. */
  count: number;
  /** Indexes into the level's `tiles`. */
  tile: Uint32Array;
  /** The top-left corner of each tile as drawn, after any diagonal flip. */
  x: Float64Array;
  /** As `x`. */
  y: Float64Array;
  /** Bits of `Flip`. */
  flips: Uint8Array;
  /** Each tile's own opacity, where any has one. */
  alpha?: Float32Array;
  /** It holds an LDtk layer's IntGrid values, which are neither drawn nor counted as tiles. */
  values?: boolean;
  /** @internal The names of the first IntGrid values that its project defines, used or not. */
  valueNames?: string[];
  /** @internal The side of its cells, where a layer has a grid of its own, as in LDtk. */
  cellSide?: number;
  /** @internal It was merged from layers that each filled all the cells of their level. */
  fillsLevels?: boolean;
  /** @internal What its editor's export adds to each `x` before rounding. It is at most 1.5. */
  exportShift?: number;
  /** The whole layer moves: these are the places of the point that starts at `offset`. */
  route?: Route;
}

/** Objects, entities or events. */
export interface ObjectLayer extends LayerBase {
  /** Tells the kinds of layer apart. */
  kind: "objects";
  /** In drawing order. */
  objects: LevelObject[];
}

/** One picture, perhaps repeated. */
export interface ImageLayer extends LayerBase {
  /** Tells the kinds of layer apart. */
  kind: "image";
  /** Absent when the layer names no image. */
  picture?: Picture;
  /** Where it is drawn. */
  bounds: Rectangle;
  /** It is stretched over the whole view instead, as a sky is. */
  fill?: boolean;
  /** What the repeats above and below `bounds` show, if not `picture`. */
  above?: Picture;
  /** See `above`. */
  below?: Picture;
}

/** A way that something moves, in formats that say so. */
export interface Route {
  /** What follows the last point: the first, the way back, or rest. */
  mode: "loop" | "pingPong" | "once";
  /** Each with the ticks that the stretch to the next one takes. */
  points: { x: number; y: number; ticks: number }[];
  /** Whether it moves from the start. */
  running: boolean;
}

/** An object, entity or event: a box with its top-left corner at `x`, `y`, turned about that. */
export interface LevelObject extends Labels, Rectangle {
  /** A Tiled id, an LDtk `iid`, or else its index. */
  id: number | string;
  /** What fills its box, or for a polygon or polyline joins its `points`. */
  shape: "rectangle" | "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "tile" | "text";
  /** In radians, clockwise about `x`, `y`. */
  angle: number;
  /** Its own, without its layer's. */
  visible: boolean;
  /** From 0 to 1, without its layer's. */
  opacity: number;
  /** A polygon's or polyline's points, relative to `x`, `y`. */
  points?: Point[];
  /** An index into the level's `tiles`: what is stretched over the box. */
  tile?: number;
  /** Where `tile` is drawn, measured from `x`, `y`, if that is not its own box. */
  tileBox?: Rectangle;
  /** Bits of `Flip`. */
  flips: number;
  /** What a text object says. */
  text?: string;
  /** What it is made of, in formats that say so. */
  materials?: Material[];
  /** The pixels of its box that are solid, if not all. */
  mask?: Mask;
  /** The colour that its editor shows it in. */
  color?: Color;
  /** Its `tile` or `color` is only its editor's outline, which games do not draw. */
  editorOnly?: boolean;
  /** The places of its top-left corner, if it is a solid that moves. */
  route?: Route;
}
