import type { Color, Properties, PropertyValue } from "../../model/level.ts";
import { newProperties } from "../../reading/defaults.ts";
import { List } from "./s-expression.ts";

/** Pixels along a tile's side. */
export const TILE = 32;
export const TICKS_PER_SECOND = 60;

export function clampToUnit(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}

/** Reads red, green, blue and perhaps alpha, each from 0 to 1. */
export function readColor(list: List | undefined): Color | undefined {
  if (!list) return undefined;
  const [red = 1, green = 1, blue = 1, alpha = 1] = list.numbers().map(clampToUnit);
  return {
    rgb: [red, green, blue].reduce((rgb, part) => rgb * 256 + Math.round(part * 255), 0),
    alpha,
  };
}

function toValue(list: List): PropertyValue {
  if (list.items.some((item) => item instanceof List)) return readProperties(list);
  const values = list.items as PropertyValue[];
  return values.length > 1 ? values : (values[0] ?? null);
}

/** A list's keys as properties, but for those in `except`. */
export function readProperties(list: List, except: string[] = []): Properties {
  const properties = newProperties();
  for (const member of list.lists()) {
    if (except.includes(member.key) || member.key in properties) continue;
    properties[member.key] = toValue(member);
  }
  return properties;
}
