import { withRoom } from "../../core/arrays.ts";
import { RemovedHandles } from "../../core/removed-handles.ts";
import { hashWords, openSnapshot, sealSnapshot } from "../../core/snapshot-envelope.ts";
import { holdsAt, sameWords } from "../math/bit-lines.ts";
import { decodeOptions, type Settings } from "../options/settings.ts";
import { type Body, CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { birthIn, readState, writeState } from "./body-words.ts";
import { KINDS, kindOf } from "./kinds.ts";
import {
  EDIT_WORDS,
  EDITS,
  FORMAT,
  IDENTITY,
  NEXT_ID,
  RECORD_ID,
  RECORD_KIND,
  RECORD_SETTINGS,
  RECORD_SETTINGS_WORDS,
  RECORD_STATE_WORDS,
  TICK,
} from "./layout.ts";
import { TerrainEdits } from "./terrain-edits.ts";
import { findOwed, readVisits, visitWords, writeVisits } from "./trigger-words.ts";
import { upgradeVersion1 } from "./version-1.ts";

/** Enough of a body's settings to tell it from others, without hashing all of a large mask. */
const BIRTH_SETTINGS_WORDS = 64;

/** The bodies of a snapshot, each with its settings and the place of its state. */
interface Roster {
  readonly bodies: Body[];
  readonly settings: Settings[];
  readonly stateStarts: number[];
  readonly stateEnds: number[];
  /** How many of them, from the first, are in the world. The rest are only owed an exit. */
  presentCount: number;
}

/** A world's counters, and its snapshots. */
export class History {
  tick = 0;
  nextId = 1;
  readonly #space: Space;
  readonly #edits: TerrainEdits;
  #buffer: Int32Array = new Int32Array(0);
  /** While a game holds a snapshot, its bodies stay alive, and so does their `data`. */
  readonly #bodiesOf = new WeakMap<Uint8Array, readonly Body[]>();
  /** By `birth`, for snapshots that were copied. */
  readonly #removed = new RemovedHandles<Body>();

  constructor(space: Space) {
    this.#space = space;
    this.#edits = new TerrainEdits(space);
  }

  /** Gives a new body, already in its place, the `birth` by which a restore will know it. */
  noteAdded(body: Body): void {
    const settings = body.settings.words.subarray(0, BIRTH_SETTINGS_WORDS);
    const origin = Int32Array.of(body.id, kindOf(body), this.tick, body.x, body.y, ...settings);
    // 30 bits are a small integer in every engine.
    body.birth = hashWords(origin, 0, origin.length) >> 2;
  }

  noteRemoved(body: Body): void {
    this.#removed.add(body.birth, body);
  }

  snapshot(): Uint8Array {
    const owed = findOwed(this.#space);
    const presentCount = this.#space.list.length;
    const list = owed.length > 0 ? [...this.#space.list, ...owed] : this.#space.list;
    const edits = this.#edits.words;
    let at = EDITS + edits.length;
    let words = withRoom(this.#buffer, at);
    words[IDENTITY] = this.#edits.identity;
    words[TICK] = this.tick;
    words[NEXT_ID] = this.nextId;
    words[EDIT_WORDS] = edits.length;
    words.set(edits, EDITS);
    for (let index = 0; index < list.length; index++) {
      const body = list[index];
      const kind = kindOf(body);
      const settings = body.settings.words;
      const length = index > 0 && areAlike(list[index - 1], body) ? 0 : settings.length;
      const stateStart = at + RECORD_SETTINGS + length;
      const visitsStart = stateStart + KINDS[kind].stateWords(body);
      const end = visitsStart + (body instanceof CharacterBody ? visitWords(body) : 0);
      words = withRoom(words, end);
      words[at + RECORD_ID] = index < presentCount ? body.id : -body.id;
      words[at + RECORD_KIND] = kind;
      words[at + RECORD_SETTINGS_WORDS] = length;
      words[at + RECORD_STATE_WORDS] = end - stateStart;
      if (length > 0) words.set(settings, at + RECORD_SETTINGS);
      writeState(body, words, stateStart);
      if (body instanceof CharacterBody) writeVisits(body, words, visitsStart);
      at = end;
    }
    this.#buffer = words;
    const bytes = sealSnapshot(FORMAT, words.slice(0, at));
    this.#bodiesOf.set(bytes, list);
    return bytes;
  }

  restore(bytes: Uint8Array): void {
    // First comes all that can fail, which changes nothing.
    const opened = openSnapshot(FORMAT, bytes);
    const words = opened.version === 1 ? upgradeVersion1(opened.words) : opened.words;
    if (words[IDENTITY] !== this.#edits.identity) {
      throw new Error("The snapshot is of a different level: the terrain was not the same.");
    }
    const recordsStart = EDITS + words[EDIT_WORDS];
    const likelyBodies = this.#bodiesOf.get(bytes) ?? this.#space.list;
    const roster = this.#readRoster(words, recordsStart, likelyBodies);

    this.tick = words[TICK];
    this.nextId = words[NEXT_ID];
    this.#edits.restore(words.subarray(EDITS, recordsStart));
    this.#restoreBodies(words, roster);
  }

  #readRoster(words: Int32Array, start: number, likelyBodies: readonly Body[]): Roster {
    const roster: Roster = {
      bodies: [],
      settings: [],
      stateStarts: [],
      stateEnds: [],
      presentCount: 0,
    };
    let settings!: Settings;
    for (let at = start; at < words.length; ) {
      const id = Math.abs(words[at + RECORD_ID]);
      if (words[at + RECORD_ID] > 0) roster.presentCount++;
      const kind = words[at + RECORD_KIND];
      const length = words[at + RECORD_SETTINGS_WORDS];
      const settingsStart = at + RECORD_SETTINGS;
      const stateStart = settingsStart + length;
      const likely = likelyBodies[roster.bodies.length];
      const known = this.#findBody(id, kind, birthIn(words, stateStart), likely);
      if (length > 0) {
        const own = known?.settings;
        const isUnchanged =
          own?.words.length === length && holdsAt(words, settingsStart, own.words);
        settings = isUnchanged
          ? own
          : KINDS[kind].readSettings(decodeOptions(words.subarray(settingsStart, stateStart)));
      }
      roster.bodies.push(known ?? KINDS[kind].create(this.#space, id, settings));
      roster.settings.push(settings);
      roster.stateStarts.push(stateStart);
      at = stateStart + words[at + RECORD_STATE_WORDS];
      roster.stateEnds.push(at);
    }
    return roster;
  }

  /** The body that a record stands for: best one of the same birth, or else any with its id. */
  #findBody(id: number, kind: number, birth: number, likely: Body | undefined): Body | undefined {
    let body = likely?.id === id ? likely : this.#space.bodies.get(id);
    if (body?.birth !== birth) {
      const removed = this.#removed.get(birth);
      if (removed?.id === id) body = removed;
    }
    return body && kindOf(body) === kind ? body : undefined;
  }

  #restoreBodies(words: Int32Array, roster: Roster): void {
    const { bodies, settings, stateStarts, stateEnds, presentCount } = roster;
    const space = this.#space;
    const { list } = space;
    space.delist();
    const areSame = presentCount === list.length && list.every((body, at) => body === bodies[at]);
    if (!areSame) this.#replaceBodies(bodies.slice(0, presentCount));
    const owed = bodies.slice(presentCount);
    const byId = owed.length > 0 ? mapById(bodies) : space.bodies;
    let mustReindex = !areSame || space.holdsRemoved;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index];
      const didBlock = body.blocks;
      if (body.settings !== settings[index]) body.configure(settings[index]);
      readState(body, words, stateStarts[index], byId);
      if (body instanceof CharacterBody) {
        const visitsStart = stateStarts[index] + KINDS[kindOf(body)].stateWords(body);
        readVisits(body, words, visitsStart, stateEnds[index], byId);
      }
      mustReindex ||= body.blocks !== didBlock;
      if (!mustReindex && index < presentCount) space.moved(body);
    }
    if (mustReindex) space.reindex();
    space.enlist(bodies);
    space.departed = owed.filter((body) => body instanceof CharacterBody);
    for (const body of owed) this.noteRemoved(body);
  }

  #replaceBodies(bodies: readonly Body[]): void {
    const space = this.#space;
    const { list } = space;
    space.bodies = mapById(bodies);
    for (const body of list) {
      if (space.holds(body)) continue;
      body.active = false;
      this.noteRemoved(body);
    }
  }
}

function areAlike(body: Body, other: Body): boolean {
  return sameWords(body.settings.words, other.settings.words) && kindOf(body) === kindOf(other);
}

function mapById(bodies: readonly Body[]): Map<number, Body> {
  return new Map(bodies.map((body) => [body.id, body]));
}
