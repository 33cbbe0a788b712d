import { loadWorldMap, objectsOf } from "abut/levels";
import { describe, expect, it } from "vitest";
import { memoryHost } from "../support/memory-host.js";
import { runPage } from "./run-page.js";

const CELL = 16;
const VALUES = { "#": 1, "%": 2 };
const CLASSES = {
  P: "Player",
  c: "Coin",
  B: "Boots",
  D: "Door",
  A: "Arrival",
  K: "Checkpoint",
  H: "Hound",
};
/** A second room, in which a hound is shut up. */
const KENNEL = [
  "############",
  "#        #H#",
  "#        ###",
  "#          #",
  "#          #",
  "#          #",
  "#          #",
  "#          #",
  "     A     #",
  "############",
];

/** A first room with these rows above its floor. */
function hall(...rows) {
  const air = Array(8 - rows.length).fill("#          #");
  return ["############", ...air, ...rows, "############"];
}

/** An LDtk level. An entity's id is its letter, so each letter is used once. */
function roomOf(sketch, index) {
  const [columns, rows] = [sketch[0].length, sketch.length];
  const letters = [...sketch.join("")];
  const grid = { __cWid: columns, __cHei: rows, __gridSize: CELL };
  const destination = { __identifier: "destination", __type: "EntityRef" };
  const entityInstances = letters.flatMap((letter, at) => {
    if (!CLASSES[letter]) return [];
    const px = [(at % columns) * CELL, Math.floor(at / columns) * CELL];
    const fieldInstances = letter === "D" ? [{ ...destination, __value: { entityIid: "A" } }] : [];
    const box = { px, width: CELL, height: CELL };
    return { __identifier: CLASSES[letter], iid: letter, defUid: 3, ...box, fieldInstances };
  });
  const intGridCsv = letters.map((letter) => VALUES[letter] ?? 0);
  return {
    identifier: `Room${index}`,
    iid: `room${index}`,
    worldX: index * columns * CELL,
    worldY: 0,
    pxWid: columns * CELL,
    pxHei: rows * CELL,
    layerInstances: [
      { ...grid, __identifier: "Entities", __type: "Entities", layerDefUid: 2, entityInstances },
      { ...grid, __identifier: "Walls", __type: "IntGrid", layerDefUid: 1, intGridCsv },
    ],
  };
}

async function start(sketch, storage = new Map()) {
  const intGridValues = ["rock", "cracked"].map((identifier, at) => ({
    value: at + 1,
    identifier,
    color: "#000000",
  }));
  const project = {
    jsonVersion: "1.5.3",
    worldLayout: "Free",
    defaultGridSize: CELL,
    defs: { layers: [{ uid: 1, intGridValues }] },
    levels: [sketch, sketch.join("").includes("H") ? hall() : KENNEL].map(roomOf),
  };
  const host = memoryHost({ "world.ldtk": project });
  const game = await runPage(
    "recipes.md",
    { width: 96, height: 96 },
    {
      loadWorldMap: (url) => loadWorldMap(url, { host }),
      localStorage: {
        getItem: (key) => storage.get(key) ?? null,
        setItem: storage.set.bind(storage),
      },
    },
  );
  game.play = (ticks, input = {}) => {
    Object.assign(game.hero.input, { moveX: 0, jump: false }, input);
    for (let tick = 0; tick < ticks; tick++) {
      game.chase();
      game.world.step();
      game.bumpHead();
      game.followHero();
    }
  };
  game.isSolid = (column, row) => game.world.overlapsSolid(column * CELL, row * CELL, CELL, CELL);
  return game;
}

describe("the recipes", () => {
  it("collect a coin once, and hide it", async () => {
    const { play, progress, renderer, level } = await start(hall("# P  c     #"));
    play(90, { moveX: 1 });
    play(90, { moveX: -1 });
    expect(progress.coins).toBe(1);
    expect([...renderer.hidden]).toEqual(objectsOf(level, "Coin"));
  });

  it("grant a double jump with the boots", async () => {
    const { play, world } = await start(hall("# P  B     #"));
    let airJumps = 0;
    world.on("airJump", () => airJumps++);
    const jumpTwice = () => {
      for (const jump of [true, false, true]) play(8, { jump });
      play(90);
    };
    jumpTwice();
    expect(airJumps).toBe(0);
    play(60, { moveX: 1 });
    jumpTwice();
    expect(airJumps).toBe(1);
  });

  it("shoot an enemy, and spare the hero", async () => {
    const { play, shoot, hero, hounds, enemies } = await start(hall("# P       H#"));
    shoot();
    play(30);
    expect([hero.active, hounds[0].active, enemies.size]).toEqual([true, false, 0]);
  });

  it("break cracked blocks by a shot and by the head, and no others", async () => {
    const { play, shoot, isSolid } = await start(
      hall("# %   #    #", "#          #", "# P  %#    #"),
    );
    const blocks = () => [isSolid(5, 8), isSolid(6, 8), isSolid(2, 6)];
    expect(blocks()).toEqual([true, true, true]);
    shoot();
    shoot();
    play(20);
    shoot();
    play(20);
    expect(blocks()).toEqual([false, true, true]);
    play(30, { jump: true });
    expect(blocks()).toEqual([false, true, false]);
  });

  it("keep the camera in the hero's room", async () => {
    const { play, hero, renderer } = await start(hall("#         P "));
    const border = 12 * CELL;
    play(5);
    expect(renderer.camera.x).toBe(border - 96);
    while (hero.x < border) play(1, { moveX: 1 });
    play(60);
    expect(renderer.camera.x).toBe(border);
  });

  it("send the hero through a door", async () => {
    const { play, hero, map } = await start(hall("# P D      #"));
    play(20, { moveX: 1 });
    expect(map.levelAt(hero.x, hero.y).name).toBe("Room1");
  });

  it("chase the hero up platforms, and knock it back", async () => {
    const sketch = hall(
      "# P        #",
      "####       #",
      "#          #",
      "#    ##    #",
      "#         H#",
    );
    const { play, hero, world } = await start(sketch);
    const { x } = hero;
    let touches = 0;
    world.on("touch", () => touches++);
    for (let tick = 0; tick < 600 && touches === 0; tick++) play(1);
    play(5);
    expect(touches).toBeGreaterThan(0);
    expect(hero.x).toBeLessThan(x);
  });

  it("load a saved game after the level has changed", async () => {
    const storage = new Map();
    const before = await start(hall("# P c B K  #"), storage);
    before.play(90, { moveX: 1 });

    const after = await start(hall("# K   B    #", "####       #", "#c       P #"), storage);
    expect(() => after.world.restore(before.world.snapshot())).toThrow(/terrain/);
    after.loadGame();
    after.play(10);
    expect(after.progress).toMatchObject({ coins: 1, checkpoint: "K" });
    expect(after.hero.options.airJumps).toBe(1);
    expect(after.renderer.hidden.size).toBe(2);
    expect(after.hero.y + after.hero.height).toBe(7 * CELL);
  });

  it("bring a swarm round a rock without stacking", async () => {
    const { swarmTo, rats } = await start(hall("# P        #"));
    for (let tick = 0; tick < 500; tick++) swarmTo({ x: 350, y: 50 });
    expect(rats.filter(({ x }) => x < 230)).toEqual([]);
    const cells = new Set(rats.map(({ x, y }) => `${Math.floor(x / 2)},${Math.floor(y / 2)}`));
    expect(cells.size).toBeGreaterThan(0.95 * rats.length);
  });
});
