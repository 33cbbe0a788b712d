// Every snapshot is 32-bit words: four of header, then the world's own body. The header is as
// long as two doubles, so a body may also be viewed as a Float64Array.
const KIND = 0;
const VERSION = 1;
const LENGTH = 2;
const CHECKSUM = 3;
export const HEADER_WORDS = 4;

export interface SnapshotFormat {
  /** For errors: "collision world". */
  readonly name: string;
  /** Four ASCII letters as one little-endian word. */
  readonly kind: number;
  /** The version that is written. Every version from 1 up to it is read. */
  readonly version: number;
}

export interface OpenedSnapshot {
  /** The version that it was written in, which tells the world how to read the body. */
  readonly version: number;
  /** All the words, header included, aligned for doubles. */
  readonly words: Int32Array;
}

// Any well-mixed bits and odd multiplier would do, but stored snapshots depend on these.
const HASH_START = 0x2545f491;
const HASH_MULTIPLIER = 0x9e3779b1;
const HASH_SHIFT = 15;

/**
 * Hashes `words[start..end)`. Each round is invertible, so a change to any one word always
 * shows. Two lanes let the processor overlap the multiplications.
 */
export function hashWords(words: Int32Array, start: number, end: number, seed = 0): number {
  let even = seed ^ HASH_START;
  let odd = end - start;
  let at = start;
  for (; at + 1 < end; at += 2) {
    even = stir(even ^ words[at]);
    odd = stir(odd ^ words[at + 1]);
  }
  if (at < end) even = stir(even ^ words[at]);
  return stir(stir(even) ^ odd);
}

function stir(value: number): number {
  const product = Math.imul(value, HASH_MULTIPLIER);
  return product ^ (product >>> HASH_SHIFT);
}

/** Writes the header over the first `HEADER_WORDS` of `words`, and returns them all as bytes. */
export function sealSnapshot(format: SnapshotFormat, words: Int32Array): Uint8Array {
  words[KIND] = format.kind;
  words[VERSION] = format.version;
  words[LENGTH] = words.length;
  words[CHECKSUM] = hashWords(words, HEADER_WORDS, words.length, format.version);
  return new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
}

/** Checks the header. Bytes that are damaged, foreign or from a later release throw. */
export function openSnapshot(format: SnapshotFormat, bytes: Uint8Array): OpenedSnapshot {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throw new TypeError("A snapshot must be a Uint8Array.");
  }
  // Bytes from a socket or a Node Buffer can start anywhere.
  const aligned =
    bytes.byteOffset % Float64Array.BYTES_PER_ELEMENT === 0 ? bytes : new Uint8Array(bytes);
  const words = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
  if (words.length < HEADER_WORDS || words[KIND] !== format.kind) {
    throw new Error(`These bytes are not a snapshot of a ${format.name}.`);
  }
  if (
    words[LENGTH] * 4 !== bytes.length ||
    words[CHECKSUM] !== hashWords(words, HEADER_WORDS, words.length, words[VERSION])
  ) {
    throw new Error("The snapshot is damaged: its length or checksum is wrong.");
  }
  const version = words[VERSION];
  if (version < 1 || version > format.version) {
    const known = format.version === 1 ? "version 1" : `versions 1 to ${format.version}`;
    throw new Error(`The snapshot has format version ${version}; this Abut reads ${known}.`);
  }
  return { version, words };
}
