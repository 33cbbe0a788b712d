// Tests of 32-bit integers that give a word of all ones or all zeros. A hot loop ands with that
// where a branch would be a coin toss.

/** Shifting a word down by this fills it with its sign. */
const SIGN_BIT = 31;

export function onesIfNegative(value: number): number {
  return value >> SIGN_BIT;
}

export function onesIfPositive(value: number): number {
  return onesIfNegative(0 - value);
}
