import { describe, expect, it } from "vitest";
import { collision, iso, kinds, platformer } from "./worlds.js";

/** A world with three events due. `listen` logs each as the listener's name and the subject. */
function prepare(kind) {
  const world = kind.create();
  const log = [];
  const listen = (name, act) =>
    world.on(kind.event, (subject) => {
      log.push(`${name}${subject.data}`);
      act?.(subject.data);
    });
  const subjects = [0, 1, 2].map((index) => kind.addSubject(world, index));
  return { world, subjects, listen, heard: () => log.splice(0).join(" ") };
}

describe.each(kinds)("a listener of $name", (kind) => {
  it("hears each event once, in step, after those who listened earlier", () => {
    const { world, listen, heard } = prepare(kind);
    listen("a");
    listen("b");
    expect(heard()).toBe("");
    world.step();
    expect(heard()).toBe("a0 b0 a1 b1 a2 b2");
    world.step();
    expect(heard()).toBe("");
  });

  it("costs nobody an event by throwing, and the first error comes out of step", () => {
    const { world, listen, heard } = prepare(kind);
    listen("a", (index) => {
      throw new Error(`error ${index}`);
    });
    listen("b");
    expect(() => world.step()).toThrow("error 0");
    expect(heard()).toBe("a0 b0 a1 b1 a2 b2");
    world.step();
    expect(heard()).toBe("");
  });

  it("may add a listener, which hears from the next event on", () => {
    const { world, listen, heard } = prepare(kind);
    listen("a", (index) => index === 0 && listen("b"));
    world.step();
    expect(heard()).toBe("a0 a1 b1 a2 b2");
  });

  it("may unsubscribe another, which still hears the event in hand", () => {
    const { world, listen, heard } = prepare(kind);
    listen("a", () => stop());
    const stop = listen("b");
    listen("c");
    world.step();
    expect(heard()).toBe("a0 b0 c0 a1 c1 a2 c2");
  });

  it("may add a handle, whose events begin at the next step", () => {
    const { world, listen, heard } = prepare(kind);
    listen("a", (index) => index === 0 && kind.addSubject(world, 3));
    world.step();
    expect(heard()).toBe("a0 a1 a2");
    world.step();
    expect(heard()).toBe("a3");
  });

  it("may remove a handle, whose event is then not delivered", () => {
    const { world, subjects, listen, heard } = prepare(kind);
    listen("a", () => world.remove(subjects[1]));
    world.step();
    world.step();
    expect(heard()).toBe("a0 a2");
  });

  it("is refused for an event that the world does not have, or if it is no function", () => {
    const world = kind.create();
    expect(() => world.on("entre", () => {})).toThrow(RangeError);
    expect(() => world.on("entre", () => {})).toThrow(/^event must be .*; got "entre"\.$/);
    expect(() => world.on("constructor", () => {})).toThrow(RangeError);
    expect(() => world.on(kind.event, null)).toThrow(TypeError);
  });
});

describe("a listener that steps", () => {
  it.each([collision, platformer])("gets an error from $name, and loses nothing", (kind) => {
    const { world, listen, heard } = prepare(kind);
    listen("a", () => world.step());
    expect(() => world.step()).toThrow("step() cannot be called from a listener.");
    expect([heard(), world.tick]).toEqual(["a0 a1 a2", 1]);
  });

  it("leaves the events of an IsoScene in order", () => {
    const { world, listen, heard } = prepare(iso);
    listen("a", () => world.step());
    listen("b");
    world.step();
    expect(heard()).toBe("a0 b0 a1 b1 a2 b2");
  });
});

describe("a listener that removes the subject of its own event", () => {
  it.each([
    // An enter that one listener has heard is owed to all, as all will hear the exit.
    { kind: collision, expected: "a0 b0 a1 b1 a2 b2" },
    { kind: iso, expected: "a0 b0 a1 b1 a2 b2" },
    { kind: platformer, expected: "a0 a1 a2" },
  ])("in $kind.name lets the listeners hear $expected", ({ kind, expected }) => {
    const { world, subjects, listen, heard } = prepare(kind);
    listen("a", (index) => world.remove(subjects[index]));
    listen("b");
    world.step();
    expect(heard()).toBe(expected);
  });
});
