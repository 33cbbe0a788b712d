import { LevelError, toPlatformWorld } from "abut/levels";
import { describe, expect, it } from "vitest";
import { loadFrom } from "../support/memory-host.js";
import { expectOnlyLevelErrors } from "../support/mutate.js";
import { pngOf, shown } from "./files/pictures.js";
import { objectsOf, played } from "./files/play.js";

const [RED, GREEN, BLUE, BLACK] = ["#ff0000ff", "#00ff00ff", "#0000ffff", "#000000ff"];

/** Each slope's data, and its solid polygon in half tiles. */
const SLOPES = Object.entries({
  0: "00 22 02",
  16: "01 22 02",
  32: "00 21 22 02",
  48: "00 12 02",
  64: "00 10 22 02",
  2: "02 20 22",
  18: "02 21 22",
  34: "01 20 22 02",
  50: "02 10 20 22",
  66: "12 20 22",
  1: "00 20 22",
  17: "00 20 22 01",
  33: "00 20 21",
  49: "00 20 22 12",
  65: "10 20 22",
  3: "00 20 02",
  19: "00 20 21 02",
  35: "00 20 01",
  51: "00 10 02",
  67: "00 20 12 02",
});

const table = `(supertux-tiles
  (tilegroup (name "Not a definition") (tiles 1 2 3))
  (tile (id 1) (solid #t) (images "red.png"))
  (tile (id 2) (water #t) (hurts #t) (fps 5)
    (images (surface (diffuse-texture (file "red.png"))) (region "pair.png" 32 0 32 32)))
  (tile (id 3) (solid #t) (ice #t))
  (tile (id 4) (solid #t) (images "pair.png"))
  (tile (id 5) (slope-type 2))
  (tiles (width 2) (height 1) (ids 6 7) (image "pair.png"))
  (tiles (width 7) (height 1) (ids 10 11 12 13 14 15 16)
    (attributes 3 3 3 3 19 1026 1042) (datas 0 1 2 3 2 0 16))
  (tiles (width 20) (height 1) (ids ${SLOPES.map(([data]) => 100 + Number(data)).join(" ")})
    (attributes ${"17 ".repeat(20)}) (datas ${SLOPES.map(([data]) => data).join(" ")})))`;

const sprite = (more) => `(supertux-sprite (action (name "other") (images "/images/red.png"))
  (action (name "normal") ${more} (images "../../pair.png")))`;

const data = {
  "data/images/tiles.strf": table,
  "data/images/red.png": pngOf(32, 32, RED),
  "data/images/pair.png": pngOf(64, 32, (x) => (x < 32 ? GREEN : BLUE)),
  "data/images/background/misc/old.png": pngOf(8, 8, GREEN),
  "data/images/objects/flying_platform/flying_platform.sprite": sprite(""),
  "data/images/objects/trampoline/trampoline.sprite": sprite("(hitbox 32 0 32 32)"),
};
const ENTRY = "data/levels/world/a.stl";

const tilemap = (width, height, tiles, more = "(solid #t)") =>
  `(tilemap ${more} (width ${width}) (height ${height}) (tiles ${tiles}))`;
const levelOf = (body) => `(supertux-level (version 3) (sector (name "main")\n${body}))`;
const loadText = (text, options) => loadFrom({ ...data, [ENTRY]: text }, ENTRY, options);
const load = (body) => loadText(levelOf(body));
const room = `${tilemap(20, 20, "-380 0 -20 1")} (spawnpoint (name "main") (x 64) (y 545))`;
const path = (mode, ...nodes) =>
  `(path (mode "${mode}") ${nodes.map(([x, y, more = ""]) => `(node (x ${x}) (y ${y}) ${more})`).join("")})`;
const count = (level, material) => toPlatformWorld(level).terrain.count({ material });

describe("a SuperTux level", () => {
  it("reads comments, escapes, translations and exponents, and the first of two keys", async () => {
    const level = await loadText(`\ufeff; (a comment\r\n(supertux-level (version 2)
      (name (_ "a; (b) \\"c\\"\\\\\r\nd")) ; "no string
      (sector (name "main") (gravity 5e0) (gravity 7) ${tilemap(1, 1, 1)}))`);
    expect(level.properties).toEqual({ version: 2, name: 'a; (b) "c"\\\nd', gravity: 5 });
    expect(level.warnings).toEqual([]);
  });

  it("starts in the sector main, at the feet of the spawn point main", async () => {
    const text = `(supertux-level (version 3) (sector (name "cave") (spawnpoint (name "door") (x 5) (y 6)))
      (sector (name "main") (spawnpoint (x 1) (y 1)) (spawnpoint (name "main") (x 100) (y 20))))`;
    expect(await loadText(text)).toMatchObject({
      name: "main",
      siblings: ["cave", "main"],
      start: { x: 116, y: 83 },
    });
    expect(await loadText(text, { level: "cave" })).toMatchObject({
      name: "cave",
      start: { x: 21 },
    });
    await expect(loadText(text, { level: "x" })).rejects.toThrow(
      'no sector "x"; it has "cave", "main"',
    );
  });

  it("of version 1 is one sector", async () => {
    const level =
      await loadText(`(supertux-level (width 2) (height 2) (bkgd_blue_top 255) (bkgd_blue_bottom 255)
      (foreground-tm 0 0 6 0) (interactive-tm 0 0 1 1) (background-tm 0 1 0 7)
      (reset-points (point (x 3) (y 4))) (objects (snowball (x 5) (y 6))))`);
    expect(level).toMatchObject({ columns: 2, rows: 2, start: { x: 116, y: 233 }, warnings: [] });
    expect(objectsOf(level).map((object) => object.class)).toEqual([
      "spawnpoint",
      "firefly",
      "snowball",
    ]);
    const pixel = shown(level);
    expect([pixel(0, 0), pixel(32, 0), pixel(0, 32), pixel(32, 32)]).toEqual([
      BLUE,
      RED,
      GREEN,
      RED,
    ]);
    expect(count(level, "solid")).toBe(2048);
  });
});

describe("SuperTux's tilemaps", () => {
  it("expand runs across the ends of rows", async () => {
    const [layer] = (await load(tilemap(2, 3, "-3 0 7 -2 1"))).layers;
    expect([[...layer.x], [...layer.y]]).toEqual([
      [32, 0, 32],
      [32, 64, 64],
    ]);
  });

  it("collide together where solid and not faded out, and give the sector its size", async () => {
    const level =
      await load(`${tilemap(3, 1, "1 0 0")} ${tilemap(1, 1, 1, '(solid #t) (path-ref "p")')}
      ${tilemap(9, 9, "-81 1", "")} ${tilemap(3, 1, "0 0 1", "(solid #t) (alpha 0.2)")}
      (path (name "p") ${path("circular", [40, 50])})`);
    const world = toPlatformWorld(level);
    expect([level.columns, level.rows, world.terrain.count()]).toEqual([3, 3, 2048]);
    expect([world.isSolid(40, 50), world.isSolid(39, 50)]).toEqual([true, false]);
  });

  it.each(SLOPES)("have slope %s exactly", async (slope, corners) => {
    const world = toPlatformWorld(await load(tilemap(1, 1, 100 + Number(slope))));
    const points = corners.split(" ").map((corner) => [...corner].map((half) => half * 16));
    const wrong = [];
    for (let pixel = 0; pixel < 1024; pixel++) {
      const [x, y] = [pixel % 32, pixel >> 5];
      const inside = points.every(([fromX, fromY], at) => {
        const [toX, toY] = points[(at + 1) % points.length];
        return (toX - fromX) * (y + 0.5 - fromY) >= (toY - fromY) * (x + 0.5 - fromX);
      });
      if (world.isSolid(x, y) !== inside) wrong.push([x, y]);
    }
    expect(wrong).toEqual([]);
  });

  it.each([
    [2, { water: 1024, hurt: 1024, solid: 0 }],
    [3, { ice: 1024 }],
    [4, { solid: 1024 }],
    [5, { solid: 528 }],
    [10, { oneWay: 32, solid: 0 }],
    [11, { oneWayDown: 32, oneWay: 0 }],
    [12, { oneWayLeft: 32 }],
    [13, { oneWayRight: 32 }],
    [14, { oneWay: 32, solid: 0 }],
    [15, { hurt: 1024, solid: 0, oneWay: 0 }],
    [16, { hurt: 256, solid: 0, oneWay: 0 }],
  ])("make tile %i of %j", async (id, expected) => {
    const level = await load(tilemap(3, 1, `${id} 0 0`));
    const found = Object.keys(expected).map((material) => [material, count(level, material)]);
    expect(Object.fromEntries(found)).toEqual(expected);
  });

  it("show blocks, regions and animations, by depth and with their tint", async () => {
    const level = await load(`${tilemap(4, 1, "7 0 0 0", "(z-pos 5)")} ${tilemap(4, 1, "1 6 2 0")}
      ${tilemap(4, 1, "0 0 0 1", "(tint 0.2 1 1)")}`);
    const row = (time) => [0, 32, 64, 96].map((x) => shown(level, { time })(x, 0));
    expect(row(11)).toEqual([BLUE, GREEN, RED, "#330000ff"]);
    expect(row(12)[2]).toBe(BLUE);
  });

  it("scroll by their speed from the view's corner, unless solid", async () => {
    const level = await load(
      `${tilemap(4, 1, "0 0 0 1", "(solid #t) (speed 0)")} ${tilemap(2, 1, "0 6", "(speed 0.5)")}`,
    );
    const pixel = shown(level, {}, { x: 40, y: 0, width: 80, height: 32 });
    expect([11, 12, 55, 56].map((x) => pixel(x, 0))).toEqual([BLACK, GREEN, BLACK, RED]);
  });

  it("warn of the water and hurt that they lose by moving", async () => {
    const warningsOf = async (running) => {
      const more = `(name "tide") (solid #t) (running ${running}) ${path("oneshot", [0, 0], [0, 64])}`;
      return (await load(tilemap(2, 1, "1 2", more))).warnings;
    };
    expect(await warningsOf("#t")).toEqual([expect.stringMatching(/"tide".*effect: water, hurt/)]);
    expect(await warningsOf("#f")).toEqual([]);
  });

  it("carry the player along a running path", async () => {
    const lift = tilemap(
      2,
      1,
      "1 1",
      `(solid #t) (running #t) ${path("oneshot", [64, 576], [64, 276])}`,
    );
    const { run, feet } = played(await load(room + lift), { y: 400 });
    run(120);
    expect(feet()).toBe(276);
  });

  it("leave unknown ids empty, with a warning", async () => {
    const level = await load(tilemap(2, 1, "999 1"));
    expect(level.warnings).toEqual([expect.stringContaining("lacks the ids 999")]);
    expect([level.layers[0].count, count(level, "solid")]).toEqual([2, 1024]);
  });
});

describe("SuperTux's objects", () => {
  const solidAfter = async (platform, ticks) => {
    const { world, run } = played(await load(`${room} (platform ${platform})`));
    run(ticks);
    const [{ x, y, width, height }] = world.solids;
    return [x, y, width, height];
  };
  const nodes = [
    [100, 50, "(time 0.5)"],
    [160, 50],
    [160, 110],
  ];

  it("give walls and ladders, and keep the rest with their keys", async () => {
    const level = await load(`${tilemap(9, 9, "-81 0")} (invisible_wall (x 3) (y 4) (height 10))
      (climbable (x 64) (y 0) (width 20) (height 100)) (wind (x 1) (y 2) (speed-x 5) (color 1 0 1))`);
    expect([count(level, "solid"), count(level, "ladder")]).toEqual([320, 2000]);
    expect(objectsOf(level)[2]).toMatchObject({
      class: "wind",
      properties: { "speed-x": 5, color: [1, 0, 1] },
    });
    expect(level.warnings).toEqual([expect.stringContaining("do nothing: wind")]);
  });

  it.each([
    ["circular", 120, [130, 80]],
    ["pingpong", 165, [130, 50]],
    ["oneshot", 200, [160, 110]],
  ])("move a platform of its sprite's size along a %s path", async (mode, ticks, place) => {
    expect(await solidAfter(path(mode, ...nodes), ticks)).toEqual([...place, 64, 32]);
  });

  it.each([
    ["circular", [200, 50, 100]],
    ["pingpong", [200, 50, 150]],
    ["oneshot", [200, 200, 200]],
  ])("begin a %s path at their starting node", async (mode, places) => {
    const body = `(starting-node 1) ${path(mode, [0, 0], [100, 0], [200, 0])}`;
    const after = async (ticks) => (await solidAfter(body, ticks))[0];
    const later = mode === "circular" ? [60, 150, 180] : [60, 210, 330];
    expect([await after(0), ...(await Promise.all(later.map(after)))]).toEqual([100, ...places]);
  });

  it("follow a path by their handle", async () => {
    const handle = "(handle (scale_x 0.5) (scale_y 1) (offset_x 2) (offset_y 0))";
    const body = `${handle} ${path("oneshot", [100, 100], [160, 100])}`;
    expect(await solidAfter(body, 60)).toEqual([126, 68, 64, 32]);
  });

  it("come in twos when pneumatic, and round a wheel as a bicycle, with a warning", async () => {
    const at = '(sprite "/images/pair.png") (x 300) (y 200)';
    const level = await load(`${room} (pneumatic-platform ${at}) (bicycle-platform ${at})`);
    const solids = [...toPlatformWorld(level).solids];
    expect(solids.map(({ x, y, options }) => [x, y, Boolean(options.float)])).toEqual([
      [300, 200, true],
      [364, 200, true],
      [396, 184, false],
      [140, 184, false],
    ]);
    expect(level.warnings.join()).toMatch(/pneumatic.*Bicycle/);
  });

  it.each([
    ["scriptedobject", "", 2048],
    ["scriptedobject", "(solid #f)", 0],
    ["decal", "(solid #t)", 2048],
    ["decal", "", 0],
  ])("include a %s %s only if it is solid", async (key, more, pixels) => {
    const body = `${tilemap(9, 9, "-81 0")} (${key} ${more} (sprite "/images/pair.png") (x 0) (y 0))`;
    expect(count(await load(body), "solid")).toBe(pixels);
  });

  it("bend a path by its handles", async () => {
    const curve = path("oneshot", [0, 0, "(bezier_after_y 80)"], [100, 0, "(bezier_before_y 80)"]);
    expect((await solidAfter(curve, 30)).slice(0, 2)).toEqual([50, 60]);
  });

  it("hold a named platform that is not running, and shuttle one with no name", async () => {
    const idle = `(running #f) ${path("circular", ...nodes)}`;
    expect(await solidAfter(`(name "gate") ${idle}`, 30)).toEqual([100, 50, 64, 32]);
    expect(await solidAfter(idle, 120)).toEqual([160, 80, 64, 32]);
  });

  it("put a sprite's hitbox, not its picture, on the path", async () => {
    const name = '(sprite "/images/objects/trampoline/trampoline.sprite")';
    const level = await load(`${room} (platform ${name} ${path("circular", [100, 50])})`);
    const world = toPlatformWorld(level);
    expect([99, 100, 131, 132].map((x) => world.isSolid(x, 50))).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect([shown(level)(99, 50), shown(level)(100, 50)]).toEqual([GREEN, BLUE]);
  });

  it("launch the player from a trampoline", async () => {
    const { hero, run } = played(await load(`${room} (trampoline (x 64) (y 576))`), { y: 480 });
    expect(576 - hero.height - run(120)).toBeGreaterThan(380);
  });

  it("draw decals at their depth", async () => {
    const decal = (x, depth) =>
      `(decal (x ${x}) (y 0) (z-pos ${depth}) (sprite "images/pair.png"))`;
    const pixel = shown(await load(tilemap(4, 1, "1 0 1 0") + decal(0, -1) + decal(64, 1)));
    expect([0, 32, 64].map((x) => pixel(x, 0))).toEqual([RED, BLUE, GREEN]);
  });
});

describe("SuperTux's skies", () => {
  const empty = tilemap(10, 10, "-100 0");
  const view = { x: 37, y: 90, width: 100, height: 100 };

  it("stretch a gradient over the view", async () => {
    const down = shown(
      await load(`${empty} (gradient (top_color 1 0 0) (bottom_color 0 0 1))`),
      {},
      { ...view, height: 256 },
    );
    expect([down(0, 0), down(99, 51), down(0, 255)]).toEqual([RED, "#cc0033ff", BLUE]);
    const across = shown(
      await load(`${empty} (gradient (left_color 0 1 0) (right_color 0 0 0))`),
      {},
      { ...view, width: 256 },
    );
    expect([across(0, 99), across(255, 0)]).toEqual([GREEN, BLACK]);
  });

  it("repeat a background about the middle, with other pictures above and below", async () => {
    const level = await load(`${empty} (background (speed 0) (image "images/red.png")
      (image-top "images/background/old.png") (image-bottom "images/pair.png"))`);
    const pixel = shown(level, {}, view);
    expect([33, 34, 65, 66].map((y) => pixel(60, y))).toEqual([GREEN, RED, RED, BLUE]);
    expect([pixel(0, 50), level.warnings]).toEqual([RED, []]);
  });

  it("keep an aligned background on its edge", async () => {
    const level = await load(
      `${empty} (background (speed 0.5) (alignment "bottom") (image "images/red.png"))`,
    );
    const low = shown(level, {}, { ...view, y: 200 });
    expect([low(0, 77), low(0, 78)]).toEqual([BLACK, RED]);
    const whole = shown(level, { parallax: false });
    expect([whole(0, 287), whole(0, 288)]).toEqual([BLACK, RED]);
  });
});

describe("SuperTux's data folder", () => {
  const text = levelOf(tilemap(2, 1, "1 6"));

  it("is found above the level, or named", async () => {
    const near = await loadFrom({ ...data, "data/mine/a.stl": text }, "data/mine/a.stl");
    const far = await loadFrom({ ...data, "b/a.stl": text }, "b/a.stl", { dataFolder: "data/" });
    for (const level of [near, far])
      expect([level.warnings, count(level, "solid")]).toEqual([[], 1024]);
  });

  it("is not taken from a server that answers every path with a page", async () => {
    const files = {
      ...data,
      "data/mine/a.stl": text,
      "data/mine/images/tiles.strf": "<!doctype html>",
    };
    expect(count(await loadFrom(files, "data/mine/a.stl"), "solid")).toBe(1024);
  });

  it("comes after an add-on's own files", async () => {
    const files = { ...data, "mod/levels/a.stl": text, "mod/images/red.png": pngOf(32, 32, BLUE) };
    const pixel = shown(await loadFrom(files, "mod/levels/a.stl", { dataFolder: "data" }));
    expect([pixel(0, 0), pixel(32, 0)]).toEqual([BLUE, GREEN]);
  });

  it("leaves whole cells and a warning when there is none", async () => {
    const level = await loadFrom({ "a.stl": text }, "a.stl");
    expect(level.warnings).toEqual([expect.stringContaining("--data-folder")]);
    expect(count(level, "solid")).toBe(2048);
  });
});

describe("a bad SuperTux file", () => {
  it.each([
    ["an open string", '(supertux-level\n (name "a))', /line 2, column 8: this string never ends/],
    ["an open list", "(supertux-level\n  (sector (x 1)", /line 2, column 3: the file ends/],
    ["deep nesting", `(supertux-level ${"(a ".repeat(1e5)}`, /nested more than/],
    ["a tile table", table, /does not begin with "\(supertux-level"/],
    ["no sector", "(supertux-level (version 3))", /no sector/],
    [
      "a word for a number",
      levelOf('(spawnpoint (x "a"))'),
      /line 2, column 13: "x" must be a number/,
    ],
    ["too few tiles", levelOf(tilemap(2, 2, "1 1 1")), /3 tiles for 2 × 2/],
    ["a run at the end", levelOf(tilemap(2, 1, "1 -1")), /must be a tile id/],
    ["two runs together", levelOf(tilemap(4, 1, "-2 -2 1")), /must be a tile id/],
    ["a run of billions", levelOf(tilemap(2, 1, "-4000000000 1")), /more tiles than/],
    [
      "a long path that thousands follow",
      levelOf(
        `(path (name "p") (path ${"(node)".repeat(2000)})) ${'(coin (path-ref "p"))'.repeat(2000)}`,
      ),
      /paths are over the limit/,
    ],
    ["a billion cells", levelOf(tilemap(4e4, 4e4, "-1600000000 1")), /over the limit/],
  ])("is refused for %s", async (_, text, message) => {
    const error = await loadText(text).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(LevelError);
    expect(error.message).toMatch(message);
  });

  it("gives a level or a LevelError, however it is damaged", async () => {
    const route = path("pingpong", [0, 0, "(time 2) (bezier_after_y 9)"], [50, 20]);
    const text =
      levelOf(`${tilemap(4, 3, "0 2 3 4 5 6 10 14 116 -3 1")} (gradient (top_color 1 0 0))
      ${tilemap(1, 1, 1, '(solid #t) (running #t) (alpha 1) (path-ref "p")')} (path (name "p") ${route})
      (background (speed 0.5) (image "images/red.png")) (platform (path-ref "p"))
      (trampoline (x 5) (y 6)) (climbable (x 1) (y 2) (width 3)) (spawnpoint (x 1) (y 2))`);
    await expectOnlyLevelErrors({ ...data, [ENTRY]: text }, ENTRY, { seed: 1, rounds: 400 });
    const old = "(supertux-level (version 1) (width 2) (height 1) (start_pos_x 3) (tilemap 1 5))";
    await expectOnlyLevelErrors({ ...data, [ENTRY]: old }, ENTRY, { seed: 2, rounds: 100 });
  });
});
