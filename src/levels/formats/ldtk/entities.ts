import type { Point } from "../../../core/geometry.ts";
import type { LevelObject, Picture, Properties, Tile } from "../../model/level.ts";
import { quote } from "../../model/level-error.ts";
import { newObject, tileDefaults } from "../../reading/defaults.ts";
import type { Reading } from "../../reading/reading.ts";
import type { TileKinds } from "../../reading/tile-kinds.ts";
import { fitPicture, markerPicture } from "./entity-pictures.ts";
import type { Entity, EntityDefinition, LayerInstance, TilesetRectangle } from "./schema.ts";
import type { Tilesets } from "./tilesets.ts";
import { readColor, readFields } from "./values.ts";

const UNCROPPED = "FullSizeUncropped";
const WHOLE_TILE_MODES = ["Stretch", UNCROPPED];

/** Gives each point field, which counts cells, its cell's centre in pixels as `x` and `y`. */
function addPixelsToPoints(properties: Properties, entity: Entity, cell: number, offset: Point) {
  for (const { __identifier, __type } of entity.fieldInstances) {
    if (__type !== "Point" && __type !== "Array<Point>") continue;
    const value = properties[__identifier];
    for (const point of Array.isArray(value) ? value : [value]) {
      if (typeof point !== "object" || point === null || Array.isArray(point)) continue;
      if (typeof point.cx !== "number" || typeof point.cy !== "number") continue;
      point.x = offset.x + (point.cx + 0.5) * cell;
      point.y = offset.y + (point.cy + 0.5) * cell;
    }
  }
}

/** Turns entities into objects. */
export class Entities {
  readonly #definitions: Map<number, EntityDefinition>;
  readonly #tilesets: Tilesets;
  readonly #kinds: TileKinds;
  readonly #reading: Reading;
  #count = 0;

  constructor(
    definitions: EntityDefinition[],
    tilesets: Tilesets,
    kinds: TileKinds,
    reading: Reading,
  ) {
    this.#definitions = new Map(definitions.map((definition) => [definition.uid, definition]));
    this.#tilesets = tilesets;
    this.#kinds = kinds;
    this.#reading = reading;
  }

  async read(entity: Entity, layer: LayerInstance, offset: Point): Promise<LevelObject> {
    const definition = this.#definitions.get(entity.defUid);
    const width = entity.width ?? definition?.width ?? 0;
    const height = entity.height ?? definition?.height ?? 0;
    const [pivotX, pivotY] = entity.__pivot ?? [definition?.pivotX ?? 0, definition?.pivotY ?? 0];
    this.#reading.budget.claim("objects");
    const properties = readFields(entity.fieldInstances, this.#reading.budget);
    addPixelsToPoints(properties, entity, layer.__gridSize, offset);
    if (entity.__tags.length > 0) properties.__tags = entity.__tags;

    const index = this.#count++;
    const object = newObject(entity.iid ?? index, {
      class: entity.__identifier,
      properties,
      shape: definition?.renderMode === "Ellipse" ? "ellipse" : "rectangle",
      x: offset.x + entity.px[0] - pivotX * width,
      y: offset.y + entity.px[1] - pivotY * height,
      width,
      height,
      color: readColor(entity.__smartColor ?? definition?.color),
    });
    const picture = entity.__tile && (await this.#pictureOf(entity.__tile, entity.__identifier));
    if (definition) object.tile = this.#kindOf(object, picture ?? undefined, definition);
    if (definition && picture) object.opacity = definition.tileOpacity;
    if (picture && definition?.tileRenderMode === UNCROPPED) {
      const { frame } = picture;
      const corner = { x: pivotX * (width - frame.width), y: pivotY * (height - frame.height) };
      object.tileBox = { ...frame, ...corner };
    }
    if (!picture) object.editorOnly = true;
    return object;
  }

  async #pictureOf(part: TilesetRectangle, owner: string): Promise<Picture | undefined> {
    const { x, y, w, h } = part;
    const { image } = await this.#tilesets.get(part.tilesetUid, 1);
    // The entity's colour says more than a chequerboard would.
    if (image.missing) return undefined;
    const frame = {
      x,
      y,
      width: Math.min(w, image.width - x),
      height: Math.min(h, image.height - y),
    };
    if (frame.width > 0 && frame.height > 0) return { image, frame };
    this.#reading.warn(`The tile of the entity ${quote(owner)} lies outside its image.`);
    return undefined;
  }

  /** The kind of tile that shows an entity as the editor does. A world's levels share its picture. */
  #kindOf(object: LevelObject, source: Picture | undefined, definition: EntityDefinition): number {
    const { width, height, color } = object;
    const part = source ? [source.image.path, ...Object.values(source.frame)] : [color?.rgb];
    const key = [definition.uid, width, height, ...part].join();
    const make = (): Tile => {
      const tile = tileDefaults(0, source?.frame.width ?? 1, source?.frame.height ?? 1);
      const sameSize = width === tile.width && height === tile.height;
      const asItIs = source && (sameSize || WHOLE_TILE_MODES.includes(definition.tileRenderMode));
      if (asItIs || !this.#reading.budget.affordsPicture(object))
        return { ...tile, picture: source };
      const picture = source
        ? fitPicture(source, object, definition)
        : markerPicture(object, color?.rgb ?? 0xffffff, definition);
      return { ...tile, width, height, picture };
    };
    return this.#kinds.indexOf(key, () => ({ ...this.#reading.shared("entity", key, make) }));
  }
}
