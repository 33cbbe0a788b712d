import { expect, test } from "vitest";
import { Cave } from "./caves.js";
import { checkMirror } from "./properties.js";

const ABILITY_EVENTS = "airJump wallJump dash wallSlide ledgeGrab ledgeClimb bounce".split(" ");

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
    for (const event of ABILITY_EVENTS) cave.world.on(event, () => seen.add(event));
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
  const states = ["ground", "air", "wall", "ladder", "water", ...ABILITY_EVENTS];
  if (features.solids || features.crates) states.push("ride");
  expect(seen).toEqual(new Set(states));
});

test("mirrored input in a mirrored cave gives mirrored motion", () => {
  const compared = seeds(40).reduce((sum, seed) => sum + checkMirror(seed, 200), 0);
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
