import { describe, expect, it } from "vitest";
import { element, layer, load, map, tileset } from "./tiled-files.js";

const named = (kind) => ["Grass", "Water"].map((name) => element(kind, { name }));
const wangSet = (kind, wangid) =>
  element(
    "wangsets",
    {},
    element(
      "wangset",
      { name: "Land" },
      ...named(kind),
      element("wangtile", { tileid: 1, wangid }),
    ),
  );
const shore = (set) => [
  { name: "Grass", set, share: 0.75 },
  { name: "Water", set, share: 0.25 },
];
const cells = layer({}, [[1, 2]]);

describe("a Tiled tile's terrains", () => {
  it.each([
    ["a Wang set", wangSet("wangcolor", "0,1,0,1,0,2,0,1"), "Land"],
    ["a Wang set before 1.5", wangSet("wangcornercolor", "0x10201010"), "Land"],
    [
      "terrain types",
      element("terraintypes", {}, ...named("terrain")) +
        element("tile", { id: 1, terrain: "0,0,1,0" }),
      "",
    ],
  ])("come from %s", async (_, content, set) => {
    const { tiles } = await load(map({}, tileset({}, content), cells));
    expect(tiles.map(({ terrains }) => terrains)).toEqual([undefined, shore(set)]);
  });

  it("come from JSON, where a damaged set is passed over", async () => {
    const colors = [{ name: "Grass" }, { name: "Water" }];
    const wangtiles = [{ tileid: 1, wangid: [0, 1, 0, 1, 0, 2, 0, 1] }, null, { wangid: 7 }];
    const wangsets = [{ name: "Land", colors, wangtiles }, 5];
    const file = { type: "tileset", tilewidth: 16, tileheight: 16, image: "sheet.png", wangsets };
    const reference = element("tileset", { firstgid: 1, source: "a.tsj" });
    const { tiles } = await load(map({}, reference, cells), { "a.tsj": file });
    expect(tiles[1].terrains).toEqual(shore("Land"));
  });
});
