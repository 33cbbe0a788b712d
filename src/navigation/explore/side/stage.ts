import type { Rectangle } from "../../../core/geometry.ts";
import type { Level } from "../../../levels/index.ts";
import type { Material, MovementOptions, PlatformWorld } from "../../../platformer/index.ts";
import {
  ABILITY_WORDS,
  type CharacterBody,
  FARTHEST,
  hasMaterial,
  JUMP,
  Mishap,
  PLANES,
  type Prop,
  Rehearsal,
  toMaterial,
} from "../../../platformer/internal.ts";
import { joined } from "../boxes.ts";
import { Cells } from "../cells.ts";
import type { Mark } from "../targets.ts";
import { Kits } from "./kits.ts";
import { MarkIndex, touches } from "./mark-index.ts";
import * as Chance from "./moves.ts";
import type { SideGame } from "./set-up.ts";

/** Water only wears a player down, so that a short swim is no death. */
const DEADLY = ~Mishap.hurtByWater;
/** In the player's sizes: the least and the most that is taken for the length of a jump. */
const LEAST_REACH = 3;
const MOST_REACH = 16;
/** In jumps: how far above all that a level holds the search follows a player. */
const HEADROOM = 4;

const [SOLID, HURT, LADDER, ONE_WAY] = /* @__PURE__ */ (
  ["solid", "hurt", "ladder", "oneWay"] satisfies Material[]
).map((name) => toMaterial(name));

/** A player in a level, to be put in any state and played on from there. */
export class Stage {
  readonly rehearsal: Rehearsal;
  readonly body: CharacterBody;
  readonly marks: readonly Mark[];
  readonly bounds: Rectangle;
  /** The player's size, by which places are told apart, and the length of its jump. */
  readonly unit: number;
  readonly reach: number;
  /** No state above this is kept, or a lift that leaves by an open top would never be done with. */
  readonly ceiling: number;
  /** The hull is never narrower or lower than this. */
  readonly leastSide: number;
  readonly cells: Cells;
  /** 1 for each cell in which the player's middle has been. */
  readonly visited: Uint8Array;
  readonly stateWords: number;
  /** The index of what the player has gained. */
  kit = 0;
  /** The marks that it touches after the last tick. Entries beyond the count are stale. */
  readonly touched: number[] = [];
  touchedCount = 0;

  readonly #world: PlatformWorld;
  readonly #index: MarkIndex;
  readonly #kits: Kits;
  /** The marks that give upgrades. */
  readonly #givers: readonly Mark[];
  readonly #planes: number[];

  constructor(
    level: Level,
    { world, hero }: SideGame,
    marks: readonly Mark[],
    upgrades: readonly MovementOptions[],
  ) {
    // A solid that is halted leaves its timetable, so whatever would halt one is taken for death.
    for (const handle of [hero, ...world.solids]) handle.set({ crush: "remove" });
    this.#world = world;
    this.#kits = new Kits(world, hero, upgrades);
    this.rehearsal = new Rehearsal(world, hero);
    this.body = this.rehearsal.character;
    this.marks = marks;
    this.#givers = marks.filter((mark) => mark.upgrades !== 0);
    this.stateWords = 1 + this.rehearsal.stateWords + (upgrades.length > 0 ? ABILITY_WORDS : 0);
    const everyPlane = Array.from({ length: PLANES }, (_, plane) => plane);
    this.#planes = world.planeSwitchers.length > 0 ? everyPlane : [hero.plane];

    // Trying each upgrade now also refuses a bad one before the search starts.
    const models = [
      hero,
      ...upgrades.map((_, at) => this.#kits.list[this.#kits.after(0, 1 << at)].model),
    ];
    const sides = models.flatMap(({ options }) => sidesOf(options));
    const { width, height, topSpeed, jumpSpeed, gravity } = hero.options;
    const tile = Math.min(level.tileWidth, level.tileHeight);
    this.leastSide = Math.min(...sides);
    this.unit = Math.max(Math.min(width, height), tile / 2);
    const jumpLength = (2 * topSpeed * jumpSpeed) / gravity || 0;
    this.reach = Math.min(Math.max(jumpLength, LEAST_REACH * this.unit), MOST_REACH * this.unit);

    let size = tile / 2;
    while (size > this.leastSide) size /= 2;
    const { terrain } = world;
    const tops = [...marks.map(({ bounds }) => bounds.y), ...this.rehearsal.props.map(topOf)];
    this.ceiling = tops.reduce((a, b) => Math.min(a, b), terrain.y) - HEADROOM * this.reach;
    // One row more, for the way over the top.
    this.bounds = {
      x: terrain.x,
      y: terrain.y - size,
      width: terrain.width,
      height: terrain.height + size,
    };
    this.cells = new Cells(this.bounds, size);
    this.visited = new Uint8Array(this.cells.count);
    this.#index = new MarkIndex(marks, this.bounds, Math.max(...sides));
  }

  /** Whether the player has something to push off from, or swims. */
  get hasFooting(): boolean {
    const { body } = this;
    return body.grounded || body.climbing || body.wet || body.hanging;
  }

  /** Whether no living hull can cover a pixel. */
  isBarred(x: number, y: number): boolean {
    const { space } = this.#world;
    const left = Math.floor(x);
    const top = Math.floor(y);
    for (const plane of this.#planes) {
      const isSolid = hasMaterial(space, SOLID, plane, left, top, 1, 1);
      if (!isSolid && !hasMaterial(space, HURT, plane, left, top, 1, 1)) return false;
    }
    return true;
  }

  save(words: Int32Array, start: number): void {
    words[start] = this.kit;
    this.rehearsal.save(words, start + 1);
  }

  load(words: Int32Array, start: number): void {
    if (words[start] !== this.kit) {
      this.kit = words[start];
      this.rehearsal.enter(this.#kits.list[this.kit].model);
    }
    this.rehearsal.load(words, start + 1);
  }

  /** Plays one tick, and returns whether the player lives and is still where a world would have it. */
  tick(buttons: number): boolean {
    const { body, touched } = this;
    const before = this.#givers.length > 0 ? hullOf(body) : undefined;
    if (this.rehearsal.step(buttons) & DEADLY) return false;
    this.visited[this.cells.at(body.x + (body.width >> 1), body.y + (body.height >> 1))] = 1;
    this.touchedCount = this.#index.find(body, touched);
    for (let at = 0; at < this.touchedCount; at++) {
      const gained = this.marks[touched[at]].upgrades & ~this.#kits.list[this.kit].upgrades;
      if (gained !== 0) this.#gain(gained);
    }
    return !before || !this.#mayHaveGrazedUpgrade(before);
  }

  /** A trigger is also entered between two ticks, and the game's player would then differ from this. */
  #mayHaveGrazedUpgrade(before: Rectangle): boolean {
    const { body } = this;
    const sweep = joined(before, body);
    const held = this.#kits.list[this.kit].upgrades;
    return this.#givers.some((mark) => mark.upgrades & ~held && touches(mark, sweep, body.plane));
  }

  #gain(upgrades: number): void {
    this.kit = this.#kits.after(this.kit, upgrades);
    this.rehearsal.equip(this.#kits.list[this.kit].model);
  }

  /** What could make a difference to the player now, as a sum of the `MAY_` bits. */
  chances(): number {
    const { body, unit } = this;
    const { space } = this.#world;
    const { x, y, width, height, plane, settings, grounded } = body;
    let chances = 0;
    const hasJump =
      body.coyoteTimer > 0 || body.wallCoyoteTimer > 0 || body.airJumpsUsed < settings.airJumps;
    if (hasJump) chances |= body.jumpHeld ? Chance.MAY_JUMP_AGAIN : Chance.MAY_JUMP;
    if (body.rising === JUMP && body.jumpHeld) chances |= Chance.MAY_HOLD_JUMP;
    if (settings.dash && !body.dashing && body.dashCooldownTimer === 0) {
      const hasDash = body.coyoteTimer > 0 || body.airDashesUsed < settings.dash.airDashes;
      if (hasDash) chances |= Chance.MAY_DASH;
    }
    const margin = Math.ceil(unit);
    const isByLadder = hasMaterial(
      space,
      LADDER,
      plane,
      x - margin,
      y - margin,
      width + 2 * margin,
      height + 2 * margin,
    );
    if (isByLadder || body.hanging) chances |= Chance.MAY_GO_UP | Chance.MAY_GO_DOWN;
    const ducks =
      settings.is360 || (settings.crouchHeight > 0 && settings.crouchHeight < settings.height);
    if (body.wet || (ducks && (grounded || body.crouching))) chances |= Chance.MAY_GO_DOWN;
    const isOnOneWay =
      body.riding?.oneWay || hasMaterial(space, ONE_WAY, plane, x, y + height, width, 1);
    if (grounded && isOnOneWay) chances |= Chance.MAY_DROP;
    return chances;
  }
}

function hullOf({ x, y, width, height }: Rectangle): Rectangle {
  return { x, y, width, height };
}

/** The highest that a prop comes, or where it starts if it rises for ever. */
function topOf({ top, y }: Prop): number {
  return top > -FARTHEST ? top : y;
}

/** Every width and height that a hull may have. */
function sidesOf(options: Required<MovementOptions>): number[] {
  const { width, height, crouchHeight, mode, rollWidth, rollHeight } = options;
  return [
    width,
    height,
    crouchHeight || height,
    ...(mode === "360" ? [rollWidth, rollHeight] : []),
  ];
}
