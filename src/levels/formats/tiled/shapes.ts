// What objects on layers and tiles' collision shapes share: templates and geometry.
import type { Point } from "../../../core/geometry.ts";
import type { LevelObject, Properties } from "../../model/level.ts";
import { localOutlineOf, placing } from "../../model/outline.ts";
import type { Budget } from "../../reading/budget.ts";
import { newObject } from "../../reading/defaults.ts";
import type { Reading } from "../../reading/reading.ts";
import type { Classes } from "./classes.ts";
import { loadDocument, Place, peek } from "./documents.ts";
import { objectSchema, type RawObject } from "./schemas.ts";

/** What every part of the reader needs. */
export interface Context {
  reading: Reading;
  classes: Classes;
}

/** An object merged with its template, before its tile and its class have had their say. */
export interface Instance {
  object: LevelObject;
  place: Place;
  gid?: number;
  /** The template's own tileset entry, when `gid` is the template's. */
  tileset?: { entry: unknown; place: Place };
}

const shapeNames = ["polygon", "polyline", "text", "ellipse", "capsule", "point"] as const;

export async function readInstance(
  { reading, classes }: Context,
  value: unknown,
  index: number,
  owner: Place,
): Promise<Instance> {
  reading.budget.claim("objects");
  const place = owner.within("object", peek(value, "id"), index);
  const own = place.check(objectSchema, value);
  const stated = classes.stated(own, place);
  reading.budget.claim("details", pointsIn(own));
  if (!own.template) return { object: objectFrom(own, {}, stated, index), place, gid: own.gid };

  const source = new Place(reading.resolve(place.file, own.template));
  const document = await loadDocument(reading, "template", source.file, place);
  const template = source.check(objectSchema, document.object);
  if (template.template) source.fail("a template cannot refer to itself or to another template");
  reading.budget.claim("details", pointsIn(template));
  const properties = classes.merged(classes.stated(template, source), stated);
  return {
    object: objectFrom(own, template, properties, index),
    place,
    gid: own.gid || template.gid,
    tileset: own.gid ? undefined : { entry: document.tileset, place: source },
  };
}

function pointsIn({ polygon, polyline }: RawObject): number {
  return (polygon?.length ?? 0) + (polyline?.length ?? 0);
}

function objectFrom(
  own: RawObject,
  template: RawObject,
  properties: Properties,
  index: number,
): LevelObject {
  const shaped = shapeNames.some((name) => own[name]) ? own : template;
  const points = shaped.polygon ?? shaped.polyline;
  const object = newObject(own.id ?? index, {
    name: own.name || template.name || "",
    class: own.type || own.class || template.type || template.class || "",
    properties,
    shape: shapeNames.find((name) => shaped[name]) ?? "rectangle",
    x: own.x ?? 0,
    y: own.y ?? 0,
    width: own.width || template.width || 0,
    height: own.height || template.height || 0,
    angle: ((own.rotation ?? template.rotation ?? 0) * Math.PI) / 180,
    visible: own.visible ?? template.visible ?? true,
    opacity: unit(own.opacity ?? template.opacity ?? 1),
  });
  if (points) object.points = points;
  if (shaped.text) {
    object.text = shaped.text.text ?? "";
    object.color = shaped.text.color ?? { rgb: 0, alpha: 1 };
  }
  return withPositiveSize(object);
}

export function unit(opacity: number): number {
  return Math.min(1, Math.max(0, opacity));
}

/** Tiled reads a negative size as a box on the other side of its corner. */
function withPositiveSize(object: LevelObject): LevelObject {
  const { width, height } = object;
  if (width >= 0 && height >= 0) return object;
  const corner = placing(object)({ x: Math.min(0, width), y: Math.min(0, height) });
  return { ...object, ...corner, width: Math.abs(width), height: Math.abs(height) };
}

/** A shape seen through a linear map, which makes a polygon of any box. It turns afterwards. */
export function projected(
  object: LevelObject,
  project: (point: Point) => Point,
  budget: Budget,
): LevelObject {
  const corner = project(object);
  if (object.shape === "point" || object.shape === "text") return { ...object, ...corner };
  const points = localOutlineOf(object).map((point) => {
    const { x, y } = project({ x: object.x + point.x, y: object.y + point.y });
    return { x: x - corner.x, y: y - corner.y };
  });
  budget.claim("details", points.length);
  return { ...object, ...corner, points, shape: object.points ? object.shape : "polygon" };
}
