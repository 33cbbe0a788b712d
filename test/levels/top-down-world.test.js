import { circle } from "abut/collision";
import { LevelCategory, toCollisionWorld } from "abut/levels";
import { describe, expect, it } from "vitest";
import { H, image, layer, load, map, object, objects, tileset } from "./tiled-files.js";

const FROM_ABOVE = { view: "topDown" };
const within = (x, y, radius, margin = 0) => {
  const beyond = (at) => Math.max(0, Math.abs(at - 7.5) - (8 - margin - radius));
  return Math.hypot(beyond(x), beyond(y)) <= radius;
};
/** A rounded block, a boulder, a block with a margin, a slope, and the corner of a thin wall. */
const tests = [
  (x, y) => within(x, y, 4),
  (x, y) => within(x, y, 8),
  (x, y) => within(x, y, 3, 1),
  (x, y) => y >= 15 - x,
  (x, y) => x < 6 || y < 6,
];
const art = image(80, 16, (x, y) => [90, 90, 90, tests[x >> 4](x % 16, y) ? 255 : 0]);
const levelOf = (rows, ...others) =>
  load(
    map(
      { width: 12, height: 12 },
      tileset({ source: "art.png" }),
      layer({ name: "Walls" }, rows),
      ...others,
    ),
    { "art.png": art },
  );

/** How far a walker gets along `along`, pushing into a wall at `degrees` from that direction. */
function progress(world, from, along, degrees, ticks) {
  const walker = world.add({ shape: circle(5), ...from });
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
  for (let tick = 0; tick < ticks; tick++) {
    world.move(walker, along.x * cos - along.y * sin, along.y * cos + along.x * sin);
  }
  world.remove(walker);
  return ((walker.x - from.x) * along.x + (walker.y - from.y) * along.y) / (ticks * cos);
}

describe("seen from above", () => {
  it("a round walker slides along rounded art at any angle, where pixels would catch it", async () => {
    const level = await levelOf([Array(12).fill(0), [1, 1, 2, 3, 1 + H, 2, 2, 3, 3, 1, 1, 1]]);
    const share = (options, degrees) =>
      progress(toCollisionWorld(level, options), { x: 8, y: 11 }, { x: 1, y: 0 }, degrees, 150);
    for (const degrees of [5, 30, 45, 60, 85]) expect(share(FROM_ABOVE, degrees)).toBeCloseTo(1);
    expect(share({}, 60)).toBeLessThan(0.5);
    expect(share({ ...FROM_ABOVE, tileShape: "pixels" }, 60)).toBeLessThan(0.5);
  });

  it("it slides along a diagonal of sloping tiles", async () => {
    const rows = Array.from({ length: 12 }, (_, row) =>
      Array.from({ length: 12 }, (_, column) => (column + row === 11 ? 4 : 0)),
    );
    const world = toCollisionWorld(await levelOf(rows), FROM_ABOVE);
    const along = { x: Math.SQRT1_2, y: -Math.SQRT1_2 };
    for (const degrees of [10, 45, 85]) {
      expect(progress(world, { x: 20, y: 164 }, along, degrees, 180)).toBeCloseTo(1);
    }
  });

  it("the hollow of a thin wall's corner stays free", async () => {
    const world = toCollisionWorld(await levelOf([[5]]), FROM_ABOVE);
    expect([world.at(3, 12).length, world.at(8, 8).length]).toEqual([1, 0]);
  });

  it("a walker stays on the map, but for the edges that are open", async () => {
    const level = await levelOf([[0]]);
    const walk = (options, dx, dy) => {
      const world = toCollisionWorld(level, options);
      const walker = world.add({ shape: circle(5), x: 50, y: 50 });
      const { hits } = world.move(walker, dx, dy);
      return [walker.x, walker.y, ...hits.map(({ collider }) => collider.data.name)];
    };
    expect(walk(FROM_ABOVE, -900, -400)).toEqual([5, 5, "left", "top"]);
    expect(walk(FROM_ABOVE, 400, 900)).toEqual([187, 187, "bottom", "right"]);
    expect(walk({ ...FROM_ABOVE, open: ["right"] }, 400, 0)).toEqual([450, 50]);
    expect(walk({}, -900, 0)).toEqual([-850, 50]);
    expect(() => walk({ open: ["north"] })).toThrow(/open must be one of/);
  });
});

it("lets a collider leave out markers, by leaving out bit 1 as well", async () => {
  const door = objects({ name: "Things" }, object({ x: 0, y: 0, width: 16, height: 16 }));
  const world = toCollisionWorld(await levelOf([[0, 1]], door));
  const met = [];
  const enemy = world.add({ shape: circle(2), x: 8, y: 8, category: 2 });
  const bullet = world.add({
    shape: circle(9),
    x: 12,
    y: 8,
    collidesWith: ~(1 | LevelCategory.marker),
  });
  bullet.on("enter", (_, other) => met.push(other === enemy ? "enemy" : other.data.name));
  world.step();
  expect(met).toEqual(["Walls", "enemy"]);
});
