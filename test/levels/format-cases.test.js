// Small files on which a reader once differed from the editor or the game.
import { playerOptions, toPlatformWorld } from "abut/levels";
import { readLevel } from "abut/node";
import { describe, expect, it } from "vitest";
import { shown } from "./files/pictures.js";
import { layer, load, map, placed, problems, tileset } from "./tiled-files.js";

const read = (name) => readLevel(new URL(`cases/${name}`, import.meta.url));

describe("Tiled", () => {
  it("does not round a hexagonal cell to an even size", async () => {
    expect((await read("hex-odd.tmx")).layers[0].y[20]).toBe(520);
    const across = { orientation: "hexagonal", staggeraxis: "x", tilewidth: 35, hexsidelength: 17 };
    const level = await load(map(across, tileset(), layer({}, [[1, 0, 1]])));
    expect(placed(level).map(([, x]) => x)).toEqual([0, 52]);
  });

  it.each(["tmj", "tmx"])("gives the items of a list within a class in a .%s", async (ending) => {
    expect((await read(`list-in-class.${ending}`)).properties).toEqual({
      loot: { counts: [3, 5] },
    });
  });

  it("takes an object's defaults from its own class alone", async () => {
    expect((await read("class-order/m.tmx")).layers[0].objects[0].properties).toEqual({ hp: 99 });
  });

  it("reads Windows-1252's own letters", async () => {
    expect((await read("cp1252.tmx")).layers[0].name).toBe("Bob’s 5€ cœur");
  });

  it("collides by a keyed image's exact pixels", async () => {
    expect(toPlatformWorld(await read("ramp.tmx")).terrain.count()).toBe(1056);
  });
});

describe("LDtk", () => {
  it("loads a layer whose tileset was deleted", async () => {
    const level = await read("tileset-removed.ldtk");
    expect(problems(level)).toEqual([expect.stringContaining("lost its tileset")]);
    expect(level.tiles[0].picture.image.missing).toBe(true);
  });

  it("places a large tile by its layer's pivot", async () => {
    expect(placed(await read("tile-pivot.ldtk"))).toEqual([[0, 8, 8, 0]]);
  });

  it("draws an uncropped tile whole about the pivot, and keeps the entity's own box", async () => {
    const level = await read("uncropped.ldtk");
    const [tree] = level.layers[0].objects;
    expect(tree).toMatchObject({ x: 28, y: 32, width: 8, height: 16 });
    expect(level.tiles[tree.tile].picture.frame).toMatchObject({ width: 32, height: 32 });
    const pixel = shown(level);
    const drawn = [
      [15, 16],
      [16, 15],
      [16, 16],
      [47, 47],
      [48, 47],
    ].map(([x, y]) => !pixel(x, y).endsWith("00"));
    expect(drawn).toEqual([false, false, true, true, false]);
    expect(shown(level, {}, { x: 16, y: 16, width: 2, height: 2 })(0, 0)).toBe(pixel(16, 16));
  });

  it("names its simplified export, and the file to open", async () => {
    await expect(read("simplified-data.json")).rejects.toThrow(
      /LDtk's simplified export.*\.ldtk file/,
    );
  });
});

describe("SuperTux", () => {
  const solidsOf = (level) => [...toPlatformWorld(level).solids];

  it("has working belts, blocks, decals, circle platforms and bumpers", async () => {
    const level = await read("st-solids.stl");
    const world = toPlatformWorld(level);
    expect([170, 330, 420].map((x) => world.isSolid(x, 215))).toEqual([true, true, true]);
    const [belt, circling, bumper] = world.solids;
    expect([belt.x, belt.width]).toEqual([32, 96]);
    expect(bumper.options.spring.velocityX).toBeCloseTo(700 / 60, 1);
    expect(bumper.options.spring.velocityY).toBe(-7.5);

    const hero = world.addCharacter({ ...playerOptions(level, world), x: 90, y: 130 });
    expect([circling.x, circling.y]).toEqual([600, 100]);
    for (let tick = 0; tick < 47; tick++) world.step();
    expect([circling.x, circling.y]).toEqual([500, 200]);
    const { x } = hero;
    for (let tick = 0; tick < 30; tick++) world.step();
    expect(Math.abs(hero.x - x + 16)).toBeLessThanOrEqual(1);
  });

  it("starts each platform at its own node", async () => {
    expect(solidsOf(await read("st-start-node.stl")).map(({ x }) => x)).toEqual([0, 400]);
  });

  it("says nothing of a handle that is all zeros", async () => {
    expect((await read("st-false-warning.stl")).warnings.join()).not.toMatch(/path|corner|handle/);
  });
});
