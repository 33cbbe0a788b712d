// The body of a snapshot, as a stream of doubles. A list begins with its number of entries.

import { HEADER_WORDS } from "../../core/snapshot-envelope.ts";

const HEADER_DOUBLES = HEADER_WORDS / 2;

export class DoubleWriter {
  readonly #numbers: number[] = new Array(HEADER_DOUBLES).fill(0);

  write(number: number): void {
    // Adding 0 turns -0 into 0, so that equal worlds give equal bytes.
    this.#numbers.push(number + 0);
  }

  writeList<Entry>(entries: ArrayLike<Entry>, writeEntry: (entry: Entry) => void): void {
    this.write(entries.length);
    for (let index = 0; index < entries.length; index++) writeEntry(entries[index]);
  }

  /** All that was written, after room for the header. */
  toWords(): Int32Array {
    return new Int32Array(new Float64Array(this.#numbers).buffer);
  }
}

export class DoubleReader {
  readonly #numbers: Float64Array;
  #at = HEADER_DOUBLES;

  constructor(words: Int32Array) {
    this.#numbers = new Float64Array(words.buffer, words.byteOffset, words.length / 2);
  }

  read(): number {
    return this.#numbers[this.#at++];
  }

  readList<Entry>(readEntry: (index: number) => Entry): Entry[] {
    return Array.from({ length: this.read() }, (_, index) => readEntry(index));
  }
}
