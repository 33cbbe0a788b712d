// Checks for the public boundary. Each returns its value, so it can wrap an assignment.

/** Throws the `RangeError` that every check throws: the name, what it must be, what arrived. */
export function refuse(name: string, expected: string, value: unknown): never {
  throw new RangeError(`${name} must be ${expected}; got ${show(value)}.`);
}

/** An instance is shown by its class, which tells one kind of world from another. */
function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  const text = String(value);
  const kind = text === "[object Object]" && Object.getPrototypeOf(value).constructor?.name;
  return kind ? `[object ${kind}]` : text;
}

export function finite(name: string, value: number): number {
  return Number.isFinite(value) ? value : refuse(name, "a finite number", value);
}

export function nonNegative(name: string, value: number): number {
  return Number.isFinite(value) && value >= 0
    ? value
    : refuse(name, "a finite number, 0 or more", value);
}

export function positive(name: string, value: number): number {
  return Number.isFinite(value) && value > 0
    ? value
    : refuse(name, "a finite number above 0", value);
}

export function whole(name: string, value: number, least: number, most: number): number {
  return Number.isInteger(value) && value >= least && value <= most
    ? value
    : refuse(name, `a whole number from ${least} to ${most}`, value);
}

export function oneOf<Choice>(name: string, value: Choice, choices: readonly Choice[]): Choice {
  return choices.includes(value)
    ? value
    : refuse(name, `one of ${choices.map((choice) => JSON.stringify(choice)).join(", ")}`, value);
}

export function checkObject<Value>(name: string, value: Value): Value {
  return typeof value === "object" && value !== null ? value : refuse(name, "an object", value);
}

/**
 * For options that may be left out. What `isGhost && { filter }` gives in their place stands for
 * none, and so does the index that `forEach` adds: neither has any option to read.
 */
export function checkOptional<Options>(options: Options): Options {
  const isNone = options === false || options === "" || typeof options === "number";
  return isNone ? options : checkObject("options", options);
}

/** Any value says yes or no as it does in an `if`, but for the text that would say the opposite. */
export function checkFlag(name: string, value: unknown): void {
  if (value === "false") refuse(name, "true or false", value);
}
