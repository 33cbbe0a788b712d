import { writeFileSync } from "node:fs";
import { Sheet } from "./sheet.js";
import { Tileset } from "./tileset.js";

const SHEET_COLUMNS = 16;

/** A Tiled map as Phaser loads it: JSON, with its one tileset embedded. */
export class PhaserMap {
  #layers = [];

  constructor({ columns, rows, tileSize }) {
    this.columns = columns;
    this.rows = rows;
    this.tiles = new Tileset("tiles", tileSize);
  }

  /** Turns a paint for the whole map into a function from a column and a row to a tile. */
  painted(paint) {
    const { tileSize } = this.tiles;
    return (column, row) => {
      const picture = new Sheet(tileSize, tileSize);
      picture.fill((x, y) => paint(column * tileSize + x, row * tileSize + y));
      return picture.colors.some(Boolean) && this.tiles.add(picture);
    };
  }

  addTiles(name, tileAt) {
    const { columns: width, rows: height } = this;
    const data = Array.from({ length: width * height }, (_, at) => {
      const tile = tileAt(at % width, Math.floor(at / width));
      return tile ? tile.id + 1 : 0;
    });
    const place = { x: 0, y: 0, width, height };
    this.#layers.push({ name, type: "tilelayer", ...place, opacity: 1, visible: true, data });
  }

  /** Adds a layer of points, each a `name`, an `x` and a `y`. */
  addPoints(name, points) {
    const objects = points.map((point, at) => ({ id: at + 1, ...point, point: true }));
    this.#layers.push({
      name,
      type: "objectgroup",
      x: 0,
      y: 0,
      opacity: 1,
      visible: true,
      objects,
    });
  }

  /** Writes the map and tiles.png. */
  save(folder, name) {
    const { tiles, tileSize } = this.tiles;
    const pictures = tiles.map(({ picture }) => picture);
    const sheet = Sheet.fromFrames(pictures, SHEET_COLUMNS).save(new URL("tiles.png", folder));
    const size = { tilewidth: tileSize, tileheight: tileSize };
    const tileset = {
      name: "tiles",
      firstgid: 1,
      ...size,
      margin: 0,
      spacing: 0,
      image: "tiles.png",
      imagewidth: sheet.width,
      imageheight: sheet.height,
      tiles: tiles.filter(({ type }) => type).map(({ id, type }) => ({ id, type })),
    };
    const map = {
      type: "map",
      version: "1.10",
      orientation: "orthogonal",
      width: this.columns,
      height: this.rows,
      ...size,
      tilesets: [tileset],
      layers: this.#layers,
    };
    writeFileSync(new URL(`${name}.json`, folder), `${JSON.stringify(map)}\n`);
  }
}
