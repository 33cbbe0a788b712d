// Checks for the arguments that are not numbers. Each returns its value.

import { refuse } from "../../core/checks.ts";

export function checkedFunction<Value>(name: string, value: Value): Value {
  return typeof value === "function" ? value : refuse(name, "a function", value);
}

/** With no filter, everything passes. */
export function checkedFilter<Item>(
  filter: ((item: Item) => boolean) | undefined,
): (item: Item) => boolean {
  return filter ? checkedFunction("filter", filter) : () => true;
}
