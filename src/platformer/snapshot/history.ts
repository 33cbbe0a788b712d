import { HEADER_WORDS, openSnapshot, sealSnapshot } from "../../core/snapshot-envelope.ts";
import { areEqual, sameWords, withRoom } from "../bit-lines.ts";
import { Character } from "../handles/character.ts";
import { PlaneSwitcher, Solid } from "../handles/solid.ts";
import { characterSettings } from "../options/character-settings.ts";
import { decode, type Settings } from "../options/settings.ts";
import { storedSolidSettings, switcherSettings } from "../options/solid-settings.ts";
import { Actor, type Body, Platform, Switcher } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { kindOf, readState, STATE_WORDS, writeState } from "./body-words.ts";
import { TerrainEdits } from "./terrain-edits.ts";

// "ABPW". The header is followed by the words named here, the terrain's edits, and the bodies in
// the order of ids: each its id, its kind plus 4 times the length of its settings, those settings,
// and its state, `birth` first. Settings that equal those of the body before are left out.
const FORMAT = { name: "platform world", kind: 0x57504241, version: 1 };
const IDENTITY = HEADER_WORDS;
const TICK = HEADER_WORDS + 1;
const NEXT_ID = HEADER_WORDS + 2;
const EDIT_WORDS = HEADER_WORDS + 3;
const EDITS = HEADER_WORDS + 4;

const READ_SETTINGS = [characterSettings, storedSolidSettings, switcherSettings];

/** Makes a body of a kind, and its handle. */
export function createBody(space: Space, kind: number, id: number, settings: Settings): Body {
  const body = new [Actor, Platform, Switcher][kind](id, settings as never);
  new [Character, Solid, PlaneSwitcher][kind](space, body as never, undefined);
  body.configure(settings as never);
  return body;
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
  /** For snapshots that were copied: by `birth`, the removed bodies that the game may still hold. */
  readonly #removed = new Map<number, WeakRef<Body>>();
  #pruneAt = 64;

  constructor(space: Space) {
    this.#space = space;
    this.#edits = new TerrainEdits(space);
  }

  bury(body: Body): void {
    const removed = this.#removed;
    removed.set(body.birth, new WeakRef(body));
    if (removed.size < this.#pruneAt) return;
    for (const [birth, reference] of removed) if (!reference.deref()) removed.delete(birth);
    this.#pruneAt = removed.size * 2 + 64;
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
      const length = previous && areEqual(previous, settings) ? 0 : settings.length;
      words = withRoom(words, at + 2 + length + STATE_WORDS[kind]);
      words[at++] = body.id;
      words[at++] = kind + length * 4;
      if (length) words.set(settings, at);
      writeState(body, words, at + length);
      at += length + STATE_WORDS[kind];
      previous = settings;
    }
    this.#buffer = words;
    const bytes = sealSnapshot(FORMAT, words.slice(0, at));
    this.#bodiesOf.set(bytes, list);
    return bytes;
  }

  restore(bytes: Uint8Array): void {
    const space = this.#space;
    const { words } = openSnapshot(FORMAT, bytes);
    if (words[IDENTITY] !== this.#edits.identity) {
      throw new Error("The snapshot is of a different level: the terrain was not the same.");
    }

    // First all that can fail, which changes nothing.
    const { list } = space;
    const original = this.#bodiesOf.get(bytes) ?? list;
    const bodies: Body[] = [];
    const allSettings: Settings[] = [];
    const first = EDITS + words[EDIT_WORDS];
    let settings: Settings | undefined;
    let sameRoster = !space.untidy;
    for (let at = first; at < words.length; ) {
      const id = words[at];
      const kind = words[at + 1] & 3;
      const length = words[at + 1] >> 2;
      at += 2;
      let body: Body | undefined = original[bodies.length];
      if (body?.id !== id) body = space.bodies.get(id);
      const birth = words[at + length];
      if (body?.birth !== birth) {
        const removed = this.#removed.get(birth)?.deref();
        if (removed?.id === id) body = removed;
      }
      if (body && kindOf(body) !== kind) body = undefined;
      if (length) {
        const own = body?.settings;
        const unchanged = own?.words.length === length && sameWords(own.words, words, at);
        settings = unchanged ? own : READ_SETTINGS[kind](decode(words.subarray(at, at + length)));
      }
      body ??= createBody(space, kind, id, settings as Settings);
      sameRoster &&= body === list[bodies.length];
      bodies.push(body);
      allSettings.push(settings as Settings);
      at += length + STATE_WORDS[kind];
    }

    this.tick = words[TICK];
    this.nextId = words[NEXT_ID];
    this.#edits.restore(words.subarray(EDITS, first));
    let reindex = !sameRoster || bodies.length !== list.length;
    if (reindex) {
      space.bodies = new Map(bodies.map((body) => [body.id, body]));
      for (const body of list) {
        if (space.bodies.get(body.id) === body) continue;
        body.active = false;
        this.bury(body);
      }
    }
    for (let index = 0, at = first; index < bodies.length; index++) {
      const body = bodies[index];
      const { blocks } = body;
      if (body.settings !== allSettings[index]) body.configure(allSettings[index]);
      const tag = words[at + 1];
      at += 2 + (tag >> 2);
      readState(body, words, at, space.bodies);
      at += STATE_WORDS[tag & 3];
      reindex ||= body.blocks !== blocks;
      if (!reindex) space.moved(body);
    }
    if (reindex) space.reindex();
  }
}
