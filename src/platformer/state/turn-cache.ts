import { WORD_BITS } from "../math/bit-lines.ts";
import type { CharacterSettings } from "../options/character-settings.ts";
import type { CharacterBody } from "./bodies.ts";

const ENTRY_X = 0;
const ENTRY_Y = 1;
const ENTRY_WIDTH = 2;
const ENTRY_HEIGHT = 3;
const ENTRY_POSE = 4;
const ENTRY_CONTEXT = 5;
const ENTRY_LEADS_NOWHERE = 6;
const ENTRY_WORDS = 7;
const ENTRY_BITS = 11;
/** An odd number with well-mixed bits, by which a hash is multiplied. */
const MIXER = 0x2c1b3c6d;

/**
 * How the turns lately tried on the terrain came out. A try is a walk of a hull's length, and all
 * who go round a bend try the same turns. A context is that of the `SurfaceCache`.
 */
export class TurnCache {
  // Both stay empty in a world without 360 mode.
  #entries = new Int32Array(0);
  #settings: (CharacterSettings | undefined)[] = [];

  /** Forgets all. */
  clear(): void {
    this.#settings.fill(undefined);
  }

  /** Whether a turn to an angle leads nowhere, if that is known. */
  get(character: CharacterBody, angle: number, way: number, context: number): boolean | undefined {
    const entries = this.#entries;
    const pose = poseOf(character, angle, way);
    const entry = entryFor(character, pose, context);
    const at = entry * ENTRY_WORDS;
    const isKnown =
      entries.length > 0 &&
      this.#settings[entry] === character.settings &&
      entries[at + ENTRY_X] === character.x &&
      entries[at + ENTRY_Y] === character.y &&
      entries[at + ENTRY_WIDTH] === character.width &&
      entries[at + ENTRY_HEIGHT] === character.height &&
      entries[at + ENTRY_POSE] === pose &&
      entries[at + ENTRY_CONTEXT] === context;
    return isKnown ? entries[at + ENTRY_LEADS_NOWHERE] === 1 : undefined;
  }

  set(
    character: CharacterBody,
    angle: number,
    way: number,
    context: number,
    leadsNowhere: boolean,
  ): void {
    if (this.#entries.length === 0) {
      this.#entries = new Int32Array(ENTRY_WORDS << ENTRY_BITS);
      this.#settings = new Array(1 << ENTRY_BITS).fill(undefined);
    }
    const entries = this.#entries;
    const pose = poseOf(character, angle, way);
    const entry = entryFor(character, pose, context);
    const at = entry * ENTRY_WORDS;
    this.#settings[entry] = character.settings;
    entries[at + ENTRY_X] = character.x;
    entries[at + ENTRY_Y] = character.y;
    entries[at + ENTRY_WIDTH] = character.width;
    entries[at + ENTRY_HEIGHT] = character.height;
    entries[at + ENTRY_POSE] = pose;
    entries[at + ENTRY_CONTEXT] = context;
    entries[at + ENTRY_LEADS_NOWHERE] = leadsNowhere ? 1 : 0;
  }
}

/** All else that decides how a turn goes, as one number. */
function poseOf(character: CharacterBody, angle: number, way: number): number {
  let pose = withFlag(angle, way > 0);
  pose = withFlag(pose, character.facing > 0);
  pose = withFlag(pose, character.rolling);
  pose = withFlag(pose, character.crouching);
  return withFlag(pose, character.turned);
}

function withFlag(bits: number, flag: boolean): number {
  return (bits << 1) | (flag ? 1 : 0);
}

function entryFor({ x, y }: CharacterBody, pose: number, context: number): number {
  let hash = Math.imul(x, MIXER);
  hash = Math.imul(hash ^ y, MIXER);
  hash = Math.imul(hash ^ pose, MIXER);
  return Math.imul(hash ^ context, MIXER) >>> (WORD_BITS - ENTRY_BITS);
}
