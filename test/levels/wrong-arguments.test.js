import { fileURLToPath } from "node:url";
import {
  explainMaterials,
  guessMarkup,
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

  it("names the class of an instance that was given in place of another", async () => {
    const level = await loading;
    expect(() => playerOptions(level, toCollisionWorld(level))).toThrow(
      "got [object CollisionWorld]",
    );
  });

  it.each([
    [{ layers: { Elsewhere: "sollid" } }, /"Elsewhere" in layers must be one of "solid".*"sollid"/],
    [{ byId: { Ground: { oneway: [1] } } }, /"Ground" in byId must be one of.*"oneWay".*"oneway"/],
    [{ byId: { Ground: { solid: 1 } } }, /solid of "Ground" in byId must be a list of ids; got 1/],
    [{ view: "top-down" }, /view must be one of.*"topDown".*"top-down"/],
  ])("each names what is misspelt in %j", async (options, message) => {
    const level = await load(map({ orientation: "isometric" }, tileset(), layer({}, [[1]])));
    const bridges = [toCollisionWorld, toIsoScene, toPlatformWorld];
    for (const take of [explainMaterials, guessMarkup, ...bridges]) {
      expect(() => take(level, options), take.name).toThrow(message);
    }
  });

  it("a bridge names a wrong answer of material, and floors that are no list", async () => {
    const level = await loading;
    expect(() => toPlatformWorld(level, { material: () => "wall" })).toThrow(/material.*"wall"/);
    for (const take of [toCollisionWorld, guessMarkup]) {
      expect(() => take(level, { floors: "Ground" })).toThrow("floors must be a list");
    }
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
