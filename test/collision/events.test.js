import { CollisionWorld, circle } from "abut/collision";
import { describe, expect, test } from "vitest";
import { boxAt, circleAt, recordEventNames, recordEvents } from "./support/builders.js";

describe("listeners", () => {
  function touching() {
    const world = new CollisionWorld();
    return { world, colliders: [0, 3, 6].map((x) => world.add(circleAt(x, 0, 2))) };
  }

  test("a collider's own get it first, with the normal turned to match", () => {
    const { world, colliders } = touching();
    const log = [];
    for (const event of ["enter", "stay", "exit"]) {
      colliders[1].on(event, (self, other, contact) =>
        log.push([event, self.id, other.id, contact?.normalX]),
      );
    }
    world.step();
    colliders[0].setPosition(-50, 0);
    world.step();
    expect(log).toEqual([
      ["enter", 2, 1, -1],
      ["enter", 2, 3, 1],
      ["exit", 2, 1, undefined],
      ["stay", 2, 3, 1],
    ]);
  });

  test("they run after the tick has advanced, until unsubscribed", () => {
    const { world } = touching();
    const ticks = [];
    const stop = world.on("stay", () => ticks.push(world.tick));
    world.step();
    world.step();
    stop();
    world.step();
    expect(ticks).toEqual([2, 2]);
    expect(() => world.on("hit", () => {})).toThrow(/event must be enter/);
  });

  test("contacts are those of the moment of detection", () => {
    const { world, colliders } = touching();
    const depths = [];
    world.on("enter", (_a, _b, { depth }) => {
      depths.push(depth);
      colliders[2].setPosition(99, 0);
    });
    world.step();
    expect(depths).toEqual([1, 1]);
  });

  test("one that throws costs no other its events", () => {
    const { world } = touching();
    world.on("enter", () => world.step());
    const log = recordEvents(world);
    expect(() => world.step()).toThrow(/from a listener/);
    world.step();
    expect(log).toEqual(["enter 1 2", "enter 2 3", "stay 1 2", "stay 2 3"]);
  });
});

test("a collider that one listener removes gets no stay from the next", () => {
  const world = new CollisionWorld();
  const victim = world.add({ shape: circle(1), x: 0, y: 0 });
  world.add({ shape: circle(1), x: 1, y: 0 });
  world.on("stay", () => world.remove(victim));
  const events = recordEventNames(victim);
  world.step();
  world.step();
  expect(events).toEqual(["enter", "exit"]);
});

describe("faults reported against other libraries", () => {
  test("a bullet removed in a listener hits only once (Excalibur 799)", () => {
    const world = new CollisionWorld();
    const log = recordEvents(world);
    const bullet = world.add(circleAt(0, 0, 2));
    const enemies = [world.add(circleAt(3, 0, 2)), world.add(circleAt(-3, 0, 2))];
    world.on("enter", () => world.remove(bullet));
    world.step();
    world.step();
    expect(log).toEqual(["enter 1 2", "exit 1 2"]);
    expect(world.colliders()).toEqual(enemies);
  });

  test.each([
    ["removal", (world, ball) => world.remove(ball)],
    ["a filter change", (_, ball) => ball.set({ collidesWith: 0 })],
  ])("%s gives one exit, with the handle readable (rapier 299)", (_, end) => {
    const world = new CollisionWorld();
    const log = recordEvents(world);
    world.add({ ...boxAt(-50, -50, 50, 50), trigger: true });
    const ball = world.add({ ...circleAt(0, 0, 10), data: "ball" });
    world.on("exit", (_, { data, x, shape }) => log.push([data, x, shape.radius]));
    world.step();
    expect(log.splice(0)).toEqual(["enter 1 2"]);
    end(world, ball);
    world.step();
    expect(log.splice(0)).toEqual(["exit 1 2", ["ball", 0, 10]]);
    world.step();
    expect(log).toEqual([]);
  });

  test("each pair is reported once (phaser 5758)", () => {
    const world = new CollisionWorld();
    const contacts = [];
    world.on("enter", (_a, _b, contact) => contacts.push({ ...contact }));
    world.add(circleAt(0, 0, 2));
    world.add(circleAt(3, 0, 2));
    world.step();
    expect(contacts).toEqual([{ normalX: 1, normalY: 0, depth: 1 }]);
  });

  test("a pass gives enter, stay and exit (check2d 64)", () => {
    const world = new CollisionWorld();
    const log = recordEvents(world);
    world.add(circleAt(0, 0, 2));
    const b = world.add(circleAt(5, 0, 2));
    const frames = [5, 3, 2, 4.5].map((x) => {
      b.setPosition(x, 0);
      world.step();
      return log.splice(0);
    });
    expect(frames).toEqual([[], ["enter 1 2"], ["stay 1 2"], ["exit 1 2"]]);
  });
});
