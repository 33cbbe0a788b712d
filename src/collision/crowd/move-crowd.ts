// Members make their own moves, less what leads into each other. Then, a few times over, they are
// pushed apart and brought back out of the walls. It overwrites the geometry's scratch, and calls
// none of the game's code.

import { checkObject, refuse } from "../../core/checks.ts";
import { move } from "../queries/move.ts";
import { NO_OPTIONS } from "../queries/query-options.ts";
import type { Crossings } from "../step/crossings.ts";
import type { Collider, ColliderStore } from "../store/collider.ts";
import { checkBits } from "../store/collider-options.ts";
import { Members, STATE_STRIDE, STATE_X, STATE_Y } from "./members.ts";
import { Neighbours } from "./neighbours.ts";
import { Pushes } from "./pushes.ts";
import { Walls } from "./walls.ts";

/** How `moveCrowd` goes. */
export interface CrowdOptions {
  /**
   * One above 0 for each collider. Of two that overlap, the lighter is pushed farther. One of
   * `Infinity` gives way only to another such. Default: all 1.
   */
  readonly weights?: ArrayLike<number>;
  /** Outside the crowd, only these categories block a member. Default: all that it can pair with. */
  readonly collidesWith?: number;
}

/** More passes make a crowd stiffer, and cost more. */
const PASSES = 3;

// Working memory for the length of one `moveCrowd`, which all worlds share.
const members = /* @__PURE__ */ new Members();
const neighbours = /* @__PURE__ */ new Neighbours();
const pushes = /* @__PURE__ */ new Pushes(members, neighbours);
const walls = /* @__PURE__ */ new Walls(members);

export function moveCrowd<Data>(
  store: ColliderStore<Data>,
  colliders: readonly Collider<Data>[],
  moves: ArrayLike<number>,
  options: CrowdOptions,
  crossings: Crossings<Data>,
): void {
  checkArguments(colliders, moves, options);
  members.gather(store, colliders, moves, options.weights);
  neighbours.find(members.reaches, members.slots.length);
  pushes.sortOut(store);
  pushes.giveWay(store);
  members.applyMoves();
  walls.find(store, neighbours.order, options.collidesWith);
  walls.confine(store);
  for (let pass = 0; pass < PASSES; pass++) {
    pushes.pushApart(store);
    walls.confine(store);
  }
  walls.catchStrays(store);
  finishPens(store, options.collidesWith, crossings);
  placeMembers(store);
  for (let at = 0; at < members.triggers.length; at++) {
    const index = members.triggers.items[at];
    move(colliders[index], moves[2 * index], moves[2 * index + 1], NO_OPTIONS, crossings);
  }
}

function checkArguments(
  colliders: readonly unknown[],
  moves: ArrayLike<number>,
  options: CrowdOptions,
): void {
  if (!Array.isArray(colliders)) refuse("colliders", "an array", colliders);
  checkLength("moves", moves, 2 * colliders.length);
  checkObject("options", options);
  // Two slips that would otherwise pass unnoticed: bare weights, and the options of a `move`.
  if ("length" in options) throw new RangeError("options must be { weights }; got a bare list.");
  if ("filter" in options && options.filter) {
    throw new RangeError("filter must be left out; a crowd's walls are chosen by collidesWith.");
  }
  if (options.weights !== undefined) checkLength("weights", options.weights, colliders.length);
  checkBits("collidesWith", options.collidesWith);
}

/** A longer list passes, so that a game can keep one buffer while its crowd comes and goes. */
function checkLength(name: string, list: ArrayLike<number>, least: number): void {
  checkObject(name, list);
  if (!(list.length >= least)) refuse(`${name}.length`, `${least} or more`, list.length);
}

/** Notes the triggers that were passed. A member that started in a wall is left to `move`. */
function finishPens<Data>(
  store: ColliderStore<Data>,
  collidesWith: number | undefined,
  crossings: Crossings<Data>,
): void {
  const { slots, states } = members;
  for (let index = 0; index < walls.penCount; index++) {
    const pen = walls.pens[index];
    if (pen.isSunk) {
      const collider = store.handles[slots.items[pen.member]];
      const at = pen.member * STATE_STRIDE;
      const dx = states[at + STATE_X] - collider.x;
      const dy = states[at + STATE_Y] - collider.y;
      move(collider, dx, dy, { collidesWith, filter: isOutsider }, crossings);
      states[at + STATE_X] = collider.x;
      states[at + STATE_Y] = collider.y;
    } else if (pen.triggers.length > 0) {
      pen.noteCrossings(store, states, crossings);
    }
  }
}

function isOutsider<Data>({ store, slot }: Collider<Data>): boolean {
  return !members.has(store.flags, slot);
}

function placeMembers<Data>({ handles }: ColliderStore<Data>): void {
  const { slots, states } = members;
  for (let member = 0; member < slots.length; member++) {
    const at = member * STATE_STRIDE;
    handles[slots.items[member]].setPosition(states[at + STATE_X], states[at + STATE_Y]);
  }
}
