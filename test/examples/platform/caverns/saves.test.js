import { objectsOf } from "abut/levels";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Game } from "../../../../examples/caverns/rules/game.ts";
import {
  loadProgress,
  newProgress,
  saveProgress,
} from "../../../../examples/caverns/rules/progress.ts";
import { CELL, editedMap, map, standAt, thingsIn } from "./caves.js";

let stored;
beforeEach(() => {
  stored = null;
  vi.stubGlobal("localStorage", {
    getItem: () => stored,
    setItem(_, text) {
      stored = text;
    },
  });
});
afterEach(() => vi.unstubAllGlobals());

const played = new Game(map);
const [gem, otherGem] = thingsIn(played, "Cave_Mouth", "Gem");
const [heart] = thingsIn(played, "Cave_Mouth", "Heart");
const [shrine] = thingsIn(played, "Glowcap_Grove", "Shrine");
const [checkpoint] = thingsIn(played, "Crossroads", "Checkpoint");
for (const thing of [gem, otherGem, heart, shrine, checkpoint]) standAt(played, thing);

const roomOf = (project, name) => project.levels.find(({ identifier }) => identifier === name);
const isAt = (game, { id }) =>
  game.world.overlapping(game.hero).some(({ data }) => data?.id === id);

function resume(onMap) {
  expect(saveProgress(played.progress)).toBe(true);
  return new Game(onMap, loadProgress());
}

test("everything in the map has an id of its own to be saved by", () => {
  const ids = [...objectsOf(played.level).map(({ id }) => id), ...map.levels.map(({ iid }) => iid)];
  expect(new Set(ids).size).toBe(ids.length);
});

test("a saved game goes on from its checkpoint, with what was found", () => {
  const game = resume(map);
  expect(isAt(game, checkpoint)).toBe(true);
  expect(game.progress).toEqual(played.progress);
  expect([game.hero.options.airJumps, game.health, game.count("Gem").found]).toEqual([1, 5, 2]);
  expect(game.world.triggers.map(({ data }) => data.id)).not.toContain(gem.id);
});

describe("on a changed map", () => {
  test("it follows a checkpoint that was moved, in a room that was moved, renamed and rebuilt", async () => {
    const changed = await editedMap((project) => {
      for (const level of project.levels) level.worldX += 960;
      const room = roomOf(project, "Crossroads");
      room.identifier = "Junction";
      const [things, rock] = room.layerInstances;
      things.entityInstances.find(({ iid }) => iid === checkpoint.id).px[0] += 3 * CELL;
      rock.intGridCsv[13 * rock.__cWid + 15] = 1;
      project.levels.reverse();
    });
    const game = resume(changed);
    expect(game.room.name).toBe("Junction");
    expect(game.hero.x).toBe(played.hero.x + 960 + 3 * CELL);
    expect([game.hero.options.airJumps, game.count("Gem").found]).toEqual([1, 2]);
    expect(() => game.world.restore(played.world.snapshot()), "a snapshot").toThrow(/terrain/);
  });

  test("it begins at the start if its checkpoint is gone, and keeps the ability of a lost shrine", async () => {
    const gone = [checkpoint.id, shrine.id, gem.id];
    const changed = await editedMap(({ levels }) => {
      for (const [things] of levels.map((level) => level.layerInstances)) {
        things.entityInstances = things.entityInstances.filter(({ iid }) => !gone.includes(iid));
      }
    });
    const game = resume(changed);
    expect(game.room.name).toBe("Cave_Mouth");
    expect(game.hero.options.airJumps).toBe(1);
    expect(game.count("Gem")).toEqual({ found: 1, total: played.count("Gem").total - 1 });
    expect(game.progress.found, "in case the gem comes back").toContain(gem.id);
  });
});

describe("storage", () => {
  const saveWith = (changes) => JSON.stringify({ ...newProgress(), ...changes });

  test("that is empty has no game", () => {
    expect(loadProgress()).toBeUndefined();
  });

  test.each([
    "",
    "null",
    "[]",
    saveWith({}).slice(0, -9),
    saveWith({ found: "all" }),
    saveWith({ visited: [3] }),
    saveWith({ checkpoint: null }),
    saveWith({ ticks: -1 }),
  ])("that holds %j is refused, and left as it is", (text) => {
    stored = text;
    expect(loadProgress).toThrow();
    expect(stored).toBe(text);
  });

  test("may name abilities that the game does not have", () => {
    stored = saveWith({ abilities: ["constructor", "dash", "flight"] });
    expect(loadProgress().abilities).toEqual(["dash"]);
  });

  test("that is full or absent only fails to save", () => {
    localStorage.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    expect(saveProgress(newProgress())).toBe(false);
    vi.stubGlobal("localStorage", null);
    expect(saveProgress(newProgress())).toBe(false);
  });
});
