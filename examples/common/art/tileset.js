import { writeFileSync } from "node:fs";
import { Sheet } from "./sheet.js";
import { element, propertiesElement, xmlFile } from "./xml.js";

const COLUMNS = 16;
const ATLAS_WIDTH = 512;

/**
 * A Tiled tileset. With a `tileSize` it is a grid; without, a collection of any pictures,
 * cut from one atlas, which needs Tiled 1.9 or later.
 */
export class Tileset {
  tiles = [];
  #known = new Map();

  constructor(name, tileSize) {
    this.name = name;
    this.tileSize = tileSize;
  }

  /**
   * Adds a picture, or an array of frames shown `milliseconds` each, unless it is there already.
   * Options: `type`, `properties`, and `shape`, a collision box as `[x, y, width, height]`.
   */
  add(pictures, options = {}) {
    const [picture, ...later] = [pictures].flat();
    const key = JSON.stringify([options, [pictures].flat().map(({ colors }) => colors.join())]);
    if (this.#known.has(key)) return this.#known.get(key);

    const append = (tile) => this.tiles.push({ tileset: this, id: this.tiles.length, ...tile }) - 1;
    const tile = this.tiles[append({ picture, ...options })];
    if (later.length > 0) tile.frames = [tile.id, ...later.map((picture) => append({ picture }))];
    this.#known.set(key, tile);
    return tile;
  }

  /** Writes the TSX file and its PNG. */
  save(folder) {
    const { name, tiles, tileSize } = this;
    const pictures = tiles.map((tile) => tile.picture);
    const { atlas, places } = tileSize
      ? { atlas: Sheet.fromFrames(pictures, COLUMNS) }
      : pack(pictures);
    const source = `${name}.png`;
    const image = element("image", { source, width: atlas.width, height: atlas.height });
    const attributes = {
      version: "1.10",
      name,
      tilewidth: Math.max(...pictures.map((picture) => picture.width)),
      tileheight: Math.max(...pictures.map((picture) => picture.height)),
      tilecount: tileSize ? COLUMNS * (atlas.height / tileSize) : tiles.length,
      columns: tileSize ? COLUMNS : 0,
    };
    const described = tiles.filter(
      (tile) => tile.type || tile.properties || tile.shape || tile.frames,
    );
    const children = tileSize
      ? [image, ...described.map((tile) => tileElement(tile))]
      : tiles.map((tile) => tileElement(tile, places.get(tile.picture), image));
    atlas.save(new URL(source, folder));
    writeFileSync(
      new URL(`${name}.tsx`, folder),
      xmlFile(element("tileset", attributes, children)),
    );
  }
}

function tileElement({ id, type, properties, shape, frames, milliseconds = 150 }, place, image) {
  const [x, y, width, height] = shape ?? [];
  const frame = (tileid) => element("frame", { tileid, duration: milliseconds });
  return element(
    "tile",
    { id, type, ...place },
    propertiesElement(properties),
    image,
    shape && element("objectgroup", {}, element("object", { id: 1, x, y, width, height })),
    frames && element("animation", {}, frames.map(frame)),
  );
}

/** Stands pictures on shelves, tallest first. */
function pack(pictures) {
  const places = new Map();
  let [x, y, bottom] = [0, 0, 0];
  for (const picture of pictures.toSorted((a, b) => b.height - a.height)) {
    const { width, height } = picture;
    if (x + width > ATLAS_WIDTH) [x, y] = [0, bottom + 1];
    places.set(picture, { x, y, width, height });
    x += width + 1;
    bottom = Math.max(bottom, y + height);
  }
  const atlas = new Sheet(ATLAS_WIDTH, bottom);
  for (const [picture, place] of places) atlas.draw(picture, place.x, place.y);
  return { atlas, places };
}
