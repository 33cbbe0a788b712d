import {
  checkObject,
  checkOptional,
  finite,
  nonNegative,
  oneOf,
  positive,
  refuse,
  whole,
} from "../core/checks.ts";
import type { Point, Rectangle } from "../core/geometry.ts";
import { Triggers } from "./events/triggers.ts";
import { checkedFilter } from "./model/arguments.ts";
import { type Box, checkedBox, coordinate, type Point3 } from "./model/box.ts";
import { IsoObject, type IsoObjectOptions, type Owner } from "./model/iso-object.ts";
import { Looks } from "./model/look.ts";
import { toScreenX, toScreenY, toWorld } from "./model/projection.ts";
import { checkedSlope, type IsoSlope } from "./model/solid.ts";
import { turnPoint, turnPointBack, wrapTurn } from "./model/turn.ts";
import { type DrawListOptions, DrawLists } from "./order/draw-list.ts";
import { Ordering } from "./order/ordering.ts";
import type { DrawPiece } from "./order/pieces.ts";
import { carry } from "./queries/carry.ts";
import { objectsHiding } from "./queries/hiding.ts";
import type { Vector } from "./queries/leg.ts";
import { objectsIntersecting, objectsNear } from "./queries/nearby.ts";
import { type IsoPick, pick } from "./queries/pick.ts";
import { type IsoMoveOptions, type IsoMoveResult, Sweep } from "./queries/sweep.ts";
import { Store } from "./store/store.ts";

/** What an {@link IsoScene} is made with. */
export interface IsoSceneOptions {
  /**
   * A floor tile's width on screen over its height. Default 2. A square of side `n` is drawn
   * `n` pixels high and `n * ratio` wide.
   */
  readonly ratio?: number;
}

/** What `pick`, `overlapping` and `hiding` take. */
export interface IsoQueryOptions<Data = unknown> {
  /** Only objects for which this answers true are found. Default all. */
  readonly filter?: (object: IsoObject<Data>) => boolean;
}

/**
 * Sprites on boxes, and the order in which to draw them. Until the view turns, a point is drawn at
 * `screenX = (x - y) * ratio / 2` and `screenY = (x + y) / 2 - z`.
 */
export class IsoScene<Data = unknown> {
  /** A floor tile's width on screen over its height. */
  readonly ratio: number;
  readonly #byId = new Map<number, IsoObject<Data>>();
  readonly #owner: Owner & { turn: number };
  readonly #store: Store;
  readonly #ordering: Ordering;
  readonly #lists: DrawLists;
  /** Made for the first listener, so that a scene with none pays nothing for events. */
  #triggers: Triggers<Data> | undefined;
  #nextId = 1;
  #tick = 0;

  constructor(options: IsoSceneOptions = {}) {
    const { ratio = 2 } = checkOptional(options);
    this.ratio = coordinate("ratio", positive("ratio", ratio));
    this.#store = new Store(ratio);
    this.#ordering = new Ordering(this.#store);
    this.#lists = new DrawLists(this.#ordering);
    this.#owner = {
      ratio,
      turn: 0,
      looks: new Looks(),
      changed: (object, mayReorder) => {
        if (mayReorder) this.#store.reshape(object);
        else this.#store.restyle(object);
        this.#triggers?.noteChange(object as IsoObject<Data>);
      },
    };
  }

  /** How many objects it holds. */
  get size(): number {
    return this.#byId.size;
  }

  /** The number of steps taken. */
  get tick(): number {
    return this.#tick;
  }

  /**
   * Quarter turns of the view, from 0 to 3. Each turns the picture clockwise about the world's
   * origin; world coordinates do not change. It takes any whole number, so `turn++` goes round.
   */
  get turn(): number {
    return this.#owner.turn;
  }
  set turn(turns: number) {
    const turn = wrapTurn(whole("turn", turns, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
    if (turn === this.turn) return;
    this.#owner.turn = turn;
    this.#store.turnTo(turn);
  }

  /** Grows with every change to an object, and each turn. While it stays the same, so does the picture. */
  get version(): number {
    // Where things are now must be logged, or their next move would not report it.
    this.#ordering.update();
    return this.#store.log.version;
  }

  /** Adds a box or a ramp, and returns its handle. */
  add(options: IsoObjectOptions<Data>): IsoObject<Data> {
    const object = new IsoObject(this.#owner, this.#nextId, checkObject("options", options));
    this.#byId.set(this.#nextId++, object);
    this.#store.add(object);
    this.#triggers?.noteChange(object);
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

  /**
   * Removes an object; removing it again does nothing. Its overlaps get their exits at the next
   * step or, if a listener removes it, at the end of this one.
   */
  remove(object: IsoObject<Data>): void {
    if (object?.active === false) return;
    this.#checkOwn(object);
    this.#byId.delete(object.id);
    this.#store.remove(object);
    this.#triggers?.noteChange(object);
  }

  /**
   * What to draw, back to front. The list depends only on the scene as it is, and is never
   * changed afterwards. Asking again while nothing has moved returns the same array.
   */
  drawList(options: DrawListOptions = {}): readonly DrawPiece<Data>[] {
    const { view, scale = 1 } = checkOptional(options);
    positive("scale", scale);
    this.#ordering.update();
    const pieces = view ? this.#lists.inView(checkedView(view), scale) : this.#lists.all(scale);
    return pieces as DrawPiece<Data>[];
  }

  /**
   * Rectangles of the screen, in whole pixels, outside which the picture is as it was at an
   * earlier `version`. They may overlap. If the scene no longer remembers that far back, the
   * result is undefined: repaint everything.
   */
  changedSince(version: number): Rectangle[] | undefined {
    this.#ordering.update();
    return this.#store.log.since(finite("version", version))?.map((area) => ({ ...area }));
  }

  /** @internal The order, brought up to date, for a renderer's cache of the floor. */
  currentOrdering(): Ordering {
    this.#ordering.update();
    return this.#ordering;
  }

  /** The frontmost object at a screen point, by its sprite's mask or else its outline. */
  pick(
    screenX: number,
    screenY: number,
    options: IsoQueryOptions<Data> = {},
  ): IsoPick<Data> | undefined {
    finite("screenX", screenX);
    finite("screenY", screenY);
    const accepts = checkedFilter(checkOptional(options).filter);
    return pick(this.currentOrdering(), screenX, screenY, accepts);
  }

  /**
   * The objects that are drawn over some of an object, oldest first. As in `pick`, each counts by
   * its sprite's mask or else its outline, whatever its opacity.
   */
  hiding(object: IsoObject<Data>, options: IsoQueryOptions<Data> = {}): IsoObject<Data>[] {
    this.#checkOwn(object);
    const accepts = checkedFilter(checkOptional(options).filter);
    return objectsHiding(this.currentOrdering(), object).filter((other) => accepts(other));
  }

  /** Where a point of the world is drawn. */
  toScreen(x: number, y: number, z = 0): Point {
    const turned = turnPoint(finite("x", x), finite("y", y), this.turn);
    return {
      x: toScreenX(turned.x, turned.y, this.ratio),
      y: toScreenY(turned.x, turned.y, finite("z", z)),
    };
  }

  /**
   * The point of the world at level `z` that is drawn at a screen point. At level 0, it also turns
   * a direction on screen into one along the ground.
   */
  toWorld(screenX: number, screenY: number, z = 0): Point3 {
    finite("screenX", screenX);
    finite("screenY", screenY);
    const turned = toWorld(screenX, screenY, finite("z", z), this.ratio);
    const { x, y } = turnPointBack(turned.x, turned.y, this.turn);
    return { x, y, z };
  }

  /**
   * The objects that intersect a box or a ramp, triggers included, oldest first. Touching does not
   * count. Given an object, it leaves that object out.
   */
  overlapping(
    box: Readonly<Box & { slope?: IsoSlope }>,
    options: IsoQueryOptions<Data> = {},
  ): IsoObject<Data>[] {
    const accepts = checkedFilter(checkOptional(options).filter);
    const solid = { ...checkedBox(checkObject("box", box)), slope: checkedSlope(box.slope) };
    const found = objectsIntersecting<Data>(this.#store, solid);
    return found.filter((other) => other !== box && accepts(other));
  }

  /**
   * Moves an object as far as it can go, never through anything, however thin. Triggers do not
   * block it, and neither does what it already intersects, so that it can get out. Triggers on
   * the way get their events at the next step. Unless it rises, it keeps to the ramps that it is on.
   */
  move(
    object: IsoObject<Data>,
    dx: number,
    dy: number,
    dz = 0,
    options: IsoMoveOptions<Data> = {},
  ): IsoMoveResult<Data> {
    this.#checkOwn(object);
    const motion: Vector = [coordinate("dx", dx), coordinate("dy", dy), coordinate("dz", dz)];
    const { slide = true, filter, stepHeight = 0 } = checkOptional(options);
    nonNegative("stepHeight", stepHeight);
    const accepts = checkedFilter(filter);
    if (options.carry && !object.trigger) {
      const rules = { slide, stepHeight, accepts };
      const hits = carry(this.#store, object, motion, rules, (moved, leg, companions) =>
        this.#triggers?.noteLeg(moved, leg, companions),
      );
      return { hits };
    }

    const blocks = (other: IsoObject<Data>) => other !== object && !other.trigger && accepts(other);
    const near = (box: Box) => objectsNear<Data>(this.#store, box).filter(blocks);
    const sweep = new Sweep(object, { near });
    sweep.run(motion, slide, stepHeight);
    object.setPosition(...sweep.position);
    for (const leg of sweep.legs) this.#triggers?.noteLeg(object, leg);
    return { hits: sweep.hits };
  }

  /**
   * Listens for a trigger and an object that is not one beginning or ceasing to intersect. Events
   * are delivered by `step`. Listeners may add, move and remove. Returns the function that
   * unsubscribes.
   */
  on(
    event: "enter" | "exit",
    listener: (trigger: IsoObject<Data>, other: IsoObject<Data>) => void,
  ): () => void {
    oneOf("event", event, ["enter", "exit"]);
    if (!this.#triggers) {
      const triggers = [...this.objects()].filter((object) => object.trigger);
      this.#triggers = new Triggers(this.#store, triggers);
    }
    return this.#triggers[event].add(listener);
  }

  /**
   * Advances a tick and delivers its events; drawing does not need it. If a listener throws, the
   * rest are still delivered, and then the first error is thrown. Called from a listener, it
   * returns at once, and its events follow those of the step that is under way.
   */
  step(): void {
    this.#tick++;
    this.#triggers?.step();
  }

  #checkOwn(object: IsoObject<Data>): void {
    if (typeof object?.id !== "number") refuse("object", "an object of this scene", object);
    if (this.#byId.get(object.id) === object) return;
    const reason = object.active ? "belongs to another" : "was removed";
    throw new RangeError(`object ${object.id} is not in this scene: it ${reason}.`);
  }
}

function checkedView({ x, y, width, height }: Readonly<Rectangle>): Rectangle {
  return {
    x: finite("view.x", x),
    y: finite("view.y", y),
    width: nonNegative("view.width", width),
    height: nonNegative("view.height", height),
  };
}
