import type { Point } from "../../../core/geometry.ts";
import type { LevelObject, Picture, Properties } from "../../model/level.ts";
import { quote } from "../../model/level-error.ts";
import { limits } from "../../model/limits.ts";
import { objectDefaults, tileDefaults } from "../../reading/defaults.ts";
import type { Size } from "../../reading/images.ts";
import type { Reading } from "../../reading/reading.ts";
import type { TileKinds } from "../../reading/tile-kinds.ts";
import { fitPicture, markerPicture } from "./entity-pictures.ts";
import type { Entity, EntityDefinition, LayerInstance, TilesetRectangle } from "./schema.ts";
import type { Tilesets } from "./tilesets.ts";
import { readColor, readFields } from "./values.ts";

/** Pixels painted for one level's entities. Beyond that, tiles are stretched, which costs none. */
const PAINTING_BUDGET = 2 ** 24;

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
  #paintedPixels = 0;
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
    const properties = readFields(entity.fieldInstances);
    addPixelsToPoints(properties, entity, layer.__gridSize, offset);
    if (entity.__tags.length > 0) properties.__tags = entity.__tags;

    const index = this.#count++;
    const object: LevelObject = {
      ...objectDefaults(entity.iid ?? index),
      class: entity.__identifier,
      properties,
      shape: definition?.renderMode === "Ellipse" ? "ellipse" : "rectangle",
      x: offset.x + entity.px[0] - pivotX * width,
      y: offset.y + entity.px[1] - pivotY * height,
      width,
      height,
      color: readColor(entity.__smartColor ?? definition?.color),
    };
    const picture = entity.__tile && (await this.#pictureOf(entity.__tile, entity.__identifier));
    if (definition) object.tile = this.#kindOf(object, picture ?? undefined, definition);
    if (definition && picture) object.opacity = definition.tileOpacity;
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

  /** The kind of tile that shows an entity as the editor does. */
  #kindOf(object: LevelObject, source: Picture | undefined, definition: EntityDefinition): number {
    const { width, height, color } = object;
    const part = source ? [source.image.path, ...Object.values(source.frame)] : [color?.rgb];
    return this.#kinds.indexOf([definition.uid, width, height, ...part].join(), () => {
      const tile = tileDefaults(0, source?.frame.width ?? 1, source?.frame.height ?? 1);
      const sameSize = width === tile.width && height === tile.height;
      const stretches = source && (sameSize || definition.tileRenderMode === "Stretch");
      if (stretches || !this.#afford(object)) return { ...tile, picture: source };
      const picture = source
        ? fitPicture(source, object, definition)
        : markerPicture(object, color?.rgb ?? 0xffffff, definition);
      return { ...tile, width, height, picture };
    });
  }

  #afford({ width, height }: Size): boolean {
    const pixels = width * height;
    if (pixels === 0 || Math.max(width, height) > limits.tileSide) return false;
    if (this.#paintedPixels + pixels > PAINTING_BUDGET) return false;
    this.#paintedPixels += pixels;
    return true;
  }
}
