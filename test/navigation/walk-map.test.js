import { Mask } from "abut";
import { CollisionWorld, circle, pixels, segment } from "abut/collision";
import { TileEditor, toCollisionWorld } from "abut/levels";
import { WalkMap } from "abut/navigation";
import { describe, expect, it } from "vitest";
import { loadFrom } from "../support/memory-host.js";
import { seededRandom } from "../support/random.js";
import { addBox, distance, hitsAlong, lengthOf, randomPoint } from "./support/walks.js";

const bounds = { x: 0, y: 0, width: 200, height: 100 };
const radius = 6;
const WEST = { x: 20, y: 20 };
const EAST = { x: 180, y: 20 };

/** Two rooms, with a doorway from y = 60 down. */
function rooms(doorway = 20, options = {}) {
  const world = new CollisionWorld();
  addBox(world, 90, 0, 20, 60);
  addBox(world, 90, 60 + doorway, 20, 40);
  return { world, ground: new WalkMap(world, { bounds, radius, ...options }) };
}

describe("findPath", () => {
  it("gives just the two ends where the way is straight", () => {
    const { ground } = rooms();
    expect(ground.findPath(WEST, { x: 70, y: 81.5 })).toEqual([WEST, { x: 70, y: 81.5 }]);
    expect(ground.findPath(WEST, WEST)).toEqual([WEST, WEST]);
  });

  it("passes a doorway that the body fits exactly, and none narrower", () => {
    const { world, ground } = rooms(12);
    expect(hitsAlong(world, radius, ground.findPath(WEST, EAST))).toEqual([]);
    expect(rooms(11.999).ground.findPath(WEST, EAST)).toBeUndefined();
  });

  it.each([0.1, 0.5, 0.9, 1.3])("passes between two corners at an angle of %f", (angle) => {
    const pathThrough = (gap) => {
      const world = new CollisionWorld();
      addBox(world, 90, 0, 10, 50);
      addBox(world, 100 + gap * Math.cos(angle), 50 + gap * Math.sin(angle), 10, 60);
      const path = new WalkMap(world, { bounds, radius }).findPath(WEST, EAST);
      return path && hitsAlong(world, radius, path);
    };
    expect(pathThrough(12)).toEqual([]);
    expect(pathThrough(11.999)).toBeUndefined();
  });

  it("keeps a point out of the seam between two tiles", () => {
    expect(
      rooms(0, { radius: 0 }).ground.findPath({ x: 20, y: 60 }, { x: 180, y: 60 }),
    ).toBeUndefined();
    expect(rooms(1, { radius: 0 }).ground.findPath(WEST, EAST)).toBeDefined();
  });

  it("keeps the whole body within the bounds", () => {
    const pathUnder = (height) => {
      const world = new CollisionWorld();
      addBox(world, 90, 0, 20, height);
      return new WalkMap(world, { bounds, radius }).findPath(WEST, EAST);
    };
    expect(pathUnder(88)).toBeDefined();
    expect(pathUnder(89)).toBeUndefined();
  });

  it("is blocked only by the statics of its categories that are no triggers and pass the filter", () => {
    const isBlocked = (door, options) => {
      const { world } = rooms();
      addBox(world, 90, 60, 20, 20, door);
      return !new WalkMap(world, { bounds, radius, ...options }).findPath(WEST, EAST);
    };
    expect(isBlocked({ category: 2 })).toBe(true);
    expect(isBlocked({ category: 2 }, { collidesWith: 1 })).toBe(false);
    expect(isBlocked({ trigger: true })).toBe(false);
    expect(isBlocked({ static: false })).toBe(false);
    expect(isBlocked({ data: "door" }, { filter: ({ data }) => data !== "door" })).toBe(false);
    expect(isBlocked({ shape: pixels(new Mask(4, 4)) })).toBe(false);
    expect(isBlocked({ offset: { x: 40, y: 0 } })).toBe(false);
  });

  it("steps clear of a wall that it starts in, on its own side", () => {
    const { world, ground } = rooms();
    const path = ground.findPath({ x: 88, y: 20 }, EAST);
    expect(path.slice(0, 2)).toEqual([
      { x: 88, y: 20 },
      { x: 84, y: 20 },
    ]);
    expect(hitsAlong(world, radius, path)).toEqual([]);
    expect(ground.findPath({ x: 100, y: 20 }, EAST)).toBeUndefined();

    const fenced = new CollisionWorld();
    fenced.add({ shape: segment({ x: 0, y: 0 }, { x: 0, y: 100 }), x: 8, y: 0, static: true });
    expect(new WalkMap(fenced, { bounds, radius }).findPath({ x: 7, y: 50 }, EAST)).toBeUndefined();
  });

  it("goes as near as it can to a goal in a wall, shut off or out of bounds, if asked to", () => {
    const endOf = ({ ground }, to, nearest) => ground.findPath(WEST, to, { nearest })?.at(-1);
    expect(endOf(rooms(), { x: 105, y: 20 }, false)).toBeUndefined();
    expect(endOf(rooms(), { x: 105, y: 20 }, true)).toEqual({ x: 116, y: 20 });
    expect(endOf(rooms(0), EAST, true)).toEqual({ x: 84, y: 20 });
    expect(endOf(rooms(), { x: 900, y: -900 }, true)).toEqual({ x: 194, y: 6 });
  });

  it.each([0.3, 1, 2.5])(
    "brings a body of speed %f that asks anew each tick to its goal",
    (speed) => {
      const { world, ground } = rooms(13);
      const body = world.add({ shape: circle(radius), x: 84, y: 40 });
      const ticks = (1.1 * lengthOf(ground.findPath(body, EAST))) / speed;
      for (let tick = 0; tick < ticks && distance(body, EAST) > speed; tick++) {
        const [, next] = ground.findPath(body, EAST);
        const share = speed / distance(body, next);
        world.move(body, (next.x - body.x) * share, (next.y - body.y) * share);
      }
      expect(distance(body, EAST)).toBeLessThanOrEqual(speed);
    },
  );
});

describe("a flow field", () => {
  it("points at any angle, and nowhere at the goal or with no way", () => {
    const field = rooms(0).ground.flowTo(WEST);
    const out = {};
    expect([field.steer(50, 60, out), out]).toEqual([true, { x: -0.6, y: -0.8 }]);
    expect(field.distance(50, 60)).toBe(50);
    expect([field.steer(20, 20, out), out]).toEqual([false, { x: 0, y: 0 }]);
    expect([field.steer(180, 20, out), field.distance(180, 20)]).toEqual([false, Infinity]);
  });

  it("follows its goal and the map, apart from other fields", () => {
    const { world, ground } = rooms();
    const [field, other] = [ground.flowTo(WEST), ground.flowTo(WEST)];
    field.aim({ x: 180, y: 50 });
    expect(field.distance(180, 20)).toBe(30);
    expect(other.distance(180, 20)).toBeCloseTo(lengthOf(ground.findPath(EAST, WEST)));
    ground.update(addBox(world, 90, 60, 20, 20).bounds);
    expect(other.distance(180, 20)).toBe(Infinity);
  });

  it("leads to a hero who is closer to a wall than its bodies can be", () => {
    const { ground } = rooms();
    expect(ground.flowTo({ x: 88, y: 20 }).distance(20, 20)).toBe(64);
    expect(ground.flowTo({ x: 95, y: 20 }).distance(20, 20)).toBe(64);
  });

  it("brings a crowd through a doorway", () => {
    const { world, ground } = rooms(30);
    const random = seededRandom(1);
    const start = { x: 10, y: 10, width: 70, height: 80 };
    const crowd = Array.from({ length: 20 }, () =>
      world.add({ shape: circle(radius), ...randomPoint(random, start) }),
    );
    const field = ground.flowTo({ x: 160, y: 50 });
    const heading = {};
    for (let tick = 0; tick < 300; tick++) {
      const moves = crowd.flatMap(({ x, y }) => {
        field.steer(x, y, heading);
        return [heading.x, heading.y];
      });
      world.moveCrowd(crowd, moves);
    }
    expect(crowd.filter(({ x }) => x < 110)).toEqual([]);
  });
});

describe("update", () => {
  it("keeps up with a TileEditor, which recuts boxes far from the tile, and with a restore", async () => {
    const random = seededRandom(2);
    const [columns, rows, size] = [16, 10, 16];
    const data = Array.from({ length: columns * rows }, (_, at) =>
      Number(Math.floor(at / columns) % 4 < 2 && at % columns > 0),
    );
    const grid = { width: columns, height: rows };
    const tiles = { tilewidth: size, tileheight: size };
    const map = {
      ...{ type: "map", orientation: "orthogonal", ...grid, ...tiles },
      tilesets: [
        { firstgid: 1, name: "rock", tilecount: 1, columns: 1, ...tiles, tiles: [{ id: 0 }] },
      ],
      layers: [{ type: "tilelayer", name: "Solid", ...grid, data }],
    };
    const level = await loadFrom({ "map.tmj": JSON.stringify(map) }, "map.tmj");
    const world = toCollisionWorld(level);
    const editor = new TileEditor(level, world);
    const [{ tile: rock }] = editor.at(24, 8);
    const options = { bounds: { x: 0, y: 0, width: columns * size, height: rows * size }, radius };
    const ground = new WalkMap(world, options);
    const pathsOf = (one) => {
      const places = seededRandom(3);
      const place = () => randomPoint(places, options.bounds);
      return Array.from({ length: 60 }, () => one.findPath(place(), place()));
    };
    const [snapshot, before] = [world.snapshot(), pathsOf(ground)];
    for (let edit = 0; edit < 30; edit++) {
      const [column, row] = [random.whole(0, columns - 1), random.whole(0, rows - 1)];
      editor.set("Solid", column, row, random.chance(0.8) ? null : rock);
      ground.update({ x: column * size, y: row * size, width: size, height: size });
      expect(pathsOf(ground)).toEqual(pathsOf(new WalkMap(world, options)));
    }
    expect(pathsOf(ground)).not.toEqual(before);
    world.restore(snapshot);
    ground.update(options.bounds);
    expect(pathsOf(ground)).toEqual(before);
  });

  it("serves a map that began empty and was filled", () => {
    const world = new CollisionWorld();
    const options = { bounds: { x: 0, y: 0, width: 900, height: 900 }, radius };
    const ground = new WalkMap(world, options);
    const [from, to] = [
      { x: 800, y: 20 },
      { x: 800, y: 880 },
    ];
    const field = ground.flowTo(to);
    expect(field.distance(from.x, from.y)).toBe(860);
    for (let at = 0; at < 1100; at++)
      addBox(world, 20 + (at % 110) * 8, 50 + 80 * Math.floor(at / 110), 8, 8);
    ground.update(options.bounds);
    const path = ground.findPath(from, to);
    expect(path).toEqual(new WalkMap(world, options).findPath(from, to));
    expect(field.distance(from.x, from.y)).toBeCloseTo(lengthOf(path));
  });

  it("changes nothing if the filter throws", () => {
    const filter = ({ data }) => data?.isShut() ?? true;
    const { world, ground } = rooms(20, { filter });
    const door = addBox(world, 90, 60, 20, 20, { data: {} });
    expect(() => ground.update(door.bounds)).toThrow(TypeError);
    expect(ground.findPath(WEST, EAST)).toBeDefined();
    door.data = { isShut: () => true };
    ground.update(door.bounds);
    expect(ground.findPath(WEST, EAST)).toBeUndefined();
  });
});

it("names a bad argument", () => {
  const { world, ground } = rooms();
  const field = ground.flowTo(WEST);
  const make = (options) => () => new WalkMap(world, { bounds, radius, ...options });
  for (const [call, message] of [
    [() => new WalkMap({}, { bounds, radius }), "world must be a CollisionWorld"],
    [() => new WalkMap(world), "options must be an object"],
    [make({ bounds: undefined }), "bounds must be an object"],
    [make({ bounds: { ...bounds, height: 0 } }), "bounds.height must be a finite number above 0"],
    [make({ radius: -1 }), "radius must be"],
    [make({ collidesWith: "wall" }), "collidesWith must be"],
    [make({ filter: 1 }), "filter must be a function"],
    [() => ground.findPath(undefined, EAST), "from must be an object"],
    [() => ground.findPath(WEST, [1, 2]), "to.x must be a finite number"],
    [() => ground.findPath(WEST, EAST, true), "options must be an object"],
    [() => ground.flowTo({ x: 1, y: Number.NaN }), "goal.y must be"],
    [() => ground.update(WEST), "area.width must be"],
    [() => field.steer(WEST, {}), "x must be a finite number"],
    [() => field.steer(1, 2), "out must be an object"],
  ]) {
    expect(call).toThrow(RangeError);
    expect(call).toThrow(message);
  }
});
