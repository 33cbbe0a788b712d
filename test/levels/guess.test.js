import {
  explainMaterials,
  guessMarkup,
  objectsOf,
  playerOptions,
  toCollisionWorld,
  toPlatformWorld,
} from "abut/levels";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../support/random.js";
import {
  BRICK,
  CELL,
  GRASS,
  HILLS,
  loadGrid,
  loadSketch,
  PLANK,
  paint,
  ROOMS,
  runsOf,
  SAND,
  SKY,
  SLOPE,
  solidCells,
  TUFT,
  wallsIn,
} from "./sketches.js";
import {
  element,
  layer,
  load,
  map,
  object,
  objects,
  properties,
  shapedTile,
  tileset,
} from "./tiled-files.js";

const WALLS = { "#": BRICK };
const ORNAMENTS = { ",": TUFT };
const tile = (gid, values, attributes) =>
  element("tile", { id: gid - 1, ...attributes }, properties(values));
const actors = (sketch, name = "Things") =>
  objects(
    { name },
    ...runsOf(sketch, "P", { name: "player" }),
    ...runsOf(sketch, "e", { name: "bug" }),
  );
const sky = (name = "A") => paint(HILLS, name, {}, { rest: SKY });
const floor = (name = "A", rest = SAND) => paint(ROOMS, name, {}, { rest });
const fullShape = (gid) => shapedTile(gid - 1, object({ width: CELL, height: CELL }));

function expectPlays(level, sketch, view) {
  const markup = guessMarkup(level);
  expect(markup.view, markup.reasons.join("\n")).toBe(view);
  expect(solidCells(level, markup), markup.reasons.join("\n")).toEqual(wallsIn(sketch));
  return markup;
}

describe("the guess at a side view", () => {
  const ground = (name, legend = WALLS) => paint(HILLS, name, legend);
  const outlines = (name, attributes) => objects({ name }, ...runsOf(HILLS, "#", attributes));

  it.each([
    ["one layer", [ground("Tile Layer 1", { ...WALLS, ...ORNAMENTS })]],
    ["unnamed layers", [sky(), ground("B"), paint(HILLS, "C", ORNAMENTS)]],
    ["ground and sky on one layer", [paint(HILLS, "Map", WALLS, { rest: SKY })]],
    ["a foreground that is the ground", [sky("Background"), ground("Foreground")]],
    ["a backdrop that is the ground", [ground("Background")]],
    ["thin planks", [ground("Platforms", { "#": PLANK })]],
    ["bare outlines", [paint(HILLS, "Art", WALLS, { rest: SKY }), outlines("Object Layer 1")]],
    ["outlines that are called walls", [sky(), outlines("Objects", { name: "wall" })]],
    ["outlines on a picture", [ground("Ground", { ...WALLS, ",": BRICK }), outlines("Hitboxes")]],
    ["grass on a layer of its own", [ground("Dirt"), paint(HILLS, "Grass", ORNAMENTS)]],
    ["a hidden mask", [sky(), paint(HILLS, "B", WALLS, { visible: 0 })]],
    ["walls behind the player", [paint(HILLS, "BG Wall", { " ": SAND }), ground("Main")]],
    [
      "a zone around all",
      [ground("B"), objects({ name: "Bounds" }, object({ width: 320, height: 160 }))],
    ],
    [
      "bounds for enemies",
      [ground("B"), objects({ name: "Enemy collisions" }, ...runsOf(HILLS, ","))],
    ],
  ])("finds the ground with %s, whether or not things stand on it", async (_, layers) => {
    expectPlays(await loadSketch(HILLS, layers), HILLS, "side");
    expectPlays(await loadSketch(HILLS, [...layers, actors(HILLS)]), HILLS, "side");
  });

  it("takes tiles that are marked in a backdrop only if there are no others", async () => {
    const marked = tile(BRICK, { blocked: "" });
    const backdrop = paint(HILLS, "Background", { ",": BRICK });
    expectPlays(await loadSketch(HILLS, [backdrop, ground("B")], marked), HILLS, "side");
    const alone = paint(HILLS, "Background", { ...WALLS, ",": SAND }, { rest: SKY });
    expectPlays(await loadSketch(HILLS, [alone], marked), HILLS, "side");
  });

  it("finds the ground beside a lift that is called a platform", async () => {
    const lift = objects(
      { name: "Moving platforms" },
      object({ x: 0, y: 16, width: 32, height: 4 }),
    );
    expectPlays(await loadSketch(HILLS, [ground("Tile Layer 1"), lift]), HILLS, "side");
  });

  it("keeps the ground that the start has sunk into", async () => {
    const start = objects({}, object({ name: "start", x: 24, y: 8.5 * CELL }));
    for (const layer of [ground("Ground"), outlines("Ground")]) {
      expectPlays(await loadSketch(HILLS, [layer, start]), HILLS, "side");
    }
  });

  it("keeps a slope's pixels", async () => {
    const level = await loadSketch(HILLS, [ground("B", { ...WALLS, P: SLOPE })]);
    const world = toPlatformWorld(level, guessMarkup(level));
    const corners = [world.overlapsSolid(17, 113, 1, 1), world.overlapsSolid(30, 126, 1, 1)];
    expect(corners).toEqual([false, true]);
  });

  it.each([
    ["Escaleras", "ladder"],
    ["Don't Touch", "hurt"],
    ["semiSolids", "oneWay"],
    ["Wasser", "water"],
  ])("makes the layer %s %s", async (name, material) => {
    const level = await loadSketch(HILLS, [ground("Ground"), paint(HILLS, name, { ",": SAND })]);
    expect(explainMaterials(level, guessMarkup(level))[1].materials).toEqual([material]);
  });

  it("reads IntGrid values by their names", async () => {
    const level = await loadGrid(HILLS, "Tiles", { "#": 1, ",": 2, rest: 3 }, [
      "dirt",
      "coin",
      "air",
    ]);
    expectPlays(level, HILLS, "side");
  });
});

describe("the guess at a view from above", () => {
  const walls = (name, attributes) => paint(ROOMS, name, WALLS, attributes);
  const mixed = (name) => paint(ROOMS, name, WALLS, { rest: SAND });

  it.each([
    ["unnamed layers", [floor(), walls("B")]],
    ["floor and walls on one layer", [mixed("Tile Layer 1")]],
    ["a ground layer that holds the walls too", [mixed("Ground")]],
    [
      "a floor only between the walls",
      [paint(ROOMS, "Floor", { "#": 0 }, { rest: SAND }), walls("Walls")],
    ],
    [
      "trees on a lawn",
      [floor("Grass", GRASS), walls("Trees"), paint(ROOMS, "Above", { ",": BRICK })],
    ],
    ["a full collision layer", [floor(), mixed("Collision")]],
    ["a property that allows walking", [mixed("A")], tile(SAND, { walkable: true })],
    ["a property that forbids it", [mixed("A")], tile(BRICK, { isWalkable: false })],
    ["a property that says how", [mixed("A")], tile(BRICK, { collision: "full" })],
    ["a class", [mixed("A")], tile(BRICK, {}, { type: "StoneWall" })],
    ["collision shapes", [mixed("Ground")], fullShape(BRICK)],
    ["outlines", [mixed("Ground"), objects({ name: "Object Layer 1" }, ...runsOf(ROOMS, "#"))]],
  ])("finds the walls with %s, whether or not things stand about", async (_, layers, ...tiles) => {
    const empty = expectPlays(await loadSketch(ROOMS, layers, ...tiles), ROOMS, "topDown");
    expect(ROOMS[empty.start.y / CELL - 1][Math.floor(empty.start.x / CELL)]).not.toBe("#");
    expectPlays(await loadSketch(ROOMS, [...layers, actors(ROOMS)], ...tiles), ROOMS, "topDown");
  });

  it.each([
    "Colisiones",
    "colission",
    "Kollisionen",
    "OBSTÁCULOS",
    "wallslayer",
    "not_walkable",
    "unpassable",
    "Стены",
    "碰撞层",
    "Murs",
    "Blocked areas",
  ])("prefers a layer called %s to a larger one", async (name) => {
    const other = paint(ROOMS, "Level", { " ": GRASS });
    expectPlays(await loadSketch(ROOMS, [floor(), other, walls(name)]), ROOMS, "topDown");
  });

  it.each(["NoCollision", "trees_nonblocking", "Wall shadows", "Wall tops", "Door collisions"])(
    "does not take %s for walls",
    async (name) => {
      const layers = [floor(), walls("Walls"), paint(ROOMS, name, { ",": BRICK })];
      expectPlays(await loadSketch(ROOMS, layers), ROOMS, "topDown");
    },
  );

  it("sees small rooms in the corner of a large, empty map", async () => {
    const sketch = [...Array(12).fill(""), ...ROOMS].map((row) => row.padEnd(30, "."));
    const paved = paint(sketch, "Ground", { ".": 0, "#": 0 }, { rest: SAND });
    expectPlays(
      await loadSketch(sketch, [paved, paint(sketch, "Walls", WALLS)]),
      sketch,
      "topDown",
    );
  });

  it("takes water for a wall though one stray object is marked as solid", async () => {
    const crate = object({ x: 32, y: 80, width: CELL, height: CELL }, properties({ solid: true }));
    const layers = [
      paint(ROOMS, "Floor", {}, { rest: GRASS }),
      paint(ROOMS, "Lake", { "#": SKY }),
      paint(ROOMS, "Extra", { e: BRICK }),
      objects({ name: "Things" }, crate),
    ];
    const { reasons } = guessMarkup(await loadSketch(ROOMS, layers), { view: "topDown" });
    expect(reasons.join()).toContain('"Lake" is solid, because such things are in the way');
  });

  it("tells the things on a layer of obstacles from its walls", async () => {
    const all = [...runsOf(ROOMS, "#"), ...runsOf(ROOMS, "e", { name: "zombie" })];
    const layers = [floor("Ground"), objects({ name: "Obstacles" }, ...all)];
    expectPlays(await loadSketch(ROOMS, layers), ROOMS, "topDown");
  });

  it.each([[["wall", "floor"]], [[null, null]]])(
    "tells the floor in an IntGrid of the values %j",
    async (names) => {
      expectPlays(await loadGrid(ROOMS, "IntGrid", { "#": 1, rest: 2 }, names), ROOMS, "topDown");
    },
  );

  it("leaves the start where it is, and blocks alike in a collision world", async () => {
    const level = await loadSketch(ROOMS, [floor(), walls("B"), actors(ROOMS)]);
    const markup = guessMarkup(level);
    const { x, y, width, height } = playerOptions(level, toPlatformWorld(level, markup), markup);
    expect([x + width / 2, y + height]).toEqual([3.5 * CELL, 3 * CELL]);
    const hit = toCollisionWorld(level, markup).raycast(5.5 * CELL, 1.5 * CELL, 100, 0);
    expect(hit.x).toBe(6 * CELL);
  });

  it("moves a start that is in a wall no further than it must", async () => {
    const level = await loadSketch(ROOMS, [floor(), walls("B")]);
    const markup = { ...guessMarkup(level), start: { x: CELL + 2, y: 3 * CELL } };
    const { x, y, height } = playerOptions(level, toPlatformWorld(level, markup), markup);
    expect([x, y + height]).toEqual([CELL, 3 * CELL]);
  });
});

describe("the guess at the start", () => {
  const at = (column, attributes, ...children) =>
    object(
      { x: column * CELL, y: 7 * CELL, width: CELL, height: CELL, ...attributes },
      ...children,
    );
  const things = (name, ...list) => objects({ name }, ...list);

  it.each([
    ["a joined name", things("A", at(1, { name: "enemyspawn" }), at(5, { name: "startpoint" }))],
    ["another language", things("A", at(5, { type: "Jugador" }))],
    ["the plainer name", things("A", at(1, { name: "bat spawn" }), at(5, { name: "spawn" }))],
    [
      "the player before a zone",
      things("A", at(1, { name: "PlayerExit" }), at(5, { name: "start" })),
    ],
    ["a player with an item", things("A", at(5, { name: "Player" }, properties({ key: 1 })))],
    ["its layer", things("Player", at(5))],
    [
      "a property",
      things(
        "A",
        at(1, {}, properties({ followPlayer: true })),
        at(5, {}, properties({ type: "hero" })),
      ),
    ],
    [
      "a tile",
      layer(
        { name: "Spawn" },
        HILLS.map((row, y) => [...row].map((_, x) => +(x === 5 && y === 7))),
      ),
    ],
    ["the map's properties", properties({ spawnX: 5, spawnY: 7 })],
  ])("goes by %s", async (_, mark) => {
    const level = await loadSketch(HILLS, [paint(HILLS, "Ground", WALLS), mark]);
    const markup = expectPlays(level, HILLS, "side");
    expect(markup.start).toEqual({ x: 5.5 * CELL, y: 8 * CELL });
    const { x, width } = playerOptions(level, toPlatformWorld(level, markup), markup);
    expect(x + width / 2).toBe(5.5 * CELL);
  });
});

describe("a markup", () => {
  it("is plain data, with a sentence for the view, each material and the start", async () => {
    const markup = guessMarkup(
      await loadSketch(HILLS, [paint(HILLS, "Suelo", WALLS), actors(HILLS)]),
    );
    expect(JSON.parse(JSON.stringify(markup))).toEqual(markup);
    expect(markup).toEqual({
      view: "side",
      start: { x: 24, y: 128 },
      layers: { Suelo: "solid" },
      reasons: [
        expect.stringMatching(/^The view is from the side, because .+\.$/),
        `The layer "Suelo" is solid, because of the layer's name.`,
        'The start is the object "player" on "Things".',
      ],
    });
  });

  it("gives way to a choice for a layer, and changes nothing else for it", async () => {
    const layers = [
      paint(HILLS, "Map", WALLS, { rest: SKY }),
      paint(HILLS, "Flowers", { ",": SAND }),
    ];
    const level = await loadSketch(HILLS, layers);
    const markup = guessMarkup(level);
    expect(markup.byId).toEqual({ Map: { solid: [BRICK] } });
    const chosen = { Map: "none" };
    for (const options of [{ ...markup, layers: chosen }, guessMarkup(level, { layers: chosen })]) {
      expect(toPlatformWorld(level, options).terrain.count()).toBe(0);
    }
    expect(guessMarkup(level, { view: "topDown" }).view).toBe("topDown");
    expect(() => guessMarkup(level, { view: "top" })).toThrow(/view must be one of/);
  });

  it("numbers layers and ids that repeat", async () => {
    const boxes = [
      ...runsOf(HILLS, "#", { id: 1 }),
      ...runsOf(HILLS, "e", { id: 1, name: "coin" }),
    ];
    const twins = await loadSketch(HILLS, [sky("X"), paint(HILLS, "X", WALLS)]);
    expect(expectPlays(twins, HILLS, "side").layers).toEqual({ "X#2": "solid" });
    expectPlays(await loadSketch(HILLS, [objects({ name: "Ground" }, ...boxes)]), HILLS, "side");
  });

  it("lets a numbered name count over the one that it shares", async () => {
    const sketch = ["#="];
    const level = await loadSketch(sketch, [
      paint(sketch, "Art", { "#": BRICK }),
      paint(sketch, "Art", { "=": BRICK }),
    ]);
    expect(solidCells(level, { layers: { Art: "solid", "Art#2": "none" } })).toEqual(["# "]);
  });

  it("leaves an isometric map to its scene", async () => {
    const level = await load(
      map({ orientation: "isometric" }, tileset(), layer({ name: "A" }, [[1]])),
    );
    expect(guessMarkup(level)).toMatchObject({ view: "isometric", layers: {} });
    expect(level.warnings).toEqual([]);
  });

  it("says of any level just what the bridges then make solid", async () => {
    const random = seededRandom(11);
    const names = [
      "Ground",
      "Walls",
      "Collision",
      "Water",
      "Background",
      "Ice",
      "__proto__",
      "",
      "A",
    ];
    const gids = [0, 0, 0, BRICK, SKY, GRASS, TUFT];
    for (let round = 0; round < 60; round++) {
      const sketch = random.pick([HILLS, ROOMS]);
      const layers = Array.from({ length: random.whole(0, 4) }, () => {
        const [name, visible] = [random.pick(names), Number(random.chance(0.9))];
        const legend = { "#": random.pick(gids), ",": random.pick(gids) };
        if (random.chance(0.25))
          return objects({ name }, ...runsOf(sketch, random.pick(["#", "e"])));
        return paint(sketch, name, legend, { rest: random.pick(gids), visible });
      });
      const tiles = [fullShape(GRASS), tile(BRICK, { solid: random.chance(0.7) })];
      const level = await loadSketch(sketch, layers, ...tiles.filter(() => random.chance(0.3)));
      const markup = guessMarkup(level);
      const blocking = explainMaterials(level, markup)
        .filter(({ materials }) => materials.includes("solid") || materials.includes("ice"))
        .map(({ layer }) => layer.name);
      const said = markup.reasons.flatMap(
        (it) => it.match(/"(.*)" (?:is|are) (?:solid|ice)/)?.[1] ?? [],
      );
      expect(new Set(blocking), JSON.stringify(markup)).toEqual(new Set(said));
    }
  });
});

describe("objectsOf", () => {
  it("lists all objects, or those of a class", async () => {
    const level = await load(
      map(
        {},
        objects({}, object({ id: 1, type: "Coin" }), object({ id: 2, name: "coin" })),
        objects({}, object({ id: 3, type: "coin" })),
      ),
    );
    const ids = (className) => objectsOf(level, className).map(({ id }) => id);
    expect([ids(), ids("coin"), ids("door")]).toEqual([[1, 2, 3], [1, 3], []]);
    expect(() => objectsOf(undefined)).toThrow(/level must be/);
  });
});
