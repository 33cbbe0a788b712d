import { Flip, LevelError, toPlatformWorld } from "abut/levels";
import { describe, expect, it } from "vitest";
import { loadFrom } from "../support/memory-host.js";
import { expectOnlyLevelErrors, mutate } from "../support/mutate.js";
import {
  BLOCK,
  CORNER,
  event,
  jazzLevel,
  jazzTileset,
  RAMP,
  repacked,
  room,
  SCENERY,
  VARIANTS,
} from "./files/jazz.js";
import { shown } from "./files/pictures.js";
import { objectsOf, played } from "./files/play.js";

const [RED, GREEN, BLUE, NOTHING] = ["#ff0000ff", "#00ff00ff", "#0000ffff", "#00000000"];
const START = event(29);

function filesOf(description) {
  return { "a.j2l": jazzLevel(description), "tiles.j2t": jazzTileset(description.variant) };
}
const load = (description) => loadFrom(filesOf(description), "a.j2l");
const loadBytes = (bytes) => loadFrom({ "a.j2l": bytes, "tiles.j2t": jazzTileset() }, "a.j2l");

describe.each(Object.keys(VARIANTS))("a level of the variant %s", (variant) => {
  const { capacity } = VARIANTS[variant];

  it("has its format, size, start and texts", async () => {
    const level = await load({
      variant,
      rows: room(5, 3),
      events: { "2,1": START },
      title: "Forêt",
    });
    expect(level).toMatchObject({
      format: variant === "batteryCheck" ? "batterycheck" : "jazz2",
      columns: 5,
      rows: 3,
      start: { x: 80, y: 64 },
      properties: { title: "Forêt", tileset: "tiles.j2t" },
      warnings: [],
    });
  });

  it("flips pictures and masks alike", async () => {
    const level = await load({
      variant,
      rows: [[CORNER, CORNER | capacity, CORNER | 0x2000, RAMP]],
    });
    const world = toPlatformWorld(level);
    const pixel = shown(level, { tilesOnly: true });
    expect(world.terrain.count()).toBe(3 + 528);
    for (const [x, y] of [
      [0, 0],
      [63, 0],
      [64, 31],
    ]) {
      expect([world.isSolid(x, y), pixel(x, y)]).toEqual([true, "#ffffffff"]);
    }
    expect([pixel(1, 0), pixel(127, 0)]).toEqual([NOTHING, GREEN]);
  });

  it("numbers animations from the top, and collides with their first frame", async () => {
    const animations = [{ frames: [RAMP | capacity, SCENERY] }, { frames: [capacity - 2, BLOCK] }];
    const level = await load({
      variant,
      animations,
      rows: [[capacity - 2, (capacity - 1) | capacity]],
    });
    const world = toPlatformWorld(level);
    expect([0, 31, 32, 63].map((x) => world.isSolid(x, 0))).toEqual([true, false, false, true]);
    const [early, late] = [5, 6].map((time) => shown(level, { time, tilesOnly: true }));
    expect([early(0, 0), early(31, 0), early(63, 0)]).toEqual([GREEN, NOTHING, GREEN]);
    expect([late(0, 0), late(32, 0)]).toEqual([BLUE, RED]);
  });
});

describe("Jazz Jackrabbit 2's looks", () => {
  it("draws eight layers back to front, and only the fourth collides", async () => {
    const layers = Object.fromEntries(
      [0, 1, 2, 4, 5, 6, 7].map((at) => [at, { rows: [[0, BLOCK]] }]),
    );
    layers[0] = { rows: [[RAMP, 0]] };
    const level = await load({ layers, rows: [[SCENERY, SCENERY]] });
    expect(level.layers.map(({ name }) => name.at(-1)).join("")).toBe("87654s321");
    expect(toPlatformWorld(level).terrain.count()).toBe(0);
    const pixel = shown(level, { tilesOnly: true });
    expect([pixel(0, 0), pixel(31, 31), pixel(40, 0)]).toEqual([BLUE, GREEN, RED]);
  });

  it("repeats, offsets and scrolls a layer whose rows are stored padded", async () => {
    const rows = [
      [BLOCK, SCENERY, 0],
      [0, 0, BLOCK],
    ];
    const sky = { rows, flags: 3, parallax: [0.5, 0.25], offset: [32, 0], drift: [6, 0] };
    const level = await load({ layers: { 7: sky }, rows: room(20, 10) });
    expect(level.layers[0]).toMatchObject({
      count: 3,
      parallax: { x: 0.5, y: 0.25 },
      drift: { x: -7 },
    });
    const pixel = shown(level, {}, { x: 128, y: 0, width: 320, height: 200 });
    expect([pixel(0, 0), pixel(32, 0), pixel(96, 64)]).toEqual([RED, BLUE, RED]);
  });

  it("times a ping-pong with its waits, and holds an animation that has no speed", async () => {
    const swing = { frames: [BLOCK, RAMP], fps: 30, pingPong: 1, wait: 4, turnWait: 2 };
    const level = await load({ animations: [swing, { ...swing, fps: 0 }], rows: [[4094, 4095]] });
    expect(level.tiles[0].animation.map(({ ticks }) => ticks)).toEqual([2, 6, 2, 10]);
    expect(level.tiles[1].animation).toBeUndefined();
  });

  it("honours translucent and invisible tiles, which stay solid", async () => {
    const level = await load({
      drawingTypes: { [SCENERY]: 1, [BLOCK]: 3 },
      rows: [[SCENERY, BLOCK]],
    });
    const pixel = shown(level, { tilesOnly: true });
    expect([pixel(0, 0), pixel(32, 0)]).toEqual(["#0000ff80", NOTHING]);
    expect(toPlatformWorld(level).terrain.count()).toBe(1024);
  });

  it("reads true-colour tiles", async () => {
    const files = {
      ...filesOf({ rows: [[BLOCK]] }),
      "tiles.j2t": jazzTileset("1.24", { trueColor: true }),
    };
    expect(shown(await loadFrom(files, "a.j2l"))(5, 5)).toBe("#0a141eff");
  });
});

describe("Jazz Jackrabbit 2's events", () => {
  /** A tall room with the player on its floor, in column 4. */
  const inRoom = async (events, edit = () => {}) => {
    const rows = room(24, 26);
    edit(rows);
    return played(await load({ rows, events: { "4,24": START, ...events } }));
  };

  it("prefers Jazz's start to Spaz's, Lori's and multiplayer's, and then the first", async () => {
    const startOf = async (events) => (await load({ rows: room(4, 2), events })).start?.x;
    expect(await startOf({ "0,0": 31, "1,0": 30, "2,0": 29, "3,0": 29 })).toBe(80);
    expect(await startOf({ "0,0": 31, "1,0": 32 })).toBe(48);
    expect(await startOf({})).toBeUndefined();
  });

  it("keeps every event as an object, with signed parameters", async () => {
    const events = { "0,0": event(206, [-5, 7], [63, 7]) | 0x200, "1,0": event(123, [77, 20]) };
    const level = await load({ rows: room(2, 2), events });
    expect(objectsOf(level)).toMatchObject([
      { name: "tube", properties: { difficulty: "hard", parameters: { xSpeed: -5, ySpeed: 63 } } },
      { x: 32, width: 32, properties: { event: 123, parameterBits: 77 } },
    ]);
    expect(level.warnings).toEqual([expect.stringContaining("do nothing: tube")]);
  });

  it("lets the player jump through a one-way, and stand on it", async () => {
    const { hero, run, feet } = await inRoom({ "4,23": 1 }, (rows) => rows[23].fill(BLOCK, 4, 5));
    hero.input.jump = true;
    run(120);
    expect([feet(), hero.grounded]).toEqual([23 * 32, true]);
  });

  it("makes a vine something to climb, and not solid", async () => {
    const { world, hero, run } = await inRoom({ "4,23": 3 }, (rows) => rows[23].fill(BLOCK, 4, 5));
    expect(world.isSolid(140, 23 * 32 + 5)).toBe(false);
    hero.setPosition(hero.x, 23 * 32);
    hero.input.moveY = -1;
    run(2);
    expect(hero.climbing).toBe(true);
  });

  it("hurts a player who stands on a hurt cell", async () => {
    const { world, run } = await inRoom({ "4,25": 2 });
    const causes = new Set();
    world.on("damage", (_, cause) => causes.add(cause));
    run(3);
    expect([...causes]).toEqual(["hurt"]);
  });

  it.each([
    ["right, on the floor", 10, 25, 2, 23],
    ["left, above the floor", 11, 24, 2, -23],
    ["right, at the default speed", 12, 25, 0, 35],
    ["right, backwards", 10, 25, -2, -23],
  ])("carries the player on a belt %s", async (_, id, row, speed, distance) => {
    const belts = [8, 9, 10, 11, 12].map((column) => [`${column},${row}`, event(id, [speed, 8])]);
    const { hero, run } = await inRoom(Object.fromEntries(belts));
    hero.setPosition(330, hero.y);
    run(2);
    const { x } = hero;
    run(10);
    expect(Math.abs(hero.x - x - distance)).toBeLessThanOrEqual(1);
  });

  it.each([
    [85, 9],
    [86, 14],
    [87, 19],
  ])("launches the player from spring %i by %i tiles", async (id, tiles) => {
    const { hero, run } = await inRoom({ "8,23": id });
    const { y } = hero;
    hero.setPosition(8 * 32 + 4, y);
    expect((y - run(150)) / 32).toBeGreaterThan(tiles - 0.25);
    expect((y - run(300)) / 32).toBeLessThan(tiles + 1.25);
  });

  it("launches away from the wall behind a sideways spring, and down from a ceiling", async () => {
    const { world, hero, run } = await inRoom({
      "23,24": 91,
      "0,24": 93,
      "9,0": event(85, [1, 1]),
    });
    hero.setPosition(24 * 32 - hero.width - 1, hero.y);
    run(10);
    expect(hero.x).toBeLessThan(22 * 32 - 16);
    const [ceiling, left] = [...world.solids].map(({ data }) => data);
    expect(ceiling).toMatchObject({ y: 0, flips: Flip.vertical });
    expect(ceiling.properties.velocityY).toBeGreaterThan(0);
    expect(left.properties.velocityX).toBe(16);
  });

  it("floods the level for a water event at the start only, and spans a bridge", async () => {
    const water = event(208, [20, 8]);
    const near = await inRoom({ "5,24": water, "8,10": event(153, [3, 4]) });
    expect(near.world.terrain.count({ material: "water" })).toBe(24 * 6 * 1024);
    expect(near.world.terrain.count({ material: "oneWay" })).toBe(96);
    expect((await inRoom({ "20,2": water })).world.terrain.count({ material: "water" })).toBe(0);
  });
});

it.each([185, 186, 187, 188, 189])("Jazz's breakable scenery %i gives a warning", async (id) => {
  const { warnings } = await load({ rows: room(4, 4), events: { "1,3": id } });
  expect(warnings).toEqual([expect.stringMatching(/do nothing: .*scenery/)]);
});

describe("Battery Check's events", () => {
  const inRoom = async (events, options) =>
    played(await load({ variant: "batteryCheck", rows: room(16, 16), events }), options);
  const mover = (id, direction, speed = 2) => event(id, [0, 6], [2, 3], [direction, 1], [speed, 4]);
  const STOP = 39;
  const CLOCK = 70 / 60;

  /** Where the only solid is along an axis in each of so many ticks. */
  function track({ world }, axis, ticks) {
    const [solid] = world.solids;
    return Array.from({ length: ticks }, () => {
      world.step();
      return solid[axis];
    });
  }
  const endsOf = (places) => [Math.min(...places), Math.max(...places)];

  it("turns a lift 80 px before a stop or the floor, and overshoots by its braking", async () => {
    const game = await inRoom({ "9,13": START, "4,10": mover(38, 0), "4,1": STOP });
    expect([...game.world.solids]).toMatchObject([{ x: 123, y: 335, width: 40, height: 16 }]);
    const places = track(game, "y", 600);
    expect(endsOf(places)).toEqual([63 + 80 - 4, 15 * 32 - 80 + 4]);
    const strides = places.slice(30).map((y, at) => Math.abs(y - places[at]) / 30);
    expect(Math.max(...strides)).toBeCloseTo(2 * CLOCK, 1);
  });

  it("carries the player on a lift, which has no side walls", async () => {
    const { world, hero, run } = await inRoom({ "4,9": START, "4,10": mover(38, 0) });
    const [lift] = world.solids;
    run(100);
    expect([hero.riding, lift.options.oneWay, lift.y < 200]).toEqual([lift, true, true]);
  });

  it.each([
    ["platform", 40, -9, 8, false],
    ["umbrella", 58, -17, 16, true],
  ])("moves a %s sideways between its stops", async (_, id, left, overshoot, trigger) => {
    const game = await inRoom({ "9,13": START, "7,5": mover(id, 1), "1,5": STOP, "14,5": STOP });
    const turns = [63 + 80 - overshoot, 14 * 32 - 80 + overshoot];
    expect(endsOf(track(game, "x", 600))).toEqual(turns.map((x) => x - 15 + left));
    expect([...game.world.solids][0].options.trigger).toBe(trigger);
  });

  it("leaves a machine of speed 0 where it is", async () => {
    expect(endsOf(track(await inRoom({ "4,10": mover(38, 0, 0) }), "y", 60))).toEqual([335, 335]);
  });

  it.each([
    [43, { x: 121, width: 50, height: 120 }, 195, 117],
    [44, { x: 118, width: 50, height: 100 }, 218, 78],
  ])(
    "runs crusher %i down and up in 512 of the game's ticks over its rate",
    async (id, box, top, travel) => {
      const crusher = (low) => ({ "9,13": START, "4,10": event(id, [0, 6], [low, 3], [4, 3]) });
      const game = await inRoom(crusher(0));
      expect([...game.world.solids]).toMatchObject([{ ...box, y: top }]);
      const places = track(game, "y", 110);
      expect([places[54], places[109]]).toEqual([top + travel, top]);
      expect([...(await inRoom(crusher(1))).world.solids][0].y).toBe(top + travel);
    },
  );

  it("carries the player on a conveyor, either way", async () => {
    const { world, hero, run } = await inRoom({
      "9,4": START,
      "4,5": event(47, [0, 6], [-3, 5], [2, 4]),
    });
    expect([...world.solids]).toMatchObject([{ x: 143, y: 168, width: 240, height: 14 }]);
    run(15);
    const { x } = hero;
    run(20);
    expect(hero.x - x).toBe(-60 * CLOCK);
  });

  it("floats a raft on its own pool, where it sinks under the player", async () => {
    const pool = (id, filled) => event(46, [id, 6], [6, 5], [5, 5], [filled, 1]);
    const events = {
      "9,3": pool(1, 0),
      "2,10": pool(2, 1),
      "11,1": event(35, [1, 6]),
      "4,13": event(35, [2, 6]),
      "4,8": START,
    };
    const { world, hero, run } = await inRoom(events);
    const [aground, raft] = world.solids;
    expect(world.terrain.count({ material: "water" })).toBe(192 * 168);
    expect([aground.y, raft.y, raft.x + raft.width / 2]).toEqual([240, 304, 143]);
    run(90);
    expect([hero.riding, raft.y]).toEqual([raft, 308]);
  });

  it("gives Jazz's ids no meaning", async () => {
    const { world } = await inRoom({ "1,1": 85, "2,2": 3, "3,3": 2 });
    expect([[...world.solids].length, world.terrain.count({ material: "ladder" })]).toEqual([0, 0]);
  });
});

describe("a bad Jazz Jackrabbit 2 file", () => {
  const good = jazzLevel({ rows: room(4, 2) });
  const edited = (edit) => repacked(good, edit);
  const withHeader = (at, value) => {
    const bytes = Buffer.from(good);
    bytes.writeUIntLE(value, 180 + at, at === 40 ? 2 : 4);
    return bytes;
  };

  it.each([
    ["missing", undefined],
    ["damaged", jazzTileset().subarray(0, 400)],
  ])("has whole cells and a warning when its tileset is %s", async (_, tileset) => {
    const files = {
      "a.j2l": jazzLevel({ rows: [[RAMP, SCENERY, 0]] }),
      ...(tileset && { "tiles.j2t": tileset }),
    };
    const level = await loadFrom(files, "a.j2l");
    expect(level.warnings).toEqual([expect.stringContaining('tileset "tiles.j2t" cannot be read')]);
    expect(toPlatformWorld(level).terrain.count()).toBe(2048);
    expect(shown(level, { tilesOnly: true })(1, 1)).toMatch(/ff$/);
  });

  it("warns of unknown tiles, texture effects, MLLE's additions and a wrong checksum", async () => {
    const layers = { 7: { rows: [[BLOCK]], flags: 8 } };
    const { warnings } = await load({ rows: [[99]], layers, trailer: "MLLE...." });
    expect(warnings.toSorted().join()).toMatch(
      /Layer 8 is drawn flat.*beyond the tileset.s 5.*MLLE/,
    );
    expect((await loadBytes(withHeader(46, 1))).warnings.join()).toMatch(/checksum/);
  });

  it.each([
    ["a tileset", () => jazzTileset(), /tileset; open a level/],
    ["version 1.00", () => Buffer.from("DDCF...."), /1\.00 are not supported/],
    ["an unknown version", () => withHeader(40, 0x100), /version 0x100/],
    ["half a header", () => good.subarray(0, 200), /within its header/],
    ["half a stream", () => good.subarray(0, good.length - 3), /cut short: stream 4/],
    ["a stream that claims gigabytes", () => withHeader(54, 2 ** 31), /stream 1: it claims/],
    [
      "a billion cells",
      () => edited(([first]) => first.fill(0x7f, 8463, 8465).fill(0x7f, 8527, 8529)),
      /layer 4: 32639 × 32639 cells/,
    ],
    [
      "too few events",
      () => edited((streams) => streams.splice(1, 1, Buffer.alloc(8))),
      /stream 2: it holds 8/,
    ],
    ["an unknown word", () => edited((streams) => streams[3].fill(9)), /layer 4: it uses word/],
    [
      "an animation within itself",
      () =>
        jazzLevel({ rows: [[4095]], animations: [{ frames: [4095] }, { frames: [BLOCK, 4094] }] }),
      /animation 1: it contains itself/,
    ],
  ])("is refused for %s", async (_, bytes, message) => {
    const error = await loadBytes(bytes()).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(LevelError);
    expect(error.message).toMatch(message);
  });

  it("is refused as soon as a stream unpacks to more than it claims", async () => {
    const bomb = edited((streams) => streams.splice(2, 1, Buffer.alloc(2 ** 24)));
    bomb.writeUInt32LE(16, 180 + 70);
    await expect(loadBytes(bomb)).rejects.toThrow(/stream 3: .* more than the expected 16 bytes/);
  });

  /** The stretches of stream 1 that hold more than padding. */
  const placeIn = (stream, random) =>
    random.pick([
      [0, 60],
      [1024, 1028],
      [3076, 3096],
      [8403, 8813],
      [stream.length - 274, stream.length],
    ]);

  const damageStream = (file, random) =>
    repacked(file, (streams) => {
      const index = random.whole(0, 3);
      const stream = streams[index];
      if (random.chance(0.2)) streams[index] = mutate(stream, random);
      for (let count = random.whole(1, 6); count > 0 && stream.length > 0; count--) {
        const [from, to] = index === 0 ? placeIn(stream, random) : [0, stream.length];
        stream[random.whole(from, to - 1)] = random.pick([0, 1, 3, 255, random.whole(0, 255)]);
      }
    });

  it.each([
    ["1.23", [2, 3, 10, 85, 91, 153, 208]],
    ["batteryCheck", [43, 35, 38, 40, 46, 47, 58]],
  ])("of variant %s gives a level or a LevelError, however it is damaged", async (variant, ids) => {
    const events = Object.fromEntries(ids.map((id, at) => [`${at},1`, event(id, [0x5a5a5, 20])]));
    const files = filesOf({
      variant,
      rows: [[1022, 0, 0, 0, RAMP, 0, 1023], ...room(7, 2)],
      layers: { 1: { rows: [[SCENERY, 1023, 0]], flags: 3 } },
      animations: [{ frames: [BLOCK, RAMP], pingPong: 1 }, { frames: [1022, SCENERY] }],
      events: { ...events, "1,0": START },
    });
    await expectOnlyLevelErrors(files, "a.j2l", { seed: 1, rounds: 80 });
    await expectOnlyLevelErrors(files, "a.j2l", { seed: 2, rounds: 200, damage: damageStream });
  });
});
