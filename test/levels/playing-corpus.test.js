import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadLevel, playerOptions, toPlatformWorld } from "abut/levels";
import { readLevel } from "abut/node";
import { expect, it } from "vitest";
import { imageSize } from "../../src/levels/reading/images.ts";
import { corpusFolder, describeWith, superTuxFolder } from "../support/corpus.js";
import { seededRandom } from "../support/random.js";
import { crossings, replay } from "./crossing.js";

const readJson = (path) => JSON.parse(readFileSync(path));

function filesIn(folder, ending) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => join(folder, name));
}

/** Plays three characters at random, putting back those that fall out or are crushed. */
function playAtRandom(level) {
  const random = seededRandom(7);
  const world = toPlatformWorld(level);
  const options = playerOptions(level, world);
  const heroes = [0, 1, 2].map(() => world.addCharacter(options));
  const { terrain } = world;
  const seen = { moved: false, landed: false, inside: false };
  world.on("land", () => {
    seen.landed = true;
  });
  for (let tick = 0; tick < 900; tick++) {
    for (const { input } of heroes) {
      if (random.chance(0.04)) input.moveX = random.whole(-1, 1);
      if (random.chance(0.02)) input.moveY = random.pick([-1, 0, 0, 1]);
      if (random.chance(0.06)) input.jump = !input.jump;
    }
    world.step();
    for (const hero of heroes) {
      const { x, y, width, height, active } = hero;
      // Coming to rest afloat is a landing too: one level is all water.
      seen.landed ||= hero.wet && y === hero.previousY;
      seen.moved ||= x !== options.x;
      seen.inside ||= active && world.overlapsSolid(x, y, width, height);
      if (!active || y > terrain.y + terrain.height) hero.setPosition(options.x, options.y);
    }
  }
  return seen;
}

/** Returns how many levels were played, and what went wrong on which. */
async function playAll(files, read = readLevel) {
  const faults = [];
  let played = 0;
  for (const file of files) {
    const first = await read(file);
    if (first.orientation !== "orthogonal") continue;
    const others = first.format === "ldtk" ? first.siblings.slice(1) : [];
    for (const name of [undefined, ...others]) {
      const level = name ? await read(file, { level: name }) : first;
      const { moved, landed, inside } = playAtRandom(level);
      played++;
      if (inside) faults.push(`${file} ${level.name}: inside a solid`);
      if (!moved) faults.push(`${file} ${level.name}: never moved`);
      if (!landed) faults.push(`${file} ${level.name}: never landed`);
    }
  }
  return { played, faults };
}

describeWith([corpusFolder], "playing real levels", () => {
  it.each(Object.entries(crossings))("a recorded input crosses %s", async (file, { climbs }) => {
    const level = await readLevel(join(corpusFolder, file));
    const recording = readJson(new URL("crossings.json", import.meta.url))[file];
    const { lost, share, climbed } = replay(level, recording);
    const advice = "if movement was meant to change, see record-crossings.js";
    expect(lost, advice).toBe(false);
    expect(share, advice).toBeGreaterThan(0.5);
    if (climbs) expect(climbed, advice).toBeGreaterThan(level.tileHeight);
  });

  it("random characters move, land and stay out of solids on Tiled and LDtk maps", async () => {
    const names = Object.keys(readJson(join(corpusFolder, "expected.json")));
    const { played, faults } = await playAll(names.map((name) => join(corpusFolder, name)));
    expect(faults).toEqual([]);
    expect(played).toBeGreaterThan(100);
  });

  it("and on Jazz Jackrabbit levels", async () => {
    const { played, faults } = await playAll(filesIn(corpusFolder, ".j2l"));
    expect(faults).toEqual([]);
    expect(played).toBeGreaterThan(0);
  });
});

describeWith([superTuxFolder], "playing SuperTux's levels", () => {
  // Their pictures have no bearing on play, and decoding them would take most of the time.
  const host = {
    resolve: (from, relative) => join(dirname(from), relative),
    read: async (path) => readFileSync(path),
    decodeImage: async (bytes) => ({ ...imageSize(bytes), data: new Uint8Array(0) }),
  };

  it("random characters move, land and stay out of solids", async () => {
    const files = filesIn(join(superTuxFolder, "levels"), ".stl");
    const { played, faults } = await playAll(files, (file) => loadLevel(file, { host }));
    expect(faults).toEqual([]);
    expect(played).toBeGreaterThan(200);
  });
});
