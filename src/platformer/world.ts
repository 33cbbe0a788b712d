import { finite, nonNegative, oneOf, refuse } from "../core/checks.ts";
import { SnapshotAttachment } from "../core/snapshot-attachment.ts";
import { hashWords } from "../core/snapshot-envelope.ts";
import { areEqual } from "./bit-lines.ts";
import { advanceActor } from "./control.ts";
import { Character } from "./handles/character.ts";
import { Events, type PlatformEvents } from "./handles/events.ts";
import { bodyOf } from "./handles/handle.ts";
import { PlaneSwitcher, Solid } from "./handles/solid.ts";
import { conveyAll } from "./movement/ground.ts";
import { type MoveOptions, type MoveResult, moveActor, movePlatform } from "./movement/move.ts";
import { evict, place, standIfSupported, teleport, unseatRiders } from "./movement/placement.ts";
import { advancePlatform, rejoinPath } from "./movement/platforms.ts";
import type { CharacterOptions } from "./options/character-options.ts";
import { characterSettings } from "./options/character-settings.ts";
import type { Settings } from "./options/settings.ts";
import type { PlaneSwitcherOptions, SolidOptions } from "./options/solid-options.ts";
import { solidSettings, switcherSettings } from "./options/solid-settings.ts";
import { overlapsSolid, standsOnTerrain } from "./sensing/obstacles.ts";
import { markCentre } from "./sensing/regions.ts";
import { createBody, History } from "./snapshot/history.ts";
import { Actor, type Body, Platform } from "./state/bodies.ts";
import { Space } from "./state/space.ts";
import { toPlane } from "./terrain/materials.ts";
import { Terrain } from "./terrain/terrain.ts";
import { FARTHEST, round, toAxis, toPixel, toSpeed, within } from "./units.ts";

/** What a world is made from. */
export interface PlatformWorldOptions {
  /** Fill it first: snapshots hold every later edit. */
  readonly terrain: Terrain;
}

/** Anything that a world holds. */
export type PlatformHandle<Data = unknown> = Character<Data> | Solid<Data> | PlaneSwitcher<Data>;

const LONGEST_MOVE = 2 ** 20;

/**
 * Characters and moving solids on a terrain. An active character is never inside a solid pixel
 * and never passes through one, and equal input gives equal results on every machine.
 */
export class PlatformWorld<Data = unknown> {
  /** The terrain that it was made with. */
  readonly terrain: Terrain;
  /** @internal */
  readonly attachment: SnapshotAttachment = new SnapshotAttachment();
  readonly #space: Space;
  readonly #history: History;
  readonly #events = new Events();
  readonly #conveyed: Actor[] = [];
  #stepping = false;

  constructor(options: PlatformWorldOptions) {
    const terrain = options?.terrain;
    if (!(terrain instanceof Terrain)) refuse("terrain", "a Terrain", terrain);
    this.terrain = terrain;
    this.#space = new Space(terrain);
    this.#history = new History(this.#space);
  }

  /** How many steps have been taken. */
  get tick(): number {
    return this.#history.tick;
  }

  /** The characters, inactive ones too, in the order of their ids. A new array each time. */
  get characters(): Character<Data>[] {
    return this.#handles().filter((handle) => handle instanceof Character);
  }

  /** The moving solids, in the order of their ids. A new array each time. */
  get solids(): Solid<Data>[] {
    return this.#handles().filter((handle) => handle instanceof Solid);
  }

  /** The plane switchers, in the order of their ids. A new array each time. */
  get planeSwitchers(): PlaneSwitcher<Data>[] {
    return this.#handles().filter((handle) => handle instanceof PlaneSwitcher);
  }

  #handles(): PlatformHandle<Data>[] {
    return this.#space.list.map((body) => body.handle as PlatformHandle<Data>);
  }

  /** Adds a character, moved out of anything solid. On support, it starts grounded. */
  addCharacter(options: CharacterOptions<Data>): Character<Data> {
    const settings = characterSettings(options);
    const plane = toPlane("plane", options.plane ?? 0);
    const facing = oneOf("facing", options.facing ?? 1, [1, -1]);
    // A crowd shares one copy of its settings, which then stays in the processor's cache.
    const last = this.#space.actors.bodies.at(-1)?.settings;
    const shared = last && areEqual(last.words, settings.words) ? last : settings;
    const actor = this.#add(0, shared, options) as Actor;
    actor.width = settings.width;
    actor.height = settings.height;
    actor.plane = plane | 0;
    actor.facing = facing;
    place(this.#space, actor, actor.x, actor.y);
    return actor.handle as Character<Data>;
  }

  /** Adds a moving solid. Characters inside it are moved out. */
  addSolid(options: SolidOptions<Data>): Solid<Data> {
    const space = this.#space;
    const velocityX = toSpeed("velocityX", options.velocityX ?? 0);
    const velocityY = toSpeed("velocityY", options.velocityY ?? 0);
    const platform = this.#add(1, solidSettings(options), options) as Platform;
    platform.velocityX = velocityX;
    platform.velocityY = velocityY;
    rejoinPath(platform);
    evict(space, platform);
    for (const actor of space.stack.slice(0, space.actorsNear(platform, 1))) {
      standIfSupported(space, actor);
    }
    return platform.handle as Solid<Data>;
  }

  /** Adds a line that moves the characters who cross it to another plane. */
  addPlaneSwitcher(options: PlaneSwitcherOptions<Data>): PlaneSwitcher<Data> {
    const switcher = this.#add(2, switcherSettings(options), options);
    for (const actor of this.#space.actors.bodies) markCentre(actor);
    return switcher.handle as PlaneSwitcher<Data>;
  }

  #add(kind: number, settings: Settings, options: { x: number; y: number; data?: Data }): Body {
    const x = toPixel("x", options.x);
    const y = toPixel("y", options.y);
    const body = createBody(this.#space, kind, this.#history.nextId++, settings);
    const origin = Int32Array.of(body.id, kind, this.tick, x, y, ...settings.words.slice(0, 64));
    body.birth = hashWords(origin, 0, origin.length) >> 2;
    body.handle.data = options.data;
    teleport(this.#space, body, x, y);
    this.#space.add(body);
    return body;
  }

  /** The handle with an id, unless it was removed. */
  get(id: number): PlatformHandle<Data> | undefined {
    return this.#space.bodies.get(id)?.handle as PlatformHandle<Data> | undefined;
  }

  /** Ends a handle, which stays readable and has no more events. A second call does nothing. */
  remove(handle: PlatformHandle<Data>): void {
    const body = this.#space.bodies.get(handle.id);
    if (body?.handle !== handle) return;
    unseatRiders(this.#space, body);
    this.#space.remove(body);
    this.#history.bury(body);
  }

  /**
   * Moves a character or solid at once, by whole pixels, leaving its velocity alone. A grounded
   * character that slides and does not rise follows slopes. A solid pushes and carries as in a step.
   */
  move(
    handle: Character<Data> | Solid<Data>,
    dx: number,
    dy: number,
    options: MoveOptions<Data> = {},
  ): MoveResult<Data> {
    const space = this.#space;
    const body = bodyOf(space, handle);
    const x = round(within("dx", dx, -LONGEST_MOVE, LONGEST_MOVE));
    const y = round(within("dy", dy, -LONGEST_MOVE, LONGEST_MOVE));
    if (space.untidy) space.reindex();
    if (body instanceof Platform) return { hits: movePlatform(space, body, x, y) };
    if (!(body instanceof Actor)) refuse("handle", "a character or a solid", "a plane switcher");
    return { hits: body.active ? moveActor(space, body, x, y, options) : [] };
  }

  /** Whether the pixel that holds a point is solid: terrain, a closed edge, or anything that blocks. */
  isSolid(x: number, y: number, plane = 0): boolean {
    return this.overlapsSolid(Math.floor(finite("x", x)), Math.floor(finite("y", y)), 1, 1, plane);
  }

  /** Whether a box covers any part of a solid pixel. One-ways do not count. */
  overlapsSolid(x: number, y: number, width: number, height: number, plane = 0): boolean {
    const limit = (value: number) => Math.max(-FARTHEST - 1, Math.min(value, FARTHEST + 1)) | 0;
    const left = limit(Math.floor(finite("x", x)));
    const top = limit(Math.floor(finite("y", y)));
    const columns = limit(Math.ceil(x + nonNegative("width", width))) - left;
    const rows = limit(Math.ceil(y + nonNegative("height", height))) - top;
    toPlane("plane", plane);
    if (!width || !height) return false;
    return overlapsSolid(this.#space, undefined, plane, left, top, columns, rows);
  }

  /** Listens to an event. Returns the function that unsubscribes. */
  on<Name extends keyof PlatformEvents>(
    event: Name,
    listener: PlatformEvents<Data>[Name],
  ): () => void {
    return this.#events.on(event, listener);
  }

  /** Advances one tick: solids, conveyors, then characters in the order of ids, and then events. */
  step(): void {
    if (this.#stepping) throw new Error("step() cannot be called from one of its own listeners.");
    const space = this.#space;
    if (space.untidy) space.reindex();
    const actors = space.actors.bodies;
    const { platforms } = space;
    for (let at = 0; at < actors.length; at++) readInput(actors[at]);

    this.#history.tick++;
    const conveyed = this.#conveyed;
    let count = 0;
    for (let at = 0; at < platforms.length; at++) {
      const platform = platforms[at];
      platform.previousX = platform.x;
      platform.previousY = platform.y;
      platform.riders = 0;
    }
    for (let at = 0; at < actors.length; at++) {
      const actor = actors[at];
      const { riding } = actor;
      actor.previousX = actor.x;
      actor.previousY = actor.y;
      if (!riding || !(riding instanceof Platform) || !actor.active) continue;
      if (riding.settings.options.float && !standsOnTerrain(space, actor)) riding.riders++;
      if (riding.belt) conveyed[count++] = actor;
    }
    for (let at = 0; at < platforms.length; at++) advancePlatform(space, platforms[at]);
    conveyAll(space, conveyed, count);
    for (let at = 0; at < actors.length; at++) {
      if (actors[at].active) advanceActor(space, actors[at]);
    }

    this.#stepping = true;
    try {
      this.#events.deliver(space);
    } finally {
      this.#stepping = false;
    }
  }

  /** All options and state, held input and terrain edits included, but no `data` or listeners. */
  snapshot(): Uint8Array {
    return this.attachment.wrap(this.#history.snapshot());
  }

  /**
   * Returns to a snapshot of this world, or of one made on an equal terrain. Newer handles are
   * removed and removed ones come back. Damaged or foreign bytes throw, and change nothing.
   */
  restore(bytes: Uint8Array): void {
    this.attachment.restore(bytes, this.#history);
    this.#events.cancel();
  }
}

function readInput(actor: Actor): void {
  const { moveX, moveY } = actor.input;
  actor.moveX = toAxis(finite("input.moveX", moveX));
  const vertical = toAxis(finite("input.moveY", moveY));
  actor.moveY = Math.abs(vertical) < 128 ? 0 : Math.sign(vertical);
}
