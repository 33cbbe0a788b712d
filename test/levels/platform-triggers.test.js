import { TileEditor, toPlatformWorld } from "abut/levels";
import { expect, it } from "vitest";
import {
  element,
  layer,
  load,
  map,
  object,
  objects,
  polyline,
  properties,
  tileset,
} from "./tiled-files.js";

const rows = [...Array(7).fill([0, 0, 0, 0, 0, 0, 0, 1]), Array(8).fill(1)];
const levelOf = (...list) =>
  load(
    map(
      { width: 8, height: 8 },
      tileset(),
      layer({ name: "Ground" }, rows),
      objects({ name: "Things" }, ...list),
    ),
  );
const box = { x: 40, y: 96, width: 8, height: 8 };
const idsOf = (world) => world.triggers.map(({ data }) => data.id);

it("makes triggers of the classes that are named, or of all spare objects, or of none", async () => {
  const level = await levelOf(
    object({ id: 1, type: "Coin", ...box }),
    object({ id: 2, type: "door", ...box }),
    object({ id: 3, type: "wall", ...box }, properties({ solid: true })),
    object({ id: 4, type: "conveyor", ...box }),
    object({ id: 5, x: 0, y: 0 }, polyline("0,0 9,9")),
  );
  expect(idsOf(toPlatformWorld(level))).toEqual([]);
  expect(idsOf(toPlatformWorld(level, { triggers: ["coin"] }))).toEqual([1]);
  expect(idsOf(toPlatformWorld(level, { triggers: true }))).toEqual([1, 2]);
  expect(() => toPlatformWorld(level, { triggers: "coin" })).toThrow(/^triggers must be/);
});

it("gives a picture its box, an ellipse its pixels and a point one, each on its plane", async () => {
  const level = await levelOf(
    object({ id: 1, type: "coin", gid: 1, x: 16, y: 32, width: 16, height: 16 }),
    object({ id: 2, type: "coin", x: 40, y: 40, width: 20, height: 20 }, element("ellipse")),
    object({ id: 3, type: "coin", x: 80.5, y: 9.5 }, element("point"), properties({ plane: 1 })),
  );
  const world = toPlatformWorld(level, { triggers: ["coin"] });
  const [picture, ellipse, point] = world.triggers.sort((a, b) => a.data.id - b.data.id);
  expect([picture.bounds, picture.options.mask]).toEqual([
    { x: 16, y: 16, width: 16, height: 16 },
    null,
  ]);
  const at = (x, y) => world.overlapping({ x, y, width: 1, height: 1 });
  expect([at(41, 41), at(50, 41)]).toEqual([[], [ellipse]]);
  expect([point.bounds, point.options.plane]).toEqual([{ x: 80, y: 9, width: 1, height: 1 }, 1]);
});

it("lets a hero collect a coin in three lines", async () => {
  const level = await levelOf(object({ id: 1, type: "coin", ...box }));
  const world = toPlatformWorld(level, { triggers: ["coin"] });
  world.on("enter", (_, coin) => world.remove(coin));
  world.addCharacter({ x: 0, y: 88 }).input.moveX = 1;
  for (let tick = 0; tick < 60; tick++) world.step();
  expect(world.triggers).toEqual([]);
});

it("tells the editor the tile that a ray or a projectile hit, which then stops neither", async () => {
  const level = await levelOf();
  const world = toPlatformWorld(level);
  const editor = new TileEditor(level, world);
  expect(editor.hitTile(world.raycast(0, 32, 1, 0))).toMatchObject({ column: 7, row: 2 });
  world.on("hit", ({ hit }) => {
    const { layer, column, row } = editor.hitTile(hit);
    editor.set(layer, column, row, null);
  });
  world.addProjectile({ x: 0, y: 47, velocityX: 500 });
  world.step();
  const edge = world.raycast(0, 32, 1, 0);
  expect([edge.x, editor.hitTile(edge), world.raycast(0, 48, 1, 0).x]).toEqual([
    128,
    undefined,
    112,
  ]);
});
