import { finite, nonNegative, positive, refuse } from "../core/checks.ts";
import type { Point, Rectangle } from "../core/geometry.ts";
import { Graph } from "./links/graph.ts";
import { type Box, boxesOverlap, checkedBox, coordinate, type Point3 } from "./model/box.ts";
import { IsoObject, type IsoObjectOptions, type Owner } from "./model/iso-object.ts";
import { type DrawListOptions, DrawLists, type DrawPiece } from "./order/draw-list.ts";
import { Ordering } from "./order/ordering.ts";
import { type IsoPick, pickObject } from "./queries/pick.ts";
import { type IsoMoveOptions, type IsoMoveResult, sweep } from "./queries/sweep.ts";
import { Triggers } from "./queries/triggers.ts";
import { SlotSet } from "./store/arrays.ts";
import { ChangeLog } from "./store/change-log.ts";
import { BOTTOM, BOX, LEFT, MAX_Z, RECTANGLE, RIGHT, TOP, VISIBLE } from "./store/layout.ts";
import { ScreenGrid } from "./store/screen-grid.ts";
import { Shapes } from "./store/shapes.ts";

/** What an {@link IsoScene} is made with. */
export interface IsoSceneOptions {
  /**
   * A floor tile's width on screen over its height. Default 2. A square of side `n` is drawn
   * `n` pixels high and `n * ratio` wide.
   */
  readonly ratio?: number;
}

/** What `pick` and `overlapping` take. */
export interface IsoQueryOptions<Data = unknown> {
  /** Only objects for which this answers true are found. Default all. */
  readonly filter?: (object: IsoObject<Data>) => boolean;
}

/** @internal */
export interface Solver {
  readonly shapes: Shapes;
  readonly grid: ScreenGrid;
  readonly graph: Graph;
  readonly ordering: Ordering;
  readonly lists: DrawLists;
  readonly log: ChangeLog;
}

/** More than snapping can move a corner, so that a search misses nothing for it. */
const MARGIN = 1 / 64;
/** When more objects than this move at once, readers are told to repaint everything. */
const MOST_LOGGED = 4096;
/** Picking cuts columns this finely, so that it agrees with a picture at any zoom. */
const PICK_SCALE = 2 ** 12;

/**
 * Sprites on boxes, and the order in which to draw them. A point is drawn at
 * `screenX = (x - y) * ratio / 2` and `screenY = (x + y) / 2 - z`.
 */
export class IsoScene<Data = unknown> {
  /** A floor tile's width on screen over its height. */
  readonly ratio: number;
  readonly #byId = new Map<number, IsoObject<Data>>();
  readonly #owner: Owner;
  readonly #shapes: Shapes;
  readonly #grid: ScreenGrid;
  readonly #graph: Graph;
  readonly #ordering: Ordering;
  readonly #lists: DrawLists;
  readonly #log = new ChangeLog();
  /** The slots that changed since the order was last brought up to date. */
  readonly #pending = new SlotSet();
  #triggers: Triggers<Data> | undefined;
  #lastView: number[] = [];
  #lastList: DrawPiece[] = [];
  #nextId = 1;

  constructor({ ratio = 2 }: IsoSceneOptions = {}) {
    this.ratio = coordinate("ratio", positive("ratio", ratio));
    this.#shapes = new Shapes(ratio / 2);
    this.#grid = new ScreenGrid(this.#shapes);
    this.#graph = new Graph(this.#shapes, this.#grid);
    this.#ordering = new Ordering(this.#shapes, this.#graph, this.#log);
    this.#lists = new DrawLists(this.#shapes, this.#ordering);
    this.#owner = {
      stretch: ratio / 2,
      changed: (object, mayReorder) => this.#changed(object as IsoObject<Data>, mayReorder),
    };
  }

  /** How many objects it holds. */
  get size(): number {
    return this.#byId.size;
  }

  /** Grows with every change to an object. While it stays the same, so does the picture. */
  get version(): number {
    // Where things are now must be logged, or their next move would not report it.
    this.#update();
    return this.#log.version;
  }

  /** Adds a box, and returns its handle. */
  add(options: IsoObjectOptions<Data>): IsoObject<Data> {
    const object = new IsoObject(this.#owner, this.#nextId, options);
    this.#byId.set(this.#nextId++, object);
    object.slot = this.#shapes.claim(object);
    this.#changed(object, true);
    return object;
  }

  /** The object with an id, unless it was removed. */
  get(id: number): IsoObject<Data> | undefined {
    return this.#byId.get(id);
  }

  /** Every object, oldest first. */
  objects(): IterableIterator<IsoObject<Data>> {
    return this.#byId.values();
  }

  /** Removes an object. Removing it again does nothing. */
  remove(object: IsoObject<Data>): void {
    if (object?.active === false) return;
    this.#checkOwn(object);
    const { slot } = object;
    this.#noteChange(object, true);
    this.#byId.delete(object.id);
    this.#shapes.release(slot);
    this.#grid.update(slot);
    object.slot = -1;
  }

  /**
   * What to draw, back to front. The list depends only on the scene as it is, and is never
   * changed afterwards. Asking again while nothing has moved returns the same array.
   */
  drawList({ view, scale = 1 }: DrawListOptions = {}): readonly DrawPiece<Data>[] {
    positive("scale", scale);
    this.#update();
    if (!view) return this.#lists.all(scale) as DrawPiece<Data>[];

    const x = finite("view.x", view.x);
    const y = finite("view.y", view.y);
    const right = x + nonNegative("view.width", view.width);
    const bottom = y + nonNegative("view.height", view.height);
    const key = [x, y, right, bottom, scale];
    if (key.some((value, at) => value !== this.#lastView[at])) {
      const near = this.#grid.search(x, y, right, bottom);
      [this.#lastList] = this.#lists.within(near, scale, x, y, right, bottom);
      this.#lastView = key;
    }
    return this.#lastList as DrawPiece<Data>[];
  }

  /**
   * Rectangles of the screen, in whole pixels, outside which the picture is as it was at an
   * earlier `version`. They may overlap. If the scene no longer remembers that far back, the
   * result is undefined: repaint everything.
   */
  changedSince(version: number): Rectangle[] | undefined {
    this.#update();
    return this.#log.since(finite("version", version))?.map(({ area }) => ({ ...area }));
  }

  /** @internal The solver's parts, up to date, for the renderer's cache of the floor. */
  solve(): Solver {
    this.#update();
    return {
      shapes: this.#shapes,
      grid: this.#grid,
      graph: this.#graph,
      ordering: this.#ordering,
      lists: this.#lists,
      log: this.#log,
    };
  }

  /** The frontmost object at a screen point, by its sprite's mask or else its box's outline. */
  pick(
    screenX: number,
    screenY: number,
    { filter }: IsoQueryOptions<Data> = {},
  ): IsoPick<Data> | undefined {
    const ground = this.toWorld(screenX, screenY);
    this.#update();
    const near = this.#grid.search(
      screenX - MARGIN,
      screenY - MARGIN,
      screenX + MARGIN,
      screenY + MARGIN,
    );
    const pieces = this.#lists.within(near, PICK_SCALE)[0] as DrawPiece<Data>[];
    for (const { object, left, right } of pieces.reverse()) {
      if (screenX < left || screenX >= right) continue;
      const picked = pickObject(object, screenX, screenY, ground);
      if (picked && (!filter || filter(object))) return picked;
    }
    return undefined;
  }

  /** Where a point of the world is drawn. */
  toScreen(x: number, y: number, z = 0): Point {
    return {
      x: (finite("x", x) - finite("y", y)) * this.#shapes.stretch,
      y: (x + y) / 2 - finite("z", z),
    };
  }

  /** The point of the world at level `z` that is drawn at a screen point. */
  toWorld(screenX: number, screenY: number, z = 0): Point3 {
    const across = finite("screenX", screenX) / this.ratio;
    const down = finite("screenY", screenY) + finite("z", z);
    return { x: down + across, y: down - across, z };
  }

  /**
   * The objects that intersect a box, triggers included, oldest first. Touching does not count.
   * Given an object, it leaves that object out.
   */
  overlapping(box: Readonly<Box>, { filter }: IsoQueryOptions<Data> = {}): IsoObject<Data>[] {
    const checked = checkedBox(box);
    return this.#near(checked)
      .filter((other) => other !== box && boxesOverlap(checked, other))
      .sort((a, b) => a.id - b.id)
      .filter((other) => !filter || filter(other));
  }

  /**
   * Moves an object as far as it can go, never through anything, however thin. Triggers do not
   * block it, and neither does what it already intersects, so that it can get out.
   */
  move(
    object: IsoObject<Data>,
    dx: number,
    dy: number,
    dz = 0,
    { slide = true, filter, stepHeight = 0 }: IsoMoveOptions<Data> = {},
  ): IsoMoveResult<Data> {
    this.#checkOwn(object);
    const { position, hits } = sweep(
      object,
      [coordinate("dx", dx), coordinate("dy", dy), coordinate("dz", dz)],
      slide,
      nonNegative("stepHeight", stepHeight),
      (box) =>
        this.#near(box).filter(
          (other) => other !== object && !other.trigger && (!filter || filter(other)),
        ),
    );
    object.setPosition(...position);
    return { hits };
  }

  /**
   * Listens for a trigger and an object that is not one beginning or ceasing to intersect. Events
   * are delivered by `step`. Returns the function that unsubscribes.
   */
  on(
    event: "enter" | "exit",
    listener: (trigger: IsoObject<Data>, other: IsoObject<Data>) => void,
  ): () => void {
    if (event !== "enter" && event !== "exit") refuse("event", 'one of "enter", "exit"', event);
    this.#triggers ??= new Triggers([...this.objects()].filter((object) => object.trigger));
    return this.#triggers[event].add(listener);
  }

  /** Ends a tick, and delivers its `exit` and then its `enter` events. Drawing does not need it. */
  step(): void {
    this.#triggers?.step((object) => this.overlapping(object));
  }

  #checkOwn(object: IsoObject<Data>): void {
    if (object && this.#byId.get(object.id) === object) return;
    throw new Error(`Object ${object?.id} is not in this scene.`);
  }

  /** The objects near enough on screen that they may touch a box. */
  #near({ x, y, z, width, depth, height }: Box): IsoObject<Data>[] {
    const { stretch, objects } = this.#shapes;
    const near = this.#grid.search(
      (x - y - depth - MARGIN) * stretch,
      (x + y) / 2 - z - height - MARGIN,
      (x + width - y + MARGIN) * stretch,
      (x + width + y + depth) / 2 - z + MARGIN,
    );
    return Array.from(near, (slot) => objects[slot] as IsoObject<Data>);
  }

  #changed(object: IsoObject<Data>, mayReorder: boolean): void {
    this.#noteChange(object, mayReorder);
    if (!mayReorder) return;
    this.#shapes.write(object);
    this.#grid.update(object.slot);
  }

  /** Logs where an object was drawn. Where it is drawn next is logged by `#update`. */
  #noteChange(object: IsoObject<Data>, mayReorder: boolean): void {
    object.version = ++this.#log.version;
    this.#triggers?.changed.add(object);
    if (!mayReorder || this.#pending.add(object.slot)) this.#logSlot(object.slot);
  }

  #logSlot(slot: number): void {
    const { flags, rectangles, boxes } = this.#shapes;
    if (!(flags[slot] & VISIBLE)) return;
    const at = slot * RECTANGLE;
    this.#log.add(
      rectangles[at + LEFT],
      rectangles[at + TOP],
      rectangles[at + RIGHT],
      rectangles[at + BOTTOM],
      boxes[slot * BOX + MAX_Z],
    );
  }

  #update(): void {
    if (this.#pending.slots.length === 0) return;
    const changed = this.#pending.take();
    if (changed.length > MOST_LOGGED) this.#log.forget();
    else for (const slot of changed) this.#logSlot(slot);
    this.#ordering.update(changed);
    this.#lastView = [];
  }
}
