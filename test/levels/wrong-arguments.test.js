import { fileURLToPath } from "node:url";
import {
  explainMaterials,
  playerOptions,
  toCollisionWorld,
  toIsoScene,
  toPlatformWorld,
} from "abut/levels";
import { readWorldMap } from "abut/node";
import { describe, expect, it } from "vitest";
import { layer, load, map, tileset } from "./tiled-files.js";

const loading = load(map({}, tileset(), layer({ name: "Ground" }, [[1]])));

describe("wrong arguments", () => {
  const takers = { explainMaterials, playerOptions, toCollisionWorld, toIsoScene, toPlatformWorld };
  it.each(Object.keys(takers))("%s names a level that was not awaited, or a path", (name) => {
    expect(() => takers[name](loading)).toThrow("an awaited Level; got [object Promise]");
    expect(() => takers[name]("map.tmx")).toThrow('an awaited Level; got "map.tmx"');
  });

  it("a world map names a depth in place of options, and a point in place of x", async () => {
    const world = await readWorldMap(fileURLToPath(new URL("cases/ramps.world", import.meta.url)));
    expect(() => world.merge(1)).toThrow("options must be an object; got 1");
    expect(() => world.levelAt({ x: 1, y: 1 })).toThrow("x must be");
  });

  it("playerOptions names a missing world", async () => {
    const level = await loading;
    expect(() => playerOptions(level)).toThrow("world must be the level's PlatformWorld");
  });
});
