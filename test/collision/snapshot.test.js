import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { box, CollisionWorld, circle } from "abut/collision";
import { describe, expect, test } from "vitest";
import { runElsewhere } from "../support/bundle.js";
import { seededRandom } from "../support/random.js";
import { boxAt, circleAt, randomPlacement, recordEvents } from "./support/builders.js";
import { play, playAsCrowd, startGame } from "./support/replay.js";

const here = fileURLToPath(new URL(".", import.meta.url));
const digest = (log) => createHash("sha256").update(JSON.stringify(log)).digest("hex").slice(0, 16);
const hex = (bytes) => Buffer.from(bytes).toString("hex");

describe("rolling back", () => {
  test.each([
    ["the same bytes", (bytes) => bytes],
    ["a copy that is not aligned", (bytes) => Uint8Array.of(0, ...bytes).subarray(1)],
  ])("from %s gives the same events and state again, at every tick", (_, pass) => {
    const world = startGame();
    for (let tick = 0; tick < 6; tick++) {
      const bytes = world.snapshot();
      const log = digest(play(world, 4));
      const after = hex(world.snapshot());
      world.restore(pass(bytes));
      expect(hex(world.snapshot())).toBe(hex(bytes));
      expect(digest(play(world, 4))).toBe(log);
      expect(hex(world.snapshot())).toBe(after);
    }
  });

  test("newer handles are removed, and removed ones come back as the same object", () => {
    const world = new CollisionWorld();
    const shape = circle(2);
    const [kept, lost] = [0, 3].map((x) => world.add({ shape, x, y: 0, data: { x } }));
    world.step();
    const bytes = world.snapshot().slice();
    const log = recordEvents(world);
    lost.on("stay", () => log.push("own"));
    kept.set({ shape: box(1, 1), x: 50 });
    world.remove(lost);
    const newer = world.add(circleAt(7, 7, 1));
    world.step();
    world.step();
    log.length = 0;

    world.restore(bytes);
    expect([world.tick, kept.x, kept.shape, lost.active, newer.active]).toEqual([
      1,
      0,
      shape,
      true,
      false,
    ]);
    expect(world.get(lost.id)).toBe(lost);
    expect(world.add(circleAt(99, 0, 1))).toMatchObject({ id: newer.id, active: true });
    expect([newer.active, newer.x]).toEqual([false, 7]);
    world.step();
    expect(log).toEqual(["stay 1 2", "own"]);
  });

  test("a snapshot keeps its colliders' data alive, and the world alone does not", async () => {
    const program = `
      import { CollisionWorld, circle } from "abut/collision";
      const world = new CollisionWorld();
      const collect = async () => { await new Promise((done) => setTimeout(done)); gc(); };
      const data = new WeakRef(world.add({ shape: circle(1), x: 0, y: 0, data: ["fish"] }).data);
      const held = [world.snapshot()];
      const drop = () => { world.remove(world.get(1)); world.step(); };
      drop();
      await collect();
      world.restore(held.pop());
      console.log(world.get(1).data[0]);
      drop();
      await collect();
      await collect();
      console.log(data.deref(), world.tick);`;
    expect(await runElsewhere(program, { flags: ["--expose-gc"] })).toBe("fish\nundefined 1");
  });

  test("damaged bytes are refused, and change nothing", () => {
    const world = startGame();
    const bytes = world.snapshot();
    play(world, 2);
    const before = hex(world.snapshot());
    expect(() => world.restore(bytes.with(200, bytes[200] ^ 1))).toThrow(/damaged/);
    expect(() => world.restore(bytes.subarray(0, 400))).toThrow(/damaged/);
    expect(() => world.restore(new Uint8Array(64))).toThrow(/not a snapshot/);
    expect(hex(world.snapshot())).toBe(before);
  });
});

describe("restoring", () => {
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

describe("equal bytes behave equally, whatever came before", () => {
  /** Each leaves its traces in a world's caches, flags and grids, or in the shared scratch. */
  const pasts = {
    "a long game": (world) => play(world, 5),
    "a throng that came and went"(world) {
      const throng = Array.from({ length: 500 }, (_, at) =>
        world.add({ ...circleAt(at, at, 0.1), static: at % 2 === 0 }),
      );
      world.raycast(0, 0, 1, 1);
      for (const collider of throng) world.remove(collider);
    },
    "long slanted statics"(world) {
      for (let x = 0; x < 30; x++)
        world.add({ shape: box(900, 1), x, y: 0, angle: 1, static: true });
      world.step();
    },
    "listeners of colliders' own, and one that threw"(world) {
      world.step();
      const stops = world.colliders().map((collider) => collider.on("stay", () => world.step()));
      expect(() => world.step()).toThrow(/from a listener/);
      for (const stop of stops) stop();
    },
    "a move that overflowed"(world) {
      const stray = world.add(circleAt(-1e308, 0, 1));
      world.move(stray, 1.7e308, 1.7e308);
    },
  };

  /** What queries answer and what some ticks bring, with -0 told from 0. */
  function future(world) {
    const random = seededRandom(2);
    const answers = Array.from({ length: 30 }, () => {
      const probe = randomPlacement(random, 60);
      const [dx, dy] = [random.between(-1, 1), random.between(-1, 1)];
      const hits = [
        world.raycast(probe.x, probe.y, dx, dy),
        world.shapeCast(probe, dx, dy),
        ...world.raycastAll(probe.x, probe.y, dx, dy),
      ];
      return [
        hits.map((hit) => ({ ...hit, collider: hit?.collider.id })),
        world.overlapping(probe).map(({ id }) => id),
      ];
    });
    return [answers, play(world, 2), hex(world.snapshot())];
  }

  function restoredTwinOf(world) {
    const twin = new CollisionWorld();
    twin.restore(world.snapshot().slice());
    return twin;
  }

  test.each(Object.entries(pasts))("going on after %s", (_, live) => {
    const world = startGame();
    live(world);
    const twin = restoredTwinOf(world);
    expect(future(world)).toEqual(future(twin));
  });

  test.each(Object.entries(pasts))("rolling back over %s", (_, live) => {
    const world = startGame();
    const bytes = world.snapshot();
    const expected = future(restoredTwinOf(world));
    live(world);
    world.restore(bytes);
    expect(future(world)).toEqual(expected);
  });

  test("a position of -0 reads as it does after a restore", () => {
    const world = new CollisionWorld();
    const ball = world.add({ ...circleAt(-0, 1, 1), angle: -0, offset: { x: -0, y: 1 } });
    ball.setPosition(ball.x, -0);
    expect([ball.x, ball.y, ball.angle, ball.offset.x]).toEqual([0, 0, 0, 0]);
  });

  test("the first hit of a glancing ray does not depend on which is tried first", () => {
    const firstHits = [false, true].map((isFloorStatic) => {
      const world = new CollisionWorld();
      world.add({ ...boxAt(-9, 1e-4, 999, 9), static: isFloorStatic });
      world.add({ ...boxAt(100 - 5e-4, -9, 200, 9), static: !isFloorStatic });
      return world.raycast(0, 0, 1, 1e-6).collider.id;
    });
    expect(firstHits).toEqual([2, 2]);
  });
});

describe("determinism", () => {
  test("another process goes on from a snapshot as this one does", async () => {
    const world = startGame();
    play(world, 10);
    const program = `
      import { play, startGame } from "./support/replay.js";
      const world = startGame();
      world.restore(Buffer.from("${hex(world.snapshot())}", "hex"));
      console.log(JSON.stringify(play(world, 10)));`;
    const output = await runElsewhere(program, { resolveDir: here });
    expect(digest(JSON.parse(output))).toBe(digest(play(world, 10)));
  });

  test("the replay has its pinned hash", () => {
    const log = play(startGame(), 50);
    expect(new Set(log.map(([event]) => event)).size).toBe(4);
    expect(digest(log)).toBe("931900ae035646c8");
  });

  test("the replay of a crowd that looks around has its pinned hash", () => {
    const log = playAsCrowd(startGame(), 20);
    const outlines = log.filter(([kind, points]) => kind === "visibility" && points.length > 0);
    expect(outlines.length).toBeGreaterThan(10);
    expect(digest(log)).toBe("85b8b25763329f07");
  });

  test("a stored version 1 snapshot still restores", () => {
    const bytes = readFileSync(`${here}fixtures/version-1.snapshot`);
    const world = new CollisionWorld();
    world.restore(bytes);
    expect(hex(world.snapshot())).toBe(hex(bytes));
    expect([world.tick, world.colliders().length]).toEqual([20, 40]);
    expect(new Set(world.colliders().map(({ shape }) => shape.kind)).size).toBe(6);
    expect(digest(play(world, 1))).toBe("838516acd90411f8");
  });

  test("the source uses no arithmetic that engines may round differently", () => {
    const folder = `${here}../../src/collision/`;
    const code = readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => readFileSync(folder + name, "utf8").replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ""))
      .join("");
    const exact = /^(PI|abs|min|max|floor|ceil|round|sign|sqrt|imul|clz32)$/;
    const used = [...code.matchAll(/Math\.(\w+)/g)].map(([, name]) => name);
    expect(used).toContain("sqrt");
    expect(used.filter((name) => !exact.test(name))).toEqual([]);
    expect(code).not.toMatch(/\*\*|=\s*Math\b[^.]/);
  });
});
