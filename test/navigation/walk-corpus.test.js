import { WalkMap } from "abut/navigation";
import { expect, it } from "vitest";
import { describeWith } from "../support/corpus.js";
import {
  centreOf,
  pathsFolder,
  readGrid,
  readScenarios,
  TILE,
  worldOf,
} from "./support/grid-maps.js";
import { hitsAlong, lengthOf } from "./support/walks.js";

/** The published lengths of the arena have six figures. */
const ROUNDING = 1 + 1e-5;

describeWith([pathsFolder], "the Moving AI Lab's scenarios", () => {
  it.each([
    ["arena.map", 160, 6],
    ["arena.map", 160, TILE / 2],
    ["maze512-32-9.map", 8010, TILE / 2],
  ])("%s: all %i paths are clear and within the optimum, at radius %i", (name, count, radius) => {
    const { world, bounds } = worldOf(readGrid(name));
    const ground = new WalkMap(world, { bounds, radius });
    const scenarios = readScenarios(name);
    expect(scenarios).toHaveLength(count);
    const faults = scenarios.filter(({ from, to, optimum }) => {
      const path = ground.findPath(centreOf(from), centreOf(to));
      if (!path || lengthOf(path) > optimum * TILE * ROUNDING) return true;
      return hitsAlong(world, radius, path).length > 0;
    });
    expect(faults).toEqual([]);
  });
});
