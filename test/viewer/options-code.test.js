import { playerOptions, toPlatformWorld } from "abut/levels";
import { presets } from "abut/platformer";
import { expect, it } from "vitest";
import { asCode } from "../../src/viewer/panels/options-code.ts";
import { layer, load, map, tileset } from "../levels/tiled-files.js";

/** The options of the character that the panel's code makes, and of the one in the viewer. */
function bothOptions(world, options) {
  const run = new Function("world", "presets", "x", "y", `${asCode(options)} return hero;`);
  return [run(world, presets, 0, 0), world.addCharacter({ ...options, x: 0, y: 0 })].map(
    (character) => character.options,
  );
}

const levelOf = (side) =>
  load(map({ tilewidth: side, tileheight: side }, tileset(), layer({ name: "Ground" }, [[1]])));

it.each([8, 16, 21, 33, 70, 128])("copies the character for tiles of %i px", async (side) => {
  const level = await levelOf(side);
  const world = toPlatformWorld(level);
  const { x: _x, y: _y, ...options } = playerOptions(level, world);
  const [copied, original] = bothOptions(world, options);
  expect(copied).toEqual(original);
});

it.each(Object.keys(presets))("copies a changed %s as the preset and the change", async (name) => {
  const options = { width: 9, height: 14, ...presets[name], topSpeed: 1.25 };
  expect(asCode(options)).toMatch(
    new RegExp(`\\.\\.\\.presets\\.${name},.*topSpeed: 1\\.25,`, "s"),
  );
  const [copied, original] = bothOptions(toPlatformWorld(await levelOf(16)), options);
  expect(copied).toEqual(original);
});
