import { withRoom } from "../../core/arrays.ts";
import { RemovedHandles } from "../../core/removed-handles.ts";
import { hashWords, openSnapshot, sealSnapshot } from "../../core/snapshot-envelope.ts";
import { holdsAt, sameWords } from "../math/bit-lines.ts";
import { decodeOptions, type Settings } from "../options/settings.ts";
import type { Body } from "../state/bodies.ts";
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
import { upgradeVersion1 } from "./version-1.ts";

/** Enough of a body's settings to tell it from others, without hashing all of a large mask. */
const BIRTH_SETTINGS_WORDS = 64;

/** The bodies of a snapshot, each with its settings and the place of its state. */
interface Roster {
  readonly bodies: Body[];
  readonly settings: Settings[];
  readonly stateStarts: number[];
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
    const { list } = this.#space;
    const edits = this.#edits.words;
    let at = EDITS + edits.length;
    let words = withRoom(this.#buffer, at);
    words[IDENTITY] = this.#edits.identity;
    words[TICK] = this.tick;
    words[NEXT_ID] = this.nextId;
    words[EDIT_WORDS] = edits.length;
    words.set(edits, EDITS);
    let previous: Int32Array | undefined;
    for (const body of list) {
      const kind = kindOf(body);
      const settings = body.settings.words;
      const length = previous && sameWords(previous, settings) ? 0 : settings.length;
      const stateStart = at + RECORD_SETTINGS + length;
      const end = stateStart + KINDS[kind].stateWords(body);
      words = withRoom(words, end);
      words[at + RECORD_ID] = body.id;
      words[at + RECORD_KIND] = kind;
      words[at + RECORD_SETTINGS_WORDS] = length;
      words[at + RECORD_STATE_WORDS] = end - stateStart;
      if (length > 0) words.set(settings, at + RECORD_SETTINGS);
      writeState(body, words, stateStart);
      at = end;
      previous = settings;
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
    const roster: Roster = { bodies: [], settings: [], stateStarts: [] };
    let settings!: Settings;
    for (let at = start; at < words.length; ) {
      const id = words[at + RECORD_ID];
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

  #restoreBodies(words: Int32Array, { bodies, settings, stateStarts }: Roster): void {
    const space = this.#space;
    const { list } = space;
    const areSame = bodies.length === list.length && bodies.every((body, at) => body === list[at]);
    if (!areSame) this.#replaceBodies(bodies);
    let mustReindex = !areSame || space.holdsRemoved;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index];
      const didBlock = body.blocks;
      if (body.settings !== settings[index]) body.configure(settings[index]);
      readState(body, words, stateStarts[index], space.bodies);
      mustReindex ||= body.blocks !== didBlock;
      if (!mustReindex) space.moved(body);
    }
    if (mustReindex) space.reindex();
  }

  #replaceBodies(bodies: readonly Body[]): void {
    const space = this.#space;
    const { list } = space;
    space.bodies = new Map(bodies.map((body) => [body.id, body]));
    for (const body of list) {
      if (space.bodies.get(body.id) === body) continue;
      body.active = false;
      this.noteRemoved(body);
    }
  }
}
