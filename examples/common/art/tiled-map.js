import { writeFileSync } from "node:fs";
import { Sheet } from "./sheet.js";
import { element, propertiesElement, xmlFile } from "./xml.js";

const MIRRORED = 0x80000000;

/**
 * A Tiled map, built back to front. A layer's options are its `properties` and any of its TMX
 * attributes, such as `parallaxx`.
 */
export class TiledMap {
  #layers = [];
  #lastObjectId = 0;

  /** `horizon` is the view centre's y at which layers with parallax lie at their own places. */
  constructor({ columns, rows, tileSize, tilesets, background, horizon }) {
    Object.assign(this, { columns, rows, tileSize, tilesets, background, horizon });
  }

  /** Adds a picture that repeats from left to right. */
  imageLayer(name, picture, options) {
    const { width, height } = picture;
    const source = `${name}.png`;
    // Tiled ignores an image layer's `offsety` unless it has an `offsetx` too.
    this.#addLayer("imagelayer", name, { offsetx: 0, repeatx: 1, ...options }, (folder) => {
      picture.save(new URL(source, folder));
      return element("image", { source, width, height });
    });
  }

  tileLayer(name, options) {
    const { columns, rows, tileSize } = this;
    const cells = Array.from({ length: rows }, () => new Array(columns).fill(undefined));
    this.#addLayer("layer", name, { width: columns, height: rows, ...options }, () => {
      const lines = cells.map((row) => row.map((tile) => this.#gid(tile) ?? 0).join());
      return element("data", { encoding: "csv" }, lines.join(",\n").split("\n"));
    });

    /** Fills a box of cells with a tile, or with what a function of (column, row) gives. */
    const fill = (left, top, width, height, tile) => {
      for (let row = top; row < top + height; row++) {
        for (let column = left; column < left + width; column++) {
          cells[row][column] = (tile.call ? tile(column, row) : tile) ?? cells[row][column];
        }
      }
    };
    /** Colours pixels by a function of (x, y), and cuts the picture into the tileset's tiles. */
    const paint = (tileset, colorAt, box = [0, 0, columns, rows]) => {
      fill(...box, (column, row) => {
        const picture = new Sheet(tileSize, tileSize);
        picture.fill((x, y) => colorAt(column * tileSize + x, row * tileSize + y));
        return picture.colors.some(Boolean) ? tileset.add(picture) : undefined;
      });
    };
    return { fill, paint, set: (column, row, tile) => fill(column, row, 1, 1, tile) };
  }

  /**
   * Gives a function that adds an object and returns it. An object has `x`, `y` and any of `name`,
   * `type`, `properties`, `width` and `height`, `polyline` and `tile`. A tile stands with the
   * middle of its base at `x`, `y`, and can be `mirrored`.
   */
  objectLayer(name, options) {
    const objects = [];
    this.#addLayer("objectgroup", name, { draworder: "index", ...options }, () =>
      objects.flatMap((object) => this.#objectElement(object)),
    );
    return (object) => {
      objects.push({ id: ++this.#lastObjectId, ...object });
      return objects.at(-1);
    };
  }

  /** Writes the TMX file with its tilesets and pictures. */
  save(folder, name) {
    for (const tileset of this.tilesets) tileset.save(folder);
    const attributes = {
      version: "1.10",
      orientation: "orthogonal",
      renderorder: "right-down",
      width: this.columns,
      height: this.rows,
      tilewidth: this.tileSize,
      tileheight: this.tileSize,
      infinite: 0,
      parallaxoriginy: this.horizon,
      backgroundcolor: this.background,
      nextlayerid: this.#layers.length + 1,
      nextobjectid: this.#lastObjectId + 1,
    };
    const tilesets = this.tilesets.map(({ name, tiles }) =>
      element("tileset", { firstgid: this.#gid(tiles[0]), source: `${name}.tsx` }),
    );
    const layers = this.#layers.map((write) => write(folder));
    writeFileSync(new URL(name, folder), xmlFile(element("map", attributes, tilesets, layers)));
  }

  #addLayer(tag, name, { properties, ...attributes }, content) {
    const id = this.#layers.length + 1;
    this.#layers.push((folder) =>
      element(tag, { id, name, ...attributes }, propertiesElement(properties), content(folder)),
    );
  }

  #gid(tile) {
    if (!tile) return undefined;
    const before = this.tilesets.slice(0, this.tilesets.indexOf(tile.tileset));
    // A grid's last row counts in full, so each tileset starts on a fresh row of ids.
    return before.reduce((sum, { tiles }) => sum + Math.ceil(tiles.length / 16) * 16, 1 + tile.id);
  }

  #objectElement({ id, name, type, x, y, tile, mirrored, polyline, properties, ...box }) {
    const { width, height } = tile?.picture ?? box;
    const gid = tile && this.#gid(tile) + (mirrored ? MIRRORED : 0);
    const left = tile ? Math.round(x - width / 2) : x;
    return element(
      "object",
      { id, name, type, gid, x: left, y, width, height },
      propertiesElement(properties),
      polyline && element("polyline", { points: polyline.join(" ") }),
      !polyline && !width && element("point", {}),
    );
  }
}
