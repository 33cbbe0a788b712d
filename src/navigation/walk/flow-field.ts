import { UNSET } from "../../collision/internal.ts";
import { checkObject, finite } from "../../core/checks.ts";
import type { Point } from "../../core/geometry.ts";
import { nearestOnRim, stepClear } from "./free-points.ts";
import type { Graph } from "./graph.ts";
import { checkPoint, Spot } from "./plane.ts";
import { Search, SOURCE } from "./search.ts";

/** What a field reads of its map. `version` grows with each change. */
export interface Ground {
  graph: Graph;
  version: number;
}

/** A version that no map has. */
const OUTDATED = -1;

/**
 * The shortest way to one goal from everywhere, for any number of chasers. `WalkMap.flowTo` makes
 * one. It follows the map's updates, and is worked out only as far from the goal as it is asked.
 */
export class FlowField {
  readonly #ground: Ground;
  readonly #search: Search;
  readonly #goal = new Spot();
  #version = OUTDATED;
  /** False if the body fits nowhere. */
  #hasGoal = false;
  /** The point that was asked about, where a body there stands, and what was found for it. */
  readonly #asked = new Spot();
  readonly #clear = new Spot();
  readonly #heading = new Spot();
  #distance: number = UNSET;

  /** @internal */
  constructor(ground: Ground, goal: Readonly<Point>) {
    this.#ground = ground;
    this.#search = new Search(ground.graph);
    this.aim(goal);
  }

  /**
   * Gives it a new goal. Where the body does not fit, the field leads to the nearest point where it
   * does. Aiming at the same point again costs nothing.
   */
  aim(goal: Readonly<Point>): void {
    checkPoint("goal", goal);
    if (goal.x !== this.#goal.x || goal.y !== this.#goal.y) this.#version = OUTDATED;
    this.#goal.x = goal.x;
    this.#goal.y = goal.y;
  }

  /**
   * Writes the direction to go in from (`x`, `y`) into `out`, with length 1, and returns true. At
   * the goal, or with no way to it, it writes zeros and returns false.
   */
  steer(x: number, y: number, out: Point): boolean {
    // This much is small enough to be inlined into a game's loop, which then boxes no fraction.
    this.#ask(x, y);
    checkObject("out", out);
    const isOnWay = this.#findWay();
    out.x = this.#heading.x;
    out.y = this.#heading.y;
    return isOnWay;
  }

  /** The length of the way from (`x`, `y`) in pixels, or `Infinity` if there is none. */
  distance(x: number, y: number): number {
    this.#ask(x, y);
    this.#findWay();
    return this.#distance;
  }

  #ask(x: number, y: number): void {
    if (!(Number.isFinite(x) && Number.isFinite(y))) {
      finite("x", x);
      finite("y", y);
    }
    this.#asked.x = x;
    this.#asked.y = y;
  }

  /** Sets the distance and the heading. Returns whether there is a heading. */
  #findWay(): boolean {
    if (this.#version !== this.#ground.version) this.#restart();
    const { floor, turns } = this.#ground.graph;
    const search = this.#search;
    const asked = this.#asked;
    const clear = this.#clear;
    const heading = this.#heading;
    heading.x = 0;
    heading.y = 0;
    this.#distance = Infinity;
    if (!this.#hasGoal || !stepClear(floor, asked, clear) || !search.reaches(clear)) return false;
    const stepX = clear.x - asked.x;
    const stepY = clear.y - asked.y;
    this.#distance = search.length + Math.sqrt(stepX * stepX + stepY * stepY);

    const turn = search.lastTurn;
    if (turn !== SOURCE && turns.hugs(turn, clear)) {
      // The search came from the goal, so the body takes the turn the other way round.
      turns.writeTangent(turn ^ 1, clear, heading);
      const { source } = search;
      const isAway = heading.x * (source.x - clear.x) + heading.y * (source.y - clear.y) < 0;
      // With the goal under the same bend, both ways round it are equally long.
      if (isAway && turns.hugs(turn, source) && search.isFirst(turn)) {
        turns.writeTangent(turn, clear, heading);
      }
    } else {
      const next = turn === SOURCE ? search.source : turns.writePlace(turn, heading);
      heading.x = next.x - clear.x;
      heading.y = next.y - clear.y;
    }
    const length = Math.sqrt(heading.x * heading.x + heading.y * heading.y);
    if (length === 0) return false;
    heading.x /= length;
    heading.y /= length;
    return true;
  }

  #restart(): void {
    const { graph, version } = this.#ground;
    const clear = this.#clear;
    this.#version = version;
    this.#hasGoal = true;
    if (!stepClear(graph.floor, this.#goal, clear)) {
      const nearest = nearestOnRim(graph.floor, this.#goal, Infinity);
      if (nearest) clear.copy(nearest);
      else this.#hasGoal = false;
    }
    if (this.#hasGoal) this.#search.spreadFrom(graph, clear);
  }
}
