// After the header come the words named here, the terrain's edits, and a record for each body in
// the order of ids. Last come the records of removed bodies that are still owed an exit.

import { HEADER_WORDS, type SnapshotFormat } from "../../core/snapshot-envelope.ts";

/** The kind spells "ABPW". */
export const FORMAT: SnapshotFormat = { name: "platform world", kind: 0x57504241, version: 2 };

export const IDENTITY: number = HEADER_WORDS;
export const TICK: number = HEADER_WORDS + 1;
export const NEXT_ID: number = HEADER_WORDS + 2;
export const EDIT_WORDS: number = HEADER_WORDS + 3;
export const EDITS: number = HEADER_WORDS + 4;

// A record is the body's id, its kind, two lengths, and then its settings and its state. A
// character's state ends with its visits to triggers, if it has any.
/** Negative if the body was removed. */
export const RECORD_ID = 0;
export const RECORD_KIND = 1;
/** 0 if the settings equal those of the body before, which is of the same kind. */
export const RECORD_SETTINGS_WORDS = 2;
export const RECORD_STATE_WORDS = 3;
export const RECORD_SETTINGS = 4;
