import { expect, test } from "vitest";
import { Cave } from "./caves.js";
import { checkMirror } from "./properties.js";
import { box } from "./scenes.js";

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

test.each([2998, 3717, 3935, 3997, 4715, 5632])(
  "a hull that changes its size as it lands on a steep slope does so alike in a mirror (seed %d)",
  (seed) => {
    expect(checkMirror(seed, 200)).toBeGreaterThan(0);
  },
);

/** Adds a solid and a switcher that nobody meets. Where they lie near, they rule out short cuts. */
function addDecoys({ world }, x) {
  world.addSolid({ ...box(-9999, -99, 999, 999), plane: 3 }).setPosition(x, -99);
  world.addPlaneSwitcher({ x, y: -999, dx: 999, dy: 0 });
}

/** Adds switchers, and rock on one plane only for them to make a difference. */
function addPlanes({ world, terrain, random }) {
  for (let count = 0; count < 4; count++) {
    const place = () => ({ x: random.whole(0, 380), y: random.whole(0, 250) });
    const slant = random.pick([0, random.whole(-40, 40)]);
    world.addPlaneSwitcher({ ...place(), dx: slant, dy: random.whole(-150, 150) || 1 });
    terrain.fill({ ...place(), width: 20, height: 9, plane: count % 2 });
  }
}

test("the short cuts end where a pixel at a time does", () => {
  const describe = ({ world }) =>
    world.characters
      .map((each) => [each.x, each.y, each.velocityX, each.velocityY, each.plane, each.wetTicks])
      .join();
  for (const seed of seeds(16)) {
    const features = { solids: seed % 4 === 0, plainRock: seed % 3 === 0 };
    const caves = [-9999, -99].map((x) => {
      const cave = new Cave(seed, features);
      if (seed % 2) addPlanes(cave);
      addDecoys(cave, x);
      return cave;
    });
    for (let tick = 0; tick < 200; tick++) {
      for (const cave of caves) {
        if (tick === 100) cave.world.planeSwitchers.at(-2)?.setPosition(100, 100);
        cave.steer();
        cave.world.step();
      }
      expect(describe(caves[0]), `seed ${seed}`).toBe(describe(caves[1]));
    }
  }
});
