// A ray passes from pixel to pixel across their sides, along x first where it meets a corner, so it
// cannot slip through a diagonal line. A time is a multiple of the ray's direction.

import { levelAngle } from "../math/angles.ts";
import { DOWN, leftOrRight, NO_DIRECTION, UP } from "../math/directions.ts";
import { FARTHEST } from "../math/units.ts";
import type { Body } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { CELL_SHIFT, CELL_SIZE, IN_CELL } from "../terrain/chunk-store.ts";
import { Feeler, faces, mainDirection } from "./feeler.ts";

/** A ray's course along x or y. Each time is worked out afresh, so no error builds up. */
class Course {
  readonly origin: number;
  readonly speed: number;
  readonly way: number;
  /** The pixel that it is in as soon as it has set out. */
  readonly first: number;

  constructor(origin: number, speed: number) {
    this.origin = origin;
    this.speed = speed;
    this.way = speed < 0 ? -1 : 1;
    this.first = (speed < 0 ? Math.ceil(origin) - 1 : Math.floor(origin)) | 0;
  }

  /** When it leaves the pixels from `start` to just before `end`. */
  leaves(start: number, end: number = start + 1): number {
    if (this.speed === 0) return Infinity;
    return ((this.speed > 0 ? end : start) - this.origin) / this.speed;
  }

  enters(start: number, end: number): number {
    if (this.speed === 0) return this.first >= start && this.first < end ? 0 : Infinity;
    return this.leaves(end, start);
  }

  /** The pixel that it is in just before a time. */
  pixelAt(time: number): number {
    if (this.speed === 0 || time <= 0) return this.first;
    // The guess may be a pixel out.
    let pixel = (Math.floor(this.origin + this.speed * time) - this.way) | 0;
    while (this.leaves(pixel - this.way) >= time) pixel -= this.way;
    while (this.leaves(pixel) < time) pixel += this.way;
    return pixel;
  }
}

/** One cast. Once it has hit, it is the strike. */
export class Ray extends Feeler {
  /** Of the strike. */
  time = 0;
  readonly #across: Course;
  readonly #down: Course;

  constructor(space: Space, x: number, y: number, dx: number, dy: number) {
    super(space);
    this.#across = new Course(x, dx);
    this.#down = new Course(y, dy);
    this.rises = dy < 0;
  }

  /** Finds the first strike up to a time. `accepts` is asked about bodies, the nearest first. */
  cast(limit: number, accepts: (body: Body) => boolean): boolean {
    const hitsTerrain = this.#strikesTerrain(limit);
    const reach = hitsTerrain ? this.time : limit;
    // A body wins a tie with the terrain, as it does for a sensor.
    const terrainSteps = hitsTerrain ? this.#steps() : Infinity;
    const struck = this.#bodiesNear(reach)
      .flatMap((body) => (this.#strikesBody(body, reach) ? { body, steps: this.#steps() } : []))
      .filter(({ steps }) => steps <= terrainSteps)
      .sort((a, b) => a.steps - b.steps || a.body.id - b.body.id)
      .find(({ body }) => accepts(body));
    if (struck) return this.#strikesBody(struck.body, reach);
    // The bodies have overwritten the terrain's strike, which is found again where it was.
    return hitsTerrain && this.#strikesTerrain(reach, reach);
  }

  /** The angle of the surface that was struck. It always faces the ray. */
  facingAngle(): number {
    const dx = this.#across.speed;
    const dy = this.#down.speed;
    if (this.direction === NO_DIRECTION) return levelAngle(mainDirection(dx, dy));
    const angle = this.surfaceAngle();
    return faces(angle, dx, dy) ? angle : levelAngle(this.direction);
  }

  /** How many pixels it passed before the strike, which orders strikes exactly. */
  #steps(): number {
    if (this.time === 0) return 0;
    return 1 + Math.abs(this.x - this.#across.first) + Math.abs(this.y - this.#down.first);
  }

  #bodiesNear(reach: number): Body[] {
    const { blockers, characters } = this.space;
    const [left, right] = spanOf(this.#across, reach);
    const [top, bottom] = spanOf(this.#down, reach);
    const near: Body[] = [];
    const blockerCount = blockers.gather(left, top, right, bottom, near, 0);
    near.length = characters.gather(left, top, right, bottom, near as never[], blockerCount);
    // Crates are in both indexes.
    return near.filter((body, at) => at < blockerCount || !body.blocks);
  }

  #strikesBody(body: Body, limit: number): boolean {
    this.owner = body;
    return this.#strikesAtOrigin() || this.#strikesWithin(body, 0, limit);
  }

  #strikesTerrain(limit: number, from = 0): boolean {
    const { terrain, left, top, right, bottom } = this.space;
    this.owner = undefined;
    if (this.#strikesAtOrigin() || this.#strikesWithin(terrain, from, limit)) return true;
    // A closed edge goes on beyond the open ones. An open one lies where positions end.
    const atEdge = Math.min(this.#across.leaves(left, right), this.#down.leaves(top, bottom));
    if (atEdge > limit || !this.#walk(atEdge, atEdge)) return false;
    return Math.max(this.pixelX, this.pixelY, -1 - this.pixelX, -1 - this.pixelY) < FARTHEST;
  }

  /** An origin on a surface strikes it only if the ray goes in. */
  #strikesAtOrigin(): boolean {
    const across = this.#across;
    const down = this.#down;
    this.time = 0;
    this.x = across.first - across.way;
    this.y = down.first;
    const isOnSide = across.leaves(this.x) === 0;
    if (isOnSide && !this.isInside() && this.isStopped(leftOrRight(across.way))) return true;
    this.x = across.first;
    this.y = down.first - down.way;
    const isOnLevel = down.leaves(this.y) === 0;
    if (isOnLevel && !this.isInside() && this.isStopped(down.way > 0 ? DOWN : UP)) return true;
    this.y = down.first;
    return this.isInside();
  }

  #strikesWithin(
    { x, y, width, height }: Pick<Body, "x" | "y" | "width" | "height">,
    from: number,
    limit: number,
  ): boolean {
    const across = this.#across;
    const down = this.#down;
    const start = Math.max(across.enters(x, x + width), down.enters(y, y + height), from);
    const end = Math.min(across.leaves(x, x + width), down.leaves(y, y + height), limit);
    return start <= end && this.#walk(start, end);
  }

  /** Tries each crossing from one time to another, both included. */
  #walk(start: number, end: number): boolean {
    const across = this.#across;
    const down = this.#down;
    this.#jumpTo(start);
    for (;;) {
      if (!this.owner) this.#skipEmptyCell();
      const timeX = across.leaves(this.x);
      const timeY = down.leaves(this.y);
      this.time = Math.min(timeX, timeY);
      if (this.time > end) return false;
      if (timeX <= timeY) {
        if (this.isStopped(leftOrRight(across.way))) return true;
        this.x += across.way;
      } else {
        if (this.isStopped(down.way > 0 ? DOWN : UP)) return true;
        this.y += down.way;
      }
    }
  }

  /** Goes on to the last pixel of a terrain's cell that holds nothing. */
  #skipEmptyCell(): void {
    const { terrain, grid } = this.space;
    const x = this.x - terrain.x;
    const y = this.y - terrain.y;
    const isInTerrain = x >= 0 && y >= 0 && x < terrain.width && y < terrain.height;
    if (!isInTerrain || grid.cellAt(x >> CELL_SHIFT, y >> CELL_SHIFT) !== 0) return;
    const left = this.x - (x & IN_CELL);
    const top = this.y - (y & IN_CELL);
    const time = Math.min(
      this.#across.leaves(left, Math.min(left + CELL_SIZE, terrain.x + terrain.width)),
      this.#down.leaves(top, Math.min(top + CELL_SIZE, terrain.y + terrain.height)),
    );
    // At a corner, one of its two crossings may have been made already.
    if (time > this.time) this.#jumpTo(time);
  }

  #jumpTo(time: number): void {
    this.time = time;
    this.x = this.#across.pixelAt(time);
    this.y = this.#down.pixelAt(time);
  }
}

/** The pixels that a course passes up to a time, and one more each way. */
function spanOf({ origin, speed }: Course, time: number): [start: number, end: number] {
  const reached = speed === 0 ? origin : origin + speed * time;
  const end = Math.max(-FARTHEST, Math.min(reached, FARTHEST));
  return [Math.floor(Math.min(origin, end)) - 1, Math.ceil(Math.max(origin, end)) + 1];
}
