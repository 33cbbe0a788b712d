import { readFileSync } from "node:fs";
import { join } from "node:path";
import { guessMarkup, playerOptions, toPlatformWorld } from "abut/levels";
import { readLevel, readWorldMap } from "abut/node";
import { expect, it } from "vitest";
import { corpusFolder, describeWith } from "../support/corpus.js";
import { judge, withoutNames } from "./plays.js";

const games = join(corpusFolder, "games");

let loading;

/** Read once, since no test changes them. */
function decidableLevels() {
  loading ??= readDecidableLevels();
  return loading;
}

async function readDecidableLevels() {
  const all = JSON.parse(readFileSync(join(games, "expected.json")));
  const decidable = all.filter(({ decidable }) => decidable);
  const read = ({ file, level }) => readLevel(join(games, file), { level: level ?? undefined });
  return Promise.all(
    decidable.map(async (expected) => ({ expected, level: await read(expected) })),
  );
}

function failuresOf(levels, change = (level) => level) {
  return levels.flatMap(({ level, expected }) => {
    const { faults } = judge(change(level), expected);
    return faults.length > 0 ? [`${expected.file}: ${faults}`] : [];
  });
}

describeWith([games], "the guess on real games' levels", () => {
  it("makes all 20 play", async () => {
    const levels = await decidableLevels();
    expect(levels).toHaveLength(20);
    expect(failuresOf(levels)).toEqual([]);
  });

  it("makes all but three play when their layers and tiles have no names", async () => {
    const failures = failuresOf(await decidableLevels(), withoutNames);
    expect(failures.length, failures.join("\n")).toBeLessThanOrEqual(3);
  });

  it.each(["Room 1", "Terrain", "Forest", "Static"])(
    "makes all play with their layers in a group called %s",
    async (name) => {
      const group = { name, class: "", properties: {} };
      const inGroup = (layer) => ({ ...layer, groups: [...(layer.groups ?? []), group] });
      const grouped = (level) => ({ ...level, layers: level.layers.map(inGroup) });
      expect(failuresOf(await decidableLevels(), grouped)).toEqual([]);
    },
  );

  it("puts a character in the open in each", async () => {
    for (const { level } of await decidableLevels()) {
      const markup = guessMarkup(level);
      const world = toPlatformWorld(level, markup);
      const { x, y, width, height } = playerOptions(level, world, markup);
      expect(world.overlapsSolid(x, y, width, height), level.file).toBe(false);
    }
  });
});

describeWith([corpusFolder], "the guess on the editors' own examples", () => {
  it.each([
    "ldtk/samples/Typical_TopDown_example.ldtk",
    "tiled/tiled-examples/orthogonal-outside.tmx",
    "tiled/tiled-examples-copyleft/desert.tmx",
    "tiled/tiled-examples-copyleft/sewers.tmx",
    "tiled/excalibur/example/orthogonal/orthogonal.tmx",
    "worlds/rpg-lite/assets/maps/Field.tmj",
    "worlds/rpg-lite/assets/maps/Town_v3.tmj",
  ])("sees %s from above, with walls and a start that stays", async (file) => {
    const level = await readLevel(join(corpusFolder, file));
    const markup = guessMarkup(level);
    const world = toPlatformWorld(level, markup);
    const { x, y, width, height } = playerOptions(level, world, markup);
    expect(markup.view).toBe("topDown");
    expect(markup.start).toEqual(level.start ?? markup.start);
    expect(Math.hypot(x + width / 2 - markup.start.x, y + height - markup.start.y)).toBeLessThan(4);
    expect(world.overlapsSolid(x, y, width, height)).toBe(false);
    const solidShare = world.terrain.count() / (level.bounds.width * level.bounds.height);
    expect(solidShare).toBeGreaterThan(0.02);
    expect(solidShare).toBeLessThan(0.5);
  });

  it.each([
    "ldtk/samples/Typical_2D_platformer_example.ldtk",
    "ldtk/samples/WorldMap_GridVania_layout.ldtk",
    "ldtk/samples/Entities.ldtk",
    "ldtk/samples/AutoLayers_1_basic.ldtk",
    "tiled/tiled-examples/sticker-knight/map/sandbox.tmx",
    "tiled/tiled-examples/forest/forest.tmx",
    "tiled/phaser-tutorial/tilemaps/simple-map-collision-mapped.tmx",
    "tiled/bevy-ecs-tiled/demo_platformer/demo.tmx",
  ])("sees %s from the side, and keeps all that the rules make solid", async (file) => {
    const level = await readLevel(join(corpusFolder, file));
    const markup = guessMarkup(level);
    expect(markup.view).toBe("side");
    expect(toPlatformWorld(level, markup).terrain.count()).toBeGreaterThanOrEqual(
      toPlatformWorld(level).terrain.count(),
    );
  });

  it.each([
    "ldtk/tests/levelBgs.ldtk",
    "tiled/bevy-ecs-tiled/maps/orthogonal/group_layers.tmx",
    "worlds/BlockA-Pitfall/assets/Ladders.tmx",
  ])("sees %s from the side, though little says so", async (file) => {
    expect(guessMarkup(await readLevel(join(corpusFolder, file))).view).toBe("side");
  });

  it("blocks with the trunks of orthogonal-outside, and not with the crowns", async () => {
    const file = join(corpusFolder, "tiled/tiled-examples/orthogonal-outside.tmx");
    const level = await readLevel(file);
    const world = toPlatformWorld(level, guessMarkup(level));
    expect([100, 72].map((y) => world.overlapsSolid(200, y, 1, 1))).toEqual([true, false]);
  });

  it("sees each room of GridVania from the side", async () => {
    const map = await readWorldMap(
      join(corpusFolder, "ldtk/samples/WorldMap_GridVania_layout.ldtk"),
    );
    expect(map.levels.map((room) => guessMarkup(room).view)).toEqual(Array(21).fill("side"));
  });

  it.each([
    ["ldtk/samples/WorldMap_GridVania_layout.ldtk", "side"],
    ["ldtk/samples/Typical_TopDown_example.ldtk", "topDown"],
    ["worlds/rpg-lite/assets/maps/world.world", "topDown"],
  ])("takes the whole world of %s as it takes the first room", async (file, view) => {
    const map = await readWorldMap(join(corpusFolder, file));
    const whole = map.merge();
    const markup = guessMarkup(whole);
    expect([markup.view, markup.start]).toEqual([view, whole.start]);
    const [room] = map.levels;
    const { x, y } = room.worldPosition;
    const within = toPlatformWorld(whole, markup).terrain.read({ ...room.bounds, x, y });
    const alone = toPlatformWorld(room, guessMarkup(room)).terrain.read(room.bounds);
    expect(Buffer.from(within.words.buffer).equals(Buffer.from(alone.words.buffer))).toBe(true);
  });
});
