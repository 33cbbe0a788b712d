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

describeWith([corpusFolder], "real Tiled maps", () => {
  it("all agree with their expected facts", async () => {
    const all = JSON.parse(readFileSync(join(corpusFolder, "expected.json")));
    const maps = Object.entries(all).filter(([, { format }]) => format === "tiled");
    expect(maps).toHaveLength(113);
    for (const [file, expected] of maps) {
      const level = await readLevel(join(corpusFolder, file));
      expect(expected, file).toMatchObject(factsOf(level));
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
