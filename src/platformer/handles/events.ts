import { oneOf } from "../../core/checks.ts";
import { Delivery } from "../../core/delivery.ts";
import { Listeners } from "../../core/listeners.ts";
import { lowestBit } from "../math/bit-lines.ts";
import { SIDES, type Side } from "../math/directions.ts";
import { PIXEL } from "../math/units.ts";
import { Touches } from "../sensing/touch.ts";
import {
  AIR_JUMPED,
  BEGAN_PULL_UP,
  BEGAN_WALL_SLIDE,
  BOUNCED,
  type Body,
  type CharacterBody,
  CRUSHED,
  DASHED,
  DROWNED,
  ENTERED_WATER,
  GRABBED_LEDGE,
  HURT_BY_TERRAIN,
  HURT_BY_WATER,
  JUMPED,
  LANDED,
  LEFT_WATER,
  STUCK,
  WALL_JUMPED,
} from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import type { Character, Owner } from "./character.ts";
import type { Projectile } from "./projectile.ts";
import { ProjectileEvents } from "./projectile-events.ts";
import type { Trigger } from "./trigger.ts";
import { TriggerEvents } from "./trigger-events.ts";

/**
 * A world's events and their listeners. They come at the end of `step`: each character's in the
 * order below, character by character; then the touches, the enters and exits, the hits and the
 * expiries.
 */
export interface PlatformEvents<Data = unknown> {
  /** It is inside something solid with no free place within 32 px, and is now inactive. */
  stuck: (character: Character<Data>) => void;
  /** It could not give way to a solid. It is now inactive, unless `crush` is `"stop"`. */
  crushed: (character: Character<Data>) => void;
  /** It jumped by input, in any way. */
  jump: (character: Character<Data>) => void;
  /** It landed, falling at `speed` pixels a tick. */
  land: (character: Character<Data>, speed: number) => void;
  /** Its centre entered or left water. */
  splash: (character: Character<Data>, entering: boolean) => void;
  /** On every tick in which it touches hurting terrain, and every `damageTicks` in water. */
  damage: (character: Character<Data>, cause: "hurt" | "water") => void;
  /** It has been in water for `airTicks`. It stays active: the game decides what follows. */
  drowned: (character: Character<Data>) => void;
  /** The jump of this tick was one of its `airJumps`. */
  airJump: (character: Character<Data>) => void;
  /** The jump of this tick was off a wall, from which it now faces away. */
  wallJump: (character: Character<Data>) => void;
  /** It began a dash. */
  dash: (character: Character<Data>) => void;
  /** It began to slide down a wall. */
  wallSlide: (character: Character<Data>) => void;
  /** It caught a ledge. */
  ledgeGrab: (character: Character<Data>) => void;
  /** It began to pull itself up onto its ledge. `land` follows when it stands there. */
  ledgeClimb: (character: Character<Data>) => void;
  /** It bounced off a wall, a ceiling or, after a `land`, a floor. */
  bounce: (character: Character<Data>) => void;
  /** On every tick in which two hulls meet. `a` has the lower id, and `side` is its side. */
  touch: (a: Character<Data>, b: Character<Data>, side: Side) => void;
  /** Its hull has met a trigger, however briefly. */
  enter: (character: Character<Data>, trigger: Trigger<Data>) => void;
  /** They have parted, or one is no longer active. Every enter has exactly one exit. */
  exit: (character: Character<Data>, trigger: Trigger<Data>) => void;
  /** It ran into something. Unless it bounced or pierced, it has just been removed. */
  hit: (projectile: Projectile<Data>, owner: Owner<Data>, normalX: number, normalY: number) => void;
  /** It has just been removed, after its `lifeTicks` or because it left the level for good. */
  expire: (projectile: Projectile<Data>) => void;
}

type EventName = keyof PlatformEvents;
type ListenersByEvent = { readonly [Name in EventName]: Listeners<PlatformEvents[Name]> };

/** A world's listeners, and the delivery of a tick's events to them. */
export class Events {
  readonly delivery: Delivery = new Delivery();
  readonly #space: Space;
  readonly #listeners: ListenersByEvent = {
    stuck: new Listeners(),
    crushed: new Listeners(),
    jump: new Listeners(),
    land: new Listeners(),
    splash: new Listeners(),
    damage: new Listeners(),
    drowned: new Listeners(),
    airJump: new Listeners(),
    wallJump: new Listeners(),
    dash: new Listeners(),
    wallSlide: new Listeners(),
    ledgeGrab: new Listeners(),
    ledgeClimb: new Listeners(),
    bounce: new Listeners(),
    touch: new Listeners(),
    enter: new Listeners(),
    exit: new Listeners(),
    hit: new Listeners(),
    expire: new Listeners(),
  };
  readonly #touches = new Touches();
  readonly #triggers: TriggerEvents;
  readonly #projectiles: ProjectileEvents;
  /** The characters with events in this delivery. Entries beyond their count are stale. */
  readonly #eventful: CharacterBody[] = [];
  readonly #isInWorld = (character: Character, _detail?: unknown) =>
    this.#space.bodies.get(character.id)?.handle === character;

  /** `remove` takes a projectile that has ended out of the world. */
  constructor(space: Space, remove: (body: Body) => void) {
    this.#space = space;
    this.#triggers = new TriggerEvents(space, this.delivery, this.#listeners);
    this.#projectiles = new ProjectileEvents(space, this.delivery, this.#listeners, remove);
  }

  on<Name extends EventName>(name: Name, listener: PlatformEvents[Name]): () => void {
    oneOf<string>("event", name, Object.keys(this.#listeners));
    return this.#listeners[name].add(listener);
  }

  /** After a restore, the rest of a delivery belongs to a time that is gone. */
  cancel(): void {
    this.#touches.count = 0;
    this.#triggers.cancel();
    this.#projectiles.cancel();
  }

  deliver(): void {
    const touches = this.#touches;
    touches.count = 0;
    if (this.#listeners.touch.all.length > 0) touches.find(this.#space);
    const count = this.#takeEvents();
    this.#triggers.find();

    this.delivery.begin();
    this.#projectiles.fly();
    for (let at = 0; at < count; at++) {
      const body = this.#eventful[at];
      while (body.dueEvents !== 0) {
        const event = 1 << lowestBit(body.dueEvents);
        body.dueEvents &= ~event;
        this.#emit(body, event);
      }
    }
    for (let at = 0; at < touches.count; at++) {
      const first = touches.firsts[at].handle as Character;
      const second = touches.seconds[at].handle as Character;
      this.delivery.emitWhile(
        areActive,
        this.#listeners.touch,
        first,
        second,
        SIDES[touches.sides[at]],
      );
    }
    this.#triggers.deliver();
    this.#projectiles.deliver();
    this.delivery.end();
  }

  /** Sets this tick's events apart from any that listeners cause, and counts who has some. */
  #takeEvents(): number {
    const { bodies } = this.#space.characters;
    let count = 0;
    for (let at = 0; at < bodies.length; at++) {
      const body = bodies[at];
      if (body.events === 0) continue;
      body.dueEvents = body.events;
      body.events = 0;
      this.#eventful[count++] = body;
    }
    return count;
  }

  #emit(body: CharacterBody, event: number): void {
    const { stuck, crushed, jump, land, splash, damage, drowned } = this.#listeners;
    const { airJump, wallJump, dash, wallSlide, ledgeGrab, ledgeClimb, bounce } = this.#listeners;
    const character = body.handle as Character;
    if (event === STUCK) this.#tell(stuck, character);
    else if (event === CRUSHED) this.#tell(crushed, character);
    else if (event === JUMPED) this.#tell(jump, character);
    else if (event === ENTERED_WATER) this.#tellWith(splash, character, true);
    else if (event === LEFT_WATER) this.#tellWith(splash, character, false);
    else if (event === HURT_BY_TERRAIN) this.#tellWith(damage, character, "hurt");
    else if (event === HURT_BY_WATER) this.#tellWith(damage, character, "water");
    else if (event === DROWNED) this.#tell(drowned, character);
    else if (event === AIR_JUMPED) this.#tell(airJump, character);
    else if (event === WALL_JUMPED) this.#tell(wallJump, character);
    else if (event === DASHED) this.#tell(dash, character);
    else if (event === BEGAN_WALL_SLIDE) this.#tell(wallSlide, character);
    else if (event === GRABBED_LEDGE) this.#tell(ledgeGrab, character);
    else if (event === BEGAN_PULL_UP) this.#tell(ledgeClimb, character);
    else if (event === BOUNCED) this.#tell(bounce, character);
    // Passing a fraction allocates, so it is not worked out for nobody.
    else if (event === LANDED && land.all.length > 0) {
      this.#tellWith(land, character, body.landingSpeed / PIXEL);
    }
  }

  #tell(listeners: Listeners<(character: Character) => void>, character: Character): void {
    if (listeners.all.length > 0) this.delivery.emitWhile(this.#isInWorld, listeners, character);
  }

  #tellWith<Detail>(
    listeners: Listeners<(character: Character, detail: Detail) => void>,
    character: Character,
    detail: Detail,
  ): void {
    if (listeners.all.length === 0) return;
    this.delivery.emitWhile<[Character, Detail]>(this.#isInWorld, listeners, character, detail);
  }
}

function areActive(first: Character, second: Character, _side: Side): boolean {
  return first.active && second.active;
}
