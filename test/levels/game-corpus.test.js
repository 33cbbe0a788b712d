// LDtk, Jazz Jackrabbit 2 and SuperTux files by other people, against independent readers' facts.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Flip, loadLevel, toPlatformWorld } from "abut/levels";
import { readLevel } from "abut/node";
import { expect, it } from "vitest";
import { decodeImage } from "../../src/node/decode-image.ts";
import { corpusFolder, describeWith, superTuxFolder } from "../support/corpus.js";
import { crc32 } from "./files/crc32.js";
import { shown } from "./files/pictures.js";
import { objectsOf } from "./files/play.js";

const factsIn = (name) => JSON.parse(readFileSync(join(corpusFolder, name), "utf8"));
const sum = (list, count) => list.reduce((total, item) => total + count(item), 0);

/** A layer's cells, row by row, as `valueAt` gives them for each placed tile. */
function cellsOf(layer, Cells, columns, rows, valueAt) {
  const cells = new Cells(columns * rows);
  for (let at = 0; at < layer.count; at++) {
    const column = Math.round((layer.x[at] - layer.offset.x) / 32);
    cells[Math.round((layer.y[at] - layer.offset.y) / 32) * columns + column] = valueAt(at);
  }
  return cells;
}

describeWith([corpusFolder], "real LDtk projects", () => {
  const projects = Object.entries(factsIn("expected.json")).filter(
    ([, { format }]) => format === "ldtk",
  );

  it("are all here", () => expect(projects).toHaveLength(20));

  it.each(projects)("%s agrees with its facts in every level", async (path, facts) => {
    const file = join(corpusFolder, path);
    const found = [];
    for (const name of (await readLevel(file)).siblings) {
      const level = await readLevel(file, { level: name });
      const pictures = level.layers.filter(({ kind, values }) => kind === "tiles" && !values);
      found.push({
        identifier: level.name.split("/").at(-1),
        pxWid: level.bounds.width,
        pxHei: level.bounds.height,
        tiles: sum(pictures, ({ count }) => count),
        flippedTiles: sum(pictures, ({ flips }) => flips.filter(Boolean).length),
        entities: objectsOf(level).length,
        intGridCells: sum(level.layers, ({ values, count }) => (values ? count : 0)),
      });
      expect(
        level.warnings.filter((text) => !/Internal_Icons|Nothing is solid/.test(text)),
      ).toEqual([]);
    }
    expect(found).toEqual(facts.levels.map(({ world, ...rest }) => rest));
  });

  it.each([0, 1, 2, 3])("draw and fill level %i as LDtk's own exports do", async (index) => {
    const file = join(corpusFolder, "ldtk/tests/levelBgs");
    const level = await readLevel(`${file}.ldtk`, { level: `Level_${index}` });
    const exported = (suffix) =>
      readFile(`${file}/png/Level_${index}__Collisions${suffix}.png`).then(decodeImage);
    const { data, width } = await exported("");
    expect(shown(level, { tilesOnly: true }).data.equals(Buffer.from(data))).toBe(true);
    const world = toPlatformWorld(level);
    const painted = [...(await exported("-int")).data.filter((_, at) => at % 4 === 3)];
    const isSolid = (_, at) => world.isSolid((at * 16) % width, Math.floor((at * 16) / width) * 16);
    expect(painted.map(isSolid)).toEqual(painted.map(Boolean));
  });
});

describeWith([corpusFolder], "real Jazz Jackrabbit 2 levels", () => {
  it.each(Object.entries(factsIn("jazz2/expected.json").levels))(
    "%s agrees with its facts",
    async (path, facts) => {
      const level = await readLevel(join(corpusFolder, "jazz2", path));
      const layer = level.layers.find(({ solid }) => solid);
      const mirrored = facts.version === 514 ? 1024 : 4096;
      const cells = cellsOf(layer, Uint16Array, level.columns, level.rows, (at) => {
        const flips = layer.flips[at];
        return (
          level.tiles[layer.tile[at]].id |
          (flips & Flip.horizontal ? mirrored : 0) |
          (flips & Flip.vertical ? 0x2000 : 0)
        );
      });
      const eventCounts = {};
      for (const {
        properties: { event },
      } of objectsOf(level))
        eventCounts[event] = (eventCounts[event] ?? 0) + 1;
      const numbers = level.layers
        .filter(({ kind }) => kind === "tiles")
        .map(({ name }) => Number(name.at(-1)));

      expect(facts).toMatchObject({
        name: level.properties.title,
        tileset: level.properties.tileset,
        tilesetIncluded: !level.warnings.some((text) => text.includes("cannot be read")),
        crcOk: !level.warnings.some((text) => text.includes("checksum")),
        width: level.columns,
        height: level.rows,
        nonEmptyTiles: layer.count,
        cellsCrc32: crc32(cells),
        layersWithTiles: numbers.reverse(),
        start: level.start ? { x: (level.start.x - 16) / 32, y: level.start.y / 32 - 1 } : null,
      });
      expect(eventCounts).toEqual(facts.eventCounts);
    },
  );

  it("dm1.j2l has exactly its solid pixels", async () => {
    const level = await readLevel(join(corpusFolder, "jazz2/no-licence/dm1.j2l"));
    const { terrain } = toPlatformWorld(level);
    expect(terrain.count()).toBe(4_890_091);
    const facts = factsIn("jazz2/expected.json").levels["no-licence/dm1.j2l"];
    expect(crc32(terrain.read(level.bounds).words)).toBe(facts.maskCrc32);
  });
});

describeWith([corpusFolder, superTuxFolder], "real SuperTux levels", () => {
  const debian = factsIn("supertux/expected-debian-0.6.3.json").levels;
  const levels = [
    ...debian.map((facts) => [facts.path, superTuxFolder, facts]),
    ...factsIn("supertux/expected.json").levels.map((facts) => [
      facts.path,
      join(corpusFolder, "supertux"),
      facts,
    ]),
  ];
  // The levels share their images, and decoding those again would take most of the time.
  const files = new Map();
  const images = new Map();
  const once = (cache, key, make) => cache.get(key) ?? cache.set(key, make(key)).get(key);
  const host = {
    resolve: (from, relative) => join(dirname(from), relative),
    read: (path) => once(files, path, readFile),
    decodeImage: (bytes) => once(images, bytes, decodeImage),
  };
  const ATTRIBUTES = { solid: 1, unisolid: 2, slope: 0x10, ice: 0x100, water: 0x200, hurts: 0x400 };

  it("are all here", () => expect(debian).toHaveLength(221));

  it.each(levels)("%s agrees with its facts", async (path, folder, facts) => {
    const options = { host, ...(folder !== superTuxFolder && { dataFolder: superTuxFolder }) };
    const level = await loadLevel(join(folder, path), options);
    const tilemaps = level.layers.filter((layer) => layer.class === "tilemap");
    const solids = tilemaps.filter(({ properties }) => properties.solid);
    const placed = solids.flatMap((layer) => [...layer.tile].map((index) => level.tiles[index]));
    const having = (bit) => placed.filter(({ properties }) => properties.attributes & bit).length;
    const unknown = placed.filter(({ tileset }) => !tileset).map(({ id }) => id);
    const { main } = facts;

    expect(facts).toMatchObject({ version: level.properties.version, sectors: level.siblings });
    expect(level.properties.name).toBe(facts.name);
    expect(main).toMatchObject({
      width: level.columns,
      height: level.rows,
      nonEmptySolidTiles: placed.length,
      spawn: { x: expect.closeTo(level.start.x - 16), y: expect.closeTo(level.start.y - 63) },
      gravity: level.properties.gravity,
      tilesByAttribute: Object.fromEntries(
        Object.entries(ATTRIBUTES).map(([name, bit]) => [name, having(bit)]),
      ),
      undefinedTileIds: [...new Set(unknown)].sort((a, b) => a - b),
      platforms: objectsOf(level).filter((object) => object.class === "platform").length,
      ...(facts.version > 1 && { tilemaps: tilemaps.length }),
    });
    const described = solids.map((layer) => {
      const { width, height } = layer.properties;
      const ids = cellsOf(
        layer,
        Uint32Array,
        width,
        height,
        (at) => level.tiles[layer.tile[at]].id,
      );
      const offset = [layer.offset.x, layer.offset.y];
      return {
        width,
        height,
        offset,
        alpha: layer.opacity,
        nonEmpty: layer.count,
        tilesCrc32: crc32(ids),
      };
    });
    const inOrder = (list) => list.map((one) => JSON.stringify(one)).sort();
    expect(inOrder(described)).toEqual(inOrder(main.solidTilemaps));

    for (const name of level.siblings.filter((other) => other !== "main")) {
      expect((await loadLevel(join(folder, path), { ...options, level: name })).name).toBe(name);
    }
  });
});
