import { Mask } from "../../../core/mask.ts";
import type { Picture, Tile } from "../../model/level.ts";
import { newProperties, tileDefaults } from "../../reading/defaults.ts";
import type { Reading } from "../../reading/reading.ts";
import { type DataFolder, parseTileTable } from "./data-folder.ts";
import { crop, loadPictures, looksOf } from "./pictures.ts";
import type { List } from "./s-expression.ts";
import { Attribute, materialsOf, slopeMask } from "./tile-shapes.ts";
import { TILE } from "./values.ts";

const FLAGS = {
  solid: Attribute.solid,
  unisolid: Attribute.solid | Attribute.oneSided,
  ice: Attribute.ice,
  water: Attribute.water,
  hurts: Attribute.hurts,
  fire: 0x800,
};
const MOST_IDS_NAMED = 12;

interface Definition {
  attributes: number;
  data: number;
  /** The `tile` or `tiles` list. */
  source: List;
  /** In a block, how many tiles lie across it and down it, and which one this is. */
  block?: { columns: number; rows: number; index: number };
}

function defineTile(source: List, definitions: Map<number, Definition>): void {
  const id = source.number("id") ?? source.fail("a tile needs an id");
  const slope = source.number("slope-type");
  let attributes = slope === undefined ? 0 : Attribute.solid | Attribute.slope;
  for (const [flag, bits] of Object.entries(FLAGS)) if (source.boolean(flag)) attributes |= bits;
  definitions.set(id, { attributes, data: slope ?? source.number("data") ?? 0, source });
}

function defineBlock(source: List, definitions: Map<number, Definition>): void {
  const [ids, attributes, datas] = ["ids", "attributes", "datas"].map(
    (key) => source.list(key)?.numbers() ?? [],
  );
  const [columns, rows, offset] = ["width", "height", "offset"].map(
    (key) => source.number(key) ?? 0,
  );
  if (ids.length > 0 && !(Number.isInteger(columns) && columns > 0)) {
    source.fail("a block of tiles needs a width, in whole tiles");
  }
  ids.forEach((id, index) => {
    if (id === 0) return;
    const meaning = { attributes: attributes[index] ?? 0, data: datas[index] ?? 0 };
    definitions.set(id + offset, { ...meaning, source, block: { columns, rows, index } });
  });
}

/** A `.strf` file: what each tile id looks like and is made of. */
export class TileTable {
  readonly #name: string;
  readonly #folder: DataFolder;
  readonly #reading: Reading;
  /** Absent when the table could not be read. */
  readonly #definitions: Map<number, Definition> | undefined;
  readonly #pictures = new Map<List, Promise<Picture[]>>();
  readonly #slopes = new Map<number, Mask>();

  private constructor(name: string, table: List | undefined, folder: DataFolder, reading: Reading) {
    this.#name = name;
    this.#folder = folder;
    this.#reading = reading;
    if (!table) return;
    this.#definitions = new Map();
    for (const list of table.lists()) {
      if (list.key === "tile") defineTile(list, this.#definitions);
      if (list.key === "tiles") defineBlock(list, this.#definitions);
      if (list.key === "import-tileset")
        reading.warn("Tile tables that others import are not read.");
    }
  }

  static async load(name: string, folder: DataFolder, reading: Reading): Promise<TileTable> {
    const consequence =
      "Placeholders stand for the tiles, and all on solid tilemaps are solid. " +
      "Name SuperTux's data folder with --data-folder, or the dataFolder option.";
    return new TileTable(
      name,
      await folder.list(name, parseTileTable, consequence),
      folder,
      reading,
    );
  }

  /** Completes tiles that have only an `id` yet, loading just the images that they use. */
  async complete(tiles: Tile[]): Promise<void> {
    const definitions = this.#definitions;
    if (!definitions) return this.#fillWithPlaceholders(tiles);
    const unknown = tiles.filter(({ id }) => !definitions.has(id)).map(({ id }) => id);
    if (unknown.length > 0) {
      const ids = unknown
        .sort((a, b) => a - b)
        .slice(0, MOST_IDS_NAMED)
        .join(", ");
      const more =
        unknown.length > MOST_IDS_NAMED ? ` and ${unknown.length - MOST_IDS_NAMED} more` : "";
      this.#reading.warn(
        `The tile table lacks the ids ${ids}${more}; they are empty, as in the game.`,
      );
    }
    await Promise.all(
      tiles.map(async (tile) => {
        const definition = definitions.get(tile.id);
        if (definition) Object.assign(tile, await this.#tileOf(tile.id, definition));
      }),
    );
  }

  #fillWithPlaceholders(tiles: Tile[]): void {
    const frame = { x: 0, y: 0, width: TILE, height: TILE };
    const picture = { image: this.#reading.placeholder(this.#name, frame), frame };
    for (const tile of tiles) Object.assign(tile, { picture, materials: ["solid"] });
  }

  async #tileOf(id: number, definition: Definition): Promise<Tile> {
    const { attributes, data, source } = definition;
    const tile: Tile = {
      ...tileDefaults(id, TILE, TILE),
      ...looksOf(await this.#picturesOf(definition), source),
      tileset: this.#name,
      class: source.string("object-name") ?? "",
      properties: newProperties({ attributes, data }),
      materials: materialsOf(attributes, data),
    };
    if (attributes & Attribute.slope) {
      tile.mask = this.#slopes.get(data) ?? slopeMask(data);
      this.#slopes.set(data, tile.mask);
    } else if (tile.width !== TILE || tile.height !== TILE) {
      // Whatever the size of its picture, a tile fills one cell.
      tile.mask = Mask.from(TILE, TILE, () => true);
    }
    return tile;
  }

  async #picturesOf({ source, block }: Definition): Promise<Picture[]> {
    const { columns, rows, index } = block ?? { columns: 1, rows: 1, index: 0 };
    const hidden = source.boolean("hidden");
    const values = hidden ? [] : ((source.list("images") ?? source.list("image"))?.items ?? []);
    const size = { width: columns * TILE, height: rows * TILE };
    const loading =
      this.#pictures.get(source) ?? loadPictures(values, this.#name, this.#folder, size);
    this.#pictures.set(source, loading);
    if (!block) return loading;
    const corner = { x: (index % columns) * TILE, y: Math.floor(index / columns) * TILE };
    const part = { ...corner, width: TILE, height: TILE };
    return (await loading).flatMap((picture) => crop(picture, part) ?? []);
  }
}
