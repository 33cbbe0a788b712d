// Version 1 differs only in its records. One is the body's id, a tag that holds the length of the
// settings above the kind, the settings, and a state whose length follows from the kind.

import { BODY_WORDS, CHARACTER_WORDS, SOLID_WORDS } from "./body-words.ts";
import { EDIT_WORDS, EDITS } from "./layout.ts";

const OLD_HEAD_WORDS = 2;
const KIND_BITS = 2;
const KIND_MASK = (1 << KIND_BITS) - 1;

/** By kind. States have since grown at their ends, by words in which 0 means "as it was". */
const STATE_WORDS = [
  { before: 29, now: CHARACTER_WORDS },
  { before: 22, now: SOLID_WORDS },
  { before: 12, now: BODY_WORDS },
];

/** The words of a snapshot of version 1, laid out as today. The header is left as it is. */
export function upgradeVersion1(old: Int32Array): Int32Array {
  const recordsStart = EDITS + old[EDIT_WORDS];
  const words = [...old.subarray(0, recordsStart)];
  for (let at = recordsStart; at < old.length; ) {
    const [id, tag] = old.subarray(at);
    const kind = tag & KIND_MASK;
    const settingsWords = tag >> KIND_BITS;
    const { before, now } = STATE_WORDS[kind];
    const start = at + OLD_HEAD_WORDS;
    at = start + settingsWords + before;
    words.push(id, kind, settingsWords, now);
    for (const word of old.subarray(start, at)) words.push(word);
    words.push(...new Int32Array(now - before));
  }
  return Int32Array.from(words);
}
