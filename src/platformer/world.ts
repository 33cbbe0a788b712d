import {
  checkFlag,
  checkObject,
  checkOptional,
  finite,
  nonNegative,
  oneOf,
  refuse,
} from "../core/checks.ts";
import type { Point, Rectangle } from "../core/geometry.ts";
import { SnapshotAttachment } from "../core/snapshot-attachment.ts";
import type { Character } from "./handles/character.ts";
import {
  createCharacter,
  createProjectile,
  createSolid,
  createSwitcher,
  createTrigger,
} from "./handles/create.ts";
import { Events, type PlatformEvents } from "./handles/events.ts";
import { bodyOf, type Handle } from "./handles/handle.ts";
import { castRay, checkFilter, type RayHit, type RayOptions } from "./handles/hits.ts";
import { type MoveOptions, type MoveResult, toMoveResult } from "./handles/move-result.ts";
import type { PlaneSwitcher } from "./handles/plane-switcher.ts";
import { type Projectile, type ProjectileOptions, toShooter } from "./handles/projectile.ts";
import type { Solid } from "./handles/solid.ts";
import { type Trigger, type TriggerOptions, toCarrier } from "./handles/trigger.ts";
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
import { placeTrigger, sweepTrigger } from "./movement/triggers.ts";
import type { CharacterOptions } from "./options/character-options.ts";
import { characterSettings } from "./options/character-settings.ts";
import { projectileSettings } from "./options/projectile-settings.ts";
import type { Settings } from "./options/settings.ts";
import type { PlaneSwitcherOptions, SolidOptions } from "./options/solid-options.ts";
import { solidSettings, switcherSettings } from "./options/solid-settings.ts";
import { triggerSettings } from "./options/trigger-settings.ts";
import { overlapsSolid } from "./sensing/areas.ts";
import { findOverlapping } from "./sensing/overlapping.ts";
import { markCentre } from "./sensing/plane-switching.ts";
import { History } from "./snapshot/history.ts";
import {
  type Body,
  CharacterBody,
  NO_ID,
  SolidBody,
  SwitcherBody,
  TriggerBody,
} from "./state/bodies.ts";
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
export type PlatformHandle<Data = unknown> =
  Character<Data> | Solid<Data> | PlaneSwitcher<Data> | Trigger<Data> | Projectile<Data>;

/** In pixels. A move is made a pixel at a time, so this bounds its work. */
const LONGEST_MOVE = 1 << 20;
/** The kind spells "ABPI". */
const PILOTS_FORMAT = { name: "world with pilots", kind: 0x49504241, version: 1 };

/**
 * Characters and moving solids on a terrain. An active character is never inside a solid pixel
 * and never passes through one, and equal input gives equal results on every machine.
 */
export class PlatformWorld<Data = unknown> {
  /** The terrain that it was made with. */
  readonly terrain: Terrain;
  /** @internal */
  readonly attachment: SnapshotAttachment = new SnapshotAttachment();
  /** @internal What pilots have planned. It is wrapped round the other attachment. */
  readonly pilotAttachment: SnapshotAttachment = new SnapshotAttachment(PILOTS_FORMAT);
  readonly #space: Space;
  readonly #history: History;
  readonly #events: Events;
  readonly #ticker: Ticker;

  constructor(options: PlatformWorldOptions) {
    const terrain = options?.terrain;
    if (!(terrain instanceof Terrain)) refuse("terrain", "a Terrain", terrain);
    this.terrain = terrain;
    this.#space = new Space(terrain);
    this.#events = new Events(this.#space, (body) => this.#remove(body));
    this.#ticker = new Ticker(this.#space);
    this.#history = new History(this.#space);
  }

  /** @internal What a rehearsal copies. */
  get space(): Space {
    return this.#space;
  }

  /** How many steps have been taken. */
  get tick(): number {
    return this.#history.tick;
  }

  /** The characters, inactive ones too, in the order of their ids. A new array each time. */
  get characters(): Character<Data>[] {
    return this.#handlesOf(this.#space.characters.bodies);
  }

  /** The moving solids, in the order of their ids. A new array each time. */
  get solids(): Solid<Data>[] {
    return this.#handlesOf(this.#space.solids);
  }

  /** The plane switchers, in the order of their ids. A new array each time. */
  get planeSwitchers(): PlaneSwitcher<Data>[] {
    return this.#handlesOf(this.#space.switchers);
  }

  /** The triggers, in the order of their ids. A new array each time. */
  get triggers(): Trigger<Data>[] {
    return this.#handlesOf(this.#space.list.filter((body) => body instanceof TriggerBody));
  }

  /** The projectiles, in the order of their ids. A new array each time. */
  get projectiles(): Projectile<Data>[] {
    return this.#handlesOf(this.#space.projectiles);
  }

  #handlesOf<Kind>(bodies: readonly Body[]): Kind[] {
    return bodies.filter((body) => this.#space.holds(body)).map((body) => body.handle as Kind);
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

  /** Adds an area whose `enter` and `exit` events tell of every character that passes. */
  addTrigger(options: TriggerOptions<Data>): Trigger<Data> {
    const space = this.#space;
    const carrier = toCarrier(space, checkObject("options", options).carrier);
    const trigger = this.#add(createTrigger, triggerSettings(options), options);
    space.setCarrier(trigger, carrier);
    placeTrigger(space, trigger, trigger.x, trigger.y);
    return trigger.handle as Trigger<Data>;
  }

  /** Adds a shot. It flies from the next step on, and `hit` tells of what it runs into. */
  addProjectile(options: ProjectileOptions<Data>): Projectile<Data> {
    const shooter = toShooter(this.#space, checkObject("options", options).shooter);
    const velocityX = toSpeed("velocityX", options.velocityX ?? 0);
    const velocityY = toSpeed("velocityY", options.velocityY ?? 0);
    const filter = checkFilter(options.filter);
    const plane = options.plane ?? (shooter instanceof CharacterBody ? shooter.plane : 0);
    const settings = projectileSettings({ ...options, plane });
    const projectile = this.#add(createProjectile, settings, options);
    projectile.velocityX = velocityX;
    projectile.velocityY = velocityY;
    projectile.shooterId = shooter?.id ?? NO_ID;
    projectile.filter = filter || undefined;
    return projectile.handle as Projectile<Data>;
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

  /** Ends a handle, which stays readable and has no more events but exits. A second call does nothing. */
  remove(handle: PlatformHandle<Data>): void {
    const body = this.#space.bodies.get(checkObject("handle", handle).id);
    if (body?.handle === handle) this.#remove(body);
  }

  #remove(body: Body): void {
    if (body instanceof CharacterBody) for (const trigger of body.carried) this.#remove(trigger);
    unseatRiders(this.#space, body);
    this.#space.remove(body);
    this.#history.noteRemoved(body);
  }

  /**
   * Moves a character, solid or trigger at once, by whole pixels, leaving its velocity alone. A
   * grounded character that slides and does not rise follows slopes. A solid pushes and carries as
   * in a step. Nothing stops a trigger, and all whom it passes enter it.
   */
  move(
    handle: Character<Data> | Solid<Data> | Trigger<Data>,
    dx: number,
    dy: number,
    options: MoveOptions<Data> = {},
  ): MoveResult<Data> {
    const space = this.#space;
    const body = bodyOf(space, handle);
    const wholeX = round(within("dx", dx, -LONGEST_MOVE, LONGEST_MOVE));
    const wholeY = round(within("dy", dy, -LONGEST_MOVE, LONGEST_MOVE));
    const { slide = true, filter } = checkOptional(options);
    checkFlag("slide", slide);
    checkFilter(filter);
    if (space.holdsRemoved) space.reindex();
    if (body instanceof SolidBody)
      return toMoveResult(space, sweepSolid(space, body, wholeX, wholeY));
    if (body instanceof TriggerBody) {
      sweepTrigger(space, body, wholeX, wholeY);
      return { hits: [] };
    }
    if (!(body instanceof CharacterBody)) {
      const kind = body instanceof SwitcherBody ? "a plane switcher" : "a projectile";
      refuse("handle", "a character or a solid, or a trigger", kind);
    }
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
    const box = toWholePixels({ x, y, width, height });
    toPlane("plane", plane);
    if (width === 0 || height === 0) return false;
    return overlapsSolid(this.#space, undefined, plane, box.x, box.y, box.width, box.height);
  }

  /**
   * The active characters, solids, triggers and projectiles that have a pixel in an area, on any
   * plane, by id. The area may be a handle, which does not find itself.
   */
  overlapping(area: Readonly<Rectangle>): PlatformHandle<Data>[] {
    const { x, y, width, height } = toWholePixels(checkObject("area", area));
    if (area.width === 0 || area.height === 0) return [];
    const bodies = findOverlapping(this.#space, x, y, width, height);
    return this.#handlesOf(bodies.filter((body) => body.handle !== area));
  }

  /**
   * The first pixel of the terrain, a solid or a character that a ray meets. The direction may have
   * any length but 0. What the ray starts inside is hit at distance 0.
   */
  raycast(
    x: number,
    y: number,
    dx: number,
    dy: number,
    options: RayOptions<Data> = {},
  ): RayHit<Data> | undefined {
    return castRay(this.#space, x, y, dx, dy, options);
  }

  /** Listens to an event. Returns the function that unsubscribes. */
  on<Name extends keyof PlatformEvents>(
    event: Name,
    listener: PlatformEvents<Data>[Name],
  ): () => void {
    return this.#events.on(event, listener as PlatformEvents[Name]);
  }

  /**
   * Advances one tick: solids, conveyors, characters in the order of ids, projectiles, and events.
   * If a listener throws, the other events are still delivered, and then the first error is thrown.
   */
  step(): void {
    this.#events.delivery.refuseInListener("step");
    this.#ticker.advance();
    this.#history.tick++;
    this.#events.deliver();
  }

  /** All options and state, held input and terrain edits included, but no `data` or functions. */
  snapshot(): Uint8Array {
    return this.pilotAttachment.wrap(this.attachment.wrap(this.#history.snapshot()));
  }

  /**
   * Returns to a snapshot of this world, or of one made on an equal terrain. Newer handles are
   * removed and removed ones come back. Damaged or foreign bytes throw, and change nothing.
   */
  restore(bytes: Uint8Array): void {
    const restore = (inner: Uint8Array) => this.attachment.restore(inner, this.#history);
    this.pilotAttachment.restore(bytes, { restore });
    this.#events.cancel();
  }
}

/** The pixels of which a box covers any part. */
function toWholePixels({ x, y, width, height }: Rectangle): Rectangle {
  const left = limitPosition(Math.floor(finite("x", x)));
  const top = limitPosition(Math.floor(finite("y", y)));
  const right = limitPosition(Math.ceil(x + nonNegative("width", width)));
  const bottom = limitPosition(Math.ceil(y + nonNegative("height", height)));
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Brings a coordinate to within a pixel of where positions end. All beyond that is alike. */
function limitPosition(position: number): number {
  return Math.max(-FARTHEST - 1, Math.min(position, FARTHEST + 1)) | 0;
}
