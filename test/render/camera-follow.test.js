import { CollisionWorld, circle } from "abut/collision";
import { IsoScene } from "abut/iso";
import { PlatformWorld, Terrain } from "abut/platformer";
import { Camera } from "abut/render";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { snap } from "../../src/render/device-pixels.ts";

const SOFT = { deadZone: 16, lookAhead: { x: 40 }, smoothing: 8 };

function cameraOf(width = 320, height = 180, zoom = 1) {
  return Object.assign(new Camera({ width: width * zoom, height: height * zoom }), { zoom });
}

function middleOf({ view }) {
  return { x: view.x + view.width / 2, y: view.y + view.height / 2 };
}

function heroOnFloor(options) {
  const terrain = new Terrain({ width: 8000, height: 4000 });
  terrain.fill({ x: 0, y: 3900, width: 8000, height: 100 });
  const world = new PlatformWorld({ terrain });
  return {
    world,
    hero: world.addCharacter({ x: 500, y: 3880, width: 12, height: 20, ...options }),
  };
}

describe("targets", () => {
  it("centres on a point, a rectangle and each world's handle", () => {
    const collider = new CollisionWorld().add({ shape: circle(5), x: 70, y: 90 });
    const box = new IsoScene().add({ x: 100, y: 20, z: 0, width: 8, depth: 8, height: 20 });
    const { x, y, width, height } = box.screenBounds;
    for (const [target, middle] of [
      [
        { x: 3, y: 4 },
        { x: 3, y: 4 },
      ],
      [
        { x: 10, y: 20, width: 4, height: 8 },
        { x: 12, y: 24 },
      ],
      [heroOnFloor().hero, { x: 506, y: 3890 }],
      [collider, { x: 70, y: 90 }],
      [box, { x: x + width / 2, y: y + height / 2 }],
    ]) {
      const camera = cameraOf();
      camera.follow(target, SOFT);
      expect(middleOf(camera)).toEqual(middle);
    }
  });

  it.each([
    [undefined, {}, "target must be a handle"],
    [{ x: 1 }, {}, "target.y must be"],
    [{ x: 900, y: 0 }, { smoothing: -1 }, "smoothing must be"],
    [{ x: 900, y: 0 }, { deadZone: { height: Number.NaN } }, "deadZone.height must be"],
    [{ x: 900, y: 0 }, { within: { x: 0, y: 0, width: 5 } }, "within.height must be"],
  ])("refuses %o with %o, and stays where it was", (target, options, message) => {
    const camera = cameraOf();
    camera.follow({ x: 0, y: 0 });
    expect(() => camera.follow(target, options)).toThrow(message);
    camera.interpolate(1);
    expect(middleOf(camera)).toEqual({ x: 0, y: 0 });
  });
});

describe("options", () => {
  it("stands still while the target is in the dead zone, and is dragged by its edge", () => {
    const camera = cameraOf();
    const seen = [0, 20, -20, 5, 30, 0].map((x) => {
      camera.follow({ x, y: x }, { deadZone: { width: 40, height: 100 } });
      return Object.values(middleOf(camera)).join();
    });
    expect(seen).toEqual(["0,0", "0,0", "0,0", "0,0", "10,0", "10,0"]);
  });

  it("covers two thirds of its way in `smoothing` ticks, and ends on the target", () => {
    const camera = cameraOf(320, 180, 4);
    camera.follow({ x: 0, y: 0 });
    const seen = Array.from({ length: 120 }, () => {
      camera.follow({ x: 60, y: 0 }, { smoothing: 10 });
      return middleOf(camera).x;
    });
    expect(seen[9] / 60).toBeCloseTo(0.63, 1);
    expect(seen.at(-1)).toBe(60);
  });

  it.each([1, 6, -30])("looks as far ahead as asked at %i pixels a tick, and after", (speed) => {
    const camera = cameraOf();
    const target = { x: 0, y: 0 };
    for (const travel of [speed, 0]) {
      for (let tick = 0; tick < 200; tick++) {
        target.x += travel;
        camera.follow(target, SOFT);
      }
      expect(Math.abs(middleOf(camera).x - target.x - 40 * Math.sign(speed))).toBeLessThan(1.01);
    }
  });

  it("shows the target and nothing out of bounds, in every frame at any speed and size", () => {
    const within = { x: -500, y: 30, width: 6000, height: 3000 };
    const amount = fc.integer({ min: 0, max: 500 });
    const speed = fc.oneof(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -900, max: 900 }));
    const property = fc.property(
      fc.constantFrom([320, 180, 3], [195, 422, 2], [390, 844, 1], [48, 48, 2.5]),
      fc.record({ deadZone: amount, lookAhead: amount, smoothing: amount }),
      fc.array(fc.tuple(speed, speed), { minLength: 5 }),
      (size, options, legs) => {
        const camera = cameraOf(...size);
        const target = { x: 2000, y: 1500, width: 12, height: 20 };
        const holds = (outer, inner, slack) =>
          inner.x >= outer.x - slack &&
          inner.y >= outer.y - slack &&
          inner.x + inner.width <= outer.x + outer.width + slack &&
          inner.y + inner.height <= outer.y + outer.height + slack;
        camera.follow(target, { ...options, within });
        return legs.every(([dx, dy]) =>
          Array.from({ length: 12 }).every(() => {
            const before = { ...target };
            const shown = camera.view;
            target.x = Math.min(Math.max(target.x + dx, -500), 5488);
            target.y = Math.min(Math.max(target.y + dy, 30), 3010);
            camera.follow(target, { ...options, within });
            camera.interpolate(0);
            const wasCut = Math.hypot(camera.x - shown.x, camera.y - shown.y) > 2;
            return [0.5, 1].every((alpha) => {
              const back = wasCut ? 0 : 1 - alpha;
              const x = target.x + (before.x - target.x) * back;
              const y = target.y + (before.y - target.y) * back;
              camera.interpolate(alpha);
              const { view } = camera;
              return holds(view, { ...target, x, y }, 1) && holds(within, view, 1e-9);
            });
          }),
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("keeps its middle when the canvas is resized between ticks", () => {
    const canvas = { width: 320, height: 180 };
    const camera = new Camera(canvas);
    camera.follow({ x: 500, y: 500 });
    Object.assign(canvas, { width: 180, height: 320 });
    camera.interpolate(1);
    expect(middleOf(camera)).toEqual({ x: 500, y: 500 });
  });
});

describe("glideTicks", () => {
  const roomAt = (x) => ({ x, y: 0, width: 320, height: 180 });
  /** The view's left edge twice a tick, while the target stands at each x in turn. */
  function film(xs, glideTicks) {
    const camera = cameraOf();
    return xs.flatMap((x) => {
      camera.follow({ x, y: 90 }, { ...SOFT, glideTicks, within: roomAt(x - (x % 320)) });
      return [0.5, 1].map((alpha) => {
        camera.interpolate(alpha);
        return camera.x;
      });
    });
  }
  const stay = (x, ticks) => new Array(ticks).fill(x);
  const stepsOf = (edges) => edges.slice(1).map((edge, at) => edge - edges[at]);

  it("slides to the next room in that many ticks, where by default it jumps", () => {
    const edges = film([318, ...stay(321, 20)], 20);
    expect([edges[1], edges.at(-1)]).toEqual([0, 320]);
    expect(edges.at(-5)).toBeLessThan(320);
    expect(stepsOf(edges).every((step) => step >= 0 && step <= 16)).toBe(true);
    expect(film([318, 321], undefined)).toEqual([0, 0, 320, 320]);
  });

  it("turns back from where it is", () => {
    const edges = film([318, ...stay(321, 5), ...stay(318, 20)], 20);
    expect(Math.max(...stepsOf(edges).map(Math.abs))).toBeLessThanOrEqual(16);
    expect(edges.at(-1)).toBe(0);
  });

  it("is ended by a teleport", () => {
    expect(film([318, 321, 1000], 20).slice(-2)).toEqual([960, 960]);
  });
});

describe("cuts", () => {
  it.each([
    ["setPosition", 20, ({ hero }) => hero.setPosition(500, 3880)],
    ["setPosition", 300, ({ hero }) => hero.setPosition(500, 3880)],
    ["restore", 300, ({ world }, saved) => world.restore(saved)],
  ])("cuts after %s, %i ticks into a run", (_, ticks, restart) => {
    const game = heroOnFloor({ topSpeed: 4, acceleration: 4 });
    const { world, hero } = game;
    const saved = world.snapshot();
    const camera = cameraOf(640, 360);
    hero.input.moveX = 1;
    for (let tick = 0; tick < ticks; tick++) {
      world.step();
      camera.follow(hero, SOFT);
    }
    restart(game, saved);
    world.step();
    camera.follow(hero, SOFT);
    camera.interpolate(0);
    expect(middleOf(camera)).toEqual({ x: hero.x + 6, y: 3890 });
  });

  it.each([
    ["a character thrown down", (hero) => hero, 150],
    ["a rectangle that falls ever faster", (hero) => hero.bounds, 0],
  ])("takes %s for no teleport", (_, targetOf, thrown) => {
    const { world, hero } = heroOnFloor({ y: 0, gravity: 4, maxFall: 200 });
    const camera = cameraOf();
    camera.follow(targetOf(hero), SOFT);
    hero.velocityY = thrown;
    let fastest = 0;
    while (!hero.grounded) {
      const before = camera.y;
      world.step();
      fastest = Math.max(fastest, hero.y - hero.previousY);
      camera.follow(targetOf(hero), SOFT);
      camera.interpolate(0);
      if (!hero.grounded) expect(camera.y).toBe(before);
      camera.interpolate(1);
    }
    expect(fastest).toBeGreaterThan(140);
  });

  it("cuts when a point leaps, and after centerOn", () => {
    const camera = cameraOf();
    camera.follow({ x: 0, y: 0 }, SOFT);
    camera.follow({ x: 100, y: 5 }, SOFT);
    expect(middleOf(camera)).toEqual({ x: 100, y: 5 });
    camera.centerOn(0, 0);
    camera.interpolate(0.5);
    expect(middleOf(camera)).toEqual({ x: 0, y: 0 });
    camera.follow({ x: 104, y: 5 }, SOFT);
    expect(middleOf(camera)).toEqual({ x: 104, y: 5 });
  });
});

describe.each([60, 120, 144])("on a screen of %i Hz", (rate) => {
  /** The device columns of the view and of the sprite on it, in each frame of a run and a halt. */
  function film(zoom, speed, options, round) {
    const camera = cameraOf(320, 180, zoom);
    const frames = [];
    let [tick, previous, x] = [0, 0, 0];
    camera.follow({ x, y: 0 }, options);
    for (let frame = 0; tick < 700; frame++) {
      const time = (frame * 60) / rate;
      for (; tick <= time; tick++) {
        [previous, x] = [x, round(Math.min(tick, 500) * speed)];
        camera.follow({ x, y: 0 }, options);
      }
      const alpha = time - (tick - 1);
      camera.interpolate(alpha);
      const view = Math.round(camera.x * zoom);
      frames.push({ tick, view, sprite: snap((previous + (x - previous) * alpha) * zoom) - view });
    }
    return frames;
  }

  it.each([
    ["whole", Math.floor],
    ["fractional", Number],
  ])("holds a runner on %s pixels still, and never scrolls back", (_, round) => {
    for (const options of [{}, { smoothing: 8 }, { deadZone: 30 }, SOFT]) {
      for (const zoom of [1, 3, 4]) {
        for (const speed of [0.3, 1.5, 2.37, 7.9]) {
          const frames = film(zoom, speed, options, round);
          const steady = frames.filter(({ tick }) => tick > 350 && tick < 500);
          const label = JSON.stringify({ options, zoom, speed });
          expect(new Set(steady.map(({ sprite }) => sprite)).size, label).toBe(1);
          const backward = frames.filter(({ view }, at) => view < frames[at - 1]?.view);
          expect(backward, label).toEqual([]);
        }
      }
    }
  });
});
