import { expect, it } from "vitest";
import { HEADER_WORDS, openSnapshot, sealSnapshot } from "../../src/core/snapshot-envelope.ts";

const formatAt = (version) => ({ name: "test world", kind: 0x54534554, version });

function writtenAt(version) {
  return sealSnapshot(formatAt(version), Int32Array.of(...Array(HEADER_WORDS).fill(0), 7, 8));
}

it.each([1, 2, 3])(
  "opens version %i when the present one is 3, and says which it is",
  (written) => {
    const { version, words } = openSnapshot(formatAt(3), writtenAt(written));
    expect([version, ...words.subarray(HEADER_WORDS)]).toEqual([written, 7, 8]);
  },
);

it.each([0, 4])("refuses version %i, and names those that it reads", (written) => {
  expect(() => openSnapshot(formatAt(3), writtenAt(written))).toThrow(
    `format version ${written}; this Abut reads versions 1 to 3.`,
  );
});

it("takes a changed version for damage", () => {
  const bytes = writtenAt(2);
  new Int32Array(bytes.buffer)[1] = 1;
  expect(() => openSnapshot(formatAt(3), bytes)).toThrow("damaged");
});
