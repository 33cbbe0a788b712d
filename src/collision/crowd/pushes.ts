// What neighbours do to each other. It overwrites the geometry's scratch.

import { IntList } from "../search/int-list.ts";
import { type ColliderStore, categoriesMatch } from "../store/collider.ts";
import { contact, findContactOfCircles, findContactOfShapes } from "./member-contact.ts";
import {
  isPlainCircle,
  LIGHTNESS,
  type Members,
  SIZE,
  STATE_STRIDE,
  STATE_X,
  STATE_Y,
} from "./members.ts";
import type { Neighbours } from "./neighbours.ts";

/** A member has wholly given way once it is this share of the smaller one's size into another. */
const GIVING_WAY_DEPTH = 1 / 3;
/**
 * Pairs that follow each other in the list share a member, so each would wait for the last one's
 * result. Taking every so-manyth lets the processor work on several at once.
 */
const INTERLEAVING = 7;

export class Pushes {
  readonly #members: Members;
  /** Pairs of neighbours: those of two plain circles, and all others. */
  readonly #circles: IntList;
  readonly #shapes = new IntList();

  constructor(members: Members, neighbours: Neighbours) {
    this.#members = members;
    this.#circles = neighbours.pairs;
  }

  /** Takes the pairs of other shapes out of the neighbours, and drops those that cannot meet. */
  sortOut<Data>({ records, handles }: ColliderStore<Data>): void {
    this.#shapes.length = 0;
    if (this.#members.areAlike) return;
    const slots = this.#members.slots.items;
    const { items, length } = this.#circles;
    let end = 0;
    for (let at = 0; at < length; at += 2) {
      const a = items[at];
      const b = items[at + 1];
      if (!categoriesMatch(handles[slots[a]], handles[slots[b]])) continue;
      if (isPlainCircle(records, slots[a]) && isPlainCircle(records, slots[b])) {
        items[end++] = a;
        items[end++] = b;
      } else {
        this.#shapes.pushPair(a, b);
      }
    }
    this.#circles.length = end;
  }

  /**
   * Takes from each move what leads into a member that it already overlaps. Pushing apart alone
   * would not do: in a deep crowd the pressure builds up without limit.
   */
  giveWay<Data>(store: ColliderStore<Data>): void {
    const members = this.#members;
    const { items: circles, length: circlesEnd } = this.#circles;
    for (let at = 0; at < circlesEnd; at += 2) {
      const a = circles[at];
      const b = circles[at + 1];
      if (findContactOfCircles(members.states, a, b)) trimMoves(members, a, b);
    }
    const { items: shapes, length: shapesEnd } = this.#shapes;
    for (let at = 0; at < shapesEnd; at += 2) {
      const a = shapes[at];
      const b = shapes[at + 1];
      if (findContactOfShapes(store, members, a, b)) trimMoves(members, a, b);
    }
  }

  /** Parts each pair that overlaps, one after the other. */
  pushApart<Data>(store: ColliderStore<Data>): void {
    const members = this.#members;
    for (let first = 0; first < INTERLEAVING; first++) {
      pushCircles(members.states, this.#circles, first);
    }
    const { items, length } = this.#shapes;
    for (let at = 0; at < length; at += 2) {
      const a = items[at];
      const b = items[at + 1];
      if (findContactOfShapes(store, members, a, b)) undoContact(members.states, a, b);
    }
  }
}

function trimMoves({ states, moves }: Members, a: number, b: number): void {
  const { normalX, normalY, depth } = contact;
  const size = Math.min(states[a * STATE_STRIDE + SIZE], states[b * STATE_STRIDE + SIZE]);
  const fade = atMostOne(depth / (size * GIVING_WAY_DEPTH + Number.EPSILON));
  // Equals both give way wholly, and a heavier one less.
  const lightnessA = states[a * STATE_STRIDE + LIGHTNESS];
  const lightnessB = states[b * STATE_STRIDE + LIGHTNESS];
  const scale = fade / Math.max(lightnessA, lightnessB);
  const intoB = positivePart(moves[2 * a] * normalX + moves[2 * a + 1] * normalY);
  const intoA = positivePart(-(moves[2 * b] * normalX + moves[2 * b + 1] * normalY));
  const trimA = intoB * (lightnessA * scale);
  const trimB = intoA * (lightnessB * scale);
  moves[2 * a] -= normalX * trimA;
  moves[2 * a + 1] -= normalY * trimA;
  moves[2 * b] += normalX * trimB;
  moves[2 * b + 1] += normalY * trimB;
}

function undoContact(states: Float64Array, a: number, b: number): void {
  const atA = a * STATE_STRIDE;
  const atB = b * STATE_STRIDE;
  const { normalX, normalY, depth } = contact;
  const push = depth / (states[atA + LIGHTNESS] + states[atB + LIGHTNESS]);
  const pushA = push * states[atA + LIGHTNESS];
  const pushB = push * states[atB + LIGHTNESS];
  states[atA + STATE_X] -= normalX * pushA;
  states[atA + STATE_Y] -= normalY * pushA;
  states[atB + STATE_X] += normalX * pushB;
  states[atB + STATE_Y] += normalY * pushB;
}

/** `undoContact` for circles, which is most of a crowd's time, and so has no branch to guess. */
function pushCircles(states: Float64Array, { items, length }: IntList, first: number): void {
  for (let at = 2 * first; at < length; at += 2 * INTERLEAVING) {
    const a = items[at] * STATE_STRIDE;
    const b = items[at + 1] * STATE_STRIDE;
    const ax = states[a + STATE_X];
    const ay = states[a + STATE_Y];
    const bx = states[b + STATE_X];
    const by = states[b + STATE_Y];
    const dx = bx - ax;
    const dy = by - ay;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance === 0) {
      const overlap = findContactOfCircles(states, items[at], items[at + 1]);
      if (overlap) undoContact(states, items[at], items[at + 1]);
      continue;
    }
    const depth = positivePart(states[a + SIZE] + states[b + SIZE] - distance);
    const lightnessA = states[a + LIGHTNESS];
    const lightnessB = states[b + LIGHTNESS];
    const push = depth / (distance * (lightnessA + lightnessB));
    const pushX = dx * push;
    const pushY = dy * push;
    states[a + STATE_X] = ax - pushX * lightnessA;
    states[a + STATE_Y] = ay - pushY * lightnessA;
    states[b + STATE_X] = bx + pushX * lightnessB;
    states[b + STATE_Y] = by + pushY * lightnessB;
  }
}

/** `Math.max(value, 0)`, without its branch. */
function positivePart(value: number): number {
  return value / 2 + Math.abs(value) / 2;
}

function atMostOne(value: number): number {
  return 1 - positivePart(1 - value);
}
