// Plays the same random game on both kernels, for a quick test and for the soak.
import { box, CollisionWorld, capsule, circle, polygon, segment } from "abut/collision";
import { seededRandom } from "../../support/random.js";
import { points, randomPlacement } from "./builders.js";

const CONVEX = ["circle", "box", "capsule", "segment", "convex"];
const EVENTS = ["enter", "stay", "exit"];

const convex = (random, spread) => randomPlacement(random, spread, random.pick(CONVEX));
const shifted = (options, dx, dy) => ({ ...options, x: options.x + dx, y: options.y + dy });
const upright = (random, size) =>
  random.pick([circle(size), box(size, 3), box(2, size), capsule(size, size / 2)]);
const wheel = (corners) =>
  polygon(
    Array.from({ length: corners }, (_, index) => {
      const angle = (2 * Math.PI * index) / corners;
      return { x: 9 * Math.cos(angle), y: 9 * Math.sin(angle) };
    }),
  );
const WHEELS = [63, 64, 65].map(wheel);

/** Each makes the options of one collider of a kind of world. */
export const populations = {
  "every kind of shape": (random) => ({
    ...randomPlacement(random, 150),
    static: random.chance(0.2),
    category: random.pick([1, 1, 2, 6, 1 << 31]),
    collidesWith: random.pick([-1, -1, -1, 1, 6, 0]),
  }),
  "convex shapes": (random) => convex(random, 110),
  "shared hulls of many corners": (random) => ({
    ...convex(random, 150),
    shape: random.pick(WHEELS),
  }),
  "a few giants": (random) => ({
    ...convex(random, 400),
    shape: upright(random, random.chance(0.04) ? random.pick([3e3, 8190, 2e4, 1e7, 1e300]) : 5),
  }),
  "specks and many giants": (random) => ({
    ...convex(random, 300),
    shape: upright(random, random.pick([0, 1e-320, 0.01, 0.01, 1, 5, 40, 900, 1e7])),
  }),
  "tall and wide boxes": (random) => ({
    shape: upright(random, random.chance(0.7) ? 4 : random.between(4, 3000)),
    x: random.between(-2000, 2000),
    y: random.between(-2000, 2000),
  }),
  "far coordinates": (random) => {
    const far = () => random.pick([0, 0, 6.7e7, -3e9, 1e12]);
    const farthest = random.chance(0.05) ? random.pick([-3.4e15, -1e17, 1e300, -1.7e308]) : far();
    return shifted(convex(random, 20), farthest, far());
  },
  // With a radius of 10, a unit of the kernel's is a pixel, and its 16 bits wrap at 65,536.
  "clusters that wrap onto each other": (random) => {
    const near = () => 32768 * random.whole(-1, 2) + random.between(-40, 40);
    return { shape: circle(10), x: near(), y: near() };
  },
  piles: (random) => ({
    ...(random.chance(0.5) ? convex(random, 0) : { shape: circle(random.whole(0, 3)) }),
    x: 100 * random.whole(0, 3),
    y: 100 * random.whole(0, 1),
  }),
  "flush and barely overlapping tiles": (random) => ({
    shape: random.pick([
      box(16, 16),
      circle(8),
      capsule(48, 16),
      polygon(points(-8, -8, 8, 8, -8, 8)),
      segment(...points(-8, 8, 8, 8)),
    ]),
    x: 16 * random.whole(-6, 6) + random.pick([0, 0, 9e-10, 1e-9]),
    y: 16 * random.whole(-6, 6),
    angle: (random.whole(0, 3) * Math.PI) / 2,
  }),
  "a few movers among statics": (random) => ({
    ...randomPlacement(random, 90),
    static: random.chance(0.9),
    // These two spell a NaN, where they lie in a record.
    category: 1,
    collidesWith: random.pick([-1, 0x7ff00001]),
  }),
  "a swarm and its targets": (random) => {
    const isTarget = random.chance(0.12);
    const size = random.pick(isTarget ? [2, 16, 16, 16, 16, 70, 1e6] : [0, 2, 3, 3, 3]);
    return {
      ...convex(random, 200),
      shape: upright(random, random.chance(0.02) ? 50 : size),
      category: isTarget ? 2 : 1,
      collidesWith: isTarget ? -1 : 2,
    };
  },
};

/** Returns, for each tick, the events with their contacts, and the snapshot. */
function playOn(kernel, population, seed, count, ticks) {
  const random = seededRandom(seed);
  const world = new CollisionWorld({ kernel });
  if (world.kernel !== kernel) throw new Error(`The ${kernel} kernel did not load.`);
  let log = [];
  const listen = (source, event) =>
    source.on(event, (a, b, contact) => {
      log.push(EVENTS.indexOf(event), a.id, b.id);
      if (contact) log.push(contact.normalX, contact.normalY, contact.depth);
      if (random.chance(0.002)) world.remove(b);
    });
  // Stays are heard by the world, by some colliders, or by nobody.
  const hearer = ["world", "colliders", "nobody"][seed % 3];
  for (const event of hearer === "world" ? EVENTS : ["enter", "exit"]) listen(world, event);
  const spawn = () => {
    const collider = world.add(population(random));
    if (hearer === "colliders" && random.chance(0.2)) listen(collider, "stay");
  };
  const change = (collider) => {
    const { x, y, shape } = collider;
    if (random.chance(0.1)) world.remove(collider);
    else if (random.chance(0.08)) collider.set({ angle: 0, ...population(random) });
    else if (random.chance(0.05) && shape.kind !== "pixels") collider.setAngle(random.whole(0, 2));
    else if (random.chance(0.6))
      collider.setPosition(x + random.whole(-4, 4), y + random.whole(-4, 4));
  };

  let saved;
  return Array.from({ length: ticks }, () => {
    for (let missing = count - world.colliders().length; missing > 0; missing--) spawn();
    log = [];
    world.step();
    const snapshot = world.snapshot();
    if (saved && random.chance(0.1)) world.restore(saved);
    saved = snapshot;
    world.colliders().forEach(change);
    return { events: Buffer.from(Float64Array.from(log, withOneNaN).buffer), snapshot };
  });
}

/** Sizes that overflow give contacts of NaN, whose bits no program can rely on. */
const withOneNaN = (number) => (Number.isNaN(number) ? Number.NaN : number);

/** The first tick at which the kernels differ by a bit, or else -1, and how much was compared. */
export function compareKernels(...game) {
  const [expected, found] = ["javascript", "wasm"].map((kernel) => playOn(kernel, ...game));
  const firstDifference = expected.findIndex(
    ({ events, snapshot }, tick) =>
      !events.equals(found[tick].events) || Buffer.compare(snapshot, found[tick].snapshot) !== 0,
  );
  const eventBytes = expected.reduce((sum, { events }) => sum + events.length, 0);
  return { firstDifference, eventBytes };
}
