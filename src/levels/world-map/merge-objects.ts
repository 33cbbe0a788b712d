import type { Point } from "../../core/geometry.ts";
import { pathFinder } from "../markup/objects.ts";
import { mechanismOf } from "../markup/words.ts";
import type { LevelObject, ObjectLayer, PropertyValue } from "../model/level.ts";
import { newProperties } from "../reading/defaults.ts";
import type { Part } from "./match-layers.ts";
import type { WorldLevel } from "./world-level.ts";

/** Numbers are only unique within a level, while LDtk's ids are throughout a project. */
function mergedId(id: number | string, level: WorldLevel): string {
  return typeof id === "number" ? `${level.name}/${id}` : id;
}

/** A field's value, in which the pixels of LDtk's points are moved. */
function withPointsMoved(value: PropertyValue, by: Point): PropertyValue {
  if (Array.isArray(value)) return value.map((item) => withPointsMoved(item, by));
  if (typeof value !== "object" || value === null || !("cx" in value)) return value;
  if (typeof value.x !== "number" || typeof value.y !== "number") return value;
  return newProperties({ ...value, x: value.x + by.x, y: value.y + by.y });
}

/** Gives a function that copies a layer's objects into the world's coordinates. */
export function objectMover(): (part: Part<ObjectLayer>, opacity: number) => LevelObject[] {
  const finders = new Map<WorldLevel, ReturnType<typeof pathFinder>>();

  /** An id or a name could mean a line of another level. */
  const pathIn = (level: WorldLevel, object: LevelObject): string | undefined => {
    const pathOf = finders.get(level) ?? pathFinder(level);
    finders.set(level, pathOf);
    const line = pathOf(object);
    return line && mergedId(line.id, level);
  };

  return ({ layer, level, tileIndexes }, opacity) =>
    layer.objects.map((object) => {
      const { worldPosition, format } = level;
      const properties = newProperties(object.properties);
      for (const name of format === "ldtk" ? Object.keys(properties) : []) {
        properties[name] = withPointsMoved(properties[name], worldPosition);
      }
      if (format === "tiled" && properties.path && typeof properties.path !== "object") {
        const lost = mechanismOf(object) ? `${level.name}/${properties.path}` : properties.path;
        properties.path = pathIn(level, object) ?? lost;
      }
      return {
        ...object,
        id: mergedId(object.id, level),
        x: object.x + worldPosition.x,
        y: object.y + worldPosition.y,
        opacity: object.opacity * opacity,
        properties,
        ...(object.tile !== undefined && { tile: tileIndexes[object.tile] }),
      };
    });
}
