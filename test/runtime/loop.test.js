import { Loop } from "abut/runtime";
import { afterEach, describe, expect, it, vi } from "vitest";

/** Plays so many seconds on a screen, and gives the ticks and the game's time at each frame. */
function play(hertz, seconds, readClock = (time) => time, options = {}) {
  const frames = [];
  let before = 0;
  const loop = new Loop({
    tick() {},
    render(alpha) {
      frames.push({ ran: loop.ticks - before, time: loop.ticks + alpha, alpha });
      before = loop.ticks;
    },
    ...options,
  });
  let previous = 0;
  for (let frame = 1; frame <= hertz * seconds; frame++) {
    const now = readClock((frame * 1000) / hertz, frame);
    loop.advance(now - previous);
    previous = now;
  }
  return { loop, frames };
}

const CLOCKS = {
  exact: (time) => time,
  "whole milliseconds": Math.floor,
  noisy: (time, frame) => time + Math.sin(frame * frame) * 0.45,
};

describe.each(Object.entries(CLOCKS))("with a clock that is %s", (_, clock) => {
  it.each([24, 30, 50, 57, 60, 65, 75, 90, 120, 144, 165, 240, 360])(
    "keeps time to half a percent at %d Hz, and never goes back",
    (hertz) => {
      const { loop, frames } = play(hertz, 60, clock);
      expect(Math.abs(loop.ticks - 3600)).toBeLessThanOrEqual(18);
      expect(frames.every(({ alpha }) => alpha >= 0 && alpha < 1)).toBe(true);
      expect(frames.every(({ time }, at) => at === 0 || time > frames[at - 1].time)).toBe(true);
    },
  );

  it.each([59.94, 60, 60.05])("runs exactly one tick in every frame at %d Hz", (hertz) => {
    const { frames } = play(hertz, 120, clock);
    expect(new Set(frames.map(({ ran }) => ran))).toEqual(new Set([1]));
  });

  it("runs a tick in every other frame at 120 Hz", () => {
    const { frames } = play(120, 30, clock);
    expect(frames.every(({ ran }, at) => ran === at % 2)).toBe(true);
  });
});

describe("advance", () => {
  it("runs the same ticks at 60 and 144 Hz", () => {
    expect(play(60, 60).loop.ticks).toBe(3600);
    expect(play(144, 60).loop.ticks).toBe(3600);
  });

  it.each([65, 75, 144])("moves the interpolated time evenly at %d Hz", (hertz) => {
    const settled = play(hertz, 5).frames.slice(hertz);
    for (let at = 1; at < settled.length; at++) {
      expect(settled[at].time - settled[at - 1].time).toBeCloseTo(60 / hertz, 6);
    }
  });

  it("follows tickRate, also when it changes", () => {
    const { loop } = play(60, 2, undefined, { tickRate: 100 });
    expect(loop.ticks).toBe(200);
    loop.tickRate = 10;
    loop.advance(300);
    expect(loop.ticks).toBe(203);
  });

  it("drops the time of a stall instead of catching up", () => {
    const loop = new Loop({ tick() {}, maxTicksPerFrame: 3 });
    loop.advance(Number.MAX_VALUE);
    expect(loop.ticks).toBe(3);
    loop.advance(1000 / 60);
    expect(loop.ticks).toBe(4);
  });

  it("only draws when no time has passed", () => {
    const calls = [];
    new Loop({ tick: () => calls.push("tick"), render: (alpha) => calls.push(alpha) }).advance(0);
    expect(calls).toEqual([0]);
  });
});

describe("paused", () => {
  it("draws the latest state, steps singly, and owes nothing afterwards", () => {
    const render = vi.fn();
    const loop = new Loop({ tick() {}, render });
    loop.paused = true;
    loop.advance(100);
    expect([loop.ticks, render.mock.calls]).toEqual([0, [[1]]]);
    loop.step();
    expect(loop.ticks).toBe(1);
    loop.paused = false;
    loop.advance(1000 / 60);
    expect(loop.ticks).toBe(2);
  });

  it("takes effect at once when a tick sets it", () => {
    const loop = new Loop({
      tick() {
        loop.paused = true;
      },
    });
    loop.advance(100);
    expect(loop.ticks).toBe(1);
  });
});

describe("start", () => {
  afterEach(() => vi.unstubAllGlobals());

  function fakeScreen() {
    const waiting = new Map();
    let id = 0;
    vi.stubGlobal("requestAnimationFrame", (callback) => {
      waiting.set(++id, callback);
      return id;
    });
    vi.stubGlobal("cancelAnimationFrame", (request) => waiting.delete(request));
    const show = (time) => {
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(time);
    };
    return { waiting, show };
  }

  it("follows animation frames, once however often it is called, and skips a stop", () => {
    const { waiting, show } = fakeScreen();
    const loop = new Loop({ tick() {} });
    loop.start();
    loop.start();
    show(5000);
    show(5050);
    expect([loop.ticks, waiting.size]).toEqual([3, 1]);
    loop.stop();
    expect(waiting.size).toBe(0);
    loop.start();
    show(9000);
    expect(loop.ticks).toBe(3);
  });

  it("can be stopped by a tick", () => {
    const { waiting, show } = fakeScreen();
    const loop = new Loop({ tick: () => loop.stop() });
    loop.start();
    show(0);
    show(100);
    expect([loop.ticks, waiting.size]).toEqual([1, 0]);
  });

  it("stops at an error, and passes it on", () => {
    const { waiting, show } = fakeScreen();
    new Loop({ tick() {}, render: () => JSON.parse("{") }).start();
    expect(() => show(0)).toThrow(SyntaxError);
    expect(waiting.size).toBe(0);
  });

  it("says what to do where there are no animation frames", () => {
    expect(() => new Loop({ tick() {} }).start()).toThrow(/advance\(milliseconds\)/);
  });
});

it("refuses bad values by name", () => {
  const tick = () => {};
  expect(() => new Loop({})).toThrow(/tick must be a function/);
  expect(() => new Loop({ tick, tickRate: 0 })).toThrow(/tickRate/);
  expect(() => new Loop({ tick, maxTicksPerFrame: 0.5 })).toThrow(/maxTicksPerFrame/);
  const loop = new Loop({ tick });
  for (const time of [Number.NaN, -1, undefined]) {
    expect(() => loop.advance(time)).toThrow(/milliseconds/);
  }
  loop.advance(50);
  expect(loop.ticks).toBe(3);
});
