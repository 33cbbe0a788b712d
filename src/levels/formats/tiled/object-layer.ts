import type { Point } from "../../../core/geometry.ts";
import { Flip, type LayerBase, type LevelObject, type ObjectLayer } from "../../model/level.ts";
import { placing } from "../../model/outline.ts";
import { fitted, flipsOf, GID, type Kind } from "./catalog.ts";
import type { Place } from "./documents.ts";
import type { RawLayer } from "./schemas.ts";
import { type Instance, projected, readInstance } from "./shapes.ts";
import type { MapContext } from "./tile-layer.ts";

export async function readObjectLayer(
  context: MapContext,
  raw: RawLayer,
  base: LayerBase,
  place: Place,
): Promise<ObjectLayer> {
  const { classes } = context;
  const { project } = context.grid;
  const placed: { object: LevelObject; depth: number }[] = [];
  for (const [index, value] of raw.objects.entries()) {
    const instance = await readInstance(context, value, index, place);
    const anchor = project?.(instance.object) ?? instance.object;
    const depth = anchor.y;
    const kind = await kindOf(context, instance);
    let { object } = instance;
    if (kind) object = asTile(context, instance, kind, anchor);
    else if (project) object = projected(object, project, context.reading.budget);
    if (raw.color) object.color ??= raw.color;
    object.x += base.offset.x;
    object.y += base.offset.y;
    object.properties = classes.merged(classes.defaultsOf(object.class), object.properties);
    placed.push({ object, depth });
  }
  if (raw.draworder !== "index") placed.sort((a, b) => a.depth - b.depth);
  return { ...base, kind: "objects", objects: placed.map(({ object }) => object) };
}

async function kindOf({ catalog }: MapContext, instance: Instance): Promise<Kind | undefined> {
  const { tileset } = instance;
  const gid = (instance.gid ?? 0) & GID;
  if (gid === 0) return undefined;
  return tileset ? catalog.kindInTemplate(gid, tileset.entry, tileset.place) : catalog.kindOf(gid);
}

/** The point of a tile object's box that its position names, from 0 to 1 each way. */
function alignmentOf({ tileset }: Kind, orientation: string): Point {
  let name = tileset?.settings.objectalignment ?? "unspecified";
  if (name === "unspecified") name = orientation === "isometric" ? "bottom" : "bottomleft";
  const along = (low: string, high: string): number =>
    name.includes(low) ? 0 : name.includes(high) ? 1 : 0.5;
  return { x: along("left", "right"), y: along("top", "bottom") };
}

function asTile(
  { map, classes }: MapContext,
  instance: Instance,
  kind: Kind,
  anchor: Point,
): LevelObject {
  const { object, gid = 0 } = instance;
  const { tile, natural, offset } = kind;
  const box = { width: object.width || natural.width, height: object.height || natural.height };
  const { width, height } = fitted(natural, box, kind.tileset);
  const alignment = alignmentOf(kind, map.orientation);
  const corner = placing({ ...anchor, angle: object.angle })({
    x: (box.width - width) / 2 - box.width * alignment.x + (offset.x * width) / tile.width,
    y: (box.height - height) / 2 - box.height * alignment.y + (offset.y * height) / tile.height,
  });
  // Only the object's own class gives defaults, where it has one.
  const stated = kind.tileset?.entries.get(kind.localId)?.stated;
  return Object.assign(object, corner, {
    width,
    height,
    shape: "tile" as const,
    tile: kind.index,
    // An object turns by its angle; Tiled gives it only the two mirrors.
    flips: flipsOf(gid, false) & ~Flip.diagonal,
    class: object.class || tile.class,
    properties: classes.merged(stated, object.properties),
  });
}
