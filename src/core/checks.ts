// Checks for the public boundary. Each returns its value, so it can wrap an assignment.

/** Throws the `RangeError` that every check throws: the name, what it must be, what arrived. */
export function refuse(name: string, expected: string, value: unknown): never {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new RangeError(`${name} must be ${expected}; got ${shown}.`);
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
