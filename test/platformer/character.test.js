import { Mask } from "abut";
import { presets } from "abut/platformer";
import { describe, expect, test } from "vitest";
import { at, box, driven, FLOOR, record, run, runUntil, scene, UP } from "./scenes.js";

const LEDGE = box(0, 136, 100, 64);

/** How far the sole gets above where it is now, before it is grounded again. */
function apex(world, hero) {
  const sole = () => hero.y + hero.height;
  const start = sole();
  let highest = start;
  runUntil(world, () => {
    highest = Math.min(highest, sole());
    return hero.grounded;
  });
  return start - highest;
}

describe("running", () => {
  test.each([
    ["batteryCheck", 3.5],
    ["sonic", 6],
    ["superTux", 1365 / 256],
    ["jazz", 6],
  ])("%s reaches %d px a tick, and stops", (name, top) => {
    const { world, hero } = scene([box(0, 200, 2000, 9)], 0, 150, presets[name], { width: 2000 });
    hero.input.moveX = 1;
    run(world, 170);
    expect(hero.velocityX).toBe(top);
    hero.input.moveX = 0;
    run(world, 130);
    expect(hero.velocityX).toBe(0);
  });

  test("steering keeps a greater speed, half a stick gives half, and a turn starts at 0.5", () => {
    const { world, hero } = scene([FLOOR], 0, 176);
    hero.velocityX = 9;
    hero.input.moveX = 1;
    run(world, 3);
    expect(hero.velocityX).toBe(9);
    hero.input.moveX = 0.5;
    run(world, 40);
    expect(hero.velocityX).toBe(1.75);
    hero.input.moveX = -1;
    run(world, 4);
    expect([hero.velocityX, hero.facing]).toEqual([-0.5, -1]);
  });

  test.each([
    [4, 172, 200],
    [5, 176, 88],
  ])("a step %d px high leaves it at y = %d", (height, y, x) => {
    const { world, hero } = scene(
      [FLOOR, box(100, 200 - height, 112, 9), box(212, 0, 9, 200)],
      0,
      176,
    );
    hero.input.moveX = 1;
    run(world, 100);
    expect(at(hero)).toEqual([x, y]);
  });

  test("a slope beyond maxSlope is a wall from below, and slid down from above", () => {
    const steep = { x: 100, y: 72, mask: Mask.from(64, 128, (x, y) => y >= 126 - 2 * x) };
    const { world, hero } = scene([FLOOR, steep], 50, 176);
    const faller = world.addCharacter({ x: 135, y: 20 });
    hero.input.moveX = 1;
    run(world, 200);
    for (const { y, grounded } of [hero, faller]) expect([y > 168, grounded]).toEqual([true, true]);
  });

  test("the level top of a cliff is stood on, right up to its steep edge", () => {
    const cliff = { x: 100, y: 136, mask: Mask.from(16, 64, (x, y) => y > 4 * x) };
    const { world, hero } = scene([FLOOR, LEDGE, cliff], 95, 60);
    run(world, 60);
    expect(at(hero)).toEqual([95, 112]);
  });

  test.each([30, 31])("a fall into a V, with a hull %d wide, comes to rest", (width) => {
    const mask = Mask.from(100, 150, (x, y) => y >= 150 - 3 * Math.abs(x - 49.5));
    const { world, hero } = scene([{ x: 100, y: 100, mask }], 120, 20, { width });
    runUntil(world, () => hero.grounded, 200);
    expect(hero.y).toBeGreaterThan(170);
  });

  test("ice leaves a quarter of the friction", () => {
    const slide = (material) => {
      const { world, hero } = scene([{ ...FLOOR, material }], 0, 176);
      hero.velocityX = 3;
      return runUntil(world, () => hero.velocityX === 0);
    };
    expect([slide("solid"), slide("ice")]).toEqual([12, 48]);
  });
});

describe("jumping", () => {
  test("a held jump is higher than a tapped one, and holding does not jump again", () => {
    const { world, hero } = scene([FLOOR], 50, 176);
    const [jumps, landings] = [record(world, "jump"), record(world, "land")];
    hero.input.jump = true;
    expect(apex(world, hero)).toBe(52);
    run(world, 20);
    expect([jumps, landings]).toEqual([[[1]], [[41, 5]]]);
    run(world, 2, (tick) => {
      hero.input.jump = tick === 2;
    });
    hero.input.jump = false;
    expect(apex(world, hero)).toBe(9);
  });

  test.each([
    [6, 1],
    [7, 0],
  ])("a press on tick %d after leaving a ledge gives %d jumps", (delay, count) => {
    const { world, hero } = scene([LEDGE], 80, 112);
    const jumps = record(world, "jump");
    hero.input.moveX = 1;
    runUntil(world, () => !hero.grounded);
    run(world, 12, (tick) => {
      hero.input.jump = tick === delay || tick === delay + 2;
    });
    expect(jumps.length).toBe(count);
  });

  test.each([
    [96, 100],
    [95, 95],
  ])("a head under a corner at x = %d ends at x = %d", (x, end) => {
    const { world, hero } = scene([FLOOR, box(0, 150, 100, 8)], x, 176);
    hero.input.jump = true;
    expect(apex(world, hero)).toBe(end === x ? 18 : 52);
    expect(hero.x).toBe(end);
  });

  test("headroom is needed", () => {
    const { world, hero } = scene([FLOOR, box(0, 150, 99, 21)], 50, 176, { headroom: 6 });
    hero.input.jump = true;
    world.step();
    expect(hero.grounded).toBe(true);
  });

  test("Tux jumps to within a tenth of the game's 135 px standing and 168 px running", () => {
    for (const [speed, height] of [
      [0, 135],
      [320 / 60, 168],
    ]) {
      const { world, hero } = scene([box(0, 400, 512, 9)], 0, 369, presets.superTux);
      hero.velocityX = speed;
      hero.input.jump = true;
      expect(Math.abs(apex(world, hero) / height - 1)).toBeLessThan(0.1);
    }
  });

  test("a launch is not cut short, and can lock the steering", () => {
    const { world, hero } = scene([FLOOR], 200, 176);
    hero.input.moveX = 1;
    hero.launch(-2, -6, 100);
    expect(apex(world, hero)).toBe(75);
    expect(hero.x).toBe(200 - 2 * world.tick);
  });

  test("with velocity steering only a negative velocityY leaves the ground", () => {
    const { world, hero } = driven([FLOOR], 50, 176);
    Object.assign(hero.input, { moveX: 1, jump: true });
    run(world, 5);
    expect(at(hero)).toEqual([50, 176]);
    hero.velocityY = -5;
    expect(apex(world, hero)).toBe(52);
  });
});

describe("one-ways", () => {
  const SHELF = box(0, 160, 100, 16, "oneWay");

  test("are jumped through, stood on, and dropped through one at a time", () => {
    const { world, hero } = scene([FLOOR, SHELF, box(0, 163, 100, 1, "oneWay")], 50, 176);
    hero.input.jump = true;
    run(world, 60);
    expect([hero.y, hero.grounded]).toEqual([136, true]);
    for (const y of [139, 176, 176]) {
      run(world, 40, (tick) => {
        hero.input.moveY = +(tick === 1);
      });
      expect(hero.y).toBe(y);
    }
  });

  test("with downJump, down alone stays, and the press drops without jumping", () => {
    const { world, hero } = scene([FLOOR, SHELF], 50, 136, { dropThrough: "downJump" });
    const jumps = record(world, "jump");
    hero.input.moveY = 1;
    run(world, 5);
    expect(hero.y).toBe(136);
    hero.input.jump = true;
    run(world, 40);
    expect([hero.y, jumps]).toEqual([176, []]);
  });

  test("a one-way slope is walked up, and not caught from behind", () => {
    const { world, hero } = scene([FLOOR, { ...UP, material: "oneWay" }], 60, 176);
    const other = world.addCharacter({ x: 200, y: 176 });
    hero.input.moveX = 1;
    other.input.moveX = -1;
    runUntil(world, () => hero.x >= 152);
    expect([hero.y, hero.grounded]).toEqual([112, true]);
    run(world, 30, undefined, () => expect(other.y).toBeGreaterThanOrEqual(172));
    expect(other.x).toBeLessThan(60);
  });

  test.each([
    ["oneWayLeft", [300, 0], [188, 200]],
    ["oneWayRight", [-300, 0], [240, 200]],
    ["oneWay", [0, 300], [200, 176]],
    ["oneWayDown", [0, -300], [200, 240]],
  ])("%s stops only %j", (material, [dx, dy], end) => {
    const start = (way) => [200 - (way * dx) / 3, 200 - (way * dy) / 3];
    const { world, hero } = driven([box(200, 200, 40, 40, material)], ...start(1));
    world.move(hero, dx, dy);
    expect(at(hero)).toEqual(end);
    hero.setPosition(...start(-1));
    expect(world.move(hero, -dx / 2, -dy / 2).hits).toEqual([]);
  });
});

describe("sensors", () => {
  test("report distance, angle and owner", () => {
    const { world, hero } = scene([FLOOR, UP], 120, 144);
    const wall = world.addSolid(box(100, 140, 10, 30));
    const { a, b, c, d, e, f } = hero.sensors;
    expect(b).toEqual({ distance: 0, angle: -Math.PI / 4, owner: world.terrain, x: 131, y: 168 });
    expect([a.distance, c, d, f.distance]).toEqual([11, undefined, undefined, 11]);
    expect([e.distance, e.angle, e.owner === wall]).toEqual([10, Math.PI / 2, true]);
    expect([hero.angle, hero.ledge]).toEqual([-Math.PI / 4, "none"]);
  });

  test("look up, and not down, only while rising", () => {
    const { world, hero } = scene([FLOOR, box(0, 140, 100, 10)], 50, 176);
    hero.input.jump = true;
    world.step();
    const { a, b, c, d } = hero.sensors;
    expect([a, b, c.distance, d.distance]).toEqual([undefined, undefined, 21, 21]);
  });

  test.each([
    [100, 40, "foot", "none"],
    [99, 40, "foot", "left"],
    [129, 40, "foot", "right"],
    [96, 4, "foot", "both"],
    [129, 40, "centre", "none"],
    [135, 40, "centre", "right"],
  ])("at x = %d on a post %d wide, balance %s, the ledge is %s", (x, width, balance, ledge) => {
    expect(scene([box(100, 150, width, 50)], x, 126, { balance }).hero.ledge).toBe(ledge);
  });

  test("two-foot landing lets it walk onto a ledge, and rests over a gap just too narrow", () => {
    const { world, hero } = driven([LEDGE, box(111, 136, 50, 9)], 99, 60, { landing: "both" });
    runUntil(world, () => hero.grounded, 100);
    hero.setPosition(140, 112);
    hero.velocityX = 1;
    run(world, 20);
    expect([...at(hero), hero.ledge]).toEqual([160, 112, "right"]);
  });
});

test("crouching keeps the sole, crawls, and lasts while the ceiling is low", () => {
  const { world, hero } = scene([FLOOR, box(100, 100, 40, 85)], 80, 176, { crouchHeight: 14 });
  Object.assign(hero.input, { moveX: 1, moveY: 1 });
  run(world, 25);
  expect([hero.y, hero.height, hero.velocityX]).toEqual([186, 14, 1]);
  hero.input.moveY = 0;
  runUntil(world, () => !hero.crouching);
  expect([hero.x, hero.y, hero.height]).toEqual([141, 176, 24]);
});

test("an early press of jump survives a plain fall", () => {
  const start = () => {
    const made = scene([FLOOR, box(0, 136, 100, 64)], 80, 112, { topSpeed: 3, bufferTicks: 5 });
    made.hero.input.moveX = 1;
    made.hero.velocityX = 3;
    return made;
  };
  const trial = start();
  const landing = runUntil(trial.world, () => trial.hero.y === 176 && trial.hero.grounded);

  const { world, hero } = start();
  const jumps = record(world, "jump");
  run(world, 120, (tick) => {
    hero.input.jump = tick >= landing - 3;
  });
  expect(jumps).toEqual([[landing + 1]]);
});
