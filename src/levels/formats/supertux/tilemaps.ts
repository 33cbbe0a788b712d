import type { Point } from "../../../core/geometry.ts";
import type { LayerBase, Tile, TileLayer } from "../../model/level.ts";
import { layerDefaults, tileDefaults } from "../../reading/defaults.ts";
import type { Reading } from "../../reading/reading.ts";
import type { TileKinds } from "../../reading/tile-kinds.ts";
import { TileLayerBuilder } from "../../reading/tile-layer-builder.ts";
import { heldByHandle, type Routes } from "./routes.ts";
import type { List } from "./s-expression.ts";
import { clampToUnit, readColor, readProperties, TILE } from "./values.ts";

/** A solid tilemap that is fainter than this waits for a script to fade it in. */
const LEAST_SOLID_ALPHA = 0.25;

/** Reads the tilemaps of one sector. */
export class Tilemaps {
  /** The tiles that they place, which the tile table has yet to complete. */
  readonly used: Tile[] = [];
  /** How far right and down the solid ones reach, which is the sector's size. */
  readonly extent: Point = { x: 0, y: 0 };
  readonly #kinds: TileKinds;
  readonly #routes: Routes;
  readonly #reading: Reading;

  constructor(kinds: TileKinds, routes: Routes, reading: Reading) {
    this.#kinds = kinds;
    this.#routes = routes;
    this.#reading = reading;
  }

  read(tilemap: List): TileLayer {
    const solid = tilemap.boolean("solid") ?? false;
    const opacity = clampToUnit(tilemap.number("alpha") ?? 1);
    const [columns, rows] = ["width", "height"].map((key) => tilemap.number(key) ?? 0);
    const path = this.#routes.of(tilemap, tilemap.boolean("running") ?? false);
    const size = { width: columns * TILE, height: rows * TILE };
    const route = path && heldByHandle(path, tilemap, size);
    const speed = tilemap.number("speed-x") ?? tilemap.number("speed") ?? 1;
    const lights = tilemap.string("draw-target") === "lightmap";
    if (lights)
      this.#reading.warn("Lighting is not drawn, so tilemaps that give light are hidden.");
    const base: LayerBase = {
      ...layerDefaults(),
      name: tilemap.string("name") ?? "",
      class: "tilemap",
      properties: readProperties(tilemap, ["tiles", "path"]),
      visible: !lights,
      opacity,
      tint: readColor(tilemap.list("tint")),
      offset: { x: route?.points[0].x ?? 0, y: route?.points[0].y ?? 0 },
      parallax: solid ? { x: 1, y: 1 } : { x: speed, y: tilemap.number("speed-y") ?? speed },
      parallaxAnchor: { x: 0, y: 0 },
      solid: solid && opacity >= LEAST_SOLID_ALPHA,
    };
    const layer = this.#place(tilemap, columns, rows, base);
    if (solid) {
      this.extent.x = Math.max(this.extent.x, base.offset.x + size.width);
      this.extent.y = Math.max(this.extent.y, base.offset.y + size.height);
    }
    return route ? { ...layer, route } : layer;
  }

  /** A negative number among the ids says how many times the id after it stands. */
  #place(tilemap: List, columns: number, rows: number, base: LayerBase): TileLayer {
    const cells = this.#reading.claimCells(columns, rows, (reason) => tilemap.fail(reason));
    const ids = tilemap.list("tiles")?.numbers() ?? [];
    const builder = new TileLayerBuilder();
    let cell = 0;
    for (let at = 0; at < ids.length; at++) {
      const run = ids[at] < 0 ? -ids[at++] : 1;
      const id = ids[at];
      if (!Number.isInteger(run) || !Number.isInteger(id) || id < 0) {
        tilemap.fail(`number ${at + 1} of the tiles must be a tile id, but is ${id ?? "missing"}`);
      }
      const end = cell + run;
      if (end > cells)
        tilemap.fail(`the tilemap has more tiles than its ${columns} × ${rows} cells`);
      const kind = id === 0 ? -1 : this.#kindOf(id);
      for (; kind >= 0 && cell < end; cell++) {
        const x = base.offset.x + (cell % columns) * TILE;
        builder.add(kind, x, base.offset.y + Math.floor(cell / columns) * TILE);
      }
      cell = end;
    }
    if (cell < cells) tilemap.fail(`the tilemap has ${cell} tiles for ${columns} × ${rows} cells`);
    return builder.finish(base);
  }

  #kindOf(id: number): number {
    return this.#kinds.indexOf(id, () => {
      const tile = { ...tileDefaults(id, TILE, TILE), materials: [] };
      this.used.push(tile);
      return tile;
    });
  }
}
