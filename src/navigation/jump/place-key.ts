// States that are alike enough share a key, and so count as one place of a map.

import { hashWords } from "../../core/snapshot-envelope.ts";
import {
  type CharacterBody,
  PIXEL,
  type Rehearsal,
  type SolidBody,
  Stance,
  travels,
} from "../../platformer/internal.ts";

/** In pixels. A narrow hull would otherwise make a place of almost every pixel. */
const SMALLEST_CELL = 4;
/** Speeds below this share of the top speed count as rest, and those within it of the top as a run. */
const SPEED_TOLERANCE = 1 / 8;
const FASTEST_CLASS = 2;
/** In pixels: how far a solid travels while its riders keep their key. */
const RIDE_CELL = 24;
/** The same for the ticks that it waits at a point. */
const RIDE_WAIT = 32;
/** A stay in water that is limited falls into this many parts. */
const BREATH_CLASSES = 3;
/** In ticks. A limit beyond this does not shape a route. */
const LONGEST_BREATH = 600;

/** What is hashed: the column, and then all else. */
const traits = /* @__PURE__ */ new Int32Array(12);
const COLUMN = 0;
/** A key is one hash, and this many values of another. It stays a whole number below 2^53. */
const SECOND_HASH = 1 << 20;

/** The key of the rehearsal's present state. */
export function placeKey(rehearsal: Rehearsal): number {
  readTraits(rehearsal, 0);
  return hashTraits();
}

/** The first place that `find` has for a key like the present state's, at another speed or beside it. */
export function findSimilar<Found>(
  rehearsal: Rehearsal,
  find: (key: number) => Found | undefined,
): Found | undefined {
  for (const faster of [0, -1, 1, -2, 2]) {
    readTraits(rehearsal, faster);
    const column = traits[COLUMN];
    for (const across of [0, -1, 1]) {
      traits[COLUMN] = column + across;
      const found = find(hashTraits());
      if (found) return found;
    }
  }
  return undefined;
}

function hashTraits(): number {
  const second = hashWords(traits, 0, traits.length, 1) & (SECOND_HASH - 1);
  return hashWords(traits, 0, traits.length) * SECOND_HASH + second;
}

/** `faster` is added to the class of the speed. */
function readTraits({ character, stance }: Rehearsal, faster: number): void {
  const { x, y, settings, riding } = character;
  const lift = riding && travels(riding) ? riding : undefined;
  // Places on a lift are repeated all along its route, and those in water for each part of a
  // breath, so they are coarser. So are those that are only passed on the way to a run or to rest.
  const isRepeated = lift !== undefined || stance === Stance.water;
  const pace = stance & (Stance.ground | Stance.water) ? speedClass(character) : 0;
  const speed = faster + (isRepeated ? Math.trunc(pace / FASTEST_CLASS) : pace);
  const isCoarse = isRepeated || Math.abs(speed) === 1;
  const cell = Math.max(isCoarse ? settings.width : settings.width >> 1, SMALLEST_CELL);
  let at = COLUMN;
  traits[at++] = Math.floor((x - (lift?.x ?? 0)) / cell);
  traits[at++] = Math.floor((y - (lift?.y ?? 0)) / cell);
  traits[at++] = speed;
  traits[at++] = stance;
  traits[at++] = character.plane;
  traits[at++] = character.down;
  traits[at++] = character.airJumpsUsed * 2 + Math.min(character.airDashesUsed, 1);
  traits[at++] = breathClass(character);
  if (lift) readLift(lift, at);
  else traits.fill(0, at);
}

/** Which lift it is, with which options, and where it is on its route. */
function readLift(lift: SolidBody, start: number): void {
  const { words } = lift.settings;
  let at = start;
  traits[at++] = hashWords(words, 0, words.length, lift.id);
  traits[at++] = Math.floor(lift.x / RIDE_CELL);
  traits[at++] = Math.floor((lift.y - Math.trunc(lift.sunk / PIXEL)) / RIDE_CELL);
  traits[at++] = (lift.target << 16) + Math.floor(lift.waiting / RIDE_WAIT);
}

function speedClass({ grounded, groundSpeed, velocityX, settings, wet }: CharacterBody): number {
  const speed = grounded ? groundSpeed : velocityX;
  const { topSpeed } = wet ? settings.wet : settings;
  if (Math.abs(speed) <= topSpeed * SPEED_TOLERANCE) return 0;
  const runs = Math.abs(speed) >= topSpeed * (1 - SPEED_TOLERANCE);
  return Math.sign(speed) * (runs ? FASTEST_CLASS : 1);
}

/** How much of its time in the water it has used. */
function breathClass(character: CharacterBody): number {
  if (!isShortOfBreath(character)) return 0;
  const used = (character.wetTicks * BREATH_CLASSES) / breathTicks(character);
  return Math.min(Math.floor(used), BREATH_CLASSES);
}

/** Whether it is in water in which it will soon be hurt, or sink. */
export function isShortOfBreath(character: CharacterBody): boolean {
  return character.wet && breathTicks(character) <= LONGEST_BREATH;
}

function breathTicks({ settings, wetTicks }: CharacterBody): number {
  const { damageTicks, airTicks, floatTicks } = settings;
  const sinks = wetTicks < floatTicks ? floatTicks : Infinity;
  return Math.min(damageTicks || Infinity, airTicks || Infinity, sinks);
}
