// One character, tried out in a copy of a world's scenery by the code that runs the world itself.

import { endLostAbilities } from "./control.ts";
import { bodyOf, type Handle } from "./handles/handle.ts";
import { UP } from "./math/directions.ts";
import { PIXEL } from "./math/units.ts";
import { fitHull } from "./movement/reshape.ts";
import { isAtSurface, isBuoyed } from "./movement/water.ts";
import { copyBody, copyState, Prop, sceneryOf } from "./props.ts";
import { overlapsSolid } from "./sensing/areas.ts";
import { isBlocked } from "./sensing/contacts.ts";
import { characterWords, readState, writeState } from "./snapshot/body-words.ts";
import {
  type Body,
  CharacterBody,
  CRUSHED,
  DROWNED,
  HURT_BY_TERRAIN,
  HURT_BY_WATER,
  LAUNCH,
  NO_SLOT,
  SolidBody,
  STUCK,
} from "./state/bodies.ts";
import type { CharacterInput } from "./state/input.ts";
import { Space } from "./state/space.ts";
import { Ticker } from "./tick.ts";
import type { PlatformWorld } from "./world.ts";

/** One tick's input is a sum of these. */
export const Button = { left: 1, right: 2, up: 4, down: 8, jump: 16, dash: 32 } as const;

/** What `step` returns is a sum of these. After the last two, it may differ from a world. */
export const Mishap = {
  hurt: 1,
  hurtByWater: 2,
  drowned: 4,
  fellOut: 8,
  crushed: 16,
  pushedCrate: 32,
} as const;

/** What a character could start a move from. They are bits, so that a sum stands for several. */
export const Stance = { air: 1, ground: 2, ladder: 4, water: 8, ledge: 16, wall: 32 } as const;

const HARMFUL_EVENTS = STUCK | CRUSHED | HURT_BY_TERRAIN | HURT_BY_WATER | DROWNED;
/** In pixels: how far a character goes before the props near it are looked for again. */
const LEASH = 48;
/** In pixels: more than a tick reads beyond a hull, apart from what its options add. */
const SENSE_RANGE = 24;

/** Sets an input to what some buttons stand for, and returns it. */
export function toInput(
  buttons: number,
  input: CharacterInput = { moveX: 0, moveY: 0, jump: false, dash: false },
): CharacterInput {
  input.moveX = (buttons & Button.right ? 1 : 0) - (buttons & Button.left ? 1 : 0);
  input.moveY = (buttons & Button.down ? 1 : 0) - (buttons & Button.up ? 1 : 0);
  input.jump = (buttons & Button.jump) !== 0;
  input.dash = (buttons & Button.dash) !== 0;
  return input;
}

/**
 * Steps a copy of one character on a world's terrain, among copies of its solids, and never changes
 * that world. Crates stand still, and other characters are left out. Only what is near is stepped:
 * the rest is looked up in timetables when it is needed, so a state holds the tick and not them.
 */
export class Rehearsal {
  /** The copy. Read it, and change it only through this class. */
  readonly character: CharacterBody;
  /** The world's tick that the present state belongs to. */
  tick = 0;
  /** How many steps it has ever taken. */
  steps = 0;
  /** The length of a state. `sync` and `stage` may change it. */
  stateWords = 0;
  /** All the scenery, by id. */
  props: readonly Prop[] = [];
  /** The props that travel. */
  movers: readonly Prop[] = [];

  readonly #world: PlatformWorld;
  readonly #space: Space;
  readonly #emptySpace: Space;
  readonly #ticker: Ticker;
  #terrainHash = 0;
  #openBits = 0;
  #acting: readonly Prop[] = [];
  #floats: readonly Prop[] = [];
  /** How near a prop's room must be to matter within a tick, apart from the character's speed. */
  #range = 0;

  // The props that are kept up to date, and the place and distance within which no others matter.
  #near: Prop[] = [];
  #nearCrates: Prop[] = [];
  #anchorX = 0;
  #anchorY = 0;
  #leash = -1;

  /** Starts from where a character and its world are now. */
  constructor(world: PlatformWorld, character: Handle) {
    this.#world = world;
    this.#space = new Space(world.terrain);
    this.#emptySpace = new Space(world.terrain);
    this.#ticker = new Ticker(this.#space);
    this.character = copyBody(bodyOf(world.space, character) as CharacterBody);
    this.sync(character);
  }

  /** Starts again from the world as it is now, with any character of it. Saved states are void. */
  sync(character: Handle): void {
    const { space, tick } = this.#world;
    const scenery = sceneryOf(space).filter((body) => body.handle !== character);
    this.stage(scenery, tick);
    this.enter(character);
  }

  /** Takes the options and state of a character of the world, and keeps the scenery. */
  enter(handle: Handle): void {
    const { character } = this;
    const source = bodyOf(this.#world.space, handle) as CharacterBody;
    const didBlock = character.blocks;
    character.configure(source.settings);
    if (character.blocks !== didBlock) this.#index();
    copyState(source, character, this.#space.bodies);
    character.events = 0;
    this.#space.moved(character);
    this.#measure();
  }

  /** Takes only the options of a character of the world, as `set` would give them to this one. */
  equip(handle: Handle): void {
    const { character } = this;
    const { settings } = bodyOf(this.#world.space, handle) as CharacterBody;
    endLostAbilities(character, settings);
    character.configure(settings);
    fitHull(this.#space, character);
    this.#measure();
  }

  /** Takes the terrain as it is, and some bodies as the scenery at a tick. They are in order of id. */
  stage(scenery: readonly Body[], tick: number): void {
    const space = this.#space;
    this.readTerrain();
    const former = this.props;
    const isCopy = (source: Body, at: number) =>
      former[at]?.body.id === source.id && former[at].body.settings === source.settings;
    const isSameCast = former.length === scenery.length && scenery.every(isCopy);
    if (!isSameCast || space.bodies.size === 0) {
      this.props = scenery.map((source, at) =>
        isCopy(source, at) ? former[at] : new Prop(source),
      );
      this.#index();
    }
    this.props.forEach((prop, at) => {
      prop.follow(scenery[at], tick, this.#emptySpace);
      space.moved(prop.body);
    });
    space.switcherGaps.isStale = true;
    this.tick = tick;
    this.movers = this.props.filter((prop) => prop.timetable);
    this.#acting = this.props.filter((prop) => prop.acts);
    this.#floats = this.#acting.filter(
      ({ body }) => body instanceof SolidBody && body.settings.options.float,
    );
    this.#measure();
  }

  /** Must follow any edit of the terrain, unless `sync` or `stage` does. */
  readTerrain(): void {
    const { grid, openBits } = this.#space.terrain;
    if (grid.hash !== this.#terrainHash || openBits !== this.#openBits) this.#space.readTerrain();
    this.#terrainHash = grid.hash;
    this.#openBits = openBits;
  }

  #index(): void {
    const space = this.#space;
    const { character } = this;
    const bodies = this.props.map(({ body }) => body);
    space.bodies = new Map(bodies.map((body) => [body.id, body]));
    // Nothing rides the character, so it needs no id, and takes none that a crate may have.
    space.bodies.set(-1, character);
    space.reindex();
    // Crates block, but take no turn.
    for (const body of bodies) body.characterSlot = NO_SLOT;
    space.characters.clear();
    character.characterSlot = space.characters.add(character);
  }

  #measure(): void {
    const { options, reach } = this.character.settings;
    const { width, height, stepUp, snapDown, cornerNudge, sideNudge, dash, wallJump } = options;
    const senses = SENSE_RANGE + width + height + reach + stepUp + snapDown;
    const leaps = options.jumpSpeed + options.jumpBoost + (dash ? dash.speed : 0);
    const wallLeap = wallJump ? Math.abs(wallJump.velocityX) + Math.abs(wallJump.velocityY) : 0;
    const pace = this.props.reduce((most, prop) => Math.max(most, prop.pace), 0);
    // A solid may carry it, and then give the same speed to its jump.
    this.#range = Math.ceil(senses + cornerNudge + sideNudge + leaps + wallLeap + 2 * pace);
    this.stateWords = characterWords(this.character) + 1 + this.#floats.length;
    this.#space.solids = [];
    this.#near = [];
    this.#nearCrates = [];
    this.#leash = -1;
  }

  /** Writes the state into `stateWords` words. */
  save(words: Int32Array, start: number): void {
    const floats = this.#floats;
    let at = start;
    words[at++] = this.tick;
    for (let index = 0; index < floats.length; index++) {
      words[at++] = (floats[index].body as SolidBody).sunk;
    }
    writeState(this.character, words, at);
  }

  /** Returns to a state that was saved since the last `sync` or `stage`. */
  load(words: Int32Array, start: number): void {
    const floats = this.#floats;
    let at = start;
    const tick = words[at++];
    for (let index = 0; index < floats.length; index++) {
      const float = floats[index].body as SolidBody;
      if (float.sunk !== words[at]) this.#leash = -1;
      float.sunk = words[at++];
    }
    this.loadCharacter(words, at, tick);
  }

  /** Writes the character alone, in `characterWords` words that outlast a change of scenery. */
  saveCharacter(words: Int32Array, start: number): void {
    writeState(this.character, words, start);
  }

  /** Takes such words, at any tick since the scenery was staged. Floats stay as deep as they are. */
  loadCharacter(words: Int32Array, start: number, tick: number): void {
    readState(this.character, words, start, this.#space.bodies);
    this.#space.moved(this.character);
    this.tick = tick;
    for (let at = 0; at < this.#near.length; at++) this.place(this.#near[at]);
    if (this.#acting.length > 0) this.#keepNearProps();
  }

  /** Call before `loadCharacter` to raise every float, but for one that is `sunk` subpixels down. */
  raiseFloats(exceptId: number, sunk: number): void {
    for (const { body } of this.#floats) {
      const float = body as SolidBody;
      const depth = float.id === exceptId ? sunk : 0;
      if (float.sunk !== depth) this.#leash = -1;
      float.sunk = depth;
    }
  }

  /** Whether the character is inside something solid, as one that was loaded after an edit may be. */
  get isBuried(): boolean {
    const { character } = this;
    const { plane, x, y, width, height } = character;
    return overlapsSolid(this.#space, character, plane, x, y, width, height);
  }

  /** Brings a prop's body up to date, however far away it is. */
  place(prop: Prop): void {
    prop.place(this.tick);
    this.#space.moved(prop.body);
  }

  /** Plays one tick with some `Button`s held, and returns its `Mishap`s, or 0. */
  step(buttons: number): number {
    const { character } = this;
    if (this.#acting.length > 0) this.#keepNearProps();
    toInput(buttons, character.input);
    this.#ticker.advance();
    this.tick++;
    this.steps++;

    const { events, x, y, width } = character;
    const { terrain } = this.#space;
    character.events = 0;
    let mishaps = events & HARMFUL_EVENTS ? mishapsOf(events) : 0;
    const isOut =
      y >= terrain.y + terrain.height || x + width <= terrain.x || x >= terrain.x + terrain.width;
    if (isOut) mishaps |= Mishap.fellOut;
    for (let at = 0; at < this.#nearCrates.length; at++) {
      const crate = this.#nearCrates[at];
      if (crate.body.x === crate.x && crate.body.y === crate.y) continue;
      mishaps |= Mishap.pushedCrate;
      this.place(crate);
    }
    return mishaps;
  }

  /** One `Stance`. A bounce counts as the ground, and a wall only for one who can jump off it. */
  get stance(): number {
    const { character } = this;
    if (character.grounded) return Stance.ground;
    if (character.climbing) return Stance.ladder;
    if (character.hanging) return character.pullingUp ? Stance.air : Stance.ledge;
    const { settings, velocityY, coyoteTimer, wallCoyoteTimer } = character;
    if (isBuoyed(character)) {
      const space = this.#space;
      const rests = isAtSurface(space, character) || isBlocked(space, character, UP);
      return rests && velocityY <= 0 ? Stance.water : Stance.air;
    }
    if (coyoteTimer > settings.coyoteTicks && character.rising === LAUNCH) return Stance.ground;
    const isAtWall = wallCoyoteTimer > settings.coyoteTicks && velocityY >= 0;
    return isAtWall && character.facing === character.wallWay ? Stance.wall : Stance.air;
  }

  #keepNearProps(): void {
    const { x, y, velocityX, velocityY, groundSpeed, displacementX, displacementY } =
      this.character;
    const across = Math.abs(velocityX) + Math.abs(groundSpeed) + Math.abs(displacementX);
    const speed = ((across + Math.abs(velocityY) + Math.abs(displacementY)) / PIXEL) | 0;
    const strayed = Math.max(Math.abs(x - this.#anchorX), Math.abs(y - this.#anchorY));
    if (strayed + speed > this.#leash) this.#findNearProps(LEASH + speed);
  }

  #findNearProps(leash: number): void {
    const { x, y, width, height } = this.character;
    const range = leash + this.#range;
    const { solids } = this.#space;
    this.#anchorX = x;
    this.#anchorY = y;
    this.#leash = leash;
    solids.length = 0;
    this.#near.length = 0;
    this.#nearCrates.length = 0;
    for (const prop of this.#acting) {
      const { body } = prop;
      const gapX = Math.max(prop.left - x - width, x - prop.right);
      const gapY = Math.max(prop.top - y - height, y - prop.bottom);
      const isNear = gapX <= range && gapY <= range;
      if (body instanceof CharacterBody) {
        if (isNear) this.#nearCrates.push(prop);
      } else if (body instanceof SolidBody && (isNear || body.sunk !== 0)) {
        this.place(prop);
        this.#near.push(prop);
        solids.push(body);
      }
    }
  }
}

function mishapsOf(events: number): number {
  return (
    (events & HURT_BY_TERRAIN ? Mishap.hurt : 0) |
    (events & HURT_BY_WATER ? Mishap.hurtByWater : 0) |
    (events & DROWNED ? Mishap.drowned : 0) |
    (events & (CRUSHED | STUCK) ? Mishap.crushed : 0)
  );
}
