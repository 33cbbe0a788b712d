// The guide's promises, tried where a game is likely to strain them.
import { Mask } from "abut";
import {
  box,
  CollisionWorld,
  circle,
  collide,
  overlaps,
  pixels,
  polygon,
  segment,
} from "abut/collision";
import { describe, expect, test } from "vitest";

const outline = (...numbers) =>
  polygon(numbers.flatMap((x, at) => (at % 2 ? [] : { x, y: numbers[at + 1] })));
const ell = outline(0, 0, 40, 0, 40, 20, 20, 20, 20, 40, 0, 40);
const disc = pixels(Mask.from(40, 40, (x, y) => (x - 20) ** 2 + (y - 20) ** 2 < 400));
const stairs = pixels(Mask.from(6, 6, (x, y) => x >= y));

/** Ten flush tiles, from (0, 10) to (100, 20). */
function floor({ reversed = false } = {}) {
  const world = new CollisionWorld();
  for (let index = 0; index < 10; index++) {
    const x = 5 + 10 * (reversed ? 9 - index : index);
    world.add({ shape: box(10, 10), x, y: 15, static: true });
  }
  return world;
}

/** The names of the events that a world or a collider gets from now on. */
function record(source) {
  const names = [];
  for (const name of ["enter", "stay", "exit"]) source.on(name, () => names.push(name));
  return names;
}

describe("a collider that starts in an overlap", () => {
  test.each([box(4, 4), circle(2)])("a $kind skims tiles as it would one floor", (shape) => {
    const world = floor();
    const runner = world.add({ shape, x: 3, y: 8.5 });
    world.move(runner, 30, 0);
    expect(runner.x).toBeCloseTo(33, 6);
    expect(runner.y).toBeGreaterThan(8 - 1e-6);
    expect(runner.y).toBeLessThan(8.5 + 1e-6);
  });

  test.each([
    ["concave polygon", ell, 8, 4],
    ["mask", disc, 37.4, 28.9],
  ])("leaves a %s by the way that its contact gives", (_, shape, x, y) => {
    const world = new CollisionWorld();
    const rock = world.add({ shape, x: 0, y: 0, static: true });
    const ball = world.add({ shape: circle(3), x, y });
    const { normalX, normalY } = collide(ball, rock);
    const { hits } = world.move(ball, -20 * normalX, -20 * normalY);
    expect(hits.map((hit) => [hit.normalX, hit.normalY])).toEqual([]);
    expect(overlaps(ball, rock)).toBe(false);
  });
});

describe("what has no area is not lost in a mask's seams", () => {
  test("when the mask moves onto it", () => {
    const world = new CollisionWorld();
    const spike = world.add({ shape: segment({ x: 0, y: 0 }, { x: -9, y: 0 }), x: 0, y: 3 });
    const mover = world.add({ shape: stairs, x: 0, y: 0 });
    world.move(mover, -10, 0, { slide: false });
    expect(mover.x).toBeCloseTo(-2, 6);
    expect(overlaps(mover, spike)).toBe(false);
  });

  test("when the mask is separated from it and from something else", () => {
    const world = new CollisionWorld();
    world.add({ shape: circle(1), x: 0, y: 5 });
    const point = world.add({ shape: circle(0), x: 4, y: 1 });
    const mover = world.add({ shape: stairs, x: 0, y: 0 });
    expect(overlaps(mover, point)).toBe(true);
    world.separate(mover);
    expect(overlaps(mover, point)).toBe(false);
  });
});

describe("queries", () => {
  test.each([false, true])("a ray that lands on a seam gets the floor's normal", (reversed) => {
    const world = floor({ reversed });
    for (const dx of [-3, -1, 0, 1, 3]) {
      for (const dy of [-1, 1]) {
        const hit = world.raycast(50 - 5 * dx, 15 - 10 * dy, dx, dy);
        expect([dx, dy, hit.normalX, hit.normalY]).toEqual([dx, dy, 0, -dy]);
      }
    }
  });

  test("a point on the seam of two isometric tiles is in exactly one", () => {
    const world = new CollisionWorld();
    const shape = outline(0, -16, 32, 0, 0, 16, -32, 0);
    world.add({ shape, x: 0, y: 0 });
    world.add({ shape, x: 32, y: -16 });
    world.add({ shape, x: 32, y: 16 });
    expect([world.at(16, -8).length, world.at(16, 8).length]).toEqual([1, 1]);
  });

  test("a ray and a cast from a billion pixels away are still exact", () => {
    const world = new CollisionWorld();
    world.add({ shape: circle(5), x: 0, y: 3 });
    const hit = world.raycast(-1e9, 0, 1, 0);
    expect(hit.x).toBeCloseTo(-4, 5);
    expect(hit.normalX).toBeCloseTo(-0.8, 5);
    expect(world.shapeCast({ shape: circle(1), x: -1e9, y: 3 }, 1, 0).x).toBeCloseTo(-6, 5);
  });
});

describe("move", () => {
  test.each([box(4, 4), circle(2)])("a $kind runs along a chain of segments", (shape) => {
    const world = new CollisionWorld();
    const link = segment({ x: 0, y: 0 }, { x: 10, y: 0 });
    for (let x = 0; x < 200; x += 10) world.add({ shape: link, x, y: 10, static: true });
    const runner = world.add({ shape, x: 5, y: 8 });
    for (let tick = 0; tick < 50; tick++) world.move(runner, 3, 1);
    expect(runner.x).toBeCloseTo(155, 6);
    expect(runner.y).toBeCloseTo(8, 6);
  });

  test.each([circle(0), box(0, 4), box(4, 0)])("a $kind with no area runs on tiles", (shape) => {
    const world = floor();
    const runner = world.add({ shape, x: 5, y: 10 - (shape.height ?? 0) / 2 });
    world.move(runner, 30, 0);
    expect(runner.x).toBeCloseTo(35, 6);
  });

  test("a ball settles between two pegs, and gets no events there", () => {
    const world = new CollisionWorld();
    const events = record(world);
    for (const x of [-12, 12]) world.add({ shape: circle(10), x, y: 0, static: true });
    const ball = world.add({ shape: circle(5), x: -3, y: -30 });
    for (let tick = 0; tick < 20; tick++) {
      world.move(ball, 0, 3);
      world.step();
    }
    expect(ball.x).toBeCloseTo(0, 4);
    expect(ball.y).toBeCloseTo(-9, 4);
    expect(events).toEqual([]);
  });

  test.each([1e9, 1e300])("a move of %d pixels stops at a thin wall", (dx) => {
    const world = new CollisionWorld();
    world.add({ shape: box(1, 20), x: 50, y: 0, static: true });
    const bullet = world.add({ shape: circle(1), x: 0, y: 0 });
    world.move(bullet, dx, 0);
    expect(bullet.x).toBeCloseTo(48.5, 6);
  });
});

test("a collider that one listener removes gets no stay from the next", () => {
  const world = new CollisionWorld();
  const victim = world.add({ shape: circle(1), x: 0, y: 0 });
  world.add({ shape: circle(1), x: 1, y: 0 });
  world.on("stay", () => world.remove(victim));
  const events = record(victim);
  world.step();
  world.step();
  expect(events).toEqual(["enter", "exit"]);
});

test("an outline that goes round twice is refused", () => {
  const square = [0, 0, 10, 0, 10, 10, 0, 10];
  expect(() => outline(...square, ...square)).toThrow(RangeError);
});

describe("snapshots", () => {
  test("a held handle comes back in a twin world that has taken no snapshot", () => {
    const [server, client] = [new CollisionWorld(), new CollisionWorld()];
    const options = { shape: circle(1), x: 0, y: 0, data: "coin" };
    server.add(options);
    const coin = client.add(options);
    client.remove(coin);
    client.restore(server.snapshot());
    expect(client.get(coin.id) === coin).toBe(true);
    expect(coin.active).toBe(true);
  });

  test("an array that was refilled restores what it holds now", () => {
    const world = new CollisionWorld();
    const fish = world.add({ shape: circle(1), x: 0, y: 0 });
    const bytes = world.snapshot();
    fish.set({ shape: circle(5) });
    bytes.set(world.snapshot());
    world.restore(bytes);
    expect(fish.shape.radius).toBe(5);
  });

  test("bytes restore from the middle of a packet", () => {
    const world = new CollisionWorld();
    const fish = world.add({ shape: circle(1), x: 7, y: 0 });
    const packet = Buffer.concat([Buffer.alloc(3), world.snapshot()]);
    fish.setPosition(0, 0);
    world.restore(packet.subarray(3));
    expect(fish.x).toBe(7);
  });
});
