import { withRoom } from "../bit-lines.ts";
import type { CellGrid } from "../terrain/cell-grid.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { FARTHEST } from "../units.ts";
import { Actor, type Body, CRUSHED, Platform, type Switcher } from "./bodies.ts";
import { BodyIndex } from "./body-index.ts";

// How far round a query the blockers are gathered, so that the rest of an actor's tick can reuse
// them: a few steps, and beside and below it the reach of a surface trace too.
const MARGIN_BESIDE = 12;
const MARGIN_ABOVE = 5;
const MARGIN_BELOW = 18;

/** Everything in a world that takes up room, and the scratch state of a move through it. */
export class Space {
  readonly terrain: Terrain;
  readonly grid: CellGrid;
  /** Beyond these, all is solid. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  /** By id, in the order of ids. */
  bodies: Map<number, Body> = new Map();
  // Each reaches as far as its usual query: a deck's box, and a hull with the margins above.
  readonly actors: BodyIndex<Actor> = new BodyIndex(64, 16);
  readonly blockers: BodyIndex<Body> = new BodyIndex(48, 56);
  platforms: Platform[] = [];
  switchers: Switcher[] = [];
  #hasBlockers = false;
  /** Whether any actor blocks. */
  hasCrates = false;
  /** Whether any solid was ever one-way. */
  hasOneWays = false;
  /** The lists above still hold removed bodies, which are inactive. */
  untidy = false;
  #list: readonly Body[] | undefined;

  /** The blockers round the last query. */
  readonly near: Body[] = [];
  #nearCount = 0;
  #focusLeft = 0;
  #focusTop = 0;
  #focusRight = 0;
  #focusBottom = 0;

  /** Actors found by queries that may nest; entries from `stackTop` on are free. */
  readonly stack: Actor[] = [];
  stackTop = 0;
  /** What becomes of an actor that cannot give way: see pushing.ts. */
  restraint = 0;
  /** The actor that halted the last push. */
  halted: Actor | undefined = undefined;
  /** The ground's angle, as the last stride measured it. */
  angle = 0;

  terrainVersion = 0;
  /** Surface angles that were traced lately: see surface.ts. */
  readonly angles: Int32Array = new Int32Array(1 << 14);

  /** The moves that can still be undone: each a body, and its x, y and activity before. */
  logLength = 0;
  readonly logBodies: Body[] = [];
  #logValues: Int32Array = new Int32Array(96);

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.grid = terrain.grid;
    this.readTerrain();
  }

  /** Must follow any change to the terrain. */
  readTerrain(): void {
    this.terrainVersion = (this.terrainVersion + 1) & 0xfffff;
    if (!this.terrainVersion) this.angles.fill(0);
    const { x, y, width, height, openBits } = this.terrain;
    this.bottom = openBits & 1 ? FARTHEST : y + height;
    this.right = openBits & 2 ? FARTHEST : x + width;
    this.top = openBits & 4 ? -FARTHEST : y;
    this.left = openBits & 8 ? -FARTHEST : x;
  }

  /** All the bodies, in an array that is never changed. */
  get list(): readonly Body[] {
    this.#list ??= [...this.bodies.values()];
    return this.#list;
  }

  add(body: Body): void {
    this.bodies.set(body.id, body);
    this.#enter(body);
  }

  remove(body: Body): void {
    this.bodies.delete(body.id);
    this.#list = undefined;
    this.untidy = true;
    body.active = false;
    this.moved(body);
  }

  /** Rebuilds the lists and indexes from `bodies`. */
  reindex(): void {
    this.actors.clear();
    this.blockers.clear();
    this.platforms = [];
    this.switchers = [];
    this.#hasBlockers = this.hasCrates = this.untidy = false;
    this.#list = undefined;
    for (const body of this.bodies.values()) this.#enter(body);
  }

  #enter(body: Body): void {
    this.#list = undefined;
    this.#focusRight = this.#focusLeft;
    body.blockerSlot = body.blocks ? this.blockers.add(body) : -1;
    this.#hasBlockers ||= body.blocks;
    if (body instanceof Actor) {
      body.actorSlot = this.actors.add(body);
      this.hasCrates ||= body.blocks;
    } else if (body instanceof Platform) {
      this.platforms.push(body);
      this.hasOneWays ||= body.oneWay;
    } else {
      this.switchers.push(body as Switcher);
    }
  }

  /** Must follow any change to a body's box or activity, before anything else looks for it. */
  moved(body: Body): void {
    if (body.actorSlot >= 0) {
      // Without blockers, most ticks never look for an actor.
      if (this.#hasBlockers) this.actors.update(body.actorSlot);
      else this.actors.stale = true;
    }
    if (body.blockerSlot < 0) return;
    this.hasOneWays ||= body.oneWay;
    this.blockers.update(body.blockerSlot);
    this.#focusRight = this.#focusLeft;
  }

  /** Makes `near` hold at least the blockers that meet a box, and returns how many it holds. */
  focus(x: number, y: number, width: number, height: number): number {
    if (!this.#hasBlockers) return 0;
    const beyond =
      (x - this.#focusLeft) |
      (y - this.#focusTop) |
      (this.#focusRight - x - width) |
      (this.#focusBottom - y - height);
    if (beyond < 0) this.#refocus(x, y, width, height);
    return this.#nearCount;
  }

  #refocus(x: number, y: number, width: number, height: number): void {
    const left = x - MARGIN_BESIDE;
    const top = y - MARGIN_ABOVE;
    const right = x + width + MARGIN_BESIDE;
    const bottom = y + height + MARGIN_BELOW;
    this.#focusLeft = left;
    this.#focusTop = top;
    this.#focusRight = right;
    this.#focusBottom = bottom;
    this.#nearCount = this.blockers.gather(left, top, right, bottom, this.near, 0);
  }

  /** Puts the actors within `margin` of a body on the stack, and returns where they end. */
  actorsNear({ x, y, width, height }: Body, margin: number): number {
    const right = x + width + margin;
    const bottom = y + height + margin;
    return this.actors.gather(x - margin, y - margin, right, bottom, this.stack, this.stackTop);
  }

  /** Logs a body before it is moved or crushed. Returns the mark that undoes this and all later. */
  record(body: Body): number {
    const mark = this.logLength++;
    this.#logValues = withRoom(this.#logValues, mark * 3 + 3);
    this.logBodies[mark] = body;
    this.#logValues[mark * 3] = body.x;
    this.#logValues[mark * 3 + 1] = body.y;
    this.#logValues[mark * 3 + 2] = +body.active;
    return mark;
  }

  undo(mark: number): void {
    while (this.logLength > mark) {
      const body = this.logBodies[--this.logLength];
      const at = this.logLength * 3;
      body.x = this.#logValues[at];
      body.y = this.#logValues[at + 1];
      if (!body.active && this.#logValues[at + 2]) {
        body.active = true;
        (body as Actor).events &= ~CRUSHED;
      }
      this.moved(body);
    }
  }
}
