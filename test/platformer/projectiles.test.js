import { Mask } from "abut";
import { describe, expect, it } from "vitest";
import { at, box, FLOOR, makeWorld, record, run, runUntil, UP } from "./scenes.js";

function addBat(world, x, y, velocityX = 0, velocityY = 0) {
  const flying = { gravity: 0, maxFall: 4096, steering: "velocity" };
  const bat = world.addCharacter({ ...box(x, y, 2, 2), ...flying });
  bat.launch(velocityX, velocityY);
  return bat;
}

describe("a shot", () => {
  it.each([0.3, 9, 4096])("ends just before a 1 px wall at %d px a tick", (velocityX) => {
    const world = makeWorld([box(100, 0, 1, 200)]);
    const shot = world.addProjectile({ x: 20, y: 50, velocityX });
    const heard = [];
    world.on("hit", (...details) => heard.push(...details, shot.active, shot.hit));
    runUntil(world, () => !shot.active);
    const place = { x: 100, y: 50.5, pixelX: 100, pixelY: 50 };
    const hit = { owner: world.terrain, ...place, normalX: -1, normalY: 0 };
    expect(heard).toEqual([shot, world.terrain, -1, 0, false, hit]);
    expect([shot.x, shot.hit, world.projectiles]).toEqual([99, undefined, []]);
  });

  it("hits one who flies toward or across it, and not one who crosses too late", () => {
    const hits = (...flight) => {
      const world = makeWorld([]);
      const bat = addBat(world, ...flight);
      const heard = record(world, "hit");
      world.addProjectile({ x: 0, y: 200, velocityX: 200 });
      world.step();
      return heard[0]?.[1] === bat;
    };
    expect([hits(300, 200, -250, 0), hits(100, 100, 0, 200)]).toEqual([true, true]);
    expect([hits(100, 20, 0, 200), hits(100, 200, 250, 0)]).toEqual([false, false]);
  });

  it("spares its shooter, and flies on the shooter's plane", () => {
    const world = makeWorld([FLOOR, { ...box(100, 0, 1, 200), plane: 0 }]);
    const shooter = world.addCharacter({ x: 20, y: 176, plane: 1 });
    const shot = world.addProjectile({ x: 25, y: 180, velocityX: 200, shooter });
    world.step();
    expect([shot.active, shot.previousX, shot.x, shot.shooter]).toEqual([true, 25, 225, shooter]);
  });

  it("pierces each character once, in order, up to a wall", () => {
    const world = makeWorld([box(100, 0, 1, 200)]);
    const [far, near] = [addBat(world, 80, 50), addBat(world, 40, 50), addBat(world, 101, 50)];
    const heard = record(world, "hit");
    world.addProjectile({ x: 20, y: 50, velocityX: 0.5, pierce: true });
    run(world, 300);
    expect(heard.map(([, owner]) => owner)).toEqual([near, far, world.terrain]);
  });

  it("flies on if an earlier listener has removed its target", () => {
    const world = makeWorld([]);
    addBat(world, 50, 50);
    const shots = [0, 1].map(() => world.addProjectile({ x: 20, y: 50, velocityX: 100 }));
    world.on("hit", (_, owner) => world.remove(owner));
    run(world, 2);
    expect(shots.map(({ active, x }) => [active, x])).toEqual([
      [false, 49],
      [true, 149],
    ]);
  });

  it("ends at once inside a wall, though it would bounce", () => {
    const world = makeWorld([FLOOR]);
    const heard = record(world, "hit");
    const shot = world.addProjectile({ x: 20, y: 205, velocityX: 3, bounce: 1 });
    world.step();
    expect([shot.active, heard]).toEqual([false, [[1, world.terrain, -1, 0]]]);
  });

  it("expires after its ticks, or once it cannot come back to the level", () => {
    const world = makeWorld([FLOOR], { open: ["top", "right"] });
    const expired = [];
    world.on("expire", ({ data, active }) => expired.push([data, world.tick, active]));
    world.addProjectile({ x: 0, y: 0, lifeTicks: 3, data: "short" });
    world.addProjectile({ x: 0, y: 0, velocityX: 100, data: "away" });
    const mortar = world.addProjectile({ x: 9, y: 0, velocityY: -30, gravity: 0.5 });
    runUntil(world, () => !mortar.active);
    expect(expired).toEqual([
      ["short", 3, false],
      ["away", 8, false],
    ]);
    expect(at(mortar)).toEqual([9, 199]);
  });
});

describe("a filter", () => {
  it("stays with its handle through a restore, and is asked only about what would be hit", () => {
    const world = makeWorld([]);
    const [friend, foe] = [addBat(world, 40, 50), addBat(world, 80, 50), addBat(world, 90, 50)];
    const asked = [];
    const filter = (other) => asked.push(other) && other !== friend;
    world.addProjectile({ x: 0, y: 50, velocityX: 200, filter });
    const saved = world.snapshot();
    world.step();
    world.restore(saved);
    world.step();
    expect(asked).toEqual([friend, foe, friend, foe]);
  });

  it("that throws, or steps, lets the step end and the shot pass", () => {
    const world = makeWorld([]);
    addBat(world, 40, 50);
    const shot = world.addProjectile({ x: 0, y: 50, velocityX: 99, filter: () => world.step() });
    expect(() => world.step()).toThrow("step() cannot be called from a listener.");
    expect([world.tick, shot.x]).toEqual([1, 99]);
  });
});

describe("a bounce", () => {
  it("gives back its share across the surface, and keeps the speed along it", () => {
    const world = makeWorld([FLOOR]);
    const shot = world.addProjectile({ x: 20, y: 195, velocityX: 3, velocityY: 8, bounce: 0.5 });
    world.step();
    expect([shot.y, shot.velocityX, shot.velocityY]).toEqual([199, 3, -4]);
  });

  it("turns a fall on a 45° slope sideways", () => {
    const world = makeWorld([UP]);
    const shot = world.addProjectile({ x: 130, y: 160, velocityY: 16, bounce: 1 });
    world.step();
    expect([shot.velocityX, shot.velocityY]).toEqual([-16, 0]);
  });

  it("lets a level shot glance up a gentle slope", () => {
    const world = makeWorld([
      { x: 100, y: 150, mask: Mask.from(400, 50, (x, y) => y >= 50 - x / 8) },
    ]);
    const shot = world.addProjectile({ x: 0, y: 190, velocityX: 10, bounce: 1 });
    run(world, 35);
    expect(shot.velocityX).toBeGreaterThan(9);
    expect(shot.velocityY).toBeLessThan(-1);
  });

  it("of 1 keeps a fireball's height for ever", () => {
    const world = makeWorld([FLOOR]);
    const ball = world.addProjectile({ x: 20, y: 170, velocityX: 3, gravity: 0.4, bounce: 1 });
    run(world, 5000);
    let top = Infinity;
    run(world, 50, undefined, () => {
      top = Math.min(top, ball.y);
    });
    expect(Math.abs(top - 170)).toBeLessThanOrEqual(2);
  });

  it("dies away to a silent rest, until the ground goes", () => {
    const world = makeWorld([FLOOR]);
    const grenade = world.addProjectile({
      x: 20,
      y: 100,
      velocityX: 2,
      gravity: 0.25,
      bounce: 0.6,
    });
    runUntil(world, () => grenade.resting);
    const heard = record(world, "hit");
    run(world, 50);
    expect([grenade.y, grenade.velocityX, heard]).toEqual([199, 0, []]);
    world.terrain.erase(FLOOR);
    run(world, 9);
    expect([grenade.resting, grenade.y > 199]).toEqual([false, true]);
  });

  it.each([false, true])("lays a grenade on a lift, which it rides (one-way: %s)", (oneWay) => {
    const world = makeWorld([]);
    const lift = world.addSolid({ ...box(100, 400, 80, 8), oneWay, velocityY: -1.5 });
    const grenade = world.addProjectile({ x: 130, y: 370, gravity: 0.25, bounce: 0.4 });
    runUntil(world, () => grenade.resting, 100);
    lift.set({ velocityX: 7, velocityY: 6 });
    run(world, 10);
    expect([grenade.x - lift.x, grenade.y - lift.y]).toEqual([30, -1]);
    world.remove(lift);
    world.step();
    expect(grenade.resting).toBe(false);
  });
});

it("bad options are refused by name, and change nothing", () => {
  const world = makeWorld([]);
  const shot = world.addProjectile({ x: 0, y: 0 });
  const before = world.snapshot();
  const bad = { y: "1", velocityX: Number.NaN, width: 0, bounce: 2, pierce: 1, lifeTicks: 0.5 };
  for (const [name, value] of Object.entries({ ...bad, plane: 4, filter: 1, shooter: shot })) {
    const options = { x: 5, y: 5, gravity: 1, [name]: value };
    expect(() => world.addProjectile(options)).toThrow(`${name} must be`);
    expect(() => shot.set(options)).toThrow(`${name} must be`);
  }
  expect(() => world.move(shot, 1, 0)).toThrow(/got "a projectile"/);
  expect(world.snapshot()).toEqual(before);
});
