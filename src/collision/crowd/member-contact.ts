// How two members overlap where they are so far. It overwrites the geometry's scratch.

import { UNSET } from "../geometry/body.ts";
import { type Contact, findContact } from "../geometry/contact.ts";
import { bodyA, bodyB, probe } from "../geometry/scratch.ts";
import {
  CENTER_X,
  CENTER_Y,
  HALF_HEIGHT,
  HALF_WIDTH,
  RADIUS,
  RECORD_STRIDE,
  UPRIGHT,
} from "../search/records.ts";
import type { ColliderStore } from "../store/collider.ts";
import { type Members, SIZE, STATE_STRIDE, STATE_X, STATE_Y } from "./members.ts";

/** The answer, with the normal from `a` to `b`. */
export const contact: Contact = { normalX: UNSET, normalY: UNSET, depth: UNSET };

// Two irrational steps, whose multiples scatter evenly.
const SCATTER_X = 0.7548776662466927;
const SCATTER_Y = 0.5698402909980532;

/** Whether two plain circles overlap. */
export function findContactOfCircles(states: Float64Array, a: number, b: number): boolean {
  const dx = states[b * STATE_STRIDE + STATE_X] - states[a * STATE_STRIDE + STATE_X];
  const dy = states[b * STATE_STRIDE + STATE_Y] - states[a * STATE_STRIDE + STATE_Y];
  const radius = states[a * STATE_STRIDE + SIZE] + states[b * STATE_STRIDE + SIZE];
  if (dx * dx + dy * dy >= radius * radius) return false;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const scale = 1 / distance;
  contact.normalX = dx * scale;
  contact.normalY = dy * scale;
  contact.depth = radius - distance;
  if (distance === 0) scatter(a + b);
  return true;
}

/** Whether two members of any shapes overlap. */
export function findContactOfShapes<Data>(
  store: ColliderStore<Data>,
  { slots, states }: Members,
  a: number,
  b: number,
): boolean {
  const { records, flags } = store;
  const slotA = slots.items[a];
  const slotB = slots.items[b];
  const atA = slotA * RECORD_STRIDE;
  const atB = slotB * RECORD_STRIDE;
  bodyA.x = states[a * STATE_STRIDE + STATE_X];
  bodyA.y = states[a * STATE_STRIDE + STATE_Y];
  bodyB.x = states[b * STATE_STRIDE + STATE_X];
  bodyB.y = states[b * STATE_STRIDE + STATE_Y];
  const dx = bodyB.x + records[atB + CENTER_X] - (bodyA.x + records[atA + CENTER_X]);
  const dy = bodyB.y + records[atB + CENTER_Y] - (bodyA.y + records[atA + CENTER_Y]);
  const depthX = records[atA + HALF_WIDTH] + records[atB + HALF_WIDTH] - Math.abs(dx);
  const depthY = records[atA + HALF_HEIGHT] + records[atB + HALF_HEIGHT] - Math.abs(dy);
  if (depthX <= 0 || depthY <= 0) return false;

  // Upright shapes are their rounded bounds, and meet corner to corner or else side to side.
  const radius = records[atA + RADIUS] + records[atB + RADIUS];
  const cornerX = radius - depthX;
  const cornerY = radius - depthY;
  if ((flags[slotA] & flags[slotB] & UPRIGHT) === 0) {
    const overlap = findContact(store.loadInPlace(slotA, bodyA), store.loadInPlace(slotB, bodyB));
    if (!overlap) return false;
    contact.normalX = -probe.normalX;
    contact.normalY = -probe.normalY;
    contact.depth = probe.depth;
  } else if (cornerX > 0 && cornerY > 0) {
    const distance = Math.sqrt(cornerX * cornerX + cornerY * cornerY);
    contact.normalX = (dx < 0 ? -cornerX : cornerX) / distance;
    contact.normalY = (dy < 0 ? -cornerY : cornerY) / distance;
    contact.depth = radius - distance;
  } else {
    const isSideways = depthX < depthY;
    contact.normalX = isSideways ? Math.sign(dx) || 1 : 0;
    contact.normalY = isSideways ? 0 : Math.sign(dy) || 1;
    contact.depth = isSideways ? depthX : depthY;
  }
  if (dx === 0 && dy === 0) scatter(a + b);
  return contact.depth > 0;
}

/** Members on one spot each get a direction of their own, or a pile would spread into a row. */
function scatter(seed: number): void {
  const x = ((seed * SCATTER_X) % 1) - 0.5;
  const y = ((seed * SCATTER_Y) % 1) - 0.5;
  const length = Math.sqrt(x * x + y * y);
  contact.normalX = x / length;
  contact.normalY = y / length;
}
