import { Mask } from "abut";
import { presets } from "abut/platformer";
import { describe, expect, test } from "vitest";
import { at, box, press, record, run, runUntil, scene, valuesOver } from "../scenes.js";

const CLIFF = box(100, 200, 100, 200);

function falling(areas, options) {
  const made = scene(areas, 88, 150, { ledgeGrab: true, ...options });
  made.hero.input.moveX = 1;
  return made;
}

/** A hero who hangs at (88, 200), from the terrain or from a solid with these options. */
function hanging(areas, solid) {
  const { world, hero } = falling(areas);
  const lift = solid && world.addSolid({ ...box(100, 200, 60, 8), ...solid });
  // Not yet steering, or it would land on top.
  hero.input.moveX = 0;
  runUntil(world, () => hero.y > 184);
  hero.input.moveX = 1;
  runUntil(world, () => hero.hanging, 20);
  hero.input.moveX = 0;
  return { world, hero, lift };
}

function grabs(areas, options) {
  const { world, hero } = falling(areas, options);
  hero.setPosition(88, 190);
  return valuesOver(world, 30, () => hero.hanging).includes(true);
}

test.each([1, 7, 300])("a fall of %i px a tick catches the ledge, and stays", (speed) => {
  const { world, hero } = falling([CLIFF], { maxFall: speed });
  const caught = record(world, "ledgeGrab");
  hero.setPosition(88, 183);
  hero.velocityY = speed;
  run(world, 30);
  hero.input.moveX = 0;
  run(world, 30, () => hero.displace(-2, 1));
  expect([...at(hero), hero.hanging, hero.grounded, caught.length]).toEqual([
    88,
    200,
    true,
    false,
    1,
  ]);
});

test("it takes only a ledge that it could stand on", () => {
  const slope = { x: 100, y: 160, mask: Mask.from(40, 40, (x, y) => y >= 40 - x) };
  expect({
    plain: grabs([CLIFF]),
    thin: grabs([box(100, 200, 100, 1)]),
    sloping: grabs([CLIFF, slope]),
    bump: grabs([CLIFF, box(102, 0, 50, 200)]),
    slot: grabs([CLIFF, box(100, 0, 50, 180)]),
    oneWay: grabs([box(100, 200, 100, 8, "oneWay")]),
    low: grabs([CLIFF, box(0, 224, 100, 9)]),
  }).toEqual({
    plain: true,
    thin: true,
    sloping: true,
    bump: false,
    slot: false,
    oneWay: false,
    low: false,
  });
});

test("up climbs onto it, a pixel at a time", () => {
  const { world, hero } = hanging([CLIFF]);
  const [climbs, landings] = [record(world, "ledgeClimb"), record(world, "land")];
  hero.input.moveY = -1;
  world.step();
  hero.input.moveY = 0;
  expect([hero.pullingUp, hero.y]).toEqual([true, 199]);
  expect(runUntil(world, () => hero.grounded)).toBe(23);
  expect([...at(hero), hero.hanging, climbs.length, landings.length]).toEqual([
    100,
    176,
    false,
    1,
    1,
  ]);
});

test("a tap of down lets go for good, though it still steers at the wall", () => {
  const { world, hero } = hanging([CLIFF]);
  Object.assign(hero.input, { moveX: 1, moveY: 1 });
  world.step();
  hero.input.moveY = 0;
  expect(valuesOver(world, 20, () => hero.hanging)).toEqual([false]);
});

test("a jump from a hang is a full one, and gives air jumps back", () => {
  const { world, hero } = hanging([CLIFF]);
  hero.set({ airJumps: 1, wallJump: true });
  hero.airJumpsLeft = 0;
  world.step();
  press(world, hero, "jump");
  expect([...at(hero), hero.hanging, hero.airJumpsLeft]).toEqual([88, 195, false, 1]);
});

test.each([
  ["the ledge is erased", ({ world }) => world.terrain.erase(CLIFF)],
  ["the ability is switched off", ({ hero }) => hero.set({ ledgeGrab: false })],
  ["it steers away", ({ hero }) => Object.assign(hero.input, { moveX: -1 })],
  ["it is launched", ({ hero }) => hero.launch(-1, 0)],
  ["it is moved", ({ world, hero }) => world.move(hero, 0, 3)],
])("it falls when %s", (_, act) => {
  const made = hanging([CLIFF]);
  act(made);
  run(made.world, 10);
  expect([made.hero.hanging, made.hero.y > 205]).toEqual([false, true]);
});

test("in 360 mode it uncurls to hang", () => {
  const { world, hero } = scene([CLIFF, box(0, 325, 100, 9)], 81, 286, {
    ...presets.sonic,
    ledgeGrab: true,
  });
  Object.assign(hero.input, { moveX: 1, jump: true });
  runUntil(world, () => hero.hanging, 100);
  expect([hero.bounds, hero.rolling]).toEqual([{ x: 81, y: 200, width: 19, height: 39 }, false]);
  hero.input.moveY = -1;
  runUntil(world, () => hero.grounded, 60);
  expect(at(hero)).toEqual([100, 161]);
});

describe("on a lift", () => {
  test.each([
    [3, 0],
    [-3, 0],
    [0, 9],
    [0, -7],
    [2.5, -1.5],
  ])("it hangs and climbs at %d, %d px a tick", (velocityX, velocityY) => {
    const { world, hero, lift } = hanging([], {});
    lift.set({ velocityX, velocityY });
    const place = () => [hero.x - lift.x, hero.y - lift.y, hero.riding === lift].join();
    expect(valuesOver(world, 8, place)).toEqual(["-12,0,true"]);
    hero.set({ climbSpeed: 3 });
    hero.input.moveY = -1;
    run(world, 13);
    expect([place(), hero.grounded]).toEqual(["0,-24,true", true]);
  });

  test("it catches one that rises, from any height", () => {
    for (let y = 200; y < 212; y++) {
      const { world, hero } = falling([]);
      hero.setPosition(88, y);
      world.addSolid({ ...box(100, 219, 60, 40), velocityY: -4 });
      runUntil(world, () => hero.hanging, 10);
    }
  });

  test("it lets go when it is lowered to a floor, or scraped off by a ceiling", () => {
    const lowered = hanging([box(0, 250, 100, 9)], {});
    lowered.lift.velocityY = 2;
    run(lowered.world, 30);
    expect([lowered.hero.y, lowered.hero.grounded]).toEqual([226, true]);

    const raised = hanging([box(0, 100, 100, 40)], {});
    raised.lift.velocityY = -4;
    run(raised.world, 30);
    expect([raised.hero.active, raised.hero.hanging, raised.hero.y > 150]).toEqual([
      true,
      false,
      true,
    ]);
  });

  test("it is crushed against a wall", () => {
    const { world, hero, lift } = hanging([box(0, 0, 60, 400)], {});
    lift.velocityX = -2;
    const crushed = record(world, "crushed");
    run(world, 30);
    expect([crushed.length, hero.active, hero.x]).toEqual([1, false, 60]);
  });

  test("it weighs on a float", () => {
    const { world, hero } = hanging([], { float: true });
    run(world, 30);
    expect([hero.y, hero.hanging]).toEqual([208, true]);
  });
});

test("two solid characters cannot hang from each other", () => {
  const { world, hero } = falling([], { solid: true });
  const other = world.addCharacter({ x: 100, y: 150, solid: true, ledgeGrab: true });
  other.input.moveX = -1;
  expect(valuesOver(world, 20, () => hero.hanging || other.hanging)).toEqual([false]);
});
