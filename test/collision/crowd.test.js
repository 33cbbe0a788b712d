import { box, CollisionWorld, capsule, circle, collide, overlaps, segment } from "abut/collision";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import {
  boxAt,
  circleAt,
  kinds,
  outline,
  points,
  randomPlacement,
  recordEvents,
  tiledFloor,
} from "./support/builders.js";

const placesOf = (colliders) => colliders.map(({ x, y }) => [x, y]);
const repeat = (count, work) => Array.from({ length: count }, (_, index) => work(index));

function chase(world, crowd, target, speed, options) {
  const moves = crowd.flatMap(({ x, y }) => {
    const scale = speed / (Math.sqrt((target.x - x) ** 2 + (target.y - y) ** 2) || 1);
    return [(target.x - x) * scale, (target.y - y) * scale];
  });
  world.moveCrowd(crowd, new Float64Array(moves), options);
}

function deepestOverlap(world) {
  world.step();
  return Math.max(0, ...world.contacts().map(({ depth }) => depth));
}

describe("members", () => {
  test("go exactly where they are sent if nothing is in the way, and the moves are kept", () => {
    const world = new CollisionWorld();
    const crowd = [world.add(circleAt(0.1, 0, 4)), world.add(boxAt(100, 0, 110, 10))];
    const moves = Float64Array.of(0.2, -30, 500, 0, 9, 9);
    world.moveCrowd(crowd, moves);
    world.moveCrowd([], moves);
    expect(placesOf(crowd).flat()).toEqual([0.1 + 0.2, -30, 605, 5]);
    expect([...moves]).toEqual([0.2, -30, 500, 0, 9, 9]);
  });

  test.each([
    [undefined, -1, 7],
    [[3, 1], -0.5, 7.5],
    [[Infinity, 1], 0, 8],
    [[Infinity, Infinity], -1, 7],
  ])("of weights %j share an overlap", (weights, first, second) => {
    for (const shape of [
      circle(4),
      box(8, 8),
      capsule(8, 20),
      outline(-4, -4, 4, -4, 4, 4, -4, 4),
    ]) {
      const world = new CollisionWorld();
      const crowd = [0, 6].map((x) => world.add({ shape, x, y: 0 }));
      world.moveCrowd(crowd, new Float64Array(4), { weights });
      expect(crowd[0].x).toBeCloseTo(first, 9);
      expect(crowd[1].x).toBeCloseTo(second, 9);
    }
  });

  test("of any two shapes and sizes, anywhere, are parted as their contact says", () => {
    const random = seededRandom(1);
    const world = new CollisionWorld();
    const pairs = repeat(300, (index) => {
      const [x, y] = [((index % 20) - 10) * 900, (Math.floor(index / 20) - 7) * 900];
      const first = random.chance(0.2)
        ? circleAt(0, 0, random.pick([0.1, 30, 90, 300]))
        : undefined;
      const reach = first?.shape.radius ?? 5;
      return [first ?? randomPlacement(random, 5), randomPlacement(random, reach)].map(
        (placement) => world.add({ ...placement, x: placement.x + x, y: placement.y + y }),
      );
    });
    const expected = pairs.map(([a, b]) => {
      const { normalX = 0, normalY = 0, depth = 0 } = collide(a, b) ?? {};
      return { x: a.x, y: a.y, length: Math.hypot(normalX, normalY) * depth };
    });
    world.moveCrowd(pairs.flat(), new Float64Array(4 * pairs.length));
    expect(expected.filter(({ length }) => length > 0).length).toBeGreaterThan(150);
    pairs.forEach(([a, b], index) => {
      const { x, y, length } = expected[index];
      expect(collide(a, b)?.depth ?? 0).toBeLessThan(1e-6);
      const isConvex = ({ shape }) => shape.kind !== "polygon" && shape.kind !== "pixels";
      if (!isConvex(a) || !isConvex(b)) return;
      expect(Math.hypot(a.x - x, a.y - y)).toBeCloseTo(length / 2, 6);
    });
  });

  test("pass through each other if their categories do not meet", () => {
    const world = new CollisionWorld();
    const crowd = [0, 1].map((x) => world.add({ ...circleAt(x, 0, 4), collidesWith: ~1 }));
    world.moveCrowd(crowd, new Float64Array(4));
    expect(placesOf(crowd).flat()).toEqual([0, 0, 1, 0]);
  });

  test.each([circle(4), box(8, 8)])("on one spot spread out both ways: $kind", (shape) => {
    const world = new CollisionWorld();
    const crowd = repeat(40, () => world.add({ shape, x: 0, y: 0 }));
    repeat(60, () => world.moveCrowd(crowd, new Float64Array(80)));
    expect(deepestOverlap(world)).toBeLessThan(0.1);
    expect(Math.max(...placesOf(crowd).flat().map(Math.abs))).toBeLessThan(60);
  });

  test("make way for a heavy one", () => {
    const world = new CollisionWorld();
    const tank = world.add(circleAt(-20, 1, 10));
    const others = repeat(100, (at) =>
      world.add(circleAt((at % 10) * 8, Math.floor(at / 10) * 8 - 40, 4)),
    );
    const moves = new Float64Array(202).fill(1, 0, 1);
    const weights = new Float64Array(101).fill(1).fill(500, 0, 1);
    repeat(100, () => world.moveCrowd([tank, ...others], moves, { weights }));
    expect(tank.x).toBeGreaterThan(75);
    expect(deepestOverlap(world)).toBeLessThan(2);
  });
});

describe("walls", () => {
  test.each([circle(3), box(6, 6)])("of tiles do not catch a sliding $kind", (shape) => {
    for (const reversed of [false, true]) {
      const world = tiledFloor({ reversed });
      const runner = world.add({ shape, x: 5, y: 7 });
      repeat(80, () => world.moveCrowd([runner], Float64Array.of(1, 1)));
      expect([runner.x, runner.y]).toEqual([85, 7]);
    }
  });

  test("include the movers outside the crowd, unless collidesWith leaves them out", () => {
    for (const bystanders of [0, 30]) {
      const world = new CollisionWorld();
      const chaser = world.add(circleAt(0, 0, 4));
      const hero = world.add({ ...circleAt(50, 0, 4), category: 2 });
      repeat(bystanders, (index) => world.add(circleAt(10 * index, 100, 4)));
      world.moveCrowd([chaser], Float64Array.of(100, 0));
      expect([chaser.x, hero.x]).toEqual([42, 50]);
      world.moveCrowd([chaser], Float64Array.of(100, 0), { collidesWith: 1 });
      expect(chaser.x).toBe(142);
    }
  });

  test("let a member that starts inside go along or out, but no deeper", () => {
    const world = tiledFloor();
    const sunk = world.add(circleAt(20, 8, 4));
    world.moveCrowd([sunk], Float64Array.of(30, 5));
    expect([sunk.x, sunk.y]).toEqual([50, 8]);
    world.moveCrowd([sunk], Float64Array.of(0, -5));
    expect([sunk.x, sunk.y]).toEqual([50, 3]);
  });

  test("with a door let the whole crowd through, and none sinks into another", () => {
    const world = new CollisionWorld();
    world.add({ ...boxAt(0, -200, 8, -12), static: true });
    world.add({ ...boxAt(0, 12, 8, 200), static: true });
    const crowd = repeat(100, (at) =>
      world.add(circleAt(-10 - (at % 10) * 9, Math.floor(at / 10) * 9 - 40, 4)),
    );
    for (let tick = 0; tick < 700; tick++) {
      chase(world, crowd, { x: 90, y: 0 }, 1);
      if (tick % 50 === 0) expect(deepestOverlap(world)).toBeLessThan(4);
    }
    expect(crowd.filter(({ x }) => x < 8).length).toBe(0);
  });

  test.each([0, 6e7])("of 1 px or none hold any crowd, however it is pressed, at %d", (origin) => {
    const random = seededRandom(2);
    const rounds = Number(process.env.CROWD_ROUNDS ?? 14);
    for (let round = 0; round < rounds; round++) {
      // A closed pen around the origin, with sharp and blunt corners, and clutter inside.
      const world = new CollisionWorld();
      const count = random.whole(3, 7);
      const corners = repeat(count, (index) => {
        const angle = (2 * Math.PI * (index + random.between(0, 0.2))) / count;
        return { x: 90 * Math.cos(angle), y: 90 * Math.sin(angle) };
      });
      const walls = corners.map((from, index) => {
        const to = corners[(index + 1) % count];
        const [dx, dy] = [to.x - from.x, to.y - from.y];
        const half = Math.hypot(dx, dy) / 2 + 1;
        return world.add({
          shape: random.pick([box(2 * half, 1), segment(...points(-half, 0, half, 0))]),
          x: origin + from.x + dx / 2,
          y: origin + from.y + dy / 2,
          angle: Math.atan2(dy, dx),
          static: random.chance(0.7),
        });
      });
      const shift = (placement) => ({
        ...placement,
        x: placement.x + origin,
        y: placement.y + origin,
      });
      walls.push(...repeat(3, () => world.add(shift(randomPlacement(random, 70)))));
      const kind = kinds[round % kinds.length];
      const crowd = repeat(16, () =>
        random.chance(0.3)
          ? circleAt(random.between(-15, 15), random.between(-15, 15), random.pick([0, 0.3, 4]))
          : randomPlacement(random, 10, kind),
      )
        .map(shift)
        .filter((placement) => !walls.some((wall) => overlaps(placement, wall)))
        .map((placement) => world.add(placement));
      const weights = crowd.map(() => random.pick([1, 1, 1e-3, 1e6, Infinity]));
      const inside = shift({
        shape: outline(...corners.flatMap(({ x, y }) => [x, y])),
        x: 0,
        y: 0,
      });
      for (let push = 0; push < 4; push++) {
        const corner = random.pick(corners);
        const target = shift({ x: 3 * corner.x + random.between(-99, 99), y: 3 * corner.y });
        const speed = random.pick([3, 20, 5000]);
        for (let tick = 0; tick < 8; tick++) {
          chase(world, crowd, target, speed, { weights });
          const isOut = (member) =>
            walls.some((wall) => overlaps(member, wall)) || !overlaps(member, inside);
          expect(crowd.filter(isOut).map(({ id }) => id)).toEqual([]);
        }
      }
    }
  });
});

describe("triggers", () => {
  test("that a member passes get an enter and an exit, in order, but not behind a wall", () => {
    const world = new CollisionWorld();
    const runner = world.add(circleAt(0, 0, 2));
    for (const x of [40, 20, 57, 80]) world.add({ ...circleAt(x, 0, 1), trigger: true });
    world.add({ ...boxAt(60, -9, 61, 9), static: true });
    const log = recordEvents(world);
    world.moveCrowd([runner], Float64Array.of(100, 0));
    world.step();
    expect(log).toEqual(["enter 1 3", "exit 1 3", "enter 1 2", "exit 1 2", "enter 1 4"]);
  });

  test("that are members push nothing, and nothing stops them", () => {
    const world = new CollisionWorld();
    const crowd = [
      world.add(circleAt(0, 0, 4)),
      world.add({ ...circleAt(1, 0, 4), trigger: true }),
    ];
    world.add({ ...boxAt(20, -9, 21, 9), static: true });
    const log = recordEvents(world);
    world.moveCrowd(crowd, Float64Array.of(0, 0, 50, 0));
    world.step();
    expect(placesOf(crowd).flat()).toEqual([0, 0, 51, 0]);
    expect(log).toContain("enter 2 3");
  });
});

test("a crowd goes on from a snapshot as it did, in any world and on any engine", () => {
  const random = seededRandom(3);
  const world = new CollisionWorld();
  for (let index = 0; index < 70; index++) {
    const isFixed = index % 7 === 0;
    const placement = randomPlacement(random, 90, random.chance(0.6) ? "circle" : undefined);
    world.add({ ...placement, static: isFixed, trigger: index % 14 === 0 });
  }
  const play = (inWorld) => {
    const crowd = inWorld.colliders().filter((each) => !each.static && each.id % 10 !== 0);
    const weights = crowd.map(({ id }) => 1 + (id % 3));
    for (let tick = 0; tick < 15; tick++) {
      inWorld.step();
      const moves = crowd.flatMap(({ x, y }) => [(y - x) / 32, -(x + y) / 32]);
      inWorld.moveCrowd(crowd, moves, { weights });
    }
    return inWorld.snapshot();
  };
  play(world);
  world.remove(world.get(5));
  const start = world.snapshot();
  const end = play(world);
  const other = new CollisionWorld({ kernel: "javascript" });
  other.restore(start);
  expect(play(other)).toEqual(end);
  const sum = world.colliders().reduce((total, { x, y }) => total + x + y, 0);
  expect(sum).toMatchInlineSnapshot(`-208.14608964416607`);
});

test.each([
  ["colliders", (ball) => [ball, [0, 0]]],
  [
    "colliders[1]",
    (ball) => [
      [ball, ball],
      [1, 1, 1, 1],
    ],
  ],
  [
    "colliders[1]",
    (ball) => [
      [ball, new CollisionWorld().add(ball)],
      [1, 1, 1, 1],
    ],
  ],
  ["colliders[0]", (ball) => [[{ body: ball }], [1, 1]]],
  ["options", (ball) => [[ball], [1, 1], new Float64Array([2])]],
  ["filter", (ball) => [[ball], [1, 1], { filter: () => false }]],
  ["moves", (ball) => [[ball]]],
  ["moves.length", (ball) => [[ball], [1]]],
  ["moves[1]", (ball) => [[ball], [1, Number.NaN]]],
  ["moves[0]", (ball) => [[ball], [null, 1]]],
  ["options", (ball) => [[ball], [1, 1], null]],
  ["weights.length", (ball) => [[ball], [1, 1], { weights: [] }]],
  ["weights[0]", (ball) => [[ball], [1, 1], { weights: [0] }]],
  ["collidesWith", (ball) => [[ball], [1, 1], { collidesWith: "walls" }]],
])("a bad %s throws a RangeError that names it, and moves nothing", (name, argumentsOf) => {
  const world = new CollisionWorld();
  const ball = world.add(circleAt(1, 2, 3));
  expect(() => world.moveCrowd(...argumentsOf(ball))).toThrow(RangeError);
  expect(() => world.moveCrowd(...argumentsOf(ball))).toThrow(`${name} must be`);
  expect([ball.x, ball.y]).toEqual([1, 2]);
});
