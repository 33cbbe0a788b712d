// Keeping a walker on the floor, where a sea or nothing at all lies round it.
import { circle } from "abut/collision";
import { guessMarkup, LevelCategory, LevelError, toCollisionWorld } from "abut/levels";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../support/random.js";
import { BRICK, CELL, GRASS, loadSketch, paint, runsOf, SAND, SKY } from "./sketches.js";
import { object, objects } from "./tiled-files.js";

const ISLAND = [
  "              ",
  "    .....     ",
  "  ........    ",
  "  ..P......== ",
  " ..........   ",
  "  ....e...    ",
  "   ..  ...    ",
  "              ",
];
const HOUSE = [
  "            ",
  " ########## ",
  " #........# ",
  " #..P.....# ",
  " #.....e..# ",
  " #........# ",
  " ####..#### ",
  "            ",
  "            ",
];
const SHUT = HOUSE.with(6, " ########## ");
const LAND = { ".": GRASS, P: GRASS, e: GRASS };

const actors = (sketch) =>
  objects(
    { name: "Things" },
    ...runsOf(sketch, "P", { name: "player" }),
    ...runsOf(sketch, "e", { name: "crab" }),
  );
const island = (...under) =>
  loadSketch(ISLAND, [
    ...under,
    paint(ISLAND, "Ground", LAND),
    paint(ISLAND, "Pier", { "=": SAND }),
    actors(ISLAND),
  ]);
const house = (sketch) =>
  loadSketch(sketch, [
    paint(sketch, "Floor", LAND),
    paint(sketch, "Walls", { "#": BRICK }),
    actors(sketch),
  ]);

/** The letters of the cells that a walker's middle comes to, on a long ramble. */
function ramble(sketch, level, options) {
  const world = toCollisionWorld(level, options);
  const walker = world.add({ shape: circle(5), x: 4.5 * CELL, y: 3.5 * CELL });
  const [random, letters] = [seededRandom(3), new Set()];
  for (let step = 0; step < 3000; step++) {
    world.move(walker, random.whole(-20, 20), random.whole(-20, 20));
    letters.add(sketch[Math.floor(walker.y / CELL)][Math.floor(walker.x / CELL)]);
  }
  return [...letters].sort().join("");
}

describe("the floors option", () => {
  const layers = { Ground: "none" };

  it("keeps a walker on the named layers, all over them", async () => {
    const level = await island();
    const walk = (floors) => ramble(ISLAND, level, { view: "topDown", layers, floors });
    expect(walk(["Ground", "Pier"])).toBe(".=Pe");
    expect(walk(["Ground#1"])).toBe(".Pe");
    expect(walk(["Absent"])).toBe(" .=Pe");
  });

  it("counts a tile object as floor, and tells what was hit", async () => {
    const raft = object({ gid: SAND, x: CELL, y: 4 * CELL, width: CELL, height: CELL });
    const level = await island(objects({ name: "Rafts" }, raft));
    const world = toCollisionWorld(level, { layers, floors: ["Ground", "Rafts"] });
    const collidesWith = LevelCategory.solid;
    const hit = world.raycast(4.5 * CELL, 3.5 * CELL, -100, 0, { collidesWith });
    expect([hit.x, hit.collider.data]).toMatchObject([CELL, { class: "edge", name: "floor" }]);
  });

  it("refuses a map whose extent is vast, for which the guess does not ask", async () => {
    const level = await island();
    const vast = { ...level, bounds: { x: 0, y: 0, width: 2 ** 25, height: 2 ** 25 } };
    expect(() => toCollisionWorld(vast, { floors: ["Ground"] })).toThrow(LevelError);
    expect(guessMarkup(vast, { view: "topDown" }).floors).toBeUndefined();
  });
});

describe("the guess", () => {
  const sea = (name) => paint(ISLAND, name, {}, { rest: SKY });

  it.each([
    ["nothing", []],
    ["a layer of water", [sea("Water")]],
    ["a blue layer", [sea("Tile Layer 1")]],
  ])("keeps a walker on an island with %s round it", async (_, under) => {
    const level = await island(...under);
    const markup = guessMarkup(level, { layers: { Pier: "none" } });
    expect([markup.view, markup.floors]).toEqual(["topDown", ["Ground", "Pier"]]);
    expect(ramble(ISLAND, level, markup)).toBe(".=Pe");
  });

  it("starts on the land, where no start is marked", async () => {
    const corner = ISLAND.map((row) => row.padEnd(40));
    const layers = [paint(corner, "Sea", {}, { rest: SKY }), paint(corner, "Ground", LAND)];
    const { start } = guessMarkup(await loadSketch(corner, layers), { view: "topDown" });
    expect(corner[start.y / CELL - 1][Math.floor(start.x / CELL)]).toMatch(/[.Pe]/);
  });

  it("stops a walker at an open door, unless it is told not to", async () => {
    const level = await house(HOUSE);
    expect(ramble(HOUSE, level, guessMarkup(level))).toBe(".Pe");
    expect(ramble(HOUSE, level, guessMarkup(level, { floors: [] }))).toBe(" .Pe");
  });

  it("needs no floors where walls close them in, or things stand beyond them", async () => {
    const outside = HOUSE.with(8, "  e   e   e ");
    for (const sketch of [SHUT, outside]) {
      const layers = [paint(HOUSE, "Floor", LAND), paint(sketch, "Walls", { "#": BRICK })];
      const level = await loadSketch(sketch, [...layers, actors(sketch)]);
      expect(guessMarkup(level, { view: "topDown" }).floors).toBeUndefined();
    }
  });
});
