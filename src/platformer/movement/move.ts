// `world.move`: travel by a given distance, at once and outside the physics.

import type { Character } from "../handles/character.ts";
import type { Solid } from "../handles/solid.ts";
import { blockerAt, isBlocked } from "../sensing/obstacles.ts";
import { visit } from "../sensing/regions.ts";
import { type Owner, ownerAt } from "../sensing/sensors.ts";
import type { Actor, Body, Platform } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { DOWN, STEP_X, STEP_Y, UP } from "../units.ts";
import { xIsNext } from "./air.ts";
import { takeOff, walkPixel } from "./ground.ts";
import { correct, evict, standIfSupported } from "./placement.ts";
import { drive, rejoinPath } from "./platforms.ts";
import { stepOrShove } from "./stride.ts";

/** What `move` takes. */
export interface MoveOptions<Data = unknown> {
  /** Whether to go on along what is hit. Default true. */
  readonly slide?: boolean;
  /**
   * Returns false for what a character should pass through. Terrain always blocks, and a
   * character that ends inside something is moved out.
   */
  readonly filter?: (other: Solid<Data> | Character<Data>) => boolean;
}

/** One thing that a move ran into. */
export interface MoveHit<Data = unknown> {
  /** What was hit. */
  readonly owner: Owner<Data>;
  /** The normal, which points back at the mover along one axis. */
  readonly normalX: number;
  /** The normal, which points back at the mover along one axis. */
  readonly normalY: number;
}

/** What `move` returns. */
export interface MoveResult<Data = unknown> {
  /** In the order met, each once for each side. */
  readonly hits: MoveHit<Data>[];
}

function toHit<Data>(owner: unknown, direction: number): MoveHit<Data> {
  const back = direction ^ 2;
  return { owner: owner as Owner<Data>, normalX: STEP_X[back], normalY: STEP_Y[back] };
}

export function movePlatform<Data>(
  space: Space,
  platform: Platform,
  dx: number,
  dy: number,
): MoveHit<Data>[] {
  const direction = drive(space, platform, dx, dy);
  rejoinPath(platform);
  return direction < 0 ? [] : [toHit(space.halted?.handle, direction)];
}

export function moveActor<Data>(
  space: Space,
  actor: Actor,
  dx: number,
  dy: number,
  { slide = true, filter }: MoveOptions<Data>,
): MoveHit<Data>[] {
  // Inactive blockers are not seen, which is how the filter hides them.
  const hidden: Body[] = filter
    ? space.blockers.bodies.filter(
        (other) => other !== actor && other.active && !filter(other.handle as Solid<Data>),
      )
    : [];
  const show = (active: boolean) => {
    for (const other of hidden) {
      other.active = active;
      space.moved(other);
    }
  };
  show(false);

  const hits: MoveHit<Data>[] = [];
  const totalX = Math.abs(dx);
  const totalY = Math.abs(dy);
  for (let doneX = 0, doneY = 0; doneX < totalX || doneY < totalY; ) {
    const sideways = xIsNext(doneX, totalX, doneY, totalY);
    if (sideways) doneX++;
    else doneY++;
    const direction = sideways ? Math.sign(dx) & 3 : dy > 0 ? DOWN : UP;
    space.logLength = 0;
    const walks = slide && sideways && dy >= 0 && actor.grounded && actor.down === DOWN;
    if (walks ? walkPixel(space, actor, Math.sign(dx)) : stepOrShove(space, actor, direction)) {
      visit(space, actor);
      continue;
    }
    const owner = ownerAt(space, actor, direction) ?? space.halted?.handle ?? space.terrain;
    const hit = toHit<Data>(owner, direction);
    const repeats = ({ owner, normalX, normalY }: MoveHit<Data>) =>
      owner === hit.owner && normalX === hit.normalX && normalY === hit.normalY;
    if (!hits.some(repeats)) hits.push(hit);
    if (!slide || !dx || !dy) break;
  }

  space.moved(actor);
  show(true);
  correct(space, actor);
  evict(space, actor);
  for (const other of hidden) evict(space, other);
  if (actor.grounded && !isBlocked(space, actor, actor.down)) takeOff(actor);
  if (actor.grounded) actor.riding = blockerAt(space, actor, actor.down);
  standIfSupported(space, actor);
  return hits;
}
