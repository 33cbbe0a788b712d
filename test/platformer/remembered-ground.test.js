// A world remembers the angles, steps and turns of its ground, which must never decide a result.
import { Mask } from "abut";
import { PlatformWorld, presets, Terrain } from "abut/platformer";
import { expect, test } from "vitest";

const SIZE = 200;
const RUNNERS = [
  {},
  { stepUp: 1, snapDown: 1 },
  { width: 20 },
  presets.sonic,
  { ...presets.sonic, snapDown: 3 },
  { ...presets.sonic, width: 9 },
  { ...presets.sonic, height: 24 },
];

/** A round room, with bumps of some depth in its wall. */
function room(depth) {
  return Mask.from(SIZE, SIZE, (x, y) => {
    const [dx, dy] = [x + 0.5 - SIZE / 2, y + 0.5 - SIZE / 2];
    return Math.hypot(dx, dy) > 90 - depth * (1 + Math.sin(Math.atan2(dy, dx) * 24));
  });
}

function pathOf(world, options, way) {
  const runner = world.addCharacter({ ...options, x: 90, y: 130 });
  runner.input.moveX = way;
  const path = Array.from({ length: 120 }, () => {
    if (runner.grounded) runner.groundSpeed = 6 * way;
    world.step();
    return [runner.x, runner.y, runner.angle];
  });
  world.remove(runner);
  return path.join(" ");
}

test("a path does not depend on who went before, or on what the ground was", () => {
  const terrain = new Terrain({ width: SIZE, height: SIZE });
  const trodden = new PlatformWorld({ terrain });
  for (const depth of [0, 0.4, 0.8, 1.2, 2]) {
    terrain.fill({ x: 0, y: 0, mask: room(depth) });
    for (const options of RUNNERS) {
      for (const way of [1, -1]) {
        const fresh = new PlatformWorld({ terrain });
        expect(pathOf(trodden, options, way)).toBe(pathOf(fresh, options, way));
      }
    }
  }
});
