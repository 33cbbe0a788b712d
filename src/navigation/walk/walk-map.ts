import type { Collider, CollisionWorld } from "../../collision/index.ts";
import { checkChoice, NEAR } from "../../collision/internal.ts";
import {
  checkFlag,
  checkObject,
  checkOptional,
  nonNegative,
  positive,
  refuse,
} from "../../core/checks.ts";
import type { Point, Rectangle } from "../../core/geometry.ts";
import { Cells } from "./cells.ts";
import { Floor } from "./floor.ts";
import { FlowField, type Ground } from "./flow-field.ts";
import { nearestOnRim, stepClear } from "./free-points.ts";
import { Graph } from "./graph.ts";
import { pathThrough } from "./path.ts";
import { type Area, checkedArea, checkPoint, distanceBetween, Spot } from "./plane.ts";
import { Search } from "./search.ts";
import { Statics } from "./statics.ts";

/** What `new WalkMap` takes. */
export interface WalkMapOptions<Data = unknown> {
  /** The whole body stays within this, in pixels. */
  readonly bounds: Readonly<Rectangle>;
  /** That of the circle which walks, in pixels. */
  readonly radius: number;
  /** Only statics with one of these categories are in the way. Default: all. */
  readonly collidesWith?: number;
  /** Return false for a static that is not in the way. Default: all are. */
  readonly filter?: (collider: Collider<Data>) => boolean;
}

/** What `WalkMap.findPath` takes. */
export interface PathOptions {
  /** If the goal is in a wall or shut off, go to the nearest point that is not. Default false. */
  readonly nearest?: boolean;
}

/** A smaller body is taken to be this large, which keeps it out of the seams between flush tiles. */
const LEAST_RADIUS = 0.001;
/** Finer cells list fewer turns that cannot be seen, and take more memory. */
const CELLS_PER_OBSTACLE = 4;
/** A map with fewer obstacles gets as many cells as if it had these. */
const FEW_OBSTACLES = 256;
/** The cells are laid out anew when updates have multiplied the obstacles by this. */
const OUTGROWN = 4;

/**
 * Shortest paths at any angle, for a circle among a collision world's statics. Triggers and movers
 * are not in its way. It reads the world when it is made and in `update`, and never changes it.
 */
export class WalkMap<Data = unknown> {
  readonly #bounds: Area;
  readonly #radius: number;
  readonly #statics: Statics<Data>;
  readonly #ground: Ground;
  readonly #search: Search;
  /** The number of obstacles that the cells were laid out for. */
  #planned = 0;
  readonly #asked = new Spot();
  readonly #start = new Spot();
  readonly #end = new Spot();

  /** Reads the statics within the bounds. One map serves all bodies of its radius. */
  constructor(world: CollisionWorld<Data>, options: WalkMapOptions<Data>) {
    if (typeof world?.shapeCast !== "function") refuse("world", "a CollisionWorld", world);
    const { bounds, radius, collidesWith, filter } = checkObject("options", options);
    this.#bounds = checkedArea("bounds", bounds);
    positive("bounds.width", this.#bounds.right - this.#bounds.left);
    positive("bounds.height", this.#bounds.bottom - this.#bounds.top);
    this.#radius = Math.max(nonNegative("radius", radius), LEAST_RADIUS);
    checkChoice(options);
    this.#statics = new Statics(world, this.#bounds, this.#radius, { collidesWith, filter });
    this.#ground = { graph: this.#build(), version: 0 };
    this.#search = new Search(this.#ground.graph);
  }

  /**
   * The points for the body's centre to go through, both ends included, or `undefined` if there is
   * no way. From a start that overlaps a wall by up to the radius, it first steps clear.
   */
  findPath(
    from: Readonly<Point>,
    to: Readonly<Point>,
    options: PathOptions = {},
  ): Point[] | undefined {
    checkPoint("from", from);
    checkPoint("to", to);
    const { nearest } = checkOptional(options);
    checkFlag("nearest", nearest);
    const { floor } = this.#ground.graph;
    const [start, end] = [this.#start, this.#end];
    if (!stepClear(floor, this.#asked.copy(from), start)) return undefined;
    const goal = this.#asked.copy(to);
    // Rounding can leave a body that `move` has stopped at a wall a hair inside it.
    const fits = stepClear(floor, goal, end) && distanceBetween(goal, end) <= NEAR;
    let path = fits ? this.#pathBetween(start, end) : undefined;
    if (path) path[path.length - 1] = { x: goal.x, y: goal.y };
    else if (nearest) path = this.#pathToward(start, goal);
    if (path && (start.x !== from.x || start.y !== from.y)) path.unshift({ x: from.x, y: from.y });
    return path;
  }

  /** A new field that leads to a goal. Keep it and `aim` it when the goal moves. */
  flowTo(goal: Readonly<Point>): FlowField {
    return new FlowField(this.#ground, goal);
  }

  /**
   * Reads the world again where statics were added, removed or changed, as after a door has opened
   * or a tile was broken. The area need only touch each of them.
   */
  update(area: Readonly<Rectangle>): void {
    const ground = this.#ground;
    const change = this.#statics.refresh(checkedArea("area", area), ground.graph.floor);
    if (change.added.length + change.removed.length === 0) return;
    if (this.#statics.count > this.#planned * OUTGROWN) ground.graph = this.#build();
    else ground.graph.apply(change);
    ground.version++;
  }

  #build(): Graph {
    const obstacles = this.#statics.obstacles();
    const { left, top, right, bottom } = this.#bounds;
    const [width, height] = [right - left, bottom - top];
    this.#planned = Math.max(obstacles.length, FEW_OBSTACLES);
    const count = this.#planned * CELLS_PER_OBSTACLE;
    const size = Math.max(
      Math.sqrt((width / count) * height),
      Math.max(width, height) / count,
      2 * this.#radius,
    );
    // The obstacles may come from an earlier floor, whose visits would be taken for this one's.
    for (const obstacle of obstacles) obstacle.visit = 0;
    return new Graph(new Floor(new Cells(this.#bounds, size), this.#radius), obstacles);
  }

  #pathBetween(start: Spot, end: Spot): Point[] | undefined {
    const { graph } = this.#ground;
    if (graph.floor.isClear(start, end)) return pathThrough(graph, start, [], end);
    if (!this.#search.runBetween(graph, start, end)) return undefined;
    return pathThrough(graph, start, this.#search.turnsTaken(), end);
  }

  #pathToward(start: Spot, goal: Spot): Point[] | undefined {
    const { graph } = this.#ground;
    const search = this.#search;
    search.spreadFrom(graph, start);
    const nearest = nearestOnRim(graph.floor, goal, Infinity, (point) => search.reaches(point));
    return this.#pathBetween(start, this.#end.copy(nearest ?? start));
  }
}
