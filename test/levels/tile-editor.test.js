import { box, circle } from "abut/collision";
import { Flip, LevelError, TileEditor, toCollisionWorld, toPlatformWorld } from "abut/levels";
import { describe, expect, it } from "vitest";
import { loadFrom } from "../support/memory-host.js";
import { seededRandom } from "../support/random.js";
import { shown, watched } from "./files/pictures.js";
import {
  D,
  element,
  H,
  image,
  layer,
  load,
  map,
  object,
  objects,
  placed,
  polygon,
  polyline,
  properties,
  shapedTile,
  sheet,
  tileset,
  V,
} from "./tiled-files.js";

const SIDE = 6;
const MATERIALS = ["solid", "ice", "oneWay", "water", "ladder", "hurt"];
const bridges = [
  ["a platform world", toPlatformWorld],
  ["a collision world", toCollisionWorld],
];

const indexOf = (level, gid) => level.tiles.findIndex(({ id }) => id === gid);
const cellsOf = (tiles) => tiles.map(({ layer, column, row }) => [layer.name, column, row]);
const boxesOf = (world) =>
  world
    .colliders()
    .map(({ bounds }) => Object.values(bounds).join())
    .sort();
const walls = (rows, ...others) =>
  load(
    map(
      { width: rows[0].length, height: rows.length },
      tileset(),
      layer({ name: "Walls" }, rows),
      ...others,
    ),
  );
const blocks = (world, x, y) => (world.terrain ? world.isSolid(x, y) : world.at(x, y).length > 0);

// Gids 1 to 4 are the plain sheet, 5 to 8 have shapes, 9 to 12 materials, and 13 and 14 are large.
const KINDS = 14;
const large = image(48, 40, (x, y) => [x * 5, y * 6, 200, x < 24 || y > x - 20 ? 255 : 0]);
const marked = (id, values) => element("tile", { id }, properties(values));
const tilesets = [
  tileset(),
  tileset(
    { firstgid: 5 },
    shapedTile(0, object({}, polygon("0,0 16,15 1,16 5,7"))),
    shapedTile(1, object({ width: 16, height: 4 }), object({ x: 0, y: 8, width: 8, height: 8 })),
    shapedTile(2, object({ x: -5, y: 8, width: 26, height: 8 })),
    shapedTile(3, object({ x: 2, y: 2 }, polyline("0,0 9,3 9,12"))),
  ),
  tileset(
    { firstgid: 9 },
    marked(0, { ice: true }),
    marked(1, { water: true, hurt: true }),
    marked(2, { oneWay: true }),
    marked(3, { plane: 1 }),
  ),
  tileset(
    { firstgid: 13, source: "large.png", tilewidth: 24, tileheight: 40 },
    element("tileoffset", { x: -3, y: 5 }),
  ),
];

/** A map of two layers that hold `grids`, with objects between, and every kind of tile at hand. */
function mixedMap(grids, renderorder) {
  const palette = Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, column) => ((row * SIDE + column) % KINDS) + 1),
  );
  const things = objects(
    { name: "Collision" },
    object({ x: 10, y: 30, width: 30, height: 9 }),
    object({ x: 50, y: 50, width: 30, height: 20 }, properties({ oneWay: true })),
    // These make the terrain as large as any edit can need.
    object({ x: -50, y: -50, width: 1, height: 1 }),
    object({ x: 150, y: 150, width: 1, height: 1 }),
  );
  const content = map(
    { width: SIDE, height: SIDE, renderorder },
    ...tilesets,
    layer({ name: "Palette", visible: 0 }, palette),
    layer({ name: "Back" }, grids[0], properties({ solid: true })),
    things,
    layer({ name: "Front", offsetx: 4, offsety: -6 }, grids[1], properties({ solid: true })),
  );
  return load(content, { "large.png": large });
}

/** What a world holds, in a form that does not depend on how it was cut into colliders. */
function contentOf(world) {
  if (world.terrain) {
    const { terrain } = world;
    return MATERIALS.flatMap((material) =>
      [0, 1].map((plane) => terrain.read(terrain, { material, plane }).words.join()),
    );
  }
  const covered = new Map();
  const others = [];
  for (const { shape, bounds, category, trigger, data } of world.colliders()) {
    const key = [data.name, category, trigger].join();
    if (shape.kind !== "box") others.push(JSON.stringify([key, shape.kind, bounds]));
    else {
      const pixels = covered.get(key) ?? Buffer.alloc(256 * 256);
      covered.set(key, pixels);
      for (let y = bounds.y + 64; y < bounds.y + bounds.height + 64; y++) {
        pixels.fill(1, y * 256 + bounds.x + 64, y * 256 + bounds.x + bounds.width + 64);
      }
    }
  }
  return [...others, ...[...covered].map(([key, pixels]) => key + pixels.latin1Slice())].sort();
}

const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

describe.each([
  ...bridges,
  ["a top-down world", (level) => toCollisionWorld(level, { view: "topDown" })],
])("after random edits and rewinds, %s", (_, toWorld) => {
  it.each(["right-down", "left-up"])("equals one from the edited file, drawn %s", async (order) => {
    const random = seededRandom(order.length);
    const flags = () => (random.chance(0.5) ? 0 : random.pick([H, V, D, H + D, H + V + D]));
    const anyCell = () => (random.chance(0.3) ? 0 : random.whole(1, KINDS) + flags());
    let grids = [0, 1].map(() =>
      Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, anyCell)),
    );
    const level = await mixedMap(grids, order);
    const world = toWorld(level);
    const editor = new TileEditor(level, world);
    const look = watched(level);
    const past = [];
    for (let round = 0; round < 9; round++) {
      past.push({ bytes: world.snapshot(), grids: structuredClone(grids) });
      for (let edit = 0; edit < 10; edit++) {
        const [which, column, row] = [1, SIDE - 1, SIDE - 1].map((most) => random.whole(0, most));
        const cell = anyCell();
        const flips = (cell & H ? 2 : 0) | (cell & V ? 4 : 0) | (cell & D ? 1 : 0);
        grids[which][row][column] = cell;
        const tile = cell ? indexOf(level, cell & 255) : null;
        editor.set(["Back", "Front"][which], column, row, tile, flips);
      }
      if (round % 3 === 2) {
        const then = random.pick(past);
        world.restore(random.chance(0.5) ? then.bytes : then.bytes.slice());
        grids = structuredClone(then.grids);
      }
      const reference = await mixedMap(grids, order);
      const expected = contentOf(toWorld(reference));
      expect(isSame(contentOf(world), expected), `round ${round}`).toBe(true);
      expect(look().data.equals(shown(reference).data)).toBe(true);
      for (const at of [1, 3]) expect(placed(level, at)).toEqual(placed(reference, at));
      expect(isSame(contentOf(toWorld(level)), expected)).toBe(true);
    }
  });
});

describe("in a collision world", () => {
  it("opens one cell of a merged wall, and fills it without a seam", async () => {
    const level = await walls([[1, 2, 1, 2]]);
    const world = toCollisionWorld(level);
    const editor = new TileEditor(level, world);
    editor.set("Walls", 1, 0, null);
    expect(boxesOf(world)).toEqual(["0,0,16,16", "32,0,32,16"]);
    editor.set("Walls", 1, 0, 0);
    expect(boxesOf(world)).toEqual(["0,0,64,16"]);
  });

  it("keeps whole tiles merged into the very boxes that the bridge would make", async () => {
    const random = seededRandom(3);
    const level = await walls(Array.from({ length: 7 }, () => Array(8).fill(1)));
    const world = toCollisionWorld(level);
    const editor = new TileEditor(level, world);
    for (let edit = 0; edit < 300; edit++) {
      editor.set("Walls", random.whole(0, 7), random.whole(0, 6), random.chance(0.3) ? null : 0);
      expect(boxesOf(world)).toEqual(boxesOf(toCollisionWorld(level)));
    }
  });

  it("tells the tile that a ray, a ball or a box hit, from any side", async () => {
    const level = await walls([
      [1, 1, 1, 0],
      [1, 1, 1, 3],
    ]);
    const world = toCollisionWorld(level);
    const editor = new TileEditor(level, world);
    const moved = (shape, x, y, dx, dy) => world.move(world.add({ shape, x, y }), dx, dy).hits[0];
    const hits = [
      world.raycast(99, 8, -1, 0),
      world.raycast(20, 99, 0, -1),
      world.raycast(16, -9, 0, 1),
      world.raycast(60, -9, 0, 1),
      moved(circle(5), 40, 60, 0, -50),
      moved(box(10, 10), -3, -20, 0, 50),
    ];
    expect(cellsOf(hits.map((hit) => editor.hitTile(hit))).map(([, ...cell]) => cell)).toEqual([
      [2, 0],
      [1, 1],
      [1, 0],
      [3, 1],
      [2, 1],
      [0, 0],
    ]);
    world.add({ shape: circle(3), x: 200, y: 0 });
    expect(editor.hitTile(world.raycast(300, 0, -1, 0))).toBeUndefined();
  });
});

describe("in a platform world", () => {
  const room = [
    [1, 1, 1],
    [0, 0, 0],
    [1, 1, 1],
  ];

  it("tells the tile that a character bumped, or that lies behind a point on its edge", async () => {
    const level = await walls(room);
    const world = toPlatformWorld(level);
    const editor = new TileEditor(level, world);
    const hero = world.addCharacter({ x: 13, y: 22, width: 10, height: 10 });
    const [hit] = world.move(hero, 0, -20).hits;
    const edge = { x: 40, y: 16, normalX: 0, normalY: 1 };
    expect(cellsOf([editor.hitTile(hit, hero), editor.hitTile(edge)])).toEqual([
      ["Walls", 1, 0],
      ["Walls", 2, 0],
    ]);
    expect(editor.hitTile({ normalX: 0, normalY: -1 }, hero)).toBeUndefined();
  });

  it("keeps a character standing on a tile that is swapped, and drops it when that goes", async () => {
    const level = await walls([...room.slice(0, 2), [2, 1, 2]]);
    const world = toPlatformWorld(level);
    const editor = new TileEditor(level, world);
    const hero = world.addCharacter({ x: 19, y: 22, width: 10, height: 10 });
    editor.set("Walls", 1, 2, indexOf(level, 2));
    expect(hero.grounded).toBe(true);
    editor.set("Walls", 1, 2, null);
    for (let tick = 0; tick < 20; tick++) world.step();
    expect(hero.y).toBeGreaterThan(40);
  });

  it("leaves the game's own changes to the terrain beside the tile", async () => {
    const level = await walls([[1, 3, 1]]);
    const world = toPlatformWorld(level);
    world.terrain.erase({ x: 14, y: 0, width: 2, height: 2 });
    world.terrain.fill({ x: 16, y: 0, width: 2, height: 2 });
    new TileEditor(level, world).set("Walls", 1, 0, null);
    expect([15, 16, 31].map((x) => world.isSolid(x, 1))).toEqual([false, true, false]);
  });

  it("refuses a layer that is a moving solid", async () => {
    const level = await walls(room);
    const points = [0, 50].map((x) => ({ x, y: 0, ticks: 10 }));
    level.layers[0].route = { mode: "loop", running: true, points };
    const editor = new TileEditor(level, toPlatformWorld(level));
    expect(() => editor.set("Walls", 0, 0, null)).toThrow(/a moving layer is one solid/);
    expect(editor.at(1, 1)).toEqual([]);
  });
});

describe.each(bridges)("with %s", (_, toWorld) => {
  async function start() {
    const level = await walls([[1, 1 + H, 0, 2]], layer({ name: "Moss" }, [[0, 4, 0, 0]]));
    const world = toWorld(level);
    return { level, world, editor: new TileEditor(level, world) };
  }

  it("lists the tiles at a point, front first", async () => {
    const { level, editor } = await start();
    const cell = { column: 1, row: 0, bounds: { x: 16, y: 0, width: 16, height: 16 } };
    expect(editor.at(16, 0)).toEqual([
      { ...cell, layer: level.layers[1], tile: indexOf(level, 4) },
      { ...cell, layer: level.layers[0], tile: indexOf(level, 1) },
    ]);
    expect(editor.at(32, 0)).toEqual([]);
  });

  it("gives a cell's bounds with its layer's offset", async () => {
    const level = await walls([[0, 0]], layer({ name: "Moss", offsetx: 5, offsety: -3 }, [[0, 4]]));
    const [{ bounds }] = new TileEditor(level, toWorld(level)).at(24, 4);
    expect(bounds).toEqual({ x: 21, y: -3, width: 16, height: 16 });
  });

  it("puts a cell's own tile back as it was flipped, unless told otherwise", async () => {
    const { level, editor } = await start();
    editor.set("Walls", 1, 0, null);
    editor.set("Walls", 1, 0, 0);
    expect(level.layers[0].flips[1]).toBe(Flip.horizontal);
    editor.set("Walls", 1, 0, 0, 0);
    expect(level.layers[0].flips[1]).toBe(0);
  });

  it("rewinds edits that change only pictures, to a snapshot from before the editor", async () => {
    const level = await walls([[1]], layer({ name: "Moss" }, [[4]]));
    const world = toWorld(level);
    const first = world.snapshot();
    const editor = new TileEditor(level, world);
    expect(world.snapshot()).toEqual(first);
    editor.set("Moss", 0, 0, null);
    const second = world.snapshot();
    world.restore(first);
    expect(level.layers[1].count).toBe(1);
    world.restore(second);
    expect(level.layers[1].count).toBe(0);
  });

  it.each(["before", "after"])(
    "goes on from a saved game, loaded %s the editor is made",
    async (when) => {
      const played = await start();
      played.editor.set("Walls", 2, 0, 0);
      played.editor.set("Walls", 0, 0, null);
      const saved = Buffer.from(played.world.snapshot());

      const level = await walls([[1, 1 + H, 0, 2]], layer({ name: "Moss" }, [[0, 4, 0, 0]]));
      const world = toWorld(level);
      if (when === "before") world.restore(saved);
      const editor = new TileEditor(level, world);
      if (when === "after") world.restore(saved);
      expect(placed(level)).toEqual(placed(played.level));
      for (const each of [editor, played.editor]) each.set("Walls", 2, 0, null);
      expect([8, 24, 40, 56].map((x) => blocks(world, x, 8))).toEqual([false, true, false, true]);
      expect(world.snapshot()).toEqual(played.world.snapshot());
    },
  );

  it("gives the bytes of a peer that never mispredicted, after a rollback", async () => {
    const [sure, late] = [await start(), await start()];
    for (const { editor } of [sure, late]) editor.set("Walls", 3, 0, null);
    const agreed = late.world.snapshot();
    late.editor.set("Walls", 0, 0, null);
    late.editor.set("Moss", 3, 0, 0);
    late.world.restore(agreed);
    for (const { editor } of [sure, late]) editor.set("Walls", 2, 0, 0);
    expect(late.world.snapshot()).toEqual(sure.world.snapshot());
    expect(shown(late.level).data).toEqual(shown(sure.level).data);
  });

  it("shares its edits with a second editor of the world", async () => {
    const { level, world, editor } = await start();
    const first = world.snapshot();
    editor.set("Walls", 0, 0, null);
    new TileEditor(level, world).set("Walls", 1, 0, null);
    world.restore(first);
    expect(level.layers[0].count).toBe(3);
  });

  it("changes nothing for bad arguments or a bad snapshot", async () => {
    const { level, world, editor } = await start();
    editor.set("Moss", 0, 0, level.tiles.length - 1);
    const [bytes, tiles] = [world.snapshot(), placed(level)];
    const calls = [
      [["Wall", 0, 0, null], /layer must be one of .*"Walls", "Moss"/],
      [[undefined, 0, 0, null], /layer must be/],
      [["Walls", 0.5, 0, null], /column must be/],
      [["Walls", 4, 0, 0], /within the level; got 4,0/],
      [["Walls", 0, 0, undefined], /tile must be/],
      [["Walls", 0, 0, 99], /tile must be/],
      [["Walls", 0, 0, 0, 8], /flips must be/],
    ];
    for (const [given, message] of calls) expect(() => editor.set(...given)).toThrow(message);
    expect(() => editor.at(Number.NaN, 0)).toThrow(/x must be/);
    expect(() => editor.hitTile(undefined)).toThrow(RangeError);
    expect(() => world.restore(bytes.with(30, bytes[30] ^ 1))).toThrow(/damaged/);
    expect([world.snapshot(), placed(level)]).toEqual([bytes, tiles]);

    const other = await walls([[1, 1, 0, 1]]);
    const otherWorld = toWorld(other);
    new TileEditor(other, otherWorld);
    expect(() => otherWorld.restore(bytes)).toThrow(/different level/);
    expect(() => new TileEditor(other, world)).toThrow(/made from this level/);
    expect(() => new TileEditor(level, {})).toThrow(/world must be/);
    const slanted = { ...level, orientation: "isometric" };
    expect(() => new TileEditor(slanted, world)).toThrow(LevelError);
  });

  it("takes an LDtk value's auto tiles with it, on the layer's own grid", async () => {
    const walled = {
      __identifier: "Walls",
      __type: "IntGrid",
      __cWid: 3,
      __cHei: 1,
      __gridSize: 16,
      __tilesetDefUid: 2,
      layerDefUid: 1,
      intGridCsv: [1, 1, 0],
      autoLayerTiles: [
        [0, 0],
        [16, 16],
        [16, 48],
      ].map(([x, source]) => ({ px: [x, 0], src: [source, 0], f: 0 })),
    };
    const project = {
      jsonVersion: "1.5.3",
      defaultGridSize: 8,
      defs: {
        layers: [{ uid: 1, identifier: "Walls", intGridValues: [{ value: 1, color: "#000000" }] }],
        tilesets: [
          {
            uid: 2,
            identifier: "Sheet",
            relPath: "sheet.png",
            tileGridSize: 16,
            pxWid: 64,
            pxHei: 16,
          },
        ],
      },
      levels: [{ identifier: "Room", pxWid: 48, pxHei: 16, layerInstances: [walled] }],
    };
    const level = await loadFrom({ "a.ldtk": project, "sheet.png": sheet }, "a.ldtk");
    const world = toWorld(level);
    const editor = new TileEditor(level, world);
    const before = placed(level, 1);
    const value = editor.at(24, 8).at(-1).tile;
    editor.set("Walls", 1, 0, null);
    editor.set("Walls", 2, 0, value);
    expect([24, 40].map((x) => blocks(world, x, 8))).toEqual([false, true]);
    expect(placed(level, 1).map(([, x]) => x)).toEqual([0, 32]);
    editor.set("Walls", 1, 0, value);
    editor.set("Walls", 2, 0, null);
    expect(placed(level, 1)).toEqual(before);
  });
});
