import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { array, type BaseIssue, type GenericSchema, lazy, never, safeParse } from "valibot";
import { LevelError, quote, reasonOf } from "../model/level-error.ts";
import { limits } from "../model/limits.ts";
import type { Budget } from "./budget.ts";
import { decodeText, errorInText } from "./text.ts";

/** What should have stood at a fault, by jsonc-parser's name for it. For all others it is a value. */
const EXPECTED: Record<string, string> = {
  PropertyNameExpected: "a name in double quotes",
  ColonExpected: '":"',
  CommaExpected: '","',
  CloseBraceExpected: '"," or "}"',
  CloseBracketExpected: '"," or "]"',
  EndOfFileExpected: "nothing more",
};

/** Parses JSON of bounded depth and size, or throws a `LevelError` with the line and column. */
export function parseJson(bytes: Uint8Array, file: string, budget: Budget): unknown {
  const text = decodeText(bytes, budget);
  checkSize(file, text, budget);
  try {
    return JSON.parse(text);
  } catch (error) {
    // Engines word their messages differently, and some give no position.
    const onError = (code: ParseErrorCode, at: number): never => {
      const expected = EXPECTED[printParseErrorCode(code)] ?? "a value";
      const found = at < text.length ? quote(text.slice(at, at + 16)) : "the end of the file";
      throw errorInText(file, text, at, `bad JSON: expected ${expected} but found ${found}`);
    };
    visit(text, { onError }, { disallowComments: true });
    throw new LevelError(file, `bad JSON: ${reasonOf(error)}`);
  }
}

/** The schema of a list whose length is checked before its entries are copied. */
export function boundedList<Output>(
  entry: GenericSchema<unknown, Output>,
): GenericSchema<unknown, Output[]> {
  const list = array(entry);
  const tooLong = never(() => `it is over the limit of ${limits.entries} entries`);
  return lazy((input) => (Array.isArray(input) && input.length > limits.entries ? tooLong : list));
}

/** Checks parsed JSON against a valibot schema. The error's place is the path to the field. */
export function checkJson<Output>(
  file: string,
  schema: GenericSchema<unknown, Output>,
  value: unknown,
  place = "",
): Output {
  const result = safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const { path, message }: BaseIssue<unknown> = result.issues[0];
  const field = (path ?? [])
    .map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .replace(/^\./, "");
  const places = [place, field && `field ${quote(field)}`].filter(Boolean);
  throw new LevelError(file, message.slice(0, 200).replace(/\p{Cc}/gu, " "), places.join(", "));
}

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_RECORD, CLOSE_RECORD] = [
  ...'"\\,:[]{}',
].map((mark) => mark.charCodeAt(0));

/** Names are told apart by a hash into at most so many slots, which is near enough for a limit. */
const MOST_NAME_SLOTS = 2 ** 24;
const HASH_PRIME = 16_777_619;

/** What stands before the lists of records that may hold no more than `limits.entries`. */
const BOUNDED_LIST = /"(objects|entityInstances|polygon|polyline|properties|layers)"\s*:\s*\[$/;
const LONGEST_NAME = 64;

/** Their schemas would refuse them too, but only after many seconds of parsing. */
function refuseIfBounded(file: string, text: string, opening: number): void {
  if (!BOUNDED_LIST.test(text.slice(Math.max(0, opening - LONGEST_NAME), opening + 1))) return;
  throw errorInText(
    file,
    text,
    opening,
    `this list is over the limit of ${limits.entries} entries`,
  );
}

/** Counts what parsing would make, since an engine that runs out of memory cannot be caught. */
function checkSize(file: string, text: string, budget: Budget): void {
  const seenNames = new Uint8Array(Math.min(text.length, MOST_NAME_SLOTS));
  // For each open list or record, where it began and the commas in it so far.
  const openings = new Int32Array(limits.nesting + 1);
  const commas = new Int32Array(limits.nesting + 1);
  let [depth, lists, values, names, hash] = [0, 0, 0, 0, 0];
  for (let at = 0; at < text.length && depth >= 0; at++) {
    const code = text.charCodeAt(at);
    if (code < QUOTE) continue;
    if (code === QUOTE) {
      hash = 0;
      for (at++; at < text.length && text.charCodeAt(at) !== QUOTE; at++) {
        if (text.charCodeAt(at) === BACKSLASH) at++;
        hash = Math.imul(hash ^ text.charCodeAt(at), HASH_PRIME);
      }
    } else if (code === COMMA) {
      values++;
      if (++commas[depth] === limits.entries) refuseIfBounded(file, text, openings[depth]);
    } else if (code === CLOSE_LIST || code === CLOSE_RECORD) depth--;
    else if (code === COLON) {
      const slot = (hash >>> 1) % seenNames.length;
      names += 1 - seenNames[slot];
      seenNames[slot] = 1;
    } else if (code === OPEN_LIST || code === OPEN_RECORD) {
      lists++;
      if (++depth > limits.nesting) {
        throw errorInText(file, text, at, `nested more than ${limits.nesting} deep`);
      }
      openings[depth] = at;
      commas[depth] = 0;
    }
  }
  budget.claim("lists", lists);
  budget.claim("values", values);
  budget.claim("names", names);
}
