import { objectsOf, toPlatformWorld } from "abut/levels";
import { exploreLevel } from "abut/navigation";
import { expect, test } from "vitest";
import { ABILITIES, HERO } from "../../../../examples/caverns/rules/hero.ts";
import { CELL, map } from "./caves.js";

// That the whole game can be finished is shown in ../check.test.js.

// The hero can shoot from the start, so cracked blocks bar nothing.
const markup = { material: ({ name }) => (name === "cracked" ? "none" : undefined), open: [] };

test("a new hero can reach the first shrine and is never trapped, and no way to another is found", () => {
  const report = exploreLevel(map.merge(), { markup, player: HERO, targets: ["Shrine", "Goal"] });
  const reached = report.targets.filter((target) => target.reached);
  expect(reached.map(({ object }) => object.properties.ability)).toEqual(["doubleJump"]);
  expect(report).toMatchObject({ complete: true, traps: [] });
});

// To search the whole world in vain takes half a minute, so each gate is searched in its own room.
// The hero starts in the first cell with every earlier ability, and the prize is in the second.
test.each([
  ["doubleJump", "Crossroads", [24, 1], [28, 8]],
  ["wallJump", "Hall_of_Hounds", [2, 8], [55, 2]],
  ["dash", "Windy_Loft", [1, 6], [22, 13]],
  ["dash", "Lava_Crossing", [8, 2], [26, 11]],
])("%s opens the gate of %s", (ability, name, from, to) => {
  const room = map.levels.find((level) => level.name === name);
  const [start, end] = [from, to].map(([x, y]) => ({ x: (x + 0.5) * CELL, y: (y + 1) * CELL }));
  const prize = objectsOf(room).find(
    ({ x, y, width, height }) => x + width / 2 === end.x && y + height === end.y,
  );
  const isPassedWith = (count) => {
    const player = Object.assign({ ...HERO }, ...Object.values(ABILITIES).slice(0, count));
    const options = { markup: { ...markup, start }, player, targets: [prize], traps: false };
    const { complete, targets } = exploreLevel(room, options);
    expect(complete).toBe(true);
    return targets[0].reached;
  };
  const earlier = Object.keys(ABILITIES).indexOf(ability);
  expect([isPassedWith(earlier), isPassedWith(earlier + 1)]).toEqual([false, true]);
});

test("no doorway leads round a gate", () => {
  const world = toPlatformWorld(map.merge(), markup);
  const doorways = new Set();
  const { width, height } = world.terrain;
  for (let x = CELL / 2; x < width - CELL; x += CELL) {
    for (let y = CELL / 2; y < height - CELL; y += CELL) {
      for (const next of [
        [x + CELL, y],
        [x, y + CELL],
      ]) {
        const [here, there] = [map.levelAt(x, y), map.levelAt(...next)];
        if (here === there || world.isSolid(x, y) || world.isSolid(...next)) continue;
        doorways.add(`${here.name} ${there.name}`);
      }
    }
  }
  expect([...doorways].sort()).toEqual([
    "Cave_Mouth Mossy_Gallery",
    "Crossroads Hall_of_Hounds",
    "Crossroads Lava_Crossing",
    "Crystal_Spire Hall_of_Hounds",
    "Glowcap_Grove Crossroads",
    "Hall_of_Hounds The_Geode",
    "Lava_Crossing The_Hearth",
    "Mossy_Gallery Crossroads",
    "Mossy_Gallery Windy_Loft",
    "Windy_Loft Crystal_Spire",
  ]);
});
