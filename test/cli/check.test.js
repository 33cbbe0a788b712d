import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ABILITIES, HERO } from "../../examples/caverns/rules/hero.ts";
import { root } from "../../scripts/source-alias.js";
import { decodeImage } from "../../src/node/decode-image.ts";
import { startGame } from "../examples/platform/games.js";
import { replay, sketch, sketchText } from "../navigation/explore/support.js";
import { abut, folderOf } from "./play-process.js";

const GOOD = ["########", "#P c  G#", "########"];
/** A pit that is too deep lies before the goal, and a coin is walled in. */
const BAD = [
  "          ",
  " P     G  ",
  ...Array(2).fill("###  #####"),
  "###  ##c##",
  ...Array(2).fill("###  #####"),
  "##########",
];
const CLIFF = ["#####", "#  G#", ...Array(4).fill("#  ##"), "#PB##", "#####"];

function levels(files) {
  const maps = { good: GOOD, bad: BAD, cliff: CLIFF };
  const texts = Object.entries(maps).map(([name, rows]) => [`${name}.tmx`, sketchText(rows)]);
  return folderOf({ ...Object.fromEntries(texts), ...files });
}

const check = (folder, ...parameters) => abut(folder, "check", "--view=side", ...parameters);

describe("abut check", () => {
  it("passes a good level", () => {
    const { status, stdout } = check(levels(), "good.tmx");
    expect(status).toBe(0);
    expect(stdout).toMatch(/^good.tmx: passed\n {2}Reached 1 of 1 goal, 1 of 1 pickup\./);
    expect(stdout).toContain("No trap was found.");
  });

  it("fails with 3 for a miss or a trap, and says where each is", () => {
    const folder = levels();
    const { status, stdout } = check(folder, "bad.tmx", "good.tmx");
    expect(status).toBe(3);
    expect(stdout).toMatch(/Not found: coin.* at 116, 68; came within 36 px/);
    expect(stdout).toMatch(/Trap: 32 × 14 px at 48, 98/);
    expect(stdout).toContain("good.tmx: passed");
    expect(check(folder, "bad.tmx", "--target=goal").status).toBe(3);
    expect(check(folder, "bad.tmx", "--target=goal", "--no-traps").status).toBe(0);
  });

  it("warns where it guesses other walls than the rules give", () => {
    const text = sketchText(GOOD).replaceAll('name="solid"', 'name="Blocking"');
    const folder = levels({ "guessed.tmx": text });
    const warns = (...parameters) => check(folder, ...parameters).stderr.includes("is guessed");
    expect(check(folder, "guessed.tmx").stderr).toContain('what blocks on "Blocking" is guessed');
    expect(warns("guessed.tmx", "--material=Blocking=solid")).toBe(false);
    expect(warns("good.tmx")).toBe(false);
  });

  it("prints proofs that replay as JSON, and goes on after a bad file", async () => {
    const { status, stdout } = check(levels(), "--json", "lost.tmx", "good.tmx");
    const [lost, good] = stdout.trim().split("\n").map(JSON.parse);
    expect([status, lost.file, typeof lost.error]).toEqual([1, "lost.tmx", "string"]);
    expect(good).toMatchObject({ passed: true, complete: true, view: "side", traps: [] });
    const goal = good.targets.find(({ kind }) => kind === "goal");
    const inputs = goal.inputs.flatMap(({ ticks, ...input }) => Array(ticks).fill(input));
    const { hero } = replay(await sketch(GOOD), { player: good.player, targets: [] }, inputs);
    expect(hero.x + hero.width).toBeGreaterThan(goal.x);
  });

  it("takes the player from a preset, a file or upgrades", () => {
    const folder = levels({ "hero.json": '\uFEFF{ "airJumps": 1 }' });
    const statusWith = (...options) => check(folder, "cliff.tmx", "--no-traps", ...options).status;
    expect(statusWith()).toBe(3);
    expect(statusWith("--preset=modern")).toBe(0);
    expect(statusWith("--player=hero.json")).toBe(0);
    expect(statusWith('--upgrades={"Boots":{"airJumps":1}}')).toBe(0);
  });

  it("goes by --view, --material and --markup", () => {
    const folder = levels();
    const passesWith = (option) => check(folder, "cliff.tmx", option).status === 0;
    expect(passesWith("--view=top-down")).toBe(true);
    expect(passesWith("--material=solid=ladder")).toBe(true);
    expect(passesWith('--markup={"layers":{"solid":"ladder"}}')).toBe(true);
  });

  it("says when its budget ran out", () => {
    const { status, stdout } = check(levels(), "bad.tmx", "--max-states=20");
    expect(status).toBe(3);
    expect(stdout).toMatch(/The budget ran out at (1\d|20) states/);
    expect(stdout).not.toContain("No trap was found");
  });

  it("checks the maps of a world as one, and names the room of a miss", () => {
    const maps = ["west", "east"].map((name, at) => ({
      fileName: `${name}.tmx`,
      x: 64 * at,
      y: 0,
    }));
    const folder = levels({
      "west.tmx": sketchText(["####", "#P  ", "####"]),
      "east.tmx": sketchText(["####", " G#c", "####"]),
      "a.world": JSON.stringify({ type: "world", maps }),
    });
    const { status, stdout } = check(folder, "a.world");
    expect(status).toBe(3);
    expect(stdout).toContain("Reached 1 of 1 goal, 0 of 1 pickup.");
    expect(stdout).toMatch(/Not found: coin at 116, 20 in "east/);
  });

  it("checks adjoining maps one by one if each has a player, unless upgrades join them", () => {
    const maps = ["one", "two"].map((name, at) => ({
      fileName: `${name}.tmx`,
      x: 128 * at,
      y: 0,
    }));
    const world = JSON.stringify({ type: "world", maps });
    const stage = sketchText(GOOD).replace('"start"', '"Player"');
    const folder = levels({ "one.tmx": stage, "two.tmx": stage, "a.world": world });
    expect(check(folder, "a.world").stdout.match(/: passed/g)).toHaveLength(2);
    expect(check(folder, "a.world", '--upgrades={"coin":{}}').stdout).toContain("1 of 2 goals");
  });

  it("warns of a misspelt option, and says when a level has none of the named targets", () => {
    const words = ['--player={"jumpspeed":1,"x":20}', '--upgrades={"coin":{"Dash":true}}'];
    const run = check(levels(), "good.tmx", "cliff.tmx", "--target=coin", ...words);
    expect(run.stderr.match(/"\w+" is no option/g)).toEqual([
      '"jumpspeed" is no option',
      '"Dash" is no option',
    ]);
    expect(run.stdout).toMatch(/cliff.tmx: passed\n {2}It has none of the objects that --target/);
  });

  it("draws what was reached brighter than the rest, and marks each outcome", async () => {
    const folder = levels();
    check(folder, "bad.tmx", "--map=out.png");
    const { width, data } = await decodeImage(readFileSync(folder.path("out.png")));
    const scale = width / (BAD[0].length * 16);
    const colorAt = (x, y) => {
      const at = 4 * (Math.round(y * scale) * width + Math.round(x * scale));
      return [...data.subarray(at, at + 3)];
    };
    expect(colorAt(64, 60)[2]).toBeGreaterThan(colorAt(20, 60)[2] + 30);
    expect(colorAt(120, 72), "the cross on the coin").toEqual([0xff, 0x4d, 0x5e]);
    expect(colorAt(64, 98), "the trap's edge").toEqual([0xff, 0xb0, 0x20]);
    expect(colorAt(120 + 8 * Math.SQRT1_2, 24), "the goal's ring").toEqual([0x4c, 0xf0, 0x8a]);
  });

  it.each([
    [["--target=coins"], /"coin", "goal".*got "coins"/],
    [["cliff.tmx", "--target=coins", "--no-traps"], /no level has an object called "coins"/],
    [["--player=lost.json"], /cannot be read as JSON/],
    [['--player={"gravity":"much"}'], /gravity/],
    [["--preset=mario"], /sonic/],
    [["--max-states=few"], /whole number/],
    [["--map=good.tmx"], /one of the level's own files/],
  ])("refuses %j as bad usage", (options, message) => {
    const { status, stderr } = check(levels(), "good.tmx", ...options);
    expect(stderr).toMatch(message);
    expect(status).toBe(2);
  });
});

describe("abut check on the examples", () => {
  function expectAllReached(file, ...options) {
    const run = abut(folderOf({}), "check", join(root, "examples", file), "--json", ...options);
    const { targets, traps, complete } = JSON.parse(run.stdout);
    expect(targets.length).toBeGreaterThan(10);
    expect(targets.filter(({ reached }) => !reached).map(({ x, y }) => [x, y])).toEqual([]);
    expect([run.status, complete, traps.length]).toEqual([0, true, 0]);
  }

  it.each(["meadow", "loop"])("reaches everything in %s with its own hero", async (name) => {
    const { hero } = await startGame(name);
    const player = JSON.stringify({ ...hero.options, x: hero.x, y: hero.y });
    expectAllReached(`${name}/public/${name}.tmx`, "--player", player, "--no-traps");
  });

  it("reaches everything in Caverns, whose hero gains abilities and shoots cracked blocks away", () => {
    const CRACKED = 5;
    const flags = {
      player: HERO,
      upgrades: ABILITIES,
      markup: { byId: { Rock: { none: [CRACKED] } } },
    };
    const words = Object.entries(flags).flatMap(([name, value]) => [
      `--${name}`,
      JSON.stringify(value),
    ]);
    expectAllReached("caverns/public/caverns.ldtk", ...words, "--no-traps");
  });

  // Battery's own robot needs a crate, which takes `prepare`: see test/examples/platform/check.test.js.
  it.each(["battery/public/battery.tmx", "orchard/public/orchard.json"])(
    "reaches everything in %s with no options",
    (file) => expectAllReached(file),
  );
});
