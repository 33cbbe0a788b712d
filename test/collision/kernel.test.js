import { box, CollisionWorld, circle } from "abut/collision";
import { afterEach, describe, expect, test, vi } from "vitest";
import { bundle } from "../support/bundle.js";
import { seededRandom } from "../support/random.js";
import { recordEvents } from "./support/builders.js";
import { compareKernels, populations } from "./support/twins.js";

/** How every WebAssembly module begins. */
const WASM_MAGIC = "0061736d";

/** A row of circles, each of which overlaps the next. */
function chain(world, count) {
  for (let index = 0; index < count; index++) world.add({ shape: circle(3), x: 5 * index, y: 0 });
  return world;
}

/** The library as a page that has just been opened has it. */
function importAnew() {
  vi.resetModules();
  return import("abut/collision");
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe("the two kernels", () => {
  test.each(Object.keys(populations))("give the same events and snapshots for %s", (name) => {
    let compared = 0;
    for (const [seed, count] of [2, 20, 70, 160, 160, 160].entries()) {
      const { firstDifference, eventBytes } = compareKernels(populations[name], seed, count, 5);
      expect(firstDifference, `seed ${seed}`).toBe(-1);
      compared += eventBytes;
    }
    expect(compared).toBeGreaterThan(5000);
  });

  test("go on from each other's snapshots", () => {
    const first = chain(new CollisionWorld({ kernel: "javascript" }), 3);
    first.step();
    const second = new CollisionWorld();
    second.restore(first.snapshot());
    const log = recordEvents(second);
    second.get(3).setPosition(50, 0);
    second.step();
    expect(log).toEqual(["exit 2 3", "stay 1 2"]);
  });
});

describe("the choice of a kernel", () => {
  test("is WebAssembly, unless JavaScript is asked for", () => {
    const choices = [undefined, {}, { kernel: "wasm" }, { kernel: "javascript" }];
    const kernels = choices.map((options) => new CollisionWorld(options).kernel);
    expect(kernels).toEqual(["wasm", "wasm", "wasm", "javascript"]);
  });

  test("refuses any other", () => {
    expect(() => new CollisionWorld({ kernel: "js" })).toThrow(
      new RangeError('kernel must be one of "wasm", "javascript"; got "js".'),
    );
    expect(() => new CollisionWorld("wasm")).toThrow(/options must be an object/);
  });

  test("is JavaScript where there is no WebAssembly", async () => {
    const library = await importAnew();
    vi.stubGlobal("WebAssembly", undefined);
    const world = chain(new library.CollisionWorld(), 2);
    const log = recordEvents(world);
    world.step();
    expect([world.kernel, log]).toEqual(["javascript", ["enter 1 2"]]);
  });

  test("costs nothing in a bundle that has no world", async () => {
    const holdsKernel = async (name) =>
      (await bundle(`export { ${name} } from "abut/collision";`)).code.includes(WASM_MAGIC);
    expect([await holdsKernel("box"), await holdsKernel("CollisionWorld")]).toEqual([false, true]);
  });
});

describe("the kernel that worlds share", () => {
  test("serves a thousand at once", () => {
    const worlds = Array.from({ length: 1000 }, (_, index) =>
      chain(new CollisionWorld(), 1 + (index % 7)),
    );
    const logs = worlds.map(recordEvents);
    for (const world of [...worlds, ...worlds]) world.step();
    expect(new Set(worlds.map(({ kernel }) => kernel))).toEqual(new Set(["wasm"]));
    expect(logs.map(({ length }) => length)).toEqual(worlds.map((_, index) => 2 * (index % 7)));
  });

  test("lets a listener step another world, even one that needs a larger memory", async () => {
    const library = await importAnew();
    const world = chain(new library.CollisionWorld(), 4);
    const other = new library.CollisionWorld();
    const heard = [];
    world.on("enter", (a, b, { depth }) => {
      for (let index = 0; index < 3000; index++) {
        other.add({ shape: box(9, 9), x: 7 * index, y: 20 * a.id });
      }
      other.step();
      heard.push([a.id, b.id, depth]);
    });
    world.step();
    expect(heard).toEqual([1, 2, 3].map((id) => [id, id + 1, 1]));
    expect(other.contacts()).toHaveLength(3 * 2999);
  });

  test("leaves a step to JavaScript when no larger memory is to be had, and asks once", async () => {
    const library = await importAnew();
    const world = chain(new library.CollisionWorld(), 10_000);
    const askForMemory = vi.spyOn(WebAssembly, "Memory").mockImplementation(function refuse() {
      throw new RangeError("Out of memory");
    });
    const log = recordEvents(world);
    world.step();
    world.step();
    expect(askForMemory).toHaveBeenCalledOnce();
    expect([log.length, log[9998], log[9999]]).toEqual([2 * 9999, "enter 9999 10000", "stay 1 2"]);
  });

  test("gives worlds that take long turns what JavaScript gives them", async () => {
    const library = await importAnew();
    const playTurns = (kernel) => {
      const random = seededRandom(3);
      const worlds = [30, 30, 80].map((count) =>
        chain(new library.CollisionWorld({ kernel }), count),
      );
      const logs = worlds.map(recordEvents);
      const saved = worlds.map((world) => world.snapshot());
      for (let turn = 0; turn < 24; turn++) {
        const index = random.whole(0, 2);
        const world = worlds[index];
        for (let tick = random.pick([1, 40, 80]); tick > 0; tick--) {
          // Any world may be changed, whichever has been stepping.
          const collider = random.pick(random.pick(worlds).colliders());
          collider.setPosition(random.between(0, 150), random.between(-4, 4));
          if (random.chance(0.02)) chain(world, 10);
          if (random.chance(0.1) && collider.id > 9 && world.get(collider.id) === collider) {
            world.remove(collider);
          }
          if (random.chance(0.01)) world.restore(saved[index]);
          world.step();
        }
      }
      return JSON.stringify([logs, worlds.map((world) => [...world.snapshot()])]);
    };
    expect(playTurns("wasm") === playTurns("javascript")).toBe(true);
  });

  test("keeps a world whole that outgrows the memory it has long been stepping in", async () => {
    const library = await importAnew();
    const world = new library.CollisionWorld();
    const spread = Array.from({ length: 400 }, (_, index) =>
      world.add({ shape: circle(3), x: 10 * index, y: 0 }),
    );
    for (let tick = 0; tick < 50; tick++) world.step();
    let enters = 0;
    world.on("enter", () => enters++);
    for (const collider of spread) collider.setPosition(collider.id / 100, 7);
    world.step();
    chain(new library.CollisionWorld(), 400).step();
    expect(enters).toBe((400 * 399) / 2);
    expect(spread.every(({ id, x, y }) => x === id / 100 && y === 7)).toBe(true);
  });

  test("lets a filter step another world in the middle of a move", () => {
    const world = new CollisionWorld();
    const hero = world.add({ shape: circle(2), x: 0, y: 0 });
    const wall = world.add({ shape: box(4, 100), x: 20, y: 0 });
    for (let tick = 0; tick < 50; tick++) world.step();
    const other = chain(new CollisionWorld(), 9);
    world.move(hero, 50, 10, { filter: () => other.step() ?? true });
    expect([hero.x, hero.y, wall.x]).toEqual([16, 10, 20]);
  });
});
