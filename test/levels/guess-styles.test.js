// The guess on levels in the styles of well-known kinds of game and of engines' tutorials.
import { guessMarkup, toCollisionWorld } from "abut/levels";
import { expect, it } from "vitest";
import {
  BRICK,
  GRASS,
  HILLS,
  loadGrid,
  loadSketch,
  paint,
  ROOMS,
  runsOf,
  SAND,
  SKY,
  solidCells,
  TUFT,
  wallsIn,
} from "./sketches.js";
import { element, image, load, map, objects, properties, tileset } from "./tiled-files.js";

const MAZE = [
  "###################",
  "#........#........#",
  "#.##.###.#.###.##.#",
  "#.................#",
  "#.##.#.#####.#.##.#",
  "#....#...#...#....#",
  "####.###.#.###.####",
  "#....#...e...#....#",
  "#.##.#.#####.#.##.#",
  "#..#.....P.....#..#",
  "##.#.#.#####.#.#.##",
  "#....#...#...#....#",
  "#.######.#.######.#",
  "#.................#",
  "###################",
];
const ARENA = [
  "                    ",
  "  e              e  ",
  "   ####      #      ",
  "   #         #      ",
  "   #         #      ",
  "        P    ###    ",
  "                    ",
  "                  e ",
  "  ###       #       ",
  "    #       #       ",
  "    #   e   ####    ",
  "    #               ",
  "                    ",
];
const PILLARS = [
  "#############",
  "#P          #",
  "# # # # # # #",
  "#     e     #",
  "# # # # # # #",
  "#           #",
  "# # # # # # #",
  "#  e        #",
  "# # # # # # #",
  "#          e#",
  "#############",
];
const TOWER = [
  "#          #",
  "#   ###    #",
  "#          #",
  "#       e  #",
  "#      ### #",
  "#          #",
  "#          #",
  "#  ###     #",
  "#          #",
  "#          #",
  "#     ###  #",
  "#          #",
  "#          #",
  "# ###      #",
  "#          #",
  "#      P   #",
  "############",
];
const SCREEN = [
  "################",
  "#              #",
  "#              #",
  "#  e           #",
  "######      ####",
  "#              #",
  "#        e     #",
  "#      ####    #",
  "#              #",
  "####           #",
  "#           ####",
  "# P    ##   ####",
  "################",
];
const ISLAND = [
  "################",
  "#####      #####",
  "###          ###",
  "##   P        ##",
  "##        e   ##",
  "##            ##",
  "###    ##     ##",
  "###    ##    ###",
  "##   e       ###",
  "##          ####",
  "####      ######",
  "################",
];
const OUTLINES = [
  "                        ",
  "                        ",
  "    ###########         ",
  "    #    #    #         ",
  "    #    #    ######    ",
  "    #         #    #    ",
  "    #    #         #    ",
  "    ## ###    #    #    ",
  "    #    #    #    #    ",
  "    #    ### #######    ",
  "    #    #    #         ",
  "    #         #         ",
  "    ###########         ",
  "                        ",
  "                        ",
  "                        ",
];
const CLOSET = ["######", "#    #", "#    #", "#    #", "#    #", "######"];
const CAVE = Array.from({ length: 24 }, (_, row) =>
  row > 9 && row < 13 ? "######            ######" : "#".repeat(24),
);

const WALLS = { "#": BRICK };
const everywhere = (sketch, name, rest) => paint(sketch, name, {}, { rest });
const actors = (sketch) =>
  objects(
    { name: "Object Layer 1" },
    ...runsOf(sketch, "P", { name: "player" }),
    ...runsOf(sketch, "e", { name: "bug" }),
  );
const tile = (gid, values) => element("tile", { id: gid - 1 }, properties(values));
/** A style that is made of Tiled layers, beside the actors. */
const peopled = (name, view, sketch, layersOf, ...tiles) => [
  name,
  view,
  sketch,
  () => loadSketch(sketch, [...layersOf(sketch), actors(sketch)], ...tiles),
];
const deserted = (name, view, sketch, layersOf, ...tiles) => [
  name,
  view,
  sketch,
  () => loadSketch(sketch, layersOf(sketch), ...tiles),
];
const plain = (sketch) => [paint(sketch, "Tile Layer 1", WALLS)];

it.each([
  peopled("a maze of pellets on black", "topDown", MAZE, (sketch) => [
    paint(sketch, "Walls", WALLS),
    paint(sketch, "Pellets", { ".": TUFT }),
  ]),
  deserted("a maze with its pellets on one layer", "topDown", MAZE, (sketch) => [
    paint(sketch, "Tile Layer 1", { ...WALLS, ".": TUFT }),
  ]),
  deserted("a bare maze", "topDown", MAZE, plain),
  peopled("an arena with no floor", "topDown", ARENA, plain),
  peopled("pillars on a lawn", "topDown", PILLARS, (sketch) => [
    paint(sketch, "Tile Layer 1", WALLS, { rest: GRASS }),
  ]),
  peopled("pillars on a background", "topDown", PILLARS, (sketch) => [
    everywhere(sketch, "Background", SAND),
    paint(sketch, "Blocks", WALLS),
  ]),
  deserted("the plan of a house", "topDown", OUTLINES, (sketch) => [paint(sketch, "Walls", WALLS)]),
  peopled("an island on one layer", "topDown", ISLAND, (sketch) => [
    paint(sketch, "Ground", { "#": SKY }, { rest: GRASS }),
  ]),
  peopled("rooms with a ground and things on it", "topDown", ROOMS, (sketch) => [
    everywhere(sketch, "Ground", SAND),
    paint(sketch, "Objects", WALLS),
  ]),
  peopled("rooms whose walls are a second ground", "topDown", ROOMS, (sketch) => [
    everywhere(sketch, "Ground", SAND),
    paint(sketch, "Ground 2", WALLS),
  ]),
  peopled("rooms whose walls are on top", "topDown", ROOMS, (sketch) => [
    everywhere(sketch, "Bottom", SAND),
    paint(sketch, "Top", WALLS),
  ]),
  peopled("rooms with a layer of furniture", "topDown", ARENA, (sketch) => [
    everywhere(sketch, "Floor", SAND),
    paint(sketch, "Decoration", WALLS),
  ]),
  peopled(
    "tiles with a cost",
    "topDown",
    ROOMS,
    (sketch) => [paint(sketch, "Map", WALLS, { rest: SAND })],
    tile(BRICK, { canWalk: false }),
    tile(SAND, { canWalk: true }),
  ),
  deserted("rooms where a solid tile stands for the player", "topDown", ROOMS, (sketch) => [
    everywhere(sketch, "Ground", SAND),
    paint(sketch, "Tile Layer 2", WALLS),
    paint(sketch, "Player", { P: GRASS }, {}, properties({ solid: true })),
  ]),
  peopled("an arena with a blue floor", "topDown", ARENA, (sketch) => [
    paint(sketch, "Tile Layer 1", WALLS, { rest: SKY }),
  ]),
  peopled("a hollow in one kind of tile", "topDown", ISLAND, plain),
  peopled("rooms whose only layer is called ground", "topDown", ROOMS, (sketch) => [
    paint(sketch, "Ground", WALLS),
  ]),
  deserted("a maze whose only layer is called floor", "topDown", MAZE, (sketch) => [
    paint(sketch, "Floor", WALLS),
  ]),
  peopled("rooms on a layer called room", "topDown", ROOMS, (sketch) => [
    paint(sketch, "Room", WALLS, { rest: SAND }),
  ]),
  peopled("rooms with names that are run together", "topDown", ROOMS, (sketch) => [
    everywhere(sketch, "Ground", SAND),
    paint(sketch, "miscnonblocking", { ",": GRASS }),
    paint(sketch, "miscblocking", WALLS),
    paint(sketch, "treeblocking", {}),
  ]),
  peopled("hills in a numbered area", "side", HILLS, (sketch) => [
    element("group", { name: "Area 1" }, ...plain(sketch)),
  ]),
  peopled("a tower to climb", "side", TOWER, plain),
  deserted("a bare tower", "side", TOWER, plain),
  peopled("a single screen on a wall", "side", SCREEN, (sketch) => [
    everywhere(sketch, "bg", SAND),
    paint(sketch, "fg", WALLS),
  ]),
  deserted("a bare single screen", "side", SCREEN, plain),
  deserted("a single screen with numbered layers", "side", SCREEN, (sketch) => [
    everywhere(sketch, "Tile Layer 1", SAND),
    paint(sketch, "Tile Layer 2", WALLS),
  ]),
  deserted("hills and sky on one layer", "side", HILLS, (sketch) => [
    paint(sketch, "World", WALLS, { rest: SKY }),
  ]),
  deserted("hills whose sky is on the ground layer", "side", HILLS, (sketch) => [
    paint(sketch, "Ground", WALLS, { rest: SKY }),
  ]),
  peopled("hills with a floor", "side", HILLS, (sketch) => [
    everywhere(sketch, "Tile Layer 1", SAND),
    paint(sketch, "Floor", WALLS),
  ]),
  peopled("hills that are drawn, and boxed by hand", "side", HILLS, (sketch) => [
    paint(sketch, "Graphics", WALLS, { rest: SKY }),
    objects({ name: "Bodies" }, ...runsOf(sketch, "#")),
  ]),
  ["an IntGrid maze", "topDown", MAZE, () => loadGrid(MAZE, "IntGrid", { "#": 1 }, [null])],
  [
    "an IntGrid whose project has ladders",
    "side",
    CLOSET,
    () => loadGrid(CLOSET, "IntGrid", { "#": 1 }, ["wall", "ladder", "one way"]),
  ],
])("plays %s", async (_, view, sketch, make) => {
  const level = await make();
  const markup = guessMarkup(level);
  const why = markup.reasons.join("\n");
  expect([markup.view, solidCells(level, markup)], why).toEqual([view, wallsIn(sketch)]);
});

it("keeps the rock round a small cave", async () => {
  const level = await loadGrid(CAVE, "Collisions", { "#": 1 }, ["walls"]);
  expect(solidCells(level, guessMarkup(level))).toEqual(CAVE);
});

it("takes no notice of a group round all layers", async () => {
  const layers = [everywhere(ROOMS, "A", SAND), paint(ROOMS, "B", WALLS), actors(ROOMS)];
  for (const name of ["Static", "Terrain", "Forest"]) {
    const level = await loadSketch(ROOMS, [element("group", { name }, ...layers)]);
    expect(solidCells(level, guessMarkup(level)), name).toEqual(wallsIn(ROOMS));
  }
});

it("does not take poles for the walls of rooms", async () => {
  const poles = Array.from({ length: 12 }, (_, row) =>
    row > 3 ? "  #   ".repeat(4) : " ".repeat(24),
  );
  expect(guessMarkup(await loadSketch(poles, plain(poles))).view).toBe("side");
});

it("blocks with the trunk of a nameless tree beside a pond, and not with its crown", async () => {
  const [LAWN, CROWN, POND, TRUNK] = [1, 2, 3, 4];
  const art = image(32, 32, (x, y) => {
    if (x < 16) return y < 16 ? [60, 160, 60, 255] : [40, 80, 200, 255];
    return [90, 70, 40, x > 19 && x < 28 ? 255 : 0];
  });
  const sketch = [
    "          ",
    "  ^    ~~ ",
    "  #    ~~ ",
    "     ^    ",
    "     #    ",
    "          ",
  ];
  const content = map(
    { width: 10, height: 6 },
    tileset({ source: "art.png" }),
    everywhere(sketch, "Ground", LAWN),
    paint(sketch, "Water", { "~": POND }),
    paint(sketch, "Fringe", { "^": CROWN, "#": TRUNK }),
  );
  const level = await load(content, { "art.png": art });
  const world = toCollisionWorld(level, guessMarkup(level));
  const blocks = (column, row) => world.at(column * 16 + 8, row * 16 + 8).length > 0;
  expect([blocks(2, 2), blocks(5, 4), blocks(7, 1), blocks(2, 1)]).toEqual([
    true,
    true,
    true,
    false,
  ]);
});
