import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { guessMarkup, loadLevel, objectsOf } from "abut/levels";
import { exploreLevel } from "abut/navigation";
import { readLevel } from "abut/node";
import { imageMeta } from "image-meta";
import { expect, it } from "vitest";
import { corpusFolder, describeWith, superTuxFolder } from "../../support/corpus.js";
import { falseProofs } from "./support.js";

const world1 = join(superTuxFolder, "levels/world1");
/** Ample for every level that can be finished here. */
const MOST_STATES = 40_000;
/** Pixels a tick at which Tux leaves an enemy's head, with jump held. */
const BOUNCE = 520 / 60;

const bouncingOn = (className) => (level) => ({
  prepare(world) {
    for (const { x, y, width, height } of objectsOf(level, className)) {
      world.addSolid({ x, y, width, height, spring: { velocityY: -BOUNCE } });
    }
  },
});
const removing = (className) => () => ({
  markup: { material: (thing) => (thing.class === className ? "none" : undefined) },
});

/** The levels whose end needs what only the game does, each with a stand-in for that. */
const NEEDS = {
  "above_arctic_skies.stl": bouncingOn("flyingsnowball"),
  "between_glaciers.stl": removing("unstable_tile"),
  "icy_valley.stl": bouncingOn("flyingsnowball"),
  "miyamoto_monument.stl": removing("weak_block"),
};

describeWith([world1], "finishing SuperTux's first world", () => {
  // Their pictures have no bearing on play, and decoding them would take most of the time.
  const host = {
    resolve: (from, relative) => join(dirname(from), relative),
    read: async (path) => readFileSync(path),
    decodeImage: async (bytes) => ({ ...imageMeta(bytes), data: new Uint8Array(0) }),
  };
  const endsOf = (level) =>
    objectsOf(level, "sequencetrigger").filter(
      ({ properties }) => properties.sequence === "endsequence",
    );

  function reachesEnd(level, changes) {
    const options = { targets: endsOf(level), traps: false, maxStates: MOST_STATES, ...changes };
    const report = exploreLevel(level, options);
    expect(falseProofs(level, report, options)).toEqual([]);
    return report.targets.some(({ reached }) => reached);
  }

  it("reaches the end of 20 of the 24 levels that have one", async () => {
    const ends = {};
    for (const name of readdirSync(world1).filter((file) => file.endsWith(".stl"))) {
      const level = await loadLevel(join(world1, name), { host });
      if (endsOf(level).length > 0) ends[name] = reachesEnd(level);
    }
    expect(Object.keys(ends)).toHaveLength(24);
    expect(Object.keys(ends).filter((name) => !ends[name])).toEqual(Object.keys(NEEDS));
  });

  it("takes a level that was posted to a worker, with its slopes and hitboxes", async () => {
    const level = await loadLevel(join(world1, "23rd_airborne.stl"), { host });
    const posted = structuredClone(level);
    const ticksIn = (copy) => exploreLevel(copy, { maxStates: 2000 }).ticks;
    expect(ticksIn(posted)).toBe(ticksIn(level));
  });

  it.each(Object.keys(NEEDS))("and of %s, given what it needs", async (name) => {
    const level = await loadLevel(join(world1, name), { host });
    expect(reachesEnd(level, { ...NEEDS[name](level), maxStates: 5 * MOST_STATES })).toBe(true);
  });
});

describeWith([corpusFolder], "exploring real levels", () => {
  it.each([
    "ldtk/samples/Typical_2D_platformer_example.ldtk",
    "ldtk/samples/Typical_TopDown_example.ldtk",
    "tiled/tiled-examples/sticker-knight/map/sandbox.tmx",
  ])("every proof replays in %s", async (file) => {
    const level = await readLevel(join(corpusFolder, file));
    const options = { markup: guessMarkup(level), traps: false, maxStates: MOST_STATES };
    const report = exploreLevel(level, options);
    expect(report.targets.some(({ reached }) => reached)).toBe(true);
    expect(falseProofs(level, report, options)).toEqual([]);
  });
});
