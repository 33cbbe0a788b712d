// What a level's parts are when a file says nothing. Readers spread these and add their own.
import type { Labels, LayerBase, LevelObject, Properties, Tile } from "../model/level.ts";

export function newProperties(entries: Partial<Properties> = {}): Properties {
  return Object.assign(Object.create(null), entries);
}

function noLabels(): Labels {
  return { name: "", class: "", properties: newProperties() };
}

export function layerDefaults(): LayerBase {
  return {
    ...noLabels(),
    visible: true,
    opacity: 1,
    offset: { x: 0, y: 0 },
    parallax: { x: 1, y: 1 },
    repeat: { x: 0, y: 0 },
  };
}

export function objectDefaults(id: number | string): LevelObject {
  return {
    ...noLabels(),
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
}

export function tileDefaults(id: number, width: number, height: number): Tile {
  return { ...noLabels(), id, tileset: "", width, height, shapes: [] };
}
