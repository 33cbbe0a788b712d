import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Flip } from "abut/levels";
import { readLevel } from "abut/node";
import { expect, it } from "vitest";
import { corpusFolder, describeWith } from "../support/corpus.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);

function factsOf(level) {
  const tileLayers = level.layers.filter(({ kind }) => kind === "tiles");
  const flips = tileLayers.flatMap((layer) => [...layer.flips]);
  return {
    format: level.format,
    orientation: level.orientation,
    width: level.columns,
    height: level.rows,
    tileWidth: level.tileWidth,
    tileHeight: level.tileHeight,
    tiles: flips.length,
    objects: sum(level.layers.map((layer) => layer.objects?.length ?? 0)),
    flippedTiles: flips.filter(Boolean).length,
    diagonalTiles: flips.filter((bits) => bits & (Flip.diagonal | Flip.turn60)).length,
    gidSum: sum(tileLayers.flatMap((layer) => [...layer.tile].map((at) => level.tiles[at].id))),
    tileLayers: tileLayers.map(({ name, count }) => [name, count]),
  };
}

/** The first and last occupied column and row, worked back from where the tiles are drawn. */
function cellBoundsOf({ layers, tiles, tileWidth, tileHeight, orientation, rows }) {
  const cells = layers.flatMap((layer) =>
    Array.from(layer.tile ?? [], (index, at) => {
      const { width, height, offset = { x: 0, y: 0 } } = tiles[index];
      const tall = layer.flips[at] & Flip.diagonal ? width : height;
      const across = (layer.x[at] - layer.offset.x - offset.x) / tileWidth;
      const down = (layer.y[at] + tall - layer.offset.y - offset.y) / tileHeight - 1;
      const along = across - (rows - 1) / 2;
      const cell = orientation === "isometric" ? [down + along, down - along] : [across, down];
      return cell.map((value) => Math.round(value) + 0);
    }),
  );
  if (cells.length === 0) return null;
  const end = (pick, axis) =>
    cells.reduce((found, cell) => pick(found, cell[axis]), cells[0][axis]);
  return [end(Math.min, 0), end(Math.min, 1), end(Math.max, 0), end(Math.max, 1)];
}

describeWith([corpusFolder], "real Tiled maps", () => {
  it("all agree with their expected facts", async () => {
    const all = JSON.parse(readFileSync(join(corpusFolder, "expected.json")));
    const maps = Object.entries(all).filter(([, { format }]) => format === "tiled");
    expect(maps).toHaveLength(113);
    for (const [file, expected] of maps) {
      const level = await readLevel(join(corpusFolder, file));
      expect(expected, file).toMatchObject(factsOf(level));
      // The other grids are held to Tiled's own pictures, in the renderer's tests.
      if (["orthogonal", "isometric"].includes(level.orientation)) {
        expect(cellBoundsOf(level), file).toEqual(expected.cellBounds);
      }
      expect(level.warnings.join(), file).not.toMatch(/no tileset has/);
    }
  });

  it("take class defaults from a real project", async () => {
    const folder = join(corpusFolder, "tiled/bevy-ecs-tiled");
    const project = join(folder, "projects/demo_platformer.tiled-project");
    const zoneIn = async (options) => {
      const { layers } = await readLevel(join(folder, "demo_platformer/demo.tmx"), options);
      return layers.at(-1).objects.find(({ name }) => name === "KillZone").properties.TriggerZone;
    };
    expect(await zoneIn({})).toEqual({ ":variant": "Kill" });
    expect(await zoneIn({ project })).toMatchObject({ ":variant": "Kill", Teleport: { 0: 0 } });
  });
});
