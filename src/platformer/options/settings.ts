// Settings are options that have been checked and converted. They never change, so bodies can
// share them. A snapshot holds the options that differ from the defaults, as JSON; changing a
// default therefore needs a new snapshot version.
import { nonNegative, oneOf, refuse, whole } from "../../core/checks.ts";
import { FASTEST, PIXEL, round, toSpeed, within } from "../units.ts";

export interface Settings<Options = object> {
  /** As the public API shows them. */
  readonly options: Options;
  /** What a snapshot holds. */
  readonly words: Int32Array;
}

/** Checks and rounds one option. */
export type Rule = (name: string, value: never) => unknown;
/** Each option's rule, its default, and any other default that it has in 360 mode. */
export type Table<Options> = { readonly [Name in keyof Options]-?: Entry };
type Entry = readonly [Rule, unknown, unknown?];
type Values = Record<string, unknown>;

export const signedRate = (name: string, value: number): number => toSpeed(name, value) / PIXEL;
export const rate = (name: string, value: number): number =>
  signedRate(name, nonNegative(name, value));
export const share = (name: string, value: number): number => rate(name, within(name, value, 0, 1));
export const length = (name: string, value: number): number =>
  round(within(name, value, 0, FASTEST));
export const ticks = (name: string, value: number): number => whole(name, value, 0, 2 ** 28);

/** The first choice is the default. */
export function choice(...choices: unknown[]): Entry {
  return [(name, value) => oneOf(name, value, choices), choices[0]];
}
export const FLAG: Entry = choice(false, true);

/**
 * Takes each option from `changes`, or else from `base`, or else from the table. Returns them
 * all, and those that are not the default.
 */
export function resolve<Options>(
  table: Table<Options>,
  changes: object,
  base: object | undefined,
  is360 = false,
  prefix = "",
): [options: Options, unusual: Values] {
  if (typeof changes !== "object" || !changes) {
    refuse(prefix.slice(0, -1) || "options", "an object", changes);
  }
  const unusual: Values = {};
  const entries = Object.entries<Entry>(table).map(([name, [rule, upright, around]]) => {
    const usual = is360 ? (around ?? upright) : upright;
    const given = (changes as Values)[name];
    const kept = base ? (base as Values)[name] : usual;
    const value = given === undefined ? kept : rule(prefix + name, given as never);
    if (value !== usual) unusual[name] = value;
    return [name, value];
  });
  return [Object.freeze(Object.fromEntries(entries)), unusual];
}

export function encode(values: object): Int32Array {
  const text = JSON.stringify(values);
  return new Int32Array(new TextEncoder().encode(text.padEnd((text.length + 3) & -4)).buffer);
}

export function decode(words: Int32Array): Values {
  return JSON.parse(new TextDecoder().decode(words.slice()));
}
