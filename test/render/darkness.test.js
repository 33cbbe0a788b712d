import { box, CollisionWorld, circle } from "abut/collision";
import { drawDarkness } from "abut/render";
import { expect, it } from "vitest";
import { seededRandom } from "../support/random.js";

/** How often each pixel of the game is painted, by "x,y". */
function coats(area, lit) {
  const counts = new Map();
  const fillRectangle = (left, y, width, height) => {
    expect(height).toBe(1);
    for (let x = left; x < left + width; x++) {
      counts.set(`${x},${y}`, (counts.get(`${x},${y}`) ?? 0) + 1);
    }
  };
  drawDarkness({ fillRectangle }, area, lit);
  return counts;
}

it("covers, once each, the pixels that a ray from the eye does not reach", () => {
  const random = seededRandom(5).next;
  for (let round = 0; round < 20; round++) {
    const world = new CollisionWorld();
    for (let count = 0; count < 8; count++) {
      const [angle, away] = [random() * 7, 8 + random() * 16];
      const [x, y] = [Math.cos(angle) * away, Math.sin(angle) * away];
      world.add({ shape: box(1 + random() * 8, 1 + random() * 8), x, y, angle, static: true });
    }
    const expected = new Map();
    for (let y = -15; y < 15; y++) {
      for (let x = -20; x < 20; x++) {
        const maxDistance = Math.hypot(x + 0.5, y + 0.5);
        if (world.raycast(0, 0, x + 0.5, y + 0.5, { maxDistance })) expected.set(`${x},${y}`, 1);
      }
    }
    expect(expected.size).toBeGreaterThan(0);
    const view = { x: -19.5, y: -14.25, width: 39, height: 29 };
    expect(coats(view, world.visibility(0, 0, { radius: 100 }))).toEqual(expected);
  }
});

it("covers everything for an eye that is inside a wall", () => {
  const world = new CollisionWorld();
  world.add({ shape: circle(5), x: 0, y: 0 });
  expect(coats({ x: 0, y: 0, width: 4, height: 3 }, world.visibility(0, 0)).size).toBe(12);
});

it("names a wrong argument, and draws nothing", () => {
  const painter = { fillRectangle: () => expect.unreachable() };
  const area = { x: 0, y: 0, width: 4, height: 4 };
  expect(() => drawDarkness(painter, undefined, [])).toThrow(/area/);
  expect(() => drawDarkness(painter, { ...area, width: Number.NaN }, [])).toThrow(/area.width/);
  expect(() => drawDarkness(painter, area, undefined)).toThrow(/lit must be an array/);
  expect(() => drawDarkness(painter, area, [{ x: 1 }])).toThrow(/point's y/);
});
