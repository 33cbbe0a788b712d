import { type BaseIssue, type GenericSchema, safeParse } from "valibot";
import { LevelError, quote, reasonOf } from "../model/level-error.ts";
import { limits } from "../model/limits.ts";
import { errorInText } from "./text.ts";

/** Parses JSON of bounded depth, or throws a `LevelError` with the line and column. */
export function parseJson(file: string, text: string): unknown {
  checkNesting(file, text);
  try {
    return JSON.parse(text);
  } catch (error) {
    // Engines word their messages differently, and some give no position.
    throw findFault(file, text) ?? new LevelError(file, `bad JSON: ${reasonOf(error)}`);
  }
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

/** The index after the string that opens at `start`, or -1 if it never closes. */
function endOfString(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === '"') return at + 1;
  }
  return -1;
}

function checkNesting(file: string, text: string): void {
  const marks = /["[\]{}]/g;
  let depth = 0;
  while (marks.test(text)) {
    const at = marks.lastIndex - 1;
    if (text[at] === '"') {
      const end = endOfString(text, at);
      if (end < 0) return;
      marks.lastIndex = end;
    } else if (text[at] === "]" || text[at] === "}") depth--;
    else if (++depth > limits.nesting) {
      throw errorInText(file, text, at, `nested more than ${limits.nesting} deep`);
    }
  }
}

/** Walks the grammar to the first thing that is out of place. */
function findFault(file: string, text: string): LevelError | undefined {
  const space = /[ \t\r\n]*/y;
  const scalar = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
  let at = 0;
  const skip = (pattern: RegExp): boolean => {
    pattern.lastIndex = at;
    const found = pattern.test(text);
    if (found) at = pattern.lastIndex;
    return found;
  };
  const take = (mark: string): boolean => {
    skip(space);
    return text[at] === mark && ++at > 0;
  };
  const string = (): boolean => {
    const end = text[at] === '"' ? endOfString(text, at) : -1;
    try {
      JSON.parse(text.slice(at, Math.max(at, end)));
      at = end;
      return true;
    } catch {
      return false;
    }
  };
  /** Each returns what it expected and did not find. */
  const member = (): string | undefined => {
    skip(space);
    if (!string()) return "a name in double quotes";
    return take(":") ? value() : '":"';
  };
  const list = (item: () => string | undefined, close: string): string | undefined => {
    if (take(close)) return undefined;
    do {
      const expected = item();
      if (expected) return expected;
    } while (take(","));
    return take(close) ? undefined : `"," or "${close}"`;
  };
  const value = (): string | undefined => {
    if (take("{")) return list(member, "}");
    if (take("[")) return list(value, "]");
    return skip(scalar) || string() ? undefined : "a value";
  };

  const expected = value() ?? (skip(space) && at < text.length ? "nothing more" : undefined);
  if (!expected) return undefined;
  const found = at < text.length ? quote(text.slice(at, at + 16)) : "the end of the file";
  return errorInText(file, text, at, `bad JSON: expected ${expected} but found ${found}`);
}
