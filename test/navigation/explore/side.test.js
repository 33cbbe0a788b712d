import { objectsOf } from "abut/levels";
import { exploreLevel } from "abut/navigation";
import { presets } from "abut/platformer";
import { describe, expect, it } from "vitest";
import { CELL, elevator, falseProofs, missesOf, replay, SIDE, sketch, thing } from "./support.js";

/** Explores, replays every proof, and gives the report. */
function explore(level, changes) {
  const options = { markup: SIDE, traps: false, ...changes };
  const report = exploreLevel(level, options);
  expect(falseProofs(level, report, options)).toEqual([]);
  expect(report.complete).toBe(true);
  expect(report.targets.length).toBeGreaterThan(0);
  return report;
}

const reachesAll = (level, options) => missesOf(explore(level, options)).length === 0;
const without = (rows, letter) => rows.map((row) => row.replaceAll(letter, " "));

/** The goal is on a cliff of six cells, and a jump rises a little over three. */
const CLIFF = [
  "########",
  "#     G#",
  "#   H###",
  "#   H###",
  "#   H###",
  "#   H###",
  "#   H###",
  "#P  H###",
  "########",
];
const BARE_CLIFF = without(CLIFF, "H");
/** A gap of eleven cells, and a jump carries about seven. */
const GAP = ["                 ", "                 ", " P             G ", "###           ###"];

describe("what a player can use", () => {
  it("climbs ladders", async () => {
    expect(reachesAll(await sketch(CLIFF))).toBe(true);
    expect(reachesAll(await sketch(BARE_CLIFF))).toBe(false);
  });

  it("takes springs", async () => {
    const spring = thing("spring", { x: 48, y: 120, width: 16, height: 8 }, { velocityY: -8 });
    expect(reachesAll(await sketch(BARE_CLIFF, spring))).toBe(true);
  });

  it("dives under a wall, and swims up", async () => {
    const pool = ["#######", "#P # G#", "##~#~##", "##~#~##", "##~~~##", "#######"];
    expect(reachesAll(await sketch(pool))).toBe(true);
    expect(reachesAll(await sketch(pool), { player: { airTicks: 20 } })).toBe(false);
  });

  it.each(["down", "downJump"])("drops through a one-way with %s", async (dropThrough) => {
    const level = await sketch(["####", "#P #", "#--#", "#  #", "# G#", "####"]);
    expect(reachesAll(level, { player: { dropThrough } })).toBe(true);
    expect(reachesAll(level, { player: { dropThrough: "never" } })).toBe(false);
  });

  it("crawls", async () => {
    const level = await sketch(["#########", "#  ###  #", "#P     G#", "#########"]);
    expect(reachesAll(level, { player: { height: 24, crouchHeight: 12 } })).toBe(true);
    expect(reachesAll(level, { player: { height: 24 } })).toBe(false);
  });

  it("does not go through what hurts", async () => {
    const level = await sketch(["#######", "#P ^ G#", "#######"]);
    expect(reachesAll(level)).toBe(false);
  });

  it.each([
    ["a double jump", BARE_CLIFF, { airJumps: 1 }],
    ["wall jumps", BARE_CLIFF, { wallJump: true }],
    ["a dash", GAP, { dash: true }],
    ["a ledge grab", BARE_CLIFF.toSpliced(3, 2), { ledgeGrab: true }],
  ])("uses %s", async (_, rows, player) => {
    const level = await sketch(rows);
    expect(reachesAll(level, { player })).toBe(true);
    expect(reachesAll(level)).toBe(false);
  });

  it("runs up to speed with a slow starter", async () => {
    const level = await sketch([`P${" ".repeat(38)}G`, `${"#".repeat(20)}${" ".repeat(17)}###`]);
    expect(reachesAll(level, { player: presets.sonic })).toBe(true);
  });
});

describe("machines", () => {
  const deck = { x: 224, y: 48, width: 16, height: 8 };
  const ferry = (values) => sketch(GAP, elevator(900, deck, [-176, 0], { speed: 0.5, ...values }));

  it("waits for a ferry that starts on the far side", async () => {
    const [{ reached, inputs }] = explore(await ferry({ wait: 90 })).targets;
    expect(reached).toBe(true);
    expect(inputs.length).toBeGreaterThan(100);
  });

  it.each(["pingPong", "once"])("counts a stopped one that goes %s as running", async (mode) => {
    const level = await ferry({ running: false, mode });
    expect(reachesAll(level)).toBe(true);
    expect(reachesAll(level, { startMachines: false })).toBe(false);
  });

  it("changes from one to another", async () => {
    const wide = GAP.map((row) => row.slice(0, 8) + " ".repeat(22) + row.slice(8));
    const first = elevator(900, { ...deck, x: 48 }, [200, 0], { speed: 1 });
    const second = elevator(901, { ...deck, x: 560 }, [-200, 0], { speed: 0.7 });
    expect(reachesAll(await sketch(wide, first, second))).toBe(true);
  });

  it("slips under a press that would halt on a player", async () => {
    const press = elevator(900, { x: 48, y: 0, width: 48, height: 16 }, [0, 16], {
      crush: "stop",
      wait: 40,
    });
    const level = await sketch(["#########", "#P     G#", "#########"], press);
    expect(reachesAll(level)).toBe(true);
  });

  it("takes the speed of a belt into a jump", async () => {
    const belt = thing("conveyor", { x: 0, y: 47, width: 48, height: 4 }, { beltSpeed: 3 });
    expect(reachesAll(await sketch(GAP, belt))).toBe(true);
  });

  it("takes what the game adds in prepare", async () => {
    const prepare = (world) => world.terrain.fill({ x: 128, y: 48, width: 16, height: 16 });
    expect(reachesAll(await sketch(GAP), { prepare })).toBe(true);
  });
});

describe("upgrades", () => {
  const GATES = [
    "#########################",
    "#                       #",
    "#     D               G #",
    "#    #####           ####",
    "#    #####^^^^^^^^^^^####",
    "#    ####################",
    "#    ####################",
    "#B P ####################",
    "#########################",
  ];
  const upgrades = { Boots: { airJumps: 1 }, Cape: { dash: { ticks: 14 } } };

  it("opens each gate with its own", async () => {
    const level = await sketch(GATES);
    const targets = ["Boots", "Cape", "goal"];
    const missed = (kept) => missesOf(explore(level, { targets, upgrades: kept }));
    expect(missed(upgrades)).toEqual([]);
    expect(missed({ Boots: upgrades.Boots })).toEqual(["goal at 356, 36"]);
    expect(missed({ Cape: upgrades.Cape })).toEqual(["Cape at 100, 36", "goal at 356, 36"]);
  });

  it("gives no proof that only clips one between two ticks, as a trigger would notice", async () => {
    const rows = [...Array(4).fill(" ".repeat(12)), `P${" ".repeat(10)}c`, "#####  #####"];
    const options = { upgrades: { Lead: { topSpeed: 0.5 } }, targets: ["coin", "Lead"] };
    for (let x = 79; x < 85; x++) {
      for (let y = 28; y < 44; y += 3) {
        const level = await sketch(rows, thing("Lead", { x, y, width: 2, height: 2 }));
        const { targets } = explore(level, options);
        expect(targets[1].reached, `the upgrade at ${x}, ${y}`).toBe(true);
      }
    }
  });
});

describe("the report", () => {
  it("gives the nearest point to a miss, and inputs that lead there", async () => {
    const level = await sketch(["######", "#P #c#", "######"]);
    const report = explore(level);
    const [{ reached, inputs, nearest }] = report.targets;
    expect({ reached, inputs }).toEqual({ reached: false, inputs: undefined });
    expect(nearest.distance).toBe(CELL + 4);
    const { hero } = replay(level, report, nearest.inputs);
    expect([hero.x + hero.width / 2, hero.y + hero.height / 2]).toEqual([nearest.x, nearest.y]);
  });

  it("shades each open cell once, and nothing beyond a wall", async () => {
    const { area } = explore(await sketch(["#######", "#   # #", "#P  #c#", "#######"]), {
      traps: true,
    });
    expect(area).toEqual([{ x: CELL, y: CELL, width: 3 * CELL, height: 2 * CELL }]);
  });

  it("reaches a solid target by standing against it", async () => {
    const chest = thing("chest", { x: 48, y: 16, width: 16, height: 16 }, { solid: true });
    expect(reachesAll(await sketch(["#####", "#P  #", "#####"], chest))).toBe(true);
  });

  it("is the same from a copy of the level, and can itself be posted", async () => {
    const level = await sketch(CLIFF);
    const report = exploreLevel(level, { markup: SIDE });
    expect(structuredClone(exploreLevel(structuredClone(level), { markup: SIDE }))).toEqual(report);
  });

  it.each([{ maxStates: 50 }, { maxMegabytes: 0.01 }])("says when %o runs out", async (budget) => {
    const report = exploreLevel(await sketch(BARE_CLIFF), { markup: SIDE, ...budget });
    expect(report).toMatchObject({ complete: false, traps: [] });
    expect(report.states).toBeLessThanOrEqual(50);
  });

  it("tells of its progress, and ends with what that throws", async () => {
    const heard = [];
    const onProgress = (progress) => {
      if (heard.push(progress) === 2) throw new Error("Enough");
    };
    const level = await sketch(GAP);
    expect(() => exploreLevel(level, { markup: SIDE, onProgress })).toThrow("Enough");
    expect(heard[1]).toMatchObject({ stage: "targets", reached: 0, targets: 1 });
    expect(heard[1].states).toBeGreaterThan(heard[0].states);
  });

  it("puts a much larger player's feet on the start", async () => {
    const level = await sketch(["     ", "     ", "     ", "     ", " P G ", "#####"]);
    expect(explore(level, { player: { height: 70 } }).player.y).toBe(5 * CELL - 70);
  });
});

describe("choosing targets", () => {
  const ROOM = ["#######", "#P cKG#", "#######"];
  const kindsOf = (level, options) =>
    exploreLevel(level, { markup: SIDE, maxStates: 1, ...options }).targets.map(
      ({ object, kind }) => `${object.class || object.name} ${kind}`,
    );

  it("goes by what objects are called", async () => {
    const box = { x: 20, y: 20, width: 4, height: 4 };
    const wanted = {
      pickup: ["RedGem", "health_potion", "Moneda", "Berries", "Chest"],
      checkpoint: ["SavePoint"],
      goal: ["Exit", "level_end", "Flag", "finish line"],
    };
    const others = ["Enemy", "KeyDoor", "coin_block", "Bridge end", "GoldMonster", "Lamp"];
    const names = [...Object.values(wanted).flat(), ...others];
    const level = await sketch(["####", "#P #", "####"], ...names.map((name) => thing(name, box)));
    const expected = Object.entries(wanted).flatMap(([kind, list]) =>
      list.map((name) => `${name} ${kind}`),
    );
    expect(kindsOf(level)).toEqual(expected);
  });

  it("takes classes, names and objects", async () => {
    const level = await sketch(ROOM);
    const targets = ["COIN", "start", ...objectsOf(level, "checkpoint")];
    expect(kindsOf(level, { targets })).toEqual([
      "coin pickup",
      "checkpoint checkpoint",
      "start goal",
    ]);
  });

  it("takes the text of a property, where no class or name is that", async () => {
    const box = { x: 20, y: 20, width: 4, height: 4 };
    const shrine = thing("shrine", box, { gives: "wings", needs: "coin" });
    const level = await sketch(ROOM, shrine);
    expect(kindsOf(level, { targets: ["wings"] })).toEqual(["shrine goal"]);
    expect(kindsOf(level, { targets: ["coin"] })).toEqual(["coin pickup"]);
  });

  it.each([
    [{ targets: ["coins"] }, /targets must be .*"coin", "checkpoint", "goal".*got "coins"/],
    [{ targets: "coin" }, /targets must be a list/],
    [{ targets: [{ x: 0, y: 0 }] }, /the level's own objects/],
    [{ upgrades: { boots: {} } }, /got "boots"/],
    [{ upgrades: { coin: { airJumps: -1 } } }, /airJumps/],
    [{ player: { gravity: "much" } }, /gravity/],
    [{ player: { width: 200 } }, /A player of 200 × 14 does not fit at/],
    [{ player: { steering: "velocity" } }, /player.steering/],
    [{ markup: { view: "topDown" }, player: { topSpeed: 1e-6 } }, /topSpeed must be at least/],
    [{ maxStates: 0 }, /maxStates/],
    [{ markup: { view: "isometric" } }, /markup.view/],
  ])("refuses %j", async (options, message) => {
    const level = await sketch(ROOM);
    const attempt = () => exploreLevel(level, { markup: SIDE, ...options });
    expect(attempt).toThrow(RangeError);
    expect(attempt).toThrow(message);
  });
});
