import { Mask } from "abut";
import { playerOptions, toPlatformWorld } from "abut/levels";
import { expect, test } from "vitest";
import { layer, load, map, tileset } from "../../levels/tiled-files.js";
import { box, run, scene } from "../scenes.js";

const level = await load(
  map({ tilewidth: 16, tileheight: 16 }, tileset(), layer({ name: "Ground" }, [[1]])),
);
const { x: _x, y: _y, ...player } = playerOptions(level, toPlatformWorld(level));
/** A wall with an opening one tile high, whose floor is at y = 256. */
const WALL = [box(100, 0, 64, 240), box(100, 256, 64, 256)];
const DROPS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function enters(drop, options) {
  const start = [100 - player.width, 256 - player.height - 16 * drop];
  const { world, hero } = scene(WALL, ...start, { ...player, ...options });
  hero.input.moveX = 1;
  run(world, 70);
  return hero.x >= 100;
}

test("an opening one tile high is entered from every drop, which it is not without", () => {
  expect(DROPS.filter((drop) => enters(drop, {}))).not.toEqual(DROPS);
  for (const options of [
    { sideNudge: 4 },
    { sideNudge: 1 },
    { sideNudge: 4, gravity: 40, maxFall: 200 },
  ]) {
    expect(DROPS.filter((drop) => enters(drop, options))).toEqual(DROPS);
  }
});

test("a rise along the wall enters too", () => {
  const { world, hero } = scene(WALL, 100 - player.width, 290, { ...player, sideNudge: 4 });
  hero.launch(0, -9);
  hero.input.moveX = 1;
  run(world, 30);
  expect([hero.x > 100, hero.y]).toEqual([true, 256 - player.height]);
});

test.each([
  [228, true],
  [227, false],
  [236, true],
  [237, false],
])("a dash at y = %i passes an exact fit at 232: %s", (y, passes) => {
  const areas = [box(100, 0, 16, 232), box(100, 256, 16, 256)];
  const { world, hero } = scene(areas, 50, y, { dash: true, sideNudge: 4 });
  hero.input.dash = true;
  run(world, 10);
  expect(hero.x > 116).toBe(passes);
});

test.each([0.5, 1, 1.5, 3])("it is no help up a slope of %d", (slope) => {
  const ramp = { x: 100, y: 200, mask: Mask.from(300, 200, (x, y) => 200 - y <= x * slope) };
  const [plain, nudged] = [0, 6].map((sideNudge) => {
    const { world, hero } = scene([ramp, box(0, 400, 512, 9)], 70, 376, { sideNudge });
    hero.input.moveX = 1;
    const path = [];
    run(world, 60, (tick) => {
      hero.input.jump = tick % 20 > 4;
      path.push([hero.x, hero.y]);
    });
    return path;
  });
  expect(nudged).toEqual(plain);
});
