import type { Color, Properties, PropertyValue } from "../../model/level.ts";
import { newProperties } from "../../reading/defaults.ts";
import type { Field } from "./schema.ts";

export function readColor(text: string | null | undefined): Color | undefined {
  if (!text || !/^#[0-9a-f]{6}$/i.test(text)) return undefined;
  return { rgb: Number.parseInt(text.slice(1), 16), alpha: 1 };
}

/** Parsed JSON, with objects that have no prototype. */
function toValue(value: unknown): PropertyValue {
  if (Array.isArray(value)) return value.map(toValue);
  if (typeof value !== "object" || value === null) return value as PropertyValue;
  const members = newProperties();
  for (const [name, member] of Object.entries(value)) members[name] = toValue(member);
  return members;
}

export function readFields(fields: Field[]): Properties {
  const properties = newProperties();
  for (const { __identifier, __value } of fields) properties[__identifier] = toValue(__value);
  return properties;
}
