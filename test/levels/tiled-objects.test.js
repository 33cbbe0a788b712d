import { Flip } from "abut/levels";
import { describe, expect, it } from "vitest";
import {
  element,
  H,
  load,
  map,
  object,
  objects,
  polygon,
  polyline,
  properties,
  tileset,
} from "./tiled-files.js";

async function objectsOf(settings, list, files, options) {
  const { set = tileset(), group = { draworder: "index" }, ...rest } = settings;
  const level = await load(map(rest, set, objects(group, ...list)), files, options);
  return level.layers[0].objects;
}

describe("objects", () => {
  it("reads every shape, and a class as `type` or `class`", async () => {
    const box = { x: 1.5, y: 2, width: 3, height: 4 };
    const list = [
      object({ id: 7, name: "a", type: "old", rotation: 90, visible: 0, opacity: 0.5, ...box }),
      object({ class: "new", ...box }, "<ellipse/>"),
      object(box, "<capsule/>"),
      object({ x: 1 }, "<point/>"),
      object({}, polygon("0,0 4,-1.5 2,3")),
      object({}, polyline("0,0 4,0")),
      object(box, element("text", { color: "#ff0000" }, "a &lt;b&gt;")),
    ];
    expect(await objectsOf({}, list)).toMatchObject([
      {
        id: 7,
        name: "a",
        class: "old",
        shape: "rectangle",
        angle: Math.PI / 2,
        visible: false,
        opacity: 0.5,
        ...box,
      },
      { class: "new", shape: "ellipse" },
      { shape: "capsule" },
      { shape: "point", x: 1 },
      {
        shape: "polygon",
        points: [
          { x: 0, y: 0 },
          { x: 4, y: -1.5 },
          { x: 2, y: 3 },
        ],
      },
      { shape: "polyline" },
      { shape: "text", text: "a <b>", color: { rgb: 0xff0000 } },
    ]);
  });

  it("sorts from the top down unless told not to, and adds the layer's offset", async () => {
    const list = [object({ id: 1, y: 9 }), object({ id: 2, y: 3 }), object({ id: 3, y: 9 })];
    const found = await objectsOf({ group: { offsety: 100 } }, list);
    expect(found.map(({ id, y }) => [id, y])).toEqual([
      [2, 103],
      [1, 109],
      [3, 109],
    ]);
    expect((await objectsOf({}, list)).map(({ id }) => id)).toEqual([1, 2, 3]);
  });

  it("anchors tile objects bottom-left, stretching the tile's offset with them", async () => {
    const set = tileset({}, element("tileoffset", { x: 1, y: 2 }));
    const list = [
      object({ gid: H + 1, x: 10, y: 50 }),
      object({ gid: 1, x: 10, y: 50, width: 32, height: 48 }),
    ];
    expect(await objectsOf({ set }, list)).toMatchObject([
      { shape: "tile", x: 11, y: 36, width: 16, height: 16, flips: Flip.horizontal },
      { x: 12, y: 8, width: 32, height: 48, flips: 0 },
    ]);
  });

  it("turns a tile object about its anchor", async () => {
    expect(await objectsOf({}, [object({ gid: 1, x: 10, y: 50, rotation: 90 })])).toMatchObject([
      { x: 26, y: 50 },
    ]);
  });

  it.each([
    ["topleft", 20, 20],
    ["center", 12, 12],
    ["right", 4, 12],
    ["bottom", 12, 4],
  ])("honours the alignment %s", async (objectalignment, x, y) => {
    const found = await objectsOf({ set: tileset({ objectalignment }) }, [
      object({ gid: 1, x: 20, y: 20 }),
    ]);
    expect(found).toMatchObject([{ x, y }]);
  });

  it("projects objects on an isometric map, and anchors tiles bottom-centre", async () => {
    const list = [
      object({ x: 32, y: 16 }, "<point/>"),
      object({ gid: 1, x: 32, y: 16 }),
      object({ width: 16, height: 32 }),
    ];
    expect(await objectsOf({ orientation: "isometric", tilewidth: 32 }, list)).toMatchObject([
      { x: 80, y: 24 },
      { x: 72, y: 8, width: 16, height: 16 },
      {
        shape: "polygon",
        x: 64,
        y: 0,
        points: [
          { x: 0, y: 0 },
          { x: 16, y: 8 },
          { x: -16, y: 24 },
          { x: -32, y: 16 },
        ],
      },
    ]);
  });
});

describe("templates", () => {
  const classed = tileset(
    {},
    element("tile", { id: 1, type: "crate" }, properties({ a: "tile", b: "tile", c: "tile" })),
  );
  const files = {
    "set.tsx": classed,
    "parts/box.tx": element(
      "template",
      {},
      element("tileset", { firstgid: 1, source: "../set.tsx" }),
      object(
        { name: "box", gid: 2, width: 20, height: 30, rotation: 90 },
        properties({ a: "template", b: "template" }),
      ),
    ),
    "parts/ball.tj": {
      type: "template",
      object: { ellipse: true, width: 8, height: 8, visible: false },
    },
  };

  it("fills in what an instance leaves out; 0 overrides a rotation but not a size", async () => {
    const list = [
      object(
        { id: 4, template: "parts/box.tx", x: 5, y: 40, name: "", width: 0, rotation: 0 },
        properties({ a: "own" }),
      ),
      object({ template: "parts/ball.tj", name: "ball" }),
    ];
    expect(await objectsOf({}, list, files)).toMatchObject([
      {
        id: 4,
        name: "box",
        class: "crate",
        x: 5,
        y: 10,
        width: 20,
        angle: 0,
        properties: { a: "own", b: "template", c: "tile" },
      },
      { name: "ball", shape: "ellipse", width: 8, visible: false },
    ]);
  });

  it("reads a template's gid by its own tileset, and an instance's by the map's", async () => {
    const list = objects(
      {},
      object({ template: "parts/box.tx" }),
      object({ template: "parts/box.tx", gid: 3 }),
    );
    const level = await load(
      map({}, tileset(), element("tileset", { firstgid: 50, source: "set.tsx" }), list),
      files,
    );
    const tiles = level.layers[0].objects.map(({ tile }) => level.tiles[tile]);
    expect(tiles.map(({ id, picture }) => [id, picture.frame.x])).toEqual([
      [51, 16],
      [3, 32],
    ]);
  });
});

describe("properties", () => {
  const expected = {
    text: "two\nlines",
    count: -3,
    on: false,
    tint: "#ff102030",
    target: 7,
    box: { size: 2.5, inner: { on: true } },
    list: [1, ["a"]],
  };

  it("reads every type from XML", async () => {
    const all = `<properties>
      <property name="text">two\nlines</property>
      <property name="count" type="int" value="-3"/>
      <property name="on" type="bool" value="false"/>
      <property name="tint" type="color" value="#ff102030"/>
      <property name="target" type="object" value="7"/>
      <property name="box" type="class"><properties>
        <property name="size" type="float" value="2.5"/>
        <property name="inner" type="class">${properties({ on: true })}</property>
      </properties></property>
      <property name="list" type="list"><item type="int" value="1"/><item type="list"><item value="a"/></item></property>
    </properties>`;
    expect((await load(map({}, all))).properties).toEqual(expected);
  });

  it("reads every type from JSON", async () => {
    const list = [
      { type: "int", value: 1 },
      { type: "list", value: [{ type: "string", value: "a" }] },
    ];
    const all = Object.entries({ ...expected, list }).map(([name, value]) => ({
      name,
      value,
      type: { box: "class", list: "list" }[name],
    }));
    const level = await load({
      type: "map",
      width: 1,
      height: 1,
      tilewidth: 8,
      tileheight: 8,
      properties: all,
    });
    expect(level.properties).toEqual(expected);
  });

  it("keeps names such as __proto__ as plain properties", async () => {
    const hostile = `<properties><property name="__proto__" type="class">${properties({ polluted: true })}</property></properties>`;
    const found = (await load(map({}, hostile))).properties;
    expect([Object.keys(found), found.polluted, found.toString]).toEqual([
      ["__proto__"],
      undefined,
      undefined,
    ]);
  });

  it("takes defaults from a project's classes, member by member", async () => {
    const propertyTypes = [
      {
        name: "Enemy",
        type: "class",
        members: [
          { name: "health", type: "int", value: 3 },
          { name: "aim", type: "class", propertyType: "Vector", value: { y: 5 } },
        ],
      },
      {
        name: "Vector",
        type: "class",
        members: ["x", "y", "z"].map((name) => ({ name, type: "float", value: 1 })),
      },
      { name: "Kind", type: "enum", values: ["a"] },
    ];
    const files = { "game.tiled-project": { propertyTypes } };
    const list = [object({ type: "Enemy" }), object({ type: "Enemy" }, properties({ health: 9 }))];
    const found = await objectsOf({}, list, files, { project: "game.tiled-project" });
    const aim = { x: 1, y: 5, z: 1 };
    expect(found.map((each) => each.properties)).toEqual([
      { health: 3, aim },
      { health: 9, aim },
    ]);
  });
});

describe("the start", () => {
  const startOf = async (...list) => (await load(map({}, tileset(), objects({}, ...list)))).start;

  it("is at a point, or at the bottom centre of anything else", async () => {
    expect(await startOf(object({ name: "PlayerSpawn", x: 5, y: 6 }, "<point/>"))).toEqual({
      x: 5,
      y: 6,
    });
    expect(await startOf(object({ type: "start", x: 4, y: 6, width: 10, height: 20 }))).toEqual({
      x: 9,
      y: 26,
    });
    expect(await startOf(object({ name: "HERO", gid: 1, x: 4, y: 30 }))).toEqual({ x: 12, y: 30 });
  });

  it("prefers the player's to other spawn points, and needs a whole word", async () => {
    const [enemy, spawn, player] = ["enemy_spawn", "spawn", "player 1"].map((name, x) =>
      object({ name, x }),
    );
    expect(await startOf(enemy, spawn, player)).toMatchObject({ x: 2 });
    expect(await startOf(enemy, spawn)).toMatchObject({ x: 1 });
    expect(await startOf(enemy)).toMatchObject({ x: 0 });
    expect(await startOf(object({ name: "restart" }))).toBeUndefined();
  });
});
