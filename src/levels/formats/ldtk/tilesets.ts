import type { LevelImage, Picture, Tile } from "../../model/level.ts";
import { quote } from "../../model/level-error.ts";
import { newProperties, tileDefaults } from "../../reading/defaults.ts";
import type { Reading } from "../../reading/reading.ts";
import type { TileKinds } from "../../reading/tile-kinds.ts";
import type { ProjectFile } from "./project.ts";
import type { PlacedTile, TilesetDefinition } from "./schema.ts";

/** A tileset with its image, which makes a kind of tile from each part that is placed. */
export class Tileset {
  readonly name: string;
  readonly image: LevelImage;
  readonly #definition: TilesetDefinition;
  readonly #reading: Reading;
  readonly #tags = new Map<number, string[]>();
  readonly #data: Map<number, string>;
  #placeholder: Picture | undefined;

  constructor(definition: TilesetDefinition, image: LevelImage, reading: Reading) {
    this.name = definition.identifier;
    this.image = image;
    this.#definition = definition;
    this.#reading = reading;
    this.#data = new Map(definition.customData.map(({ tileId, data }) => [tileId, data]));
    for (const { enumValueId, tileIds } of definition.enumTags) {
      for (const id of tileIds) {
        const tags = this.#tags.get(id) ?? [];
        tags.push(enumValueId);
        this.#tags.set(id, tags);
      }
    }
  }

  /** The index of a placed tile's kind. */
  kindOf({ src: [x, y], t: id }: PlacedTile, kinds: TileKinds): number {
    return kinds.indexOf(`${this.#definition.uid} ${x} ${y}`, () => this.#cut(id ?? 0, x, y));
  }

  /** The side of its tiles, in pixels. */
  get side(): number {
    return this.#definition.tileGridSize;
  }

  #cut(id: number, x: number, y: number): Tile {
    const side = this.#definition.tileGridSize;
    const properties = newProperties();
    const [tags, data] = [this.#tags.get(id), this.#data.get(id)];
    if (tags) properties.enumTags = tags;
    if (data !== undefined) properties.customData = data;
    const tile = { ...tileDefaults(id, side, side), tileset: this.name, properties };

    const { image } = this;
    // LDtk offers the incomplete tiles at an image's edge too.
    const width = Math.min(side, image.width - x);
    const height = Math.min(side, image.height - y);
    if (!image.missing && x >= 0 && y >= 0 && width > 0 && height > 0) {
      return { ...tile, width, height, picture: { image, frame: { x, y, width, height } } };
    }
    if (!image.missing) {
      this.#reading.warn(`Placeholders stand for tiles outside the image of ${quote(this.name)}.`);
    }
    return { ...tile, picture: this.#placeholderPicture() };
  }

  #placeholderPicture(): Picture {
    const size = { width: 16, height: 16 };
    this.#placeholder ??= {
      image: this.#reading.placeholder(this.image.path, size),
      frame: { x: 0, y: 0, ...size },
    };
    return this.#placeholder;
  }
}

/** A project's tilesets, each loaded when a layer or an entity first uses it. */
export class Tilesets {
  readonly #projectPath: string;
  readonly #reading: Reading;
  readonly #definitions: Map<number | null, TilesetDefinition>;
  readonly #loaded = new Map<number | null, Tileset>();

  constructor({ path, project }: ProjectFile, reading: Reading) {
    this.#projectPath = path;
    this.#reading = reading;
    this.#definitions = new Map(project.defs.tilesets.map((tileset) => [tileset.uid, tileset]));
  }

  /** `gridSize` is the size of the placeholders, should the project lack the tileset. */
  async get(uid: number | null, gridSize: number): Promise<Tileset> {
    const tileset = this.#loaded.get(uid) ?? (await this.#load(uid, gridSize));
    this.#loaded.set(uid, tileset);
    return tileset;
  }

  async #load(uid: number | null, tileGridSize: number): Promise<Tileset> {
    const reading = this.#reading;
    const definition = this.#definitions.get(uid);
    if (definition?.relPath) {
      const image = await reading.image(reading.resolve(this.#projectPath, definition.relPath));
      return new Tileset(definition, image, reading);
    }
    const fault = definition
      ? `The tileset ${quote(definition.identifier)} has no image file, as LDtk's own icons have none`
      : uid === null
        ? "A layer has lost its tileset"
        : `The project has no tileset ${uid}`;
    reading.warn(`${fault}; placeholders stand for its tiles.`);
    const absent = { uid: uid ?? -1, identifier: "", relPath: null, enumTags: [], customData: [] };
    return new Tileset(definition ?? { ...absent, tileGridSize }, reading.placeholder(""), reading);
  }
}
