import type { Point, Rectangle } from "../../../core/geometry.ts";
import { type IsoObject, type IsoObjectOptions, IsoScene } from "../../../iso/index.ts";
import { snap } from "../../../iso/internal.ts";
import { findStartObject } from "../../markup/objects.ts";
import {
  type Decide,
  decideMaterials,
  type MaterialOptions,
  type Verdict,
} from "../../markup/rules.ts";
import { checkLevel } from "../../model/check-level.ts";
import { Flip, type Layer, type Level, type LevelObject, type Tile } from "../../model/level.ts";
import { LevelError, quote } from "../../model/level-error.ts";
import { limits } from "../../model/limits.ts";
import { extentOf, outlineOf } from "../../model/outline.ts";
import { stack } from "./stack.ts";
import { opaqueWithin, spriteOf, TileArt } from "./tile-art.ts";

type Thing = Tile | LevelObject;

/** Where a thing's picture is on screen, and what it stands on. */
interface Placed {
  thing: Thing;
  tile: Tile;
  drawn: Rectangle;
  flips: number;
  /** The nearest corner of its footprint, on screen. */
  foot: Point;
  /** The side of its footprint, unless properties say otherwise. */
  side: number;
}

/** Art that rises less than this part of a cell above it, as grass does, is flat. */
const FLAT = 1 / 4;

/** Whether a level's cells are diamonds, so that `toIsoScene` takes it. */
export function hasDepth({ orientation }: Level): boolean {
  return orientation === "isometric" || orientation === "staggered";
}

/**
 * A scene with a box for each tile and object of an isometric or staggered Tiled map. Its screen
 * points are the level's pixels, and every picture stays where Tiled draws it. Each handle's `data`
 * is its tile or object, and `Data` is the type of what the caller adds. Image layers, text,
 * parallax and the rotation of objects are left out, and animated tiles show their first frame.
 */
export function toIsoScene<Data = never>(
  level: Level,
  options: MaterialOptions = {},
): IsoScene<Data | Tile | LevelObject> {
  const { file, orientation, layers } = checkLevel(level);
  if (!hasDepth(level)) {
    throw new LevelError(file, `toIsoScene needs an isometric map, and this is ${orientation}`);
  }
  let count = 0;
  for (const layer of layers) {
    if (layer.kind !== "image")
      count += layer.kind === "tiles" ? layer.count : layer.objects.length;
  }
  if (count > limits.sceneBoxes) {
    const reason = `${count} tiles and objects are over a scene's limit of ${limits.sceneBoxes}`;
    throw new LevelError(file, reason);
  }
  const builder = new SceneBuilder(level, decideMaterials(level, options));
  for (const layer of layers) {
    try {
      builder.addLayer(layer);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw new LevelError(file, error.message, `layer ${quote(layer.name)}`);
    }
  }
  return builder.scene as IsoScene<Data | Thing>;
}

class SceneBuilder {
  readonly scene: IsoScene<Thing>;
  readonly #level: Level;
  readonly #decide: Decide;
  readonly #start: LevelObject | undefined;
  readonly #ground: Layer | undefined;
  readonly #art = new TileArt();
  /** The boxes of the layer in hand. They wait, so that the scene holds only what they stack on. */
  #waiting: { options: IsoObjectOptions<Thing>; dress?: (object: IsoObject) => void }[] = [];
  #lastGroundId = 0;

  constructor(level: Level, decide: Decide) {
    this.scene = new IsoScene({ ratio: level.tileWidth / level.tileHeight });
    this.#level = level;
    this.#decide = decide;
    this.#start = findStartObject(level);
    this.#ground = level.layers.find((layer) => layer.kind === "tiles" && layer.count > 0);
  }

  addLayer(layer: Layer): void {
    const { tiles, tileWidth, tileHeight } = this.#level;
    for (let at = 0; layer.kind === "tiles" && at < layer.count; at++) {
      const tile = tiles[layer.tile[at]];
      const flips = layer.flips[at];
      const [width, height] =
        flips & Flip.diagonal ? [tile.height, tile.width] : [tile.width, tile.height];
      const drawn = { x: layer.x[at], y: layer.y[at], width, height };
      const sized = "width" in tile.properties || "depth" in tile.properties;
      const cells = sized ? 1 : Math.max(1, Math.round(width / tileWidth));
      const foot = {
        x: drawn.x - (tile.offset?.x ?? 0) + (cells * tileWidth) / 2,
        y: drawn.y - (tile.offset?.y ?? 0) + height,
      };
      this.#addPicture(layer, { thing: tile, tile, drawn, flips, foot, side: cells * tileHeight });
    }
    for (const object of layer.kind === "objects" ? layer.objects : []) {
      if (object.tile === undefined) this.#addArea(layer, object);
      else this.#addTileObject(layer, object, tiles[object.tile]);
    }
    for (const { options, dress } of this.#waiting) {
      const object = this.scene.add(options);
      dress?.(object);
      if (layer === this.#ground) this.#lastGroundId = object.id;
    }
    this.#waiting = [];
  }

  #addTileObject(layer: Layer, object: LevelObject, tile: Tile): void {
    const { flips, width, height } = object;
    const around = extentOf(outlineOf(object));
    const x = around.x + (around.width - width) / 2;
    const drawn = { x, y: around.y + (around.height - height) / 2, width, height };
    const art = this.#art.of(tile, flips);
    const body = art ? opaqueWithin(art, drawn, flips) : drawn;
    const foot = { x: body.x + body.width / 2, y: body.y + body.height };
    const side = Math.min(body.width / this.scene.ratio, body.height);
    this.#addPicture(layer, { thing: object, tile, drawn, flips, foot, side });
  }

  #addPicture(layer: Layer, { thing, tile, drawn, flips, foot, side }: Placed): void {
    const { scene } = this;
    const verdict = this.#decide(layer, thing);
    const shown = layer.visible && (!("visible" in thing) || thing.visible);
    if (!shown && verdict.materials.length === 0) return;
    const art = drawn.width > 0 && drawn.height > 0 ? this.#art.of(tile, flips) : undefined;
    const visible = shown && art !== undefined;

    const width = sizeOf(thing, "width") ?? side;
    const depth = sizeOf(thing, "depth") ?? side;
    const stated = elevationOf(thing, layer);
    // A smaller footprint is centred. A larger one starts at the art's left, as the cell does.
    const spanX = Math.max(width, side);
    const spanY = Math.max(depth, side);
    const shift = thing === tile ? ((spanX - side) * scene.ratio) / 2 : 0;
    const near = scene.toWorld(foot.x + shift, foot.y, stated ?? 0);
    const x = near.x - (spanX + width) / 2;
    const y = near.y - (spanY + depth) / 2;

    const cell = this.#level.tileHeight;
    const top = art ? opaqueWithin(art, drawn, flips).y : Infinity;
    let rise = snap(scene.toScreen(x, y, near.z).y - top);
    if (rise < cell * FLAT) rise = verdict.wholeCell && layer !== this.#ground ? cell : 0;
    const box = { x, y, z: near.z, width, depth, height: sizeOf(thing, "height") ?? rise };
    if (stated === undefined) stack(scene, box, (other) => other.visible);

    const blocks =
      verdict.materials.length === 0 ? verdict.rule !== 1 && verdict.rule !== 3 : isFirm(verdict);
    const options = {
      ...box,
      data: thing,
      visible,
      trigger: thing === this.#start || !(blocks || layer === this.#ground),
      order: scene.size,
      opacity: layer.opacity * (layer.tint?.alpha ?? 1) * ("opacity" in thing ? thing.opacity : 1),
      tint: layer.tint?.rgb,
    };
    const dress =
      art &&
      ((object: IsoObject) =>
        object.set({ sprite: spriteOf(art, drawn, flips, object.screenX, object.screenY) }));
    this.#waiting.push({ options, dress });
  }

  /** A shape is an invisible box over its extent on the ground. */
  #addArea(layer: Layer, object: LevelObject): void {
    const z = elevationOf(object, layer) ?? 0;
    const area = extentOf(outlineOf(object).map(({ x, y }) => this.scene.toWorld(x, y, z)));
    const box = {
      x: area.x,
      y: area.y,
      z,
      width: sizeOf(object, "width") ?? area.width,
      depth: sizeOf(object, "depth") ?? area.height,
      height: sizeOf(object, "height") ?? this.#level.tileHeight,
    };
    if (elevationOf(object, layer) === undefined)
      stack(this.scene, box, ({ id }) => id <= this.#lastGroundId);
    const trigger = !isFirm(this.#decide(layer, object));
    this.#waiting.push({ options: { ...box, data: object, visible: false, trigger } });
  }
}

function isFirm({ materials }: Verdict): boolean {
  return materials.includes("solid") || materials.includes("ice");
}

/** A number, also where a file has it as text. Anything else is left for the scene to refuse. */
function sizeOf({ properties }: Thing | Layer, name: string): number | undefined {
  const value = properties[name];
  if (value === undefined) return undefined;
  return typeof value === "string" && value.trim() !== "" && Number.isFinite(Number(value))
    ? Number(value)
    : (value as number);
}

/** The elevation that the map states, if it states one. */
function elevationOf(thing: Thing, layer: Layer): number | undefined {
  return sizeOf(thing, "z") ?? sizeOf(layer, "z") ?? (-layer.offset.y || undefined);
}
