import { checkObject, finite, nonNegative, oneOf, refuse } from "../core/checks.ts";
import type { Point } from "../core/geometry.ts";
import { SnapshotAttachment } from "../core/snapshot-attachment.ts";
import { Character } from "./handles/character.ts";
import { createCharacter, createSolid, createSwitcher } from "./handles/create.ts";
import { Events, type PlatformEvents } from "./handles/events.ts";
import { bodyOf, type Handle } from "./handles/handle.ts";
import { type MoveOptions, type MoveResult, toMoveResult } from "./handles/move-result.ts";
import { PlaneSwitcher } from "./handles/plane-switcher.ts";
import { Solid } from "./handles/solid.ts";
import { sameWords } from "./math/bit-lines.ts";
import { FARTHEST, round, toPixel, toSpeed, within } from "./math/units.ts";
import { sweepCharacter, sweepSolid } from "./movement/move.ts";
import { rejoinPath } from "./movement/paths.ts";
import {
  evictFrom,
  placeCharacter,
  standIfSupported,
  teleport,
  unseatRiders,
} from "./movement/placement.ts";
import type { CharacterOptions } from "./options/character-options.ts";
import { characterSettings } from "./options/character-settings.ts";
import type { Settings } from "./options/settings.ts";
import type { PlaneSwitcherOptions, SolidOptions } from "./options/solid-options.ts";
import { solidSettings, switcherSettings } from "./options/solid-settings.ts";
import { overlapsSolid } from "./sensing/areas.ts";
import { markCentre } from "./sensing/plane-switching.ts";
import { History } from "./snapshot/history.ts";
import { type Body, CharacterBody, SolidBody } from "./state/bodies.ts";
import { Space } from "./state/space.ts";
import { toPlane } from "./terrain/materials.ts";
import { Terrain } from "./terrain/terrain.ts";
import { Ticker } from "./tick.ts";

/** What a world is made from. */
export interface PlatformWorldOptions {
  /** Fill it first: snapshots hold every later edit. */
  readonly terrain: Terrain;
}

/** Anything that a world holds. */
export type PlatformHandle<Data = unknown> = Character<Data> | Solid<Data> | PlaneSwitcher<Data>;

/** In pixels. A move is made a pixel at a time, so this bounds its work. */
const LONGEST_MOVE = 1 << 20;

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
  readonly #events: Events;
  readonly #ticker: Ticker;

  constructor(options: PlatformWorldOptions) {
    const terrain = options?.terrain;
    if (!(terrain instanceof Terrain)) refuse("terrain", "a Terrain", terrain);
    this.terrain = terrain;
    this.#space = new Space(terrain);
    this.#events = new Events(this.#space);
    this.#ticker = new Ticker(this.#space);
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
    const last = this.#space.characters.bodies.at(-1)?.settings;
    const shared = last && sameWords(last.words, settings.words) ? last : settings;
    const character = this.#add(createCharacter, shared, options);
    character.width = settings.width;
    character.height = settings.height;
    character.plane = plane | 0;
    character.facing = facing;
    placeCharacter(this.#space, character, character.x, character.y);
    return character.handle as Character<Data>;
  }

  /** Adds a moving solid. Characters inside it are moved out. */
  addSolid(options: SolidOptions<Data>): Solid<Data> {
    const space = this.#space;
    checkObject("options", options);
    const velocityX = toSpeed("velocityX", options.velocityX ?? 0);
    const velocityY = toSpeed("velocityY", options.velocityY ?? 0);
    const solid = this.#add(createSolid, solidSettings(options), options);
    solid.velocityX = velocityX;
    solid.velocityY = velocityY;
    rejoinPath(solid);
    evictFrom(space, solid);
    for (const character of space.listCharacters(solid, 1)) standIfSupported(space, character);
    return solid.handle as Solid<Data>;
  }

  /** Adds a line that moves the characters who cross it to another plane. */
  addPlaneSwitcher(options: PlaneSwitcherOptions<Data>): PlaneSwitcher<Data> {
    const switcher = this.#add(createSwitcher, switcherSettings(options), options);
    for (const character of this.#space.characters.bodies) markCentre(character);
    return switcher.handle as PlaneSwitcher<Data>;
  }

  #add<Own extends Settings, Made extends Body>(
    create: (space: Space, id: number, settings: Own) => Made,
    settings: Own,
    options: Point & { readonly data?: Data },
  ): Made {
    const x = toPixel("x", options.x);
    const y = toPixel("y", options.y);
    const body = create(this.#space, this.#history.nextId++, settings);
    (body.handle as Handle).data = options.data;
    teleport(this.#space, body, x, y);
    this.#history.noteAdded(body);
    this.#space.add(body);
    return body;
  }

  /** The handle with an id, unless it was removed. */
  get(id: number): PlatformHandle<Data> | undefined {
    return this.#space.bodies.get(id)?.handle as PlatformHandle<Data> | undefined;
  }

  /** Ends a handle, which stays readable and has no more events. A second call does nothing. */
  remove(handle: PlatformHandle<Data>): void {
    const body = this.#space.bodies.get(checkObject("handle", handle).id);
    if (body?.handle !== handle) return;
    unseatRiders(this.#space, body);
    this.#space.remove(body);
    this.#history.noteRemoved(body);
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
    const wholeX = round(within("dx", dx, -LONGEST_MOVE, LONGEST_MOVE));
    const wholeY = round(within("dy", dy, -LONGEST_MOVE, LONGEST_MOVE));
    const { slide = true, filter } = checkObject("options", options);
    oneOf("slide", slide, [true, false]);
    if (filter && typeof filter !== "function") refuse("filter", "a function", filter);
    if (space.holdsRemoved) space.reindex();
    if (body instanceof SolidBody)
      return toMoveResult(space, sweepSolid(space, body, wholeX, wholeY));
    if (!(body instanceof CharacterBody))
      refuse("handle", "a character or a solid", "a plane switcher");
    if (!body.active) return { hits: [] };
    const blocks = filter ? (blocker: Body) => filter(blocker.handle as Solid<Data>) : undefined;
    return toMoveResult(space, sweepCharacter(space, body, wholeX, wholeY, slide, blocks));
  }

  /** Whether the pixel that holds a point is solid: terrain, a closed edge, or anything that blocks. */
  isSolid(x: number, y: number, plane = 0): boolean {
    return this.overlapsSolid(Math.floor(finite("x", x)), Math.floor(finite("y", y)), 1, 1, plane);
  }

  /** Whether a box covers any part of a solid pixel. One-ways do not count. */
  overlapsSolid(x: number, y: number, width: number, height: number, plane = 0): boolean {
    const left = limitPosition(Math.floor(finite("x", x)));
    const top = limitPosition(Math.floor(finite("y", y)));
    const columns = limitPosition(Math.ceil(x + nonNegative("width", width))) - left;
    const rows = limitPosition(Math.ceil(y + nonNegative("height", height))) - top;
    toPlane("plane", plane);
    if (width === 0 || height === 0) return false;
    return overlapsSolid(this.#space, undefined, plane, left, top, columns, rows);
  }

  /** Listens to an event. Returns the function that unsubscribes. */
  on<Name extends keyof PlatformEvents>(
    event: Name,
    listener: PlatformEvents<Data>[Name],
  ): () => void {
    return this.#events.on(event, listener as PlatformEvents[Name]);
  }

  /**
   * Advances one tick: solids, conveyors, then characters in the order of ids, and then events. If
   * a listener throws, the other events are still delivered, and then the first error is thrown.
   */
  step(): void {
    this.#events.delivery.refuseInListener("step");
    this.#ticker.advance();
    this.#history.tick++;
    this.#events.deliver();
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

/** Brings a coordinate to within a pixel of where positions end. All beyond that is alike. */
function limitPosition(position: number): number {
  return Math.max(-FARTHEST - 1, Math.min(position, FARTHEST + 1)) | 0;
}
