// A rehearsal's copies of the solids, crates and plane switchers of a world.

import { sameWords } from "./math/bit-lines.ts";
import { FARTHEST, PIXEL, wholePixels } from "./math/units.ts";
import { rejoinPath } from "./movement/paths.ts";
import { ABILITY_WORDS } from "./snapshot/ability-words.ts";
import { CHARACTER_WORDS, readState, writeState } from "./snapshot/body-words.ts";
import { type Body, type CharacterBody, SolidBody, SwitcherBody } from "./state/bodies.ts";
import type { Space } from "./state/space.ts";
import { Timetable } from "./timetable.ts";

/** Room for the longest state. */
const passing = /* @__PURE__ */ new Int32Array(CHARACTER_WORDS + ABILITY_WORDS);
const NO_BODIES = /* @__PURE__ */ new Map<number, Body>();

/** Gives a body another's state. What that rides is looked for among `bodies`. */
export function copyState(source: Body, body: Body, bodies: Map<number, Body> = NO_BODIES): void {
  writeState(source, passing, 0);
  readState(body, passing, 0, bodies);
}

/** A copy of a solid, crate or switcher that is in no space. */
export function copyBody<Kind extends Body>(source: Kind): Kind {
  const SameKind = source.constructor as new (id: number, settings: Kind["settings"]) => Kind;
  const body = new SameKind(source.id, source.settings);
  body.configure(source.settings);
  copyState(source, body);
  return body;
}

/** The solids, plane switchers and pushable crates of a space, by id. */
export function sceneryOf(space: Space): Body[] {
  const crates = space.hasCrates ? space.characters.bodies.filter(isCrate) : [];
  const scenery = [...space.solids, ...space.switchers, ...crates].filter((body) => body.active);
  return scenery.sort((first, second) => first.id - second.id);
}

function isCrate({ blocks, settings }: CharacterBody): boolean {
  return blocks && settings.pushable;
}

/** Whether a body is a solid that travels by itself. */
export function travels(body: Body): body is SolidBody {
  if (!(body instanceof SolidBody)) return false;
  const { running, path } = body.settings.options;
  return running && (path.length > 0 || body.velocityX !== 0 || body.velocityY !== 0);
}

/** A copy of a solid, at the start of its path. */
export function copyAtStart(source: SolidBody): SolidBody {
  const solid = new SolidBody(source.id, source.settings);
  solid.configure(source.settings);
  solid.x = source.settings.options.path[0].x;
  solid.y = source.settings.options.path[0].y;
  rejoinPath(solid);
  return solid;
}

/** Whether a body is as a copy was made, apart from how far it has sunk or travelled by itself. */
export function isAsCopied(body: Body, copy: Body): boolean {
  if (body.constructor !== copy.constructor) return false;
  if (body.settings !== copy.settings && !sameWords(body.settings.words, copy.settings.words)) {
    return false;
  }
  if (travels(body)) return body.velocityX === copy.velocityX && body.velocityY === copy.velocityY;
  const isLevel = body.y - sunkPixelsOf(body) === copy.y - sunkPixelsOf(copy);
  return body.x === copy.x && isLevel && !travels(copy);
}

/** One body of the scenery. */
export class Prop {
  /** In a rehearsal it is up to date only while it is near the character, or after `place`. */
  readonly body: Body;
  /** Undefined unless it travels. */
  timetable: Timetable | undefined = undefined;
  /** Where it stands if it does not travel, and has not sunk. */
  x = 0;
  y = 0;
  // All the room that it ever takes.
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** The most pixels that it moves or throws anyone in a tick. */
  pace = 0;

  constructor(source: Body) {
    this.body = copyBody(source);
  }

  /** Whether it can change, or launch or convey someone, and so needs a turn in each tick. */
  get acts(): boolean {
    const { body } = this;
    if (!(body instanceof SolidBody)) return !(body instanceof SwitcherBody);
    const { float, spring } = body.settings.options;
    return Boolean(this.timetable || float || spring || body.beltSpeed);
  }

  /** Takes the state that its source has at a tick. */
  follow(source: Body, tick: number, emptySpace: Space): void {
    const { body } = this;
    copyState(source, body);
    body.previousX = body.x;
    body.previousY = body.y;
    if (body instanceof SolidBody) {
      body.carryX = 0;
      body.carryY = 0;
    }
    if (!travels(source)) this.timetable = undefined;
    else if (this.timetable?.foretells(source, tick)) return;
    else this.timetable = new Timetable(emptySpace, source, tick);
    this.#measure();
  }

  /** Puts it where it is at a tick. */
  place(tick: number): void {
    const { body, timetable } = this;
    if (timetable) {
      timetable.place(body as SolidBody, tick);
    } else {
      body.x = this.x;
      body.y = this.y + sunkPixelsOf(body);
    }
    body.previousX = body.x;
    body.previousY = body.y;
  }

  #measure(): void {
    const { body } = this;
    this.x = body.x;
    this.y = body.y - sunkPixelsOf(body);
    this.left = this.x;
    this.top = this.y;
    this.right = body.x + body.width;
    this.bottom = body.y + body.height;
    this.pace = 0;
    if (!(body instanceof SolidBody)) return;
    const { float, spring, beltSpeed } = body.settings.options;
    if (this.timetable) this.#measureRoute(body);
    if (float) this.bottom += Math.ceil(float.maxSink);
    this.pace += Math.abs(beltSpeed) + (float ? Math.max(float.sinkSpeed, float.riseSpeed) : 0);
    this.pace += Math.abs(spring?.velocityX ?? 0) + Math.abs(spring?.velocityY ?? 0);
  }

  #measureRoute({ settings, velocityX, velocityY, width, height }: SolidBody): void {
    const { path, speed } = settings.options;
    if (path.length === 0) {
      if (velocityX !== 0) this.#include(Math.sign(velocityX) * FARTHEST, this.y, width, height);
      if (velocityY !== 0) this.#include(this.x, Math.sign(velocityY) * FARTHEST, width, height);
      this.pace = (Math.abs(velocityX) + Math.abs(velocityY)) / PIXEL;
      return;
    }
    this.pace = speed;
    path.forEach(({ x, y, ticks }, index) => {
      this.#include(x, y, width, height);
      if (ticks === undefined) return;
      const next = path[(index + 1) % path.length];
      const span = Math.abs(next.x - x) + Math.abs(next.y - y);
      this.pace = Math.max(this.pace, span / Math.max(ticks, 1));
    });
  }

  #include(x: number, y: number, width: number, height: number): void {
    this.left = Math.min(this.left, x);
    this.top = Math.min(this.top, y);
    this.right = Math.max(this.right, x + width);
    this.bottom = Math.max(this.bottom, y + height);
  }
}

function sunkPixelsOf(body: Body): number {
  return body instanceof SolidBody ? wholePixels(body.sunk) : 0;
}
