// Settings are options that have been checked and converted. They never change, so bodies can
// share them. A snapshot holds the options that differ from the defaults, as JSON; changing a
// default therefore needs a new snapshot version.

import { checkObject, nonNegative, oneOf, whole } from "../../core/checks.ts";
import { FASTEST, PIXEL, round, toSpeed, within } from "../math/units.ts";

export interface Settings<Options = object> {
  /** As the public API shows them. */
  readonly options: Options;
  /** What a snapshot holds. */
  readonly words: Int32Array;
}

/** How one option is read. It has either `check` or `choices`. */
export interface Rule {
  /** Refuses a bad value, and returns a good one rounded. `before` is the one that it replaces. */
  readonly check?: (name: string, value: never, before: unknown) => unknown;
  readonly choices?: readonly unknown[];
  /** The default. */
  readonly usual?: unknown;
  /** The default in 360 mode, if that is another. */
  readonly in360?: unknown;
}

export type Rules<Options> = { readonly [Name in keyof Options]-?: Rule };
export type OptionValues = Record<string, unknown>;

export const FLAG: Rule = { choices: [false, true], usual: false };
/** Long enough to mean "for ever", and still a small integer. */
export const MOST_TICKS = 0x1000_0000;

export function checkVelocity(name: string, value: number): number {
  return toSpeed(name, value) / PIXEL;
}

/** A speed or an acceleration. */
export function checkRate(name: string, value: number): number {
  return checkVelocity(name, nonNegative(name, value));
}

export function checkShare(name: string, value: number): number {
  return checkRate(name, within(name, value, 0, 1));
}

/** A distance that may be travelled within one tick. */
export function checkLength(name: string, value: number): number {
  return round(within(name, value, 0, FASTEST));
}

export function checkTicks(name: string, value: number): number {
  return whole(name, value, 0, MOST_TICKS);
}

export interface ResolveContext {
  /** The options as they stood, which take the place of the defaults. */
  readonly base?: object | undefined;
  readonly is360?: boolean;
  /** The name of the option that holds these, for errors. */
  readonly parent?: string;
}

/** Takes each option from `changes`, or else from the base, or else from its rule. */
export function resolveOptions<Options>(
  rules: Rules<Options>,
  changes: object,
  { base, is360, parent }: ResolveContext,
): { options: Options; nonDefault: OptionValues } {
  checkObject(parent ?? "options", changes);
  const nonDefault: OptionValues = {};
  const entries = Object.entries<Rule>(rules).map(([name, rule]) => {
    const usual = is360 ? (rule.in360 ?? rule.usual) : rule.usual;
    const given = (changes as OptionValues)[name];
    let value = base ? (base as OptionValues)[name] : usual;
    if (given !== undefined) {
      value = applyRule(rule, parent ? `${parent}.${name}` : name, given, value);
    }
    if (value !== usual) nonDefault[name] = value;
    return [name, value];
  });
  return { options: Object.freeze(Object.fromEntries(entries)), nonDefault };
}

function applyRule(
  { check, choices = [] }: Rule,
  name: string,
  value: unknown,
  before: unknown,
): unknown {
  return check ? check(name, value as never, before) : oneOf(name, value, choices);
}

/** The values as JSON, padded with spaces to whole words. */
export function encodeOptions(values: object): Int32Array {
  const text = JSON.stringify(values);
  const wordBytes = Int32Array.BYTES_PER_ELEMENT;
  const padded = text.padEnd(Math.ceil(text.length / wordBytes) * wordBytes);
  return new Int32Array(new TextEncoder().encode(padded).buffer);
}

export function decodeOptions(words: Int32Array): OptionValues {
  return JSON.parse(new TextDecoder().decode(words.slice()));
}
