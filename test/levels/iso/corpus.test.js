import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { toIsoScene } from "abut/levels";
import { readLevel } from "abut/node";
import { expect, it } from "vitest";
import { corpusFolder, describeWith } from "../../support/corpus.js";
import { disagreement, walk, walkerAt } from "./maps.js";

const folder = join(corpusFolder, "tiled");
const WITH_DEPTH = /orientation"?\s*[=:]\s*"(isometric|staggered)"/;
const STAIRS = 4;
const CELL = 110;

async function withStairs(name) {
  const level = await readLevel(join(folder, "bevy-ecs-tiled/maps/isometric", name));
  level.layers = level.layers.filter(({ kind }) => kind === "tiles");
  level.tiles.find(({ id }) => id === STAIRS).class = "stairs";
  const scene = toIsoScene(level);
  return { scene, flights: [...scene.objects()].filter(({ slope }) => slope) };
}

describeWith([corpusFolder], "toIsoScene on real maps", () => {
  it("draws every isometric and staggered map as Tiled does", { timeout: 300_000 }, async () => {
    const shares = {};
    for (const path of readdirSync(folder, { recursive: true })) {
      const file = join(folder, path);
      if (!/\.(tmx|tmj)$/.test(path) || !WITH_DEPTH.test(readFileSync(file, "utf8"))) continue;
      const level = await readLevel(file);
      if (level.tiles.length > 0) shares[path] = disagreement(level);
    }
    expect(Object.keys(shares).length).toBeGreaterThanOrEqual(19);
    expect(Object.entries(shares).filter(([, share]) => share !== 0)).toEqual([]);
  });

  it("makes a lawn level", async () => {
    const file = join(folder, "tiled-examples-copyleft/isometric_grass_and_water.tmx");
    const tiles = [...toIsoScene(await readLevel(file)).objects()];
    expect(new Set(tiles.map(({ z, height }) => z + height))).toEqual(new Set([0]));
  });

  it.each([
    ["finite_diamond.tmx", 1],
    ["infinite_diamond.tmx", 2],
  ])("joins the terraces of %s by stairs, with cliffs beside them", async (name, count) => {
    const { scene, flights } = await withStairs(name);
    expect(flights.map(({ slope, height }) => [slope, height])).toEqual(
      Array(count).fill(["-x", CELL]),
    );
    const walkerBelow = ({ x, y, z }, alongX, alongY) =>
      walkerAt(scene, CELL, scene.toScreen(x + CELL * alongX, y + CELL * alongY, z));
    for (const flight of flights) {
      const climber = walkerBelow(flight, 1.5, 0.5);
      const levels = walk(scene, climber, -5, 0, 44);
      expect([Math.min(...levels), levels.at(-1)]).toEqual([flight.z, flight.z + CELL]);
      expect(climber.x).toBeLessThan(flight.x - CELL / 4);
    }

    const highest = flights.reduce((one, other) => (other.z > one.z ? other : one));
    for (const [dx, dy] of [
      [-5, 0],
      [0, -5],
    ]) {
      const walker = walkerBelow(highest, 1.5, -0.5);
      expect(new Set(walk(scene, walker, dx, dy, 200))).toEqual(new Set([highest.z]));
      const [cliff] = scene.move(walker, dx, dy).hits;
      expect(cliff.object.z + cliff.object.height).toBe(highest.z + CELL);
    }
  });
});
