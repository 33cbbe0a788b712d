import { expect, test } from "vitest";
import { CAVE_WIDTH, Cave } from "./caves.js";

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

test.each([
  ["bare caves", {}],
  ["caves with moving solids", { solids: true }],
  ["caves with crates", { crates: true }],
  ["caves with solids, crates and edits", { solids: true, crates: true, edits: true }],
])("nobody is inside a solid or passes a 1 px wall in %s", (_, features) => {
  const seen = new Set();
  for (const seed of seeds(16)) {
    const cave = new Cave(seed, features);
    for (let tick = 0; tick < 300; tick++) {
      cave.play();
      for (const { active, grounded, angle, climbing, wet, riding } of cave.world.characters) {
        if (!active) continue;
        seen.add(grounded ? "ground" : "air");
        if (Math.abs(angle) > 1) seen.add("wall");
        if (climbing) seen.add("ladder");
        if (wet) seen.add("water");
        if (riding) seen.add("ride");
      }
    }
  }
  // The play must reach the states that it is meant to test.
  expect(seen.size).toBe(features.solids || features.crates ? 6 : 5);
});

test("mirrored input in a mirrored cave gives mirrored motion", () => {
  const describe = (character, way) => {
    const { x, y, width, height, velocityX, velocityY, grounded, facing, active } = character;
    const left = way > 0 ? x : CAVE_WIDTH - x - width;
    return [left, y, width, height, velocityX * way, velocityY, grounded, facing * way, active];
  };
  let compared = 0;
  for (const seed of seeds(40)) {
    const caves = [new Cave(seed), new Cave(seed, { mirror: true })];
    const pairs = () =>
      caves[0].world.characters.map((character, index) => [
        describe(character, 1).join(),
        describe(caves[1].world.characters[index], -1).join(),
      ]);
    // Surface correction prefers left to right, so those whom it parted at birth are left out.
    const alike = pairs().map(([one, other]) => one === other);
    for (let tick = 0; tick < 200; tick++) {
      for (const cave of caves) {
        cave.steer();
        cave.world.step();
      }
      pairs().forEach(([one, other], index) => {
        if (!alike[index]) return;
        compared++;
        if (one !== other) expect(other, `seed ${seed}, tick ${tick}, #${index}`).toBe(one);
      });
    }
  }
  expect(compared).toBeGreaterThan(40_000);
});

test("skipping through empty space ends where stepping does", () => {
  const describe = ({ world }) =>
    world.characters.map(({ x, y, velocityX, velocityY }) => [x, y, velocityX, velocityY]).join();
  for (const seed of seeds(12)) {
    const [skipping, stepping] = [0, 1].map(() => new Cave(seed, { solids: true }));
    // Any switcher, however far off, makes every character visit each pixel of its path.
    stepping.world.addPlaneSwitcher({ x: -999, y: 0, dy: 1 });
    for (let tick = 0; tick < 200; tick++) {
      skipping.play();
      stepping.play();
      expect(describe(skipping), `seed ${seed}`).toBe(describe(stepping));
    }
  }
});
