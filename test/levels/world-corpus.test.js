import { readdirSync } from "node:fs";
import { join } from "node:path";
import { toPlatformWorld } from "abut/levels";
import { readWorldMap } from "abut/node";
import { expect, it } from "vitest";
import { corpusFolder, describeWith } from "../support/corpus.js";
import { objectsOf } from "./files/play.js";

const read = (path, options) => readWorldMap(join(corpusFolder, path), options);

describeWith([corpusFolder], "real world maps", () => {
  it("leads from GridVania's entrance to its neighbours, with two files read", async () => {
    const files = [];
    const map = await read("ldtk/samples/WorldMap_GridVania_layout.ldtk", {
      onFile: (file) => files.push(file),
    });
    const ways = [
      [512, 100],
      [-1, 100],
      [400, 256],
    ].map(([x, y]) => map.levelAt(x, y));
    expect(ways.map(({ name }) => name)).toEqual(["Garden", "Water_supply", "Cross_roads"]);
    expect(map.neighbours(map.levels[0])).toEqual(expect.arrayContaining(ways));
    const images = map.levels.flatMap(({ tiles }) =>
      tiles.flatMap(({ picture }) => picture?.image ?? []),
    );
    expect([map.levels.length, files.length]).toEqual([21, 2]);
    expect(
      new Set(images.filter(({ path, width }) => path === files[1].path && width > 64)).size,
    ).toBe(1);
  });

  it("finds every entity that a reference names", async () => {
    const map = await read("ldtk/tests/labRefs.ldtk");
    const values = map.levels
      .flatMap(objectsOf)
      .flatMap(({ properties }) => Object.values(properties).flat());
    const references = values.filter((value) => value?.entityIid);
    expect(references.length).toBeGreaterThan(5);
    expect(references.map((one) => map.find(one)?.level.iid)).toEqual(
      references.map(({ levelIid }) => levelIid),
    );
  });

  it("merges each world into the terrain of its levels", async () => {
    const paths = readdirSync(corpusFolder, { recursive: true }).filter(
      (path) => /\.(ldtk|world)$/.test(path) && !path.includes("_empty"),
    );
    expect(paths.length).toBeGreaterThan(20);
    for (const path of paths) {
      const map = await read(path);
      const whole = map.merge();
      const world = toPlatformWorld(whole);
      const merged = map.levels.filter(
        (level) => level.world === whole.world && level.worldDepth === whole.worldDepth,
      );
      let lost = 0;
      for (const level of merged) {
        const {
          bounds,
          worldPosition: { x: left, y: top },
        } = level;
        const alone = toPlatformWorld(level);
        for (let y = bounds.y + 3; y < bounds.y + bounds.height; y += 13) {
          for (let x = bounds.x + 3; x < bounds.x + bounds.width; x += 13) {
            if (alone.isSolid(x, y) && !world.isSolid(left + x, top + y)) lost++;
          }
        }
      }
      expect([path, lost]).toEqual([path, 0]);
    }
  });
});
