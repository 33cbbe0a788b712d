import { checkObject } from "../../../core/checks.ts";
import type { Point } from "../../../core/geometry.ts";
import { type IsoObject, IsoScene, type IsoSprite } from "../../../iso/index.ts";
import { snap } from "../../../iso/internal.ts";
import { findStartObject } from "../../markup/objects.ts";
import type { Decide, Verdict } from "../../markup/rules.ts";
import type { Layer, Level, LevelObject, Tile, TileLayer } from "../../model/level.ts";
import { extentOf, outlineOf } from "../../model/outline.ts";
import { type Form, type Grid, rampHeight } from "./form.ts";
import { joinLanding } from "./landing.ts";
import { type Model, Models } from "./models.ts";
import { Stack, slid } from "./stack.ts";
import { isFixed, statedLength, statedSlope } from "./stated.ts";
import { type Step, Terraces } from "./terraces.ts";
import { spriteOf } from "./tile-art.ts";

type Thing = Tile | LevelObject;
type ChooseBox = (thing: Thing, layer: Layer, box: Form) => Partial<Form> | undefined;

/** In cells. A layer that is moved up by less than this is only nudged. */
const LEAST_STOREY = 1 / 4;
/** One more than all the bits of `Flip` together. */
const FLIPS = 32;

/**
 * Makes a level's scene, layer by layer. Everything of a layer is given its place before any of it
 * is added, so that the scene holds only what it can stand on.
 */
export class SceneBuilder {
  readonly #scene: IsoScene<Thing>;
  readonly #level: Level;
  readonly #grid: Grid;
  readonly #decide: Decide;
  readonly #chooseBox: ChooseBox | undefined;
  readonly #start: LevelObject | undefined;
  readonly #ground: Layer | undefined;
  readonly #models: Models;
  readonly #stack: Stack;
  readonly #terraces: Terraces;
  /** Those whose height was read from their art. */
  readonly #ramps: IsoObject<Thing>[] = [];
  /** The furthest that a layer of tiles has been moved up so far. */
  #highestLayer = -Infinity;
  #lastGroundId = 0;
  readonly #isGround = ({ id }: IsoObject): boolean => id <= this.#lastGroundId;

  constructor(level: Level, decide: Decide, chooseBox: ChooseBox | undefined) {
    this.#grid = { cell: level.tileHeight, ratio: level.tileWidth / level.tileHeight };
    this.#scene = new IsoScene({ ratio: this.#grid.ratio });
    this.#level = level;
    this.#decide = decide;
    this.#chooseBox = chooseBox;
    this.#start = findStartObject(level);
    this.#ground = level.layers.find((layer) => layer.kind === "tiles" && layer.count > 0);
    this.#models = new Models(this.#grid);
    this.#stack = new Stack(this.#scene as IsoScene, this.#grid.cell);
    this.#terraces = new Terraces(level);
  }

  addLayer(layer: Layer): void {
    if (layer.kind === "tiles") this.#addTiles(layer);
    if (layer.kind !== "objects") return;
    const additions = layer.objects.map((object) =>
      object.tile === undefined
        ? this.#placeArea(layer, object)
        : this.#placeTileObject(layer, object, this.#level.tiles[object.tile]),
    );
    for (const add of additions) add();
  }

  finish(): IsoScene<Thing> {
    for (const ramp of this.#ramps) joinLanding(this.#scene as IsoScene, ramp, this.#grid.cell);
    return this.#scene;
  }

  #addTiles(layer: TileLayer): void {
    const models = new Map<number, Model>();
    const steps: (Step & { model: Model; at: number })[] = [];
    const drawnAt = (at: number) => ({ x: layer.x[at], y: layer.y[at] });
    for (let at = 0; at < layer.count; at++) {
      const kind = layer.tile[at] * FLIPS + layer.flips[at];
      let model = models.get(kind);
      if (!model) {
        const tile = this.#level.tiles[layer.tile[at]];
        const verdict = this.#decide(layer, tile);
        model = this.#models.ofTile(tile, layer.flips[at], verdict, layer === this.#ground);
        models.set(kind, model);
      }
      if (!layer.visible && model.verdict.materials.length === 0) continue;
      const box = this.#boxOf(layer, model, drawnAt(at));
      const slide = this.#slideOf(layer, model.thing, box, layer.visible && !!model.silhouette);
      const key = this.#terraces.keyOf(layer, at);
      const storeys = storeysOf(model.form, this.#grid);
      steps.push({ model, at, key, storeys, slide, terrace: undefined });
    }
    this.#terraces.settle(steps);

    for (const { model, at, slide = 0 } of steps) {
      const { x, y } = drawnAt(at);
      const box = slid(this.#boxOf(layer, model, { x, y }), slide);
      // Pictures lie on whole pixels, and on those of Tiled's export.
      const drawn = { x: Math.round(x + (layer.exportShift ?? 0)), y: Math.round(y) };
      this.#addPicture(layer, model, drawn, box);
      this.#stack.lowest = Math.min(this.#stack.lowest, slide);
    }
    if (layer === this.#ground) this.#lastGroundId = this.#scene.size;
    if (steps.length > 0) this.#highestLayer = Math.max(this.#highestLayer, -layer.offset.y);
  }

  /** Returns the function that adds it. */
  #placeTileObject(layer: Layer, object: LevelObject, tile: Tile): () => void {
    const model = this.#models.ofObject(object, tile, this.#decide(layer, object));
    if (!isShown(layer, object) && model.verdict.materials.length === 0) return () => {};
    const around = extentOf(outlineOf(object));
    const x = around.x + (around.width - object.width) / 2;
    const drawn = { x, y: around.y + (around.height - object.height) / 2 };
    const box = this.#boxOf(layer, model, drawn);
    const placed = slid(box, this.#slideOf(layer, object, box, isShown(layer, object)) ?? 0);
    return () => this.#addPicture(layer, model, drawn, placed);
  }

  /** A shape is an invisible box over its extent on the ground. Returns the function that adds it. */
  #placeArea(layer: Layer, object: LevelObject): () => void {
    const z = elevationOf(object, layer);
    const area = extentOf(outlineOf(object).map(({ x, y }) => this.#scene.toWorld(x, y, z)));
    const slope = statedSlope(object, 0);
    const box = {
      x: area.x,
      y: area.y,
      z,
      width: statedLength(object, "width") ?? area.width,
      depth: statedLength(object, "depth") ?? area.height,
      height: statedLength(object, "height") ?? this.#grid.cell,
      slope: typeof slope === "string" ? slope : undefined,
    };
    const placed = slid(box, this.#slideOf(layer, object, box, false) ?? 0);
    const chosen = boxWith(placed, this.#chooseBox?.(object, layer, { ...placed }));
    const trigger = !(isFirm(this.#decide(layer, object)) || chosen.slope);
    const fixed = isFixed(object);
    return () => this.#scene.add({ ...chosen, data: object, visible: false, trigger, fixed });
  }

  /** A model's box at the elevation that its layer and its properties give it. */
  #boxOf(layer: Layer, { thing, form }: Model, drawn: Point): Form {
    const { x, y, z } = this.#scene.toWorld(drawn.x, drawn.y, elevationOf(thing, layer));
    return { ...form, x: snap(x + form.x), y: snap(y + form.y), z: z + form.z };
  }

  /** Undefined if neither the map nor what is already there says how far away a box is. */
  #slideOf(layer: Layer, thing: Thing, box: Form, isSeen: boolean): number | undefined {
    if (statedZ(thing, layer) !== undefined) return 0;
    const isNewStorey = -layer.offset.y >= this.#highestLayer + this.#grid.cell * LEAST_STOREY;
    if (isNewStorey && this.#scene.size > 0) return 0;
    // What is not seen marks the things that it is drawn over, and does not stand on them.
    return this.#stack.slideFor(box, isSeen ? isVisible : this.#isGround);
  }

  #addPicture(layer: Layer, model: Model, drawn: Point, guessed: Form): void {
    const { thing, verdict, art } = model;
    const changes = this.#chooseBox?.(thing, layer, { ...guessed });
    const box = boxWith(guessed, changes);
    const isMeasured = changes?.height === undefined && !("height" in thing.properties);
    if (changes?.slope && isMeasured) {
      box.height = rampHeight(model.form, changes.slope, model.silhouette, this.#grid);
    }
    const blocks =
      verdict.materials.length === 0 ? verdict.rule !== 1 && verdict.rule !== 3 : isFirm(verdict);
    const object = this.#scene.add({
      ...box,
      data: thing,
      visible: isShown(layer, thing) && art !== undefined,
      trigger: thing === this.#start || !(blocks || layer === this.#ground),
      fixed: isFixed(thing),
      opacity: layer.opacity * (layer.tint?.alpha ?? 1) * ("opacity" in thing ? thing.opacity : 1),
      tint: layer.tint?.rgb,
    });
    object.markPainted();
    object.set({ sprite: spriteFor(model, drawn, object) });
    if (box.slope && isMeasured) this.#ramps.push(object);
  }
}

/** The sprite that draws a model at a point, wherever its box is. */
function spriteFor(model: Model, drawn: Point, object: IsoObject<Thing>): IsoSprite | undefined {
  const { art, size, flips, sprite: latest } = model;
  if (!art) return undefined;
  const sprite = spriteOf(art, { ...drawn, ...size }, flips, object.screenX, object.screenY);
  if (sprite.pivotX !== latest?.pivotX || sprite.pivotY !== latest.pivotY) model.sprite = sprite;
  return model.sprite;
}

function boxWith(box: Form, changes: Partial<Form> | undefined): Form {
  if (!changes) return box;
  checkObject("what box returns", changes);
  const { z = box.z, width = box.width, depth = box.depth, height = box.height } = changes;
  const {
    x = box.x + (box.width - width) / 2 + z - box.z,
    y = box.y + (box.depth - depth) / 2 + z - box.z,
  } = changes;
  return { x, y, z, width, depth, height, slope: "slope" in changes ? changes.slope : box.slope };
}

function storeysOf({ width, depth, height, slope }: Form, { cell }: Grid): number | undefined {
  const isBlock = !slope && width === cell && depth === cell && height % cell === 0;
  return isBlock ? height / cell : undefined;
}

function statedZ(thing: Thing, layer: Layer): number | undefined {
  return statedLength(thing, "z") ?? statedLength(layer, "z");
}

function elevationOf(thing: Thing, layer: Layer): number {
  // Subtracting from 0 never gives −0.
  return statedZ(thing, layer) ?? 0 - layer.offset.y;
}

function isShown(layer: Layer, thing: Thing): boolean {
  return layer.visible && (!("visible" in thing) || thing.visible);
}

function isVisible({ visible }: IsoObject): boolean {
  return visible;
}

function isFirm({ materials }: Verdict): boolean {
  return materials.includes("solid") || materials.includes("ice");
}
