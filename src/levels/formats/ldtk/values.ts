import type { Color, Properties } from "../../model/level.ts";
import type { Budget } from "../../reading/budget.ts";
import { newProperties, toProperty } from "../../reading/defaults.ts";
import type { Field } from "./schema.ts";

export function readColor(text: string | null | undefined): Color | undefined {
  if (!text || !/^#[0-9a-f]{6}$/i.test(text)) return undefined;
  return { rgb: Number.parseInt(text.slice(1), 16), alpha: 1 };
}

export function readFields(fields: Field[], budget: Budget): Properties {
  budget.claim("details", fields.length);
  const properties = newProperties();
  for (const { __identifier, __value } of fields) {
    properties[__identifier] = toProperty(__value, budget);
  }
  return properties;
}
