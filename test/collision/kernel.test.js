import { box, CollisionWorld, circle } from "abut/collision";
import { afterEach, describe, expect, test, vi } from "vitest";
import { bundle } from "../support/bundle.js";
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

  test("lets a listener step another world, even one that makes its memory grow", async () => {
    const library = await importAnew();
    const world = chain(new library.CollisionWorld(), 4);
    const other = new library.CollisionWorld();
    const heard = [];
    world.on("enter", (a, b, { depth }) => {
      for (let index = 0; index < 1500; index++) {
        other.add({ shape: box(9, 9), x: 7 * index, y: 20 * a.id });
      }
      other.step();
      heard.push([a.id, b.id, depth]);
    });
    world.step();
    expect(heard).toEqual([1, 2, 3].map((id) => [id, id + 1, 1]));
    expect(other.contacts()).toHaveLength(3 * 1499);
  });

  test("leaves a step to JavaScript when its memory cannot grow", async () => {
    const library = await importAnew();
    const world = chain(new library.CollisionWorld(), 3000);
    const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(() => {
      throw new RangeError("Out of memory");
    });
    const log = recordEvents(world);
    world.step();
    expect(grow).toHaveBeenCalled();
    grow.mockRestore();
    world.step();
    expect([log.length, log[2998], log[2999]]).toEqual([2 * 2999, "enter 2999 3000", "stay 1 2"]);
  });
});
