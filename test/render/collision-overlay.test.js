import { CollisionWorld, circle } from "abut/collision";
import { Camera, CollisionOverlay } from "abut/render";
import { expect, it } from "vitest";
import { kinds, randomPlacement } from "../collision/support/builders.js";
import { directions } from "../collision/support/reference.js";
import { seededRandom } from "../support/random.js";
import { canvasOf } from "./levels.js";

const SIZE = 160;

function draw(world) {
  const { canvas, painter } = canvasOf(SIZE, SIZE);
  const camera = Object.assign(new Camera(painter), { x: -20, y: -20 });
  new CollisionOverlay(world, painter).draw({ view: camera.view, scale: 4 });
  const { data } = canvas.getContext("2d").getImageData(0, 0, SIZE, SIZE);
  return (x, y) => {
    const at = 4 * (Math.floor(4 * (y + 20)) * SIZE + Math.floor(4 * (x + 20)));
    return [...data.subarray(at, at + 4)];
  };
}

it.each(kinds)("paints a %s where the world has it, turned and offset", (kind) => {
  const random = seededRandom(2);
  for (let trial = 0; trial < 3; trial++) {
    const world = new CollisionWorld();
    world.add(randomPlacement(random, 3, kind));
    const colorAt = draw(world);
    const counts = { painted: 0, wrong: 0 };
    for (let at = 0; at < 6400; at++) {
      const [x, y] = [(at % 80) / 2 - 19.875, Math.floor(at / 80) / 2 - 19.875];
      const isPainted = colorAt(x, y)[3] > 0;
      const isNear = world.overlapping({ shape: circle(0.5), x, y }).length > 0;
      if (isPainted) counts.painted++;
      // Curves are drawn as chords, so the very rim may be bare.
      const isWellInside = () =>
        directions(4).every(([dx, dy]) => world.at(x + dx / 9, y + dy / 9).length > 0);
      if (isPainted ? !isNear : isNear && isWellInside()) counts.wrong++;
    }
    expect(counts.wrong).toBe(0);
    expect(counts.painted).toBeGreaterThan(0);
  }
});

it("marks a contact in red, with its normal", () => {
  const world = new CollisionWorld();
  for (const x of [-8, 8]) world.add({ shape: circle(10), x, y: 0.125 });
  expect(draw(world)(0, 0)).not.toEqual([255, 42, 42, 255]);
  world.step();
  const colorAt = draw(world);
  expect(colorAt(0, 0)).toEqual([255, 42, 42, 255]);
  expect(colorAt(3, 0.125)[0]).toBeGreaterThan(colorAt(-3, 0.125)[0] + 50);
});
