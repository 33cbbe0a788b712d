// What a level's parts are when a file says nothing. Readers add their own.
import type { LayerBase, LevelObject, Properties, PropertyValue, Tile } from "../model/level.ts";
import type { Budget } from "./budget.ts";

export function newProperties(entries: Partial<Properties> = {}): Properties {
  return Object.assign(Object.create(null), entries);
}

/** Parsed JSON as a property's value, whose records have no prototype. */
export function toProperty(value: unknown, budget: Budget): PropertyValue {
  if (typeof value !== "object" || value === null) return (value ?? null) as PropertyValue;
  if (Array.isArray(value)) {
    budget.claim("details", value.length);
    return value.map((item) => toProperty(item, budget));
  }
  const entries = Object.entries(value);
  budget.claim("objects");
  budget.claim("details", entries.length);
  const members = newProperties();
  for (const [name, member] of entries) members[name] = toProperty(member, budget);
  return members;
}

export function layerDefaults(): LayerBase {
  return {
    name: "",
    class: "",
    properties: newProperties(),
    visible: true,
    opacity: 1,
    offset: { x: 0, y: 0 },
    parallax: { x: 1, y: 1 },
    repeat: { x: 0, y: 0 },
  };
}

/**
 * An object with what is `stated` over the defaults. V8 gives each `{ ...object, added }` a layout
 * of its own, which is many times slower, so what is made by the million begins with no spread.
 */
export function newObject(id: number | string, stated: Partial<LevelObject>): LevelObject {
  const object: LevelObject = {
    name: "",
    class: "",
    properties: stated.properties ?? newProperties(),
    id,
    shape: "rectangle",
    x: 0,
    y: 0,
    width: 0,
    height: 0,
    angle: 0,
    visible: true,
    opacity: 1,
    flips: 0,
  };
  return Object.assign(object, stated);
}

export function tileDefaults(id: number, width: number, height: number): Tile {
  const properties = newProperties();
  return { name: "", class: "", properties, id, tileset: "", width, height, shapes: [] };
}
