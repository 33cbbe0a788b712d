import { hasBit } from "../math/bit-lines.ts";
import { DOWN, LEFT, RIGHT, UP } from "../math/directions.ts";
import { FARTHEST } from "../math/units.ts";
import { characterSettings } from "../options/character-settings.ts";
import type { CellGrid } from "../terrain/cell-grid.ts";
import { REGION_MATERIALS } from "../terrain/materials.ts";
import type { Terrain } from "../terrain/terrain.ts";
import {
  type Body,
  CharacterBody,
  NO_ID,
  NO_SLOT,
  SolidBody,
  SwitcherBody,
  TriggerBody,
} from "./bodies.ts";
import { BodyIndex } from "./body-index.ts";
import { ProjectileBody } from "./projectile-body.ts";
import { SurfaceCache } from "./surface-cache.ts";
import { SwitcherGaps } from "./switcher-gaps.ts";
import { TriggerIndex } from "./trigger-index.ts";
import { TurnCache } from "./turn-cache.ts";
import { UndoLog } from "./undo-log.ts";

// How far round a query the blockers are gathered, so that the rest of a character's tick can
// reuse them: a few pixels of travel, and beside and below it the reach of a surface trace too.
const MARGIN_BESIDE = 12;
const MARGIN_ABOVE = 10;
const MARGIN_BELOW = 18;

// Each index is quickest for boxes up to the size of its usual query. Characters are looked for
// round a lift, and blockers round a hull with the margins above.
const LIFT_WIDTH = 64;
const LIFT_HEIGHT = 16;
const FOCUS_WIDTH = 48;
const FOCUS_HEIGHT = 56;

// 256 kB and 512 kB: room for the slopes of a level of some size, on two planes and both ways.
const ANGLE_PAIRS = 8192;
const STEP_PAIRS = 16384;

/** Everything in a world that takes up room, and the means to find what is where. */
export class Space {
  readonly terrain: Terrain;
  readonly grid: CellGrid;
  // Beyond these, all is solid.
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  /** By id, in the order of ids. */
  bodies: Map<number, Body> = new Map();
  readonly characters: BodyIndex<CharacterBody> = new BodyIndex(LIFT_WIDTH, LIFT_HEIGHT);
  readonly blockers: BodyIndex<Body> = new BodyIndex(FOCUS_WIDTH, FOCUS_HEIGHT);
  solids: SolidBody[] = [];
  switchers: SwitcherBody[] = [];
  readonly switcherGaps: SwitcherGaps = new SwitcherGaps();
  /** The lists above still hold removed bodies, which are inactive, until `reindex`. */
  holdsRemoved = false;
  #list: readonly Body[] | undefined;

  // Triggers and projectiles come and go often, so they are kept without `reindex`.
  readonly triggers: TriggerIndex = new TriggerIndex();
  /** It still holds removed ones, which are inactive, until `dropRemovedProjectiles`. */
  projectiles: ProjectileBody[] = [];
  /** Removed characters that are still owed an exit. */
  departed: CharacterBody[] = [];
  /** False only if there never was a trigger. Like `possibleMaterials`, it decides no result. */
  mayHaveTriggers = false;
  #mayHaveCarriers = false;
  /** False only if there never was a trigger, a switcher, water or terrain that hurts. */
  mayHaveRegions = false;

  hasBlockers = false;
  /** Whether any character blocks. */
  hasCrates = false;
  /** False only if no solid is one-way. Like `possibleMaterials`, it must not decide a result. */
  mayHaveOneWaySolids = false;

  /** The blockers in the focus, which is a box round the last query. `focus` overwrites it. */
  readonly nearBlockers: Body[] = [];
  #nearCount = 0;
  #focusLeft = 0;
  #focusTop = 0;
  #focusRight = 0;
  #focusBottom = 0;

  /** What `findCharacters` found. A caller that may nest raises `foundTop` to keep its part. */
  readonly found: CharacterBody[] = [];
  foundTop = 0;

  readonly log: UndoLog = new UndoLog();
  readonly angles: SurfaceCache = new SurfaceCache(ANGLE_PAIRS);
  /** The steps that hulls take on bare ground. */
  readonly steps: SurfaceCache = new SurfaceCache(STEP_PAIRS);
  readonly turns: TurnCache = new TurnCache();
  /** A character that is in no list, through whose senses rays and projectiles read surfaces. */
  readonly probe: CharacterBody = new CharacterBody(NO_ID, characterSettings({}));

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.grid = terrain.grid;
    this.readTerrain();
  }

  /** Must follow any change to the terrain. */
  readTerrain(): void {
    this.angles.clear();
    this.steps.clear();
    this.turns.clear();
    this.mayHaveRegions ||= (this.grid.possibleMaterials & REGION_MATERIALS) !== 0;
    const { x, y, width, height, openBits } = this.terrain;
    this.bottom = hasBit(openBits, DOWN) ? FARTHEST : y + height;
    this.right = hasBit(openBits, RIGHT) ? FARTHEST : x + width;
    this.top = hasBit(openBits, UP) ? -FARTHEST : y;
    this.left = hasBit(openBits, LEFT) ? -FARTHEST : x;
  }

  /** Whether any of a box lies beyond a closed edge. */
  isOutside(x: number, y: number, width: number, height: number): boolean {
    const { left, top, right, bottom } = this;
    // The union is negative if any one margin is, which takes one branch and not four.
    return ((x - left) | (y - top) | (right - x - width) | (bottom - y - height)) < 0;
  }

  /** All the bodies, in an array that is never changed. */
  get list(): readonly Body[] {
    this.#list ??= [...this.bodies.values()];
    return this.#list;
  }

  holds(body: Body): boolean {
    return this.bodies.get(body.id) === body;
  }

  add(body: Body): void {
    this.bodies.set(body.id, body);
    this.#list = undefined;
    if (body instanceof TriggerBody) this.#enterTrigger(body);
    else if (body instanceof ProjectileBody) this.projectiles.push(body);
    else this.#enter(body);
  }

  remove(body: Body): void {
    this.bodies.delete(body.id);
    this.#list = undefined;
    body.active = false;
    if (body instanceof TriggerBody) {
      this.setCarrier(body, undefined);
      this.triggers.remove(body);
    } else if (!(body instanceof ProjectileBody)) {
      this.holdsRemoved = true;
      this.moved(body);
    }
    if (body instanceof CharacterBody && body.visits?.count) {
      // Snapshots hold it until its exits, but perhaps not what it rode.
      body.riding = undefined;
      this.departed.push(body);
    }
  }

  setCarrier(trigger: TriggerBody, carrier: CharacterBody | undefined): void {
    const former = trigger.carrier;
    if (former) former.carried = former.carried.filter((other) => other !== trigger);
    trigger.carrier = carrier;
    if (!carrier) return;
    carrier.carried = [...carrier.carried, trigger].sort((a, b) => a.id - b.id);
    this.#mayHaveCarriers = true;
  }

  dropRemovedProjectiles(): void {
    const { projectiles } = this;
    let count = 0;
    for (let at = 0; at < projectiles.length; at++) {
      if (projectiles[at].active) projectiles[count++] = projectiles[at];
    }
    if (count < projectiles.length) projectiles.length = count;
  }

  /** Call before `bodies` or their states are replaced, and `enlist` after. */
  delist(): void {
    this.projectiles = [];
    this.switcherGaps.isStale = true;
    if (!this.mayHaveTriggers) return;
    for (const body of this.list) {
      if (!(body instanceof TriggerBody)) continue;
      this.setCarrier(body, undefined);
      this.triggers.remove(body);
    }
  }

  /** Enters the triggers and projectiles among some bodies, removed ones included. */
  enlist(bodies: readonly Body[]): void {
    for (const body of bodies) {
      if (body instanceof TriggerBody) this.#enterTrigger(body);
      else if (body instanceof ProjectileBody) this.projectiles.push(body);
    }
  }

  #enterTrigger(trigger: TriggerBody): void {
    this.mayHaveTriggers = true;
    this.mayHaveRegions = true;
    if (!trigger.active) return;
    this.triggers.update(trigger);
    this.setCarrier(trigger, trigger.carrier);
  }

  /** Rebuilds the lists and indexes from `bodies`. */
  reindex(): void {
    this.characters.clear();
    this.blockers.clear();
    this.solids = [];
    this.switchers = [];
    this.holdsRemoved = false;
    this.hasBlockers = false;
    this.hasCrates = false;
    this.#list = undefined;
    for (const body of this.bodies.values()) this.#enter(body);
  }

  #enter(body: Body): void {
    this.#loseFocus();
    body.blockerSlot = body.blocks ? this.blockers.add(body) : NO_SLOT;
    this.hasBlockers ||= body.blocks;
    if (body instanceof CharacterBody) {
      body.characterSlot = this.characters.add(body);
      this.hasCrates ||= body.blocks;
    } else if (body instanceof SolidBody) {
      this.solids.push(body);
      this.mayHaveOneWaySolids ||= body.oneWay;
    } else if (body instanceof SwitcherBody) {
      this.switchers.push(body);
      this.mayHaveRegions = true;
      this.switcherGaps.isStale = true;
    }
  }

  /** Must follow any change to a body's box or activity, before anything else looks for it. */
  moved(body: Body): void {
    if (body.characterSlot !== NO_SLOT) {
      // Without blockers or carriers, most ticks never look for a character.
      if (this.hasBlockers || this.#mayHaveCarriers) this.characters.update(body.characterSlot);
      else this.characters.isStale = true;
      if (this.#mayHaveCarriers) this.triggers.follow(body as CharacterBody);
    }
    if (body.blockerSlot === NO_SLOT) return;
    this.mayHaveOneWaySolids ||= body.oneWay;
    this.blockers.update(body.blockerSlot);
    this.#loseFocus();
  }

  /** Takes back every move that was logged since `mark`. */
  undo(mark: number): void {
    while (this.log.length > mark) this.moved(this.log.undoLast());
  }

  /** Makes `nearBlockers` hold at least those that meet a box, and returns how many it holds. */
  focus(x: number, y: number, width: number, height: number): number {
    if (!this.hasBlockers) return 0;
    const margins =
      (x - this.#focusLeft) |
      (y - this.#focusTop) |
      (this.#focusRight - x - width) |
      (this.#focusBottom - y - height);
    if (margins < 0) this.#refocus(x, y, width, height);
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
    this.#nearCount = this.blockers.gather(left, top, right, bottom, this.nearBlockers, 0);
  }

  /** A focus with no width holds no box. */
  #loseFocus(): void {
    this.#focusRight = this.#focusLeft;
  }

  /** Writes the characters within `margin` of a body into `found`, from `foundTop` to the result. */
  findCharacters({ x, y, width, height }: Body, margin: number): number {
    const right = x + width + margin;
    const bottom = y + height + margin;
    return this.characters.gather(x - margin, y - margin, right, bottom, this.found, this.foundTop);
  }

  /** The same as a new list, for use outside a steady step. */
  listCharacters(body: Body, margin: number): CharacterBody[] {
    return this.found.slice(this.foundTop, this.findCharacters(body, margin));
  }
}
