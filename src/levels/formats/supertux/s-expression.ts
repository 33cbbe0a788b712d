import { LevelError, quote } from "../../model/level-error.ts";
import { limits } from "../../model/limits.ts";
import type { Budget } from "../../reading/budget.ts";
import { decodeText, errorInText, headOf } from "../../reading/text.ts";

export type Value = number | boolean | string | List;

/** A parenthesised list: a key, then values or more lists. Of a repeated key the first counts. */
export class List {
  readonly key: string;
  readonly items: Value[] = [];
  readonly #source: { file: string; text: string };
  readonly #start: number;

  constructor(key: string, source: { file: string; text: string }, start: number) {
    this.key = key;
    this.#source = source;
    this.#start = start;
  }

  /** The lists in it, or those with one key. */
  lists(key?: string): List[] {
    return this.items.filter(
      (item): item is List => item instanceof List && (key === undefined || item.key === key),
    );
  }

  list(key: string): List | undefined {
    return this.items.find((item): item is List => item instanceof List && item.key === key);
  }

  number(key: string): number | undefined {
    return this.#first(key, "number") as number | undefined;
  }

  boolean(key: string): boolean | undefined {
    return this.#first(key, "boolean") as boolean | undefined;
  }

  string(key: string): string | undefined {
    return this.#first(key, "string") as string | undefined;
  }

  /** Its own items, which must all be numbers. */
  numbers(): number[] {
    if (this.items.some((item) => typeof item !== "number")) {
      this.fail(`${quote(this.key)} must hold only numbers`);
    }
    return this.items as number[];
  }

  /** A list made in code, whose faults are reported at this one's place. */
  derive(key: string, items: Value[]): List {
    const list = new List(key, this.#source, this.#start);
    for (const item of items) list.items.push(item);
    return list;
  }

  /** Throws a `LevelError` at the line and column where the list opens. */
  fail(reason: string): never {
    throw errorInText(this.#source.file, this.#source.text, this.#start, reason);
  }

  #first(key: string, type: "number" | "boolean" | "string"): Value | undefined {
    const list = this.list(key);
    const value = list?.items[0];
    if (!list || value === undefined || typeof value === type) return value;
    return list.fail(`${quote(key)} must be a ${type}`);
  }
}

const ESCAPES: Record<string, string> = { n: "\n", t: "\t" };

function atomOf(word: string): Value {
  if (word === "#t" || word === "#f") return word === "#t";
  const number = /^[-+.\d]/.test(word) ? Number(word) : Number.NaN;
  return Number.isFinite(number) ? number : word;
}

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at;
}

const SPACE = 32;
const ZERO = 48;

/**
 * Adds the whole numbers that follow `start` to a list, and returns where they end. They are most
 * of a file, and the general tokens take several times as long.
 */
function readWholeNumbers(text: string, start: number, items: Value[]): number {
  for (let at = start; ; ) {
    while (text.charCodeAt(at) <= SPACE) at++;
    const first = at;
    let value = 0;
    for (let digit = text.charCodeAt(at) - ZERO; digit >= 0 && digit <= 9; ) {
      value = value * 10 + digit;
      digit = text.charCodeAt(++at) - ZERO;
    }
    if (items.length > limits.values) return first;
    if (at === first || at - first > 9 || !(text.charCodeAt(at) <= SPACE)) return first;
    items.push(value);
  }
}

/** Parses the first list in a text. A translatable string, `(_ "text")`, becomes the string. */
function parseList(file: string, text: string, budget: Budget): List {
  const source = { file, text };
  const tokens = /[()"]|;[^\r\n]*|[^\s()";]+/g;
  const open: List[] = [];
  /** Where a list has opened whose key has not come yet. */
  let opening = -1;

  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const { 0: token, index } = match;
    const inner = open.at(-1);
    if (token[0] === ";") continue;
    // A word or a string takes about as much memory as a list.
    if (token !== ")" && !/^-?\d/.test(token)) budget.claim("lists");
    if (opening >= 0) {
      if ('()"'.includes(token))
        throw errorInText(file, text, index, "a list must begin with a key");
      if (open.push(new List(token, source, opening)) > limits.nesting) {
        throw errorInText(file, text, opening, `nested more than ${limits.nesting} deep`);
      }
      opening = -1;
    } else if (token === "(") {
      opening = index;
    } else if (!inner) {
      throw errorInText(file, text, index, `expected "(" but found ${quote(token)}`);
    } else if (token === ")") {
      open.pop();
      if (open.length === 0) return inner;
      open[open.length - 1].items.push(inner.key === "_" ? (inner.items[0] ?? "") : inner);
    } else if (token === '"') {
      const end = endOfString(text, index);
      if (end >= text.length) throw errorInText(file, text, index, "this string never ends");
      // Each of its characters may be an escape, which is worked out apart.
      budget.claim("values", end - index);
      const raw = text.slice(index + 1, end).replace(/\r\n?/g, "\n");
      inner.items.push(raw.replace(/\\(.)/gs, (_, letter: string) => ESCAPES[letter] ?? letter));
      tokens.lastIndex = end + 1;
    } else {
      const before = inner.items.length;
      inner.items.push(atomOf(token));
      tokens.lastIndex = readWholeNumbers(text, tokens.lastIndex, inner.items);
      budget.claim("values", inner.items.length - before);
    }
  }
  open.at(-1)?.fail("the file ends before this list does");
  throw new LevelError(file, "it holds no list");
}

/** The key of the list with which a text opens, if it does. */
export function rootKeyOf(head: string): string | undefined {
  return /^\(\s*([\w-]+)/.exec(head.replace(/;[^\r\n]*/g, "").trimStart())?.[1];
}

/** The parser of files whose root list has the key `root`. Its error for others has no place. */
export function parserOf(root: string): (bytes: Uint8Array, file: string, budget: Budget) => List {
  return (bytes, file, budget) => {
    if (rootKeyOf(headOf(bytes)) === root)
      return parseList(file, decodeText(bytes, budget), budget);
    throw new LevelError(file, `it does not begin with "(${root}"`);
  };
}
