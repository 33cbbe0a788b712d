// A snapshot with an attachment is an envelope around two parts:
//
//   the length of the attachment in words, a spare word, the attachment, the world's own snapshot
//
// With nothing attached, a snapshot is the world's own and no more.

import {
  HEADER_WORDS,
  openSnapshot,
  type SnapshotFormat,
  sealSnapshot,
} from "./snapshot-envelope.ts";

// "ABAT"
const EDITED_TILES = { name: "world with edited tiles", kind: 0x54414241, version: 1 };
const LENGTH = HEADER_WORDS;
const FIRST = HEADER_WORDS + 2;
const CHECKSUM = HEADER_WORDS - 1;
const NOTHING = new Int32Array(0);

/** Owns state that lies outside a world but must be rewound with it, as edited tiles are. */
export interface AttachmentKeeper {
  /** The state as it is now; empty if there is nothing to keep. */
  save(): Int32Array;
  /** Throws if the words do not fit, and else returns what applies them after the world's own. */
  prepare(words: Int32Array): () => void;
}

/** Lets a keeper's words travel in a world's snapshots. */
export class SnapshotAttachment {
  keeper: AttachmentKeeper | undefined;
  /** What was restored while there was no keeper. It is passed on, and waits for one. */
  unclaimed: Int32Array = NOTHING;
  /** Worlds know their snapshots by identity, to keep their handles alive. */
  readonly #originals = new WeakMap<Uint8Array, { checksum: number; own: Uint8Array }>();
  readonly #format: SnapshotFormat;

  /** Attachments of different formats can be wrapped round each other. */
  constructor(format: SnapshotFormat = EDITED_TILES) {
    this.#format = format;
  }

  /** The snapshot to give out, from the world's own. */
  wrap(own: Uint8Array): Uint8Array {
    const attached = this.keeper?.save() ?? this.unclaimed;
    if (attached.length === 0) return own;
    const start = FIRST + attached.length;
    const words = new Int32Array(start + own.length / 4);
    words[LENGTH] = attached.length;
    words.set(attached, FIRST);
    new Uint8Array(words.buffer).set(own, start * 4);
    const bytes = sealSnapshot(this.#format, words);
    this.#originals.set(bytes, { checksum: words[CHECKSUM], own });
    return bytes;
  }

  /** Restores both parts of a snapshot, or throws and changes neither. */
  restore(bytes: Uint8Array, world: { restore(own: Uint8Array): void }): void {
    let attached: Int32Array = NOTHING;
    let own = bytes;
    if (isWrapped(bytes, this.#format)) {
      const { words } = openSnapshot(this.#format, bytes);
      const start = FIRST + words[LENGTH];
      const original = this.#originals.get(bytes);
      attached = words.slice(FIRST, start);
      own = original?.checksum === words[CHECKSUM] ? original.own : bytes.subarray(start * 4);
    }
    const apply = this.keeper?.prepare(attached);
    world.restore(own);
    if (apply) apply();
    else this.unclaimed = attached;
  }
}

function isWrapped(bytes: Uint8Array, { kind }: SnapshotFormat): boolean {
  if (!ArrayBuffer.isView(bytes)) return false;
  return (bytes[0] | (bytes[1] << 8) | (bytes[2] << 16) | (bytes[3] << 24)) === kind;
}
