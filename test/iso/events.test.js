import { IsoScene } from "abut/iso";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { boxOf, intersect } from "./layouts.js";

/** A scene whose events are written down, with cubes of 8 that stand in a row along x. */
function setUp() {
  const scene = new IsoScene();
  const events = [];
  const stops = ["enter", "exit"].map((name) =>
    scene.on(name, (trigger, other) => events.push(`${name} ${trigger.data} ${other.data}`)),
  );
  const solid = (data, x, more) => scene.add({ ...boxOf([x, 0, 0, 8, 8, 8]), data, ...more });
  const trigger = (data, x, more) => solid(data, x, { trigger: true, ...more });
  const step = () => {
    scene.step();
    return events.splice(0);
  };
  return { scene, events, stops, solid, trigger, step };
}

test("enter and exit come once each, from step", () => {
  const { scene, stops, solid, trigger, step } = setUp();
  trigger("door", 20);
  const hero = solid("hero", 18);
  expect(step()).toEqual(["enter door hero"]);
  scene.move(hero, 1, 0, 0);
  expect(step()).toEqual([]);
  scene.move(hero, 9, 0, 0);
  expect(step()).toEqual(["exit door hero"]);
  stops[0]();
  scene.move(hero, -1, 0, 0);
  expect(step()).toEqual([]);
  expect(scene.tick).toBe(4);
});

test("the first listener hears of overlaps that were there before it", () => {
  const scene = new IsoScene();
  const pair = [true, false].map((trigger) => scene.add({ ...boxOf([0, 0, 0, 8, 8, 8]), trigger }));
  scene.step();
  const heard = [];
  scene.on("enter", (trigger, other) => heard.push(trigger.id, other.id));
  scene.step();
  expect(heard).toEqual(pair.map(({ id }) => id));
});

test("removal, and ceasing to be a trigger, end an overlap", () => {
  const { scene, solid, trigger, step } = setUp();
  const door = trigger("door", 20);
  const hero = solid("hero", 18);
  step();
  door.set({ trigger: false });
  hero.set({ trigger: true });
  expect(step()).toEqual(["exit door hero", "enter hero door"]);
  scene.remove(door);
  expect(step()).toEqual(["exit hero door"]);
});

describe("a listener", () => {
  test("that removes a coin keeps a second object from collecting it", () => {
    const { scene, solid, trigger, step } = setUp();
    trigger("coin", 4);
    solid("first", 0);
    solid("second", 8);
    scene.on("enter", (coin) => scene.remove(coin));
    expect(step()).toEqual(["enter coin first", "exit coin first"]);
    expect(step()).toEqual([]);
  });

  test("that throws costs no one an event, and its error is thrown last", () => {
    const { scene, events, solid, trigger, step } = setUp();
    const coin = trigger("coin", 4);
    solid("first", 0);
    solid("second", 8);
    scene.on("enter", (_, other) => {
      throw new Error(other.data);
    });
    scene.on("enter", () => events.push("later listener"));
    expect(() => scene.step()).toThrow("first");
    expect(events.splice(0)).toEqual([
      "enter coin first",
      "later listener",
      "enter coin second",
      "later listener",
    ]);
    scene.remove(coin);
    expect(step()).toEqual(["exit coin first", "exit coin second"]);
  });

  test("that steps has its events after those that are under way", () => {
    const { scene, solid, trigger, step } = setUp();
    trigger("pad", 4);
    const first = solid("first", 0);
    const second = solid("second", 8);
    scene.on("enter", (_, other) => {
      if (other !== first) return;
      second.setPosition(100, 0);
      scene.step();
    });
    expect(step()).toEqual(["enter pad first", "enter pad second", "exit pad second"]);
    expect(scene.tick).toBe(2);
  });

  test("that steps for ever is stopped, and the scene goes on working", () => {
    const { scene, events, solid, trigger, step } = setUp();
    trigger("pad", 0);
    const hero = solid("hero", 0);
    const stops = Object.entries({ enter: 100, exit: 0 }).map(([name, x]) =>
      scene.on(name, () => {
        hero.setPosition(x, 0);
        scene.step();
      }),
    );
    expect(() => scene.step()).toThrow(/step\(\) 10000 times/);
    expect(events.splice(0).at(-1)).toBe("exit pad hero");
    for (const stop of stops) stop();
    expect(step()).toEqual(["enter pad hero"]);
  });
});

describe("a move", () => {
  test("right through triggers gives each an enter and an exit, in the order of passing", () => {
    const { scene, solid, trigger, step } = setUp();
    trigger("goal", 100);
    trigger("far", 60);
    trigger("wire", 30, { width: 0 });
    trigger("start", 0);
    trigger("beside", 40, { y: 8 });
    const hero = solid("hero", 0);
    step();
    scene.move(hero, 100, 0);
    expect(step()).toEqual([
      "exit start hero",
      "enter wire hero",
      "exit wire hero",
      "enter far hero",
      "exit far hero",
      "enter goal hero",
    ]);
  });

  test("of a trigger through an object gives an enter and an exit", () => {
    const { scene, solid, trigger, step } = setUp();
    const arrow = trigger("arrow", 0);
    solid("ghost", 30);
    solid("wall", 60);
    scene.move(arrow, 100, 0, 0, { filter: (other) => other.data === "wall" });
    expect(arrow.x).toBe(52);
    expect(step()).toEqual(["enter arrow ghost", "exit arrow ghost"]);
  });

  test("meets what lies on the way that it slid and climbed, not on the straight line", () => {
    const { scene, solid, trigger, step } = setUp();
    const hero = solid("hero", 0);
    solid("wall", 28, { depth: 200 });
    trigger("corner", 22, { y: 16, width: 1, depth: 1 });
    trigger("chord", 10, { y: 50, width: 1, depth: 1 });
    trigger("beyond", 60, { y: 60 });
    scene.move(hero, 100, 100);
    expect(step()).toEqual(["enter corner hero", "exit corner hero"]);

    solid("kerb", 20, { y: 120, depth: 40, height: 4 });
    trigger("overhead", 20, { y: 114, z: 10, depth: 1, height: 1 });
    scene.move(hero, 0, 30, 0, { stepHeight: 4 });
    expect(step()).toEqual(["enter overhead hero", "exit overhead hero"]);
  });

  test("by setPosition meets nothing on the way", () => {
    const { solid, trigger, step } = setUp();
    trigger("coin", 30);
    solid("hero", 0).setPosition(100, 0);
    expect(step()).toEqual([]);
  });
});

/**
 * Events worked out the slow way: every pair is tested at every step, and a move is walked through
 * half a pixel at a time. Boxes are whole pixels and move along one axis, so that misses nothing.
 */
class SlowEvents {
  #entered = [];
  #crossed = [];

  constructor(scene, listener) {
    this.scene = scene;
    this.listener = listener;
  }

  noteMove(mover, axis, from) {
    const distance = mover[axis] - from;
    for (let walked = 0; walked <= Math.abs(distance); walked += 0.5) {
      const box = { ...mover.bounds, [axis]: from + walked * Math.sign(distance) };
      const met = this.#pairs((object) => (object === mover ? box : object)).filter((pair) =>
        pair.includes(mover),
      );
      // What it starts in and what it enters at once are met at the same time, and go by age.
      if (walked === 0 && distance !== 0) {
        const next = { ...box, [axis]: from + 0.5 * Math.sign(distance) };
        met.push(
          ...this.#pairs((object) => (object === mover ? next : object)).filter((pair) =>
            pair.includes(mover),
          ),
        );
      }
      for (const pair of met.sort(byAge)) if (!has(this.#crossed, pair)) this.#crossed.push(pair);
    }
  }

  step() {
    const before = this.#entered.toSorted(byAge);
    const now = this.#pairs((object) => object);
    const passed = this.#crossed
      .splice(0)
      .filter(
        (pair) => pair[0].trigger && !pair[1].trigger && !has(before, pair) && !has(now, pair),
      );
    for (const pair of before) if (!has(now, pair)) this.#exit(pair);
    for (const pair of passed) if (this.#enter(pair)) this.#exit(pair);
    for (const pair of now) if (!has(before, pair)) this.#enter(pair);
    while (!this.#entered.every(isActive)) {
      for (const pair of this.#entered.filter((pair) => !isActive(pair)).sort(byAge))
        this.#exit(pair);
    }
  }

  #pairs(boxFor) {
    const objects = [...this.scene.objects()];
    return objects
      .flatMap((trigger) => objects.map((other) => [trigger, other]))
      .filter(([a, b]) => a.trigger && !b.trigger && intersect(boxFor(a), boxFor(b)));
  }

  #enter(pair) {
    if (!isActive(pair)) return false;
    this.#entered.push(pair);
    this.listener("enter", ...pair);
    return true;
  }

  #exit(pair) {
    this.#entered = this.#entered.filter((other) => other !== pair);
    this.listener("exit", ...pair);
  }
}

const byAge = (a, b) => a[0].id - b[0].id || a[1].id - b[1].id;
const has = (pairs, pair) => pairs.some((other) => byAge(pair, other) === 0);
const isActive = (pair) => pair.every((object) => object.active);

/** Plays a random game, whose listeners meddle too, and returns its events. */
function play(seed, isSlow) {
  const random = seededRandom(seed);
  const scene = new IsoScene();
  const events = [];
  const place = () => [random.whole(0, 24), random.whole(0, 8), random.whole(0, 2)];
  const add = () => {
    const size = [random.whole(1, 8), random.whole(2, 8), random.whole(0, 6)];
    scene.add({ ...boxOf([...place(), ...size]), trigger: random.chance(0.5) });
  };
  const act = () => {
    const object = random.pick([...scene.objects()]);
    const action = random.pick(["move", "move", "move", "teleport", "toggle", "replace"]);
    if (action === "teleport") object.setPosition(...place());
    if (action === "toggle") object.set({ trigger: !object.trigger });
    if (action === "replace") {
      scene.remove(object);
      add();
    }
    if (action !== "move") return;
    const axis = random.pick(["x", "x", "y"]);
    const from = object[axis];
    const distance = random.whole(-8, axis === "x" ? 32 : 16) - from;
    const motion = axis === "x" ? [distance, 0] : [0, distance];
    scene.move(object, ...motion, 0, { filter: (other) => other.id % 4 === 0 });
    slow?.noteMove(object, axis, from);
  };

  let isStepDue = false;
  const listener = (name, trigger, other) => {
    events.push(`${name} ${trigger.id} ${other.id}`);
    if (random.chance(0.2)) act();
    if (random.chance(0.05)) {
      if (slow) isStepDue = true;
      else scene.step();
    }
    if (random.chance(0.05) && !slow) throw "on purpose";
  };
  const slow = isSlow ? new SlowEvents(scene, listener) : undefined;
  for (const name of slow ? [] : ["enter", "exit"]) {
    scene.on(name, (trigger, other) => listener(name, trigger, other));
  }
  const step = () => {
    if (!slow) return scene.step();
    do {
      isStepDue = false;
      slow.step();
    } while (isStepDue);
  };

  for (let count = 0; count < 10; count++) add();
  for (let tick = 0; tick < 30; tick++) {
    for (let count = random.whole(0, 4); count > 0; count--) act();
    try {
      step();
    } catch (error) {
      if (error !== "on purpose") throw error;
    }
    events.push("step");
  }
  return events;
}

test("events match a slow reference, while listeners move, remove, step and throw", () => {
  let count = 0;
  for (let seed = 0; seed < Number(process.env.ISO_SEEDS ?? 16); seed++) {
    const events = play(seed, false);
    expect(events, `seed ${seed}`).toEqual(play(seed, true));

    // Each pair's events take turns, starting with an enter.
    const entered = new Set();
    for (const event of events.filter((event) => event !== "step")) {
      const [name, ...ids] = event.split(" ");
      const wasEntered = entered.delete(ids.join());
      if (!wasEntered) entered.add(ids.join());
      expect(name).toBe(wasEntered ? "exit" : "enter");
      count++;
    }
  }
  expect(count).toBeGreaterThan(500);
});
