import { box, CollisionWorld, capsule, circle, collide, overlaps, segment } from "abut/collision";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { points, randomPlacement, shapeMakers } from "./support/builders.js";
import { clearance, directions, shifted } from "./support/reference.js";

const mayPair = (a, b) =>
  !(a.static && b.static) && a.category & b.collidesWith && b.category & a.collidesWith;

function allPairs(colliders) {
  const bounds = colliders.map((collider) => collider.bounds);
  const found = [];
  colliders.forEach((a, first) => {
    for (let second = first + 1; second < colliders.length; second++) {
      const [b, p, q] = [colliders[second], bounds[first], bounds[second]];
      if (p.x > q.x + q.width || q.x > p.x + p.width || p.y > q.y + q.height) continue;
      if (mayPair(a, b) && overlaps(a, b)) found.push(`${a.id} ${b.id}`);
    }
  });
  return found;
}

const anything = (random, spread) => ({
  ...randomPlacement(random, spread),
  static: random.chance(0.3),
  trigger: random.chance(0.2),
  category: random.pick([1, 1, 2, 6, 1 << 31]),
  collidesWith: random.pick([-1, -1, -1, 1, 6, 0]),
});

/** Each makes the options of one collider of a kind of world. */
const populations = {
  "a crowd": (random) => anything(random, 90),
  "specks and giants": (random) => ({
    ...anything(random, 300),
    shape: random.pick([circle, (size) => box(size, 3), (size) => box(2, size)])(
      random.pick([0, 0.01, 1, 5, 5, 5, 40, 900, 1e7]),
    ),
  }),
  "far-flung clusters": (random) => {
    const options = anything(random, 40);
    return shiftedOptions(options, random.pick([0, 1e6, -3e9]), random.pick([0, 65536, 1e12]));
  },
  "a column": (random) => shiftedOptions(anything(random, 2), 0, random.between(0, 3000)),
  "long slanted walls": (random) => {
    const options = anything(random, 400);
    if (random.chance(0.4)) return options;
    const length = random.between(300, 3000);
    const shape = random.pick([
      segment(...points(-length, 9, length, 0)),
      box(length, 30),
      capsule(8, length),
    ]);
    return { ...options, shape, angle: random.between(-7, 7), static: random.chance(0.9) };
  },
  "flush tiles": (random) => ({
    shape: random.pick([box(16, 16), box(48, 16), circle(8)]),
    x: 16 * random.whole(-7, 7),
    y: 16 * random.whole(-7, 7),
    static: random.chance(0.5),
  }),
  "two swarms and their targets": (random) => {
    const [category, collidesWith] = random.chance(0.85)
      ? random.pick([
          [1, 4],
          [2, 12],
        ])
      : random.pick([
          [4, -1],
          [8, 2],
          [3, -1],
        ]);
    return { ...anything(random, 70), static: random.chance(0.05), category, collidesWith };
  },
};

function shiftedOptions(options, dx, dy) {
  return { ...options, x: options.x + dx, y: options.y + dy };
}

/** Makes one random change through the public API. */
function disturb(world, random, make) {
  const colliders = world.colliders();
  const collider = random.pick(colliders);
  const { shape, x, y, angle = 0, offset, category, collidesWith } = make(random);
  const roll = colliders.length < 100 ? 0 : random.whole(0, 8);
  if (roll === 0) world.add(make(random));
  else if (roll === 1) world.remove(collider);
  else if (roll === 2) collider.set({ category, collidesWith });
  else if (roll === 3) collider.set({ static: !collider.static });
  else if (roll === 4) collider.set({ shape, angle: shape.kind === "pixels" ? 0 : angle, offset });
  else if (roll === 5 && collider.shape.kind !== "pixels") collider.setAngle(angle);
  else if (roll === 6) collider.setPosition(x, y);
  else collider.setPosition(collider.x + random.whole(-3, 3), collider.y + random.whole(-3, 3));
}

describe.each(Object.entries(populations))("%s", (name, make) => {
  test("pairs, events and contacts are those of brute force", () => {
    const random = seededRandom(name.length);
    const world = new CollisionWorld();
    const log = { enter: [], stay: [], exit: [] };
    let worst = 0;
    for (const event of Object.keys(log)) {
      world.on(event, (a, b, contact) => {
        log[event].push(`${a.id} ${b.id}`);
        if (event === "enter")
          worst = Math.max(worst, Math.abs(contact.depth - collide(a, b).depth));
      });
    }
    for (let index = 0; index < 130; index++) world.add(make(random));
    let before = [];
    for (let tick = 0; tick < 25; tick++) {
      for (let left = random.pick([1, 10, 150]); left > 0; left--) disturb(world, random, make);
      world.step();
      const now = allPairs(world.colliders());
      const [had, has] = [new Set(before), new Set(now)];
      expect(log.enter.splice(0)).toEqual(now.filter((pair) => !had.has(pair)));
      expect(log.stay.splice(0)).toEqual(now.filter((pair) => had.has(pair)));
      expect(log.exit.splice(0)).toEqual(before.filter((pair) => !has.has(pair)));
      if (tick % 10 === 0)
        expect(world.contacts().map(({ a, b }) => `${a.id} ${b.id}`)).toEqual(now);
      before = now;
    }
    expect(before.length).toBeGreaterThan(10);
    expect(worst).toBeLessThan(1e-3);
  });

  test("queries between changes, with no step, find what asking each collider alone does", () => {
    const random = seededRandom(name.length + 50);
    const world = new CollisionWorld();
    for (let index = 0; index < 110; index++) world.add(make(random));
    const ids = (colliders) => colliders.map(({ id }) => id);
    const alone = new CollisionWorld();
    const twin = alone.add({ shape: circle(1), x: 0, y: 0 });
    let found = 0;
    for (let round = 0; round < 30; round++) {
      for (let left = random.pick([1, 1, 80]); left > 0; left--) disturb(world, random, make);
      const probe = make(random);
      const [dx, dy] = random.pick([[1, 0], [0, -1], [1, 1], ...directions(7)]);
      const options = {
        maxDistance: random.pick([30, 200, Infinity]),
        triggers: random.chance(0.5),
        filter: random.pick([undefined, ({ id }) => id % 3 > 0]),
      };
      const counted = world
        .colliders()
        .filter(
          (collider) =>
            (options.triggers || !collider.trigger) && (options.filter?.(collider) ?? true),
        );
      const answers = (ask) =>
        counted.flatMap((collider) => {
          twin.set(shifted(collider));
          const distance = ask({ maxDistance: options.maxDistance });
          return distance === undefined ? [] : [{ id: collider.id, distance }];
        });
      const nearestFirst = (hits) => hits.toSorted((a, b) => a.distance - b.distance);
      const brief = ({ collider, distance }) => ({ id: collider.id, distance });
      const { x, y } = probe;

      expect(ids(world.overlapping(probe, options))).toEqual(
        ids(counted.filter((other) => overlaps(probe, other))),
      );
      expect(ids(world.at(x, y, options))).toEqual(ids(answers(() => alone.at(x, y)[0]?.id)));
      const rays = nearestFirst(answers((most) => alone.raycast(x, y, dx, dy, most)?.distance));
      const all = world.raycastAll(x, y, dx, dy, options).map(brief);
      // Of hits at one distance, any may come first.
      expect(nearestFirst(all.toSorted((a, b) => a.id - b.id))).toEqual(rays);
      for (const [index, { distance }] of all.entries()) {
        expect(distance).toBeCloseTo(rays[index].distance, 6);
      }
      expect(world.raycast(x, y, dx, dy, options)?.collider.id).toBe(all[0]?.id);
      const casts = nearestFirst(answers((most) => alone.shapeCast(probe, dx, dy, most)?.distance));
      expect(world.shapeCast(probe, dx, dy, options)?.distance ?? -1).toBeCloseTo(
        casts[0]?.distance ?? -1,
        2,
      );
      found += rays.length;
    }
    expect(found).toBeGreaterThan(10);
  });
});

test.each(Object.keys(shapeMakers))(
  "points and rays meet a %s where the reference does",
  (kind) => {
    const random = seededRandom(kind.length);
    let hits = 0;
    for (let trial = 0; trial < 200; trial++) {
      const world = new CollisionWorld();
      const collider = world.add(randomPlacement(random, 3, kind));
      const dot = { shape: circle(0), x: random.between(-12, 12), y: random.between(-12, 12) };
      const isInside = clearance(dot, collider) < 0;
      expect(world.at(dot.x, dot.y).length > 0).toBe(isInside);

      const [dx, dy] = random.pick(directions(20));
      const upTo = (length) => ({
        ...dot,
        shape: segment(...points(0, 0, dx * length, dy * length)),
      });
      const hit = world.raycast(dot.x, dot.y, dx / 7, dy / 7);
      expect(hit !== undefined).toBe(clearance(upTo(100), collider) < 0);
      if (isInside) expect(hit.distance).toBe(0);
      if (isInside || !hit) continue;
      hits++;
      expect(clearance(upTo(hit.distance - 1e-6), collider)).toBeGreaterThan(0);
      const above = { ...dot, x: hit.x + hit.normalX * 1e-5, y: hit.y + hit.normalY * 1e-5 };
      expect(clearance(above, collider)).toBeCloseTo(1e-5, 9);
    }
    expect(hits).toBeGreaterThan(5);
  },
);

test("whatever listeners add, move and remove, every enter gets one exit", () => {
  const random = seededRandom(9);
  const make = populations["a crowd"];
  const world = new CollisionWorld();
  const open = new Set();
  const faults = [];
  let events = 0;
  for (const event of ["enter", "stay", "exit"]) {
    world.on(event, (a, b) => {
      const pair = `${a.id} ${b.id}`;
      if (open.has(pair) === (event === "enter")) faults.push(`${event} out of turn: ${pair}`);
      if (event !== "exit" && !(a.active && b.active))
        faults.push(`${event} of the removed: ${pair}`);
      if (event === "exit") open.delete(pair);
      else open.add(pair);
      if (world.tick > 100) return;
      events++;
      if (random.chance(0.1)) world.remove(random.pick([a, b]));
      if (random.chance(0.5)) disturb(world, random, make);
      if (random.chance(0.1) && a.active) world.move(a, random.between(-60, 60), 9);
    });
  }
  for (let index = 0; index < 200; index++) world.add(make(random));
  while (world.tick < 100) {
    for (let left = 20; left > 0; left--) disturb(world, random, make);
    world.step();
  }
  for (const collider of world.colliders()) world.remove(collider);
  world.step();
  expect(faults).toEqual([]);
  expect([...open]).toEqual([]);
  expect(events).toBeGreaterThan(1000);
});
