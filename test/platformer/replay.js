// A recorded run that uses every feature of version 1. It makes its scene with exact arithmetic only, so that
// any difference between two engines is the library's.
import { Mask } from "abut";
import { PlatformWorld, presets, Terrain } from "abut/platformer";
import { seededRandom } from "../support/random.js";

const box = (x, y, width, height, material) => ({ x, y, width, height, material });

export function makeTerrain() {
  const terrain = new Terrain({ x: -64, y: -32, width: 800, height: 400 });
  const bowl = Mask.from(192, 96, (x, y) => (x - 95.5) * (x - 95.5) + y * y > 96 * 96);
  terrain.fill(box(-64, 300, 800, 68));
  terrain.fill({ x: 0, y: 204, mask: bowl });
  terrain.fill(box(300, 300, 80, 8, "ice"));
  terrain.fill(box(420, 220, 120, 80, "water"));
  terrain.fill(box(240, 140, 16, 160, "ladder"));
  terrain.fill(box(560, 250, 90, 4, "oneWay"));
  terrain.fill(box(660, 290, 20, 10, "hurt"));
  terrain.fill({ ...box(700, 200, 8, 100), plane: 1 });
  return terrain;
}

export function makeWorld() {
  const world = new PlatformWorld({ terrain: makeTerrain() });
  const wedge = Mask.from(40, 20, (x, y) => 2 * y >= 39 - x);
  const path = [
    { x: 280, y: 270, wait: 9 },
    { x: 371, y: 200, ticks: 50 },
    { x: 300, y: 150 },
  ];
  world.addSolid({ x: 280, y: 270, mask: wedge, path, mode: "loop", speed: 1.3, crush: "stop" });
  world.addSolid({ ...box(440, 216, 48, 8), float: true });
  world.addSolid({ ...box(560, 296, 60, 8), beltSpeed: -0.7 });
  world.addSolid({ ...box(210, 292, 12, 8), trigger: true, spring: { velocityY: -7 } });
  world.addPlaneSwitcher({ x: 640, y: 0, dy: 300 });
  [presets.batteryCheck, presets.sonic, presets.superTux, presets.jazz].forEach((preset, index) => {
    for (const x of [80, 330, 450]) world.addCharacter({ ...preset, x: x + index * 9, y: 100 });
  });
  for (const y of [280, 260]) {
    world.addCharacter({ x: 390, y, width: 16, height: 16, solid: true, pushable: true });
  }
  return world;
}

/** The input depends on the tick alone, so a restored world can be played on. */
export function play(world, ticks) {
  for (let count = 0; count < ticks; count++) {
    const random = seededRandom(world.tick * 7919);
    for (const character of world.characters) {
      const { input, options, active } = character;
      if (options.solid) continue;
      if (!active) character.setPosition(random.whole(0, 600), 0);
      if (random.chance(0.03)) input.moveX = random.pick([-1, 1, 0.3]);
      if (random.chance(0.03)) input.moveY = random.pick([-1, 0, 0, 1]);
      if (random.chance(0.05)) input.jump = !input.jump;
      if (random.chance(0.005)) character.groundSpeed = random.between(-30, 30);
    }
    const hole = box(random.whole(0, 700), random.whole(280, 300), 9, 9);
    if (random.chance(0.02)) world.terrain[random.pick(["fill", "erase"])](hole);
    if (random.chance(0.005)) world.remove(random.pick(world.characters));
    if (random.chance(0.005)) world.addCharacter({ x: random.whole(0, 600), y: 0, data: "late" });
    world.step();
  }
  return world;
}

export function finalBytes() {
  return [...play(makeWorld(), 2000).snapshot()];
}

/** What a game sees of the recorded run: on each tick, every event, position and velocity. */
export function observedRun() {
  const world = makeWorld();
  const seen = [];
  for (const name of "stuck crushed jump land splash damage drowned touch".split(" ")) {
    world.on(name, (...details) => seen.push([name, ...details.map((each) => each.id ?? each)]));
  }
  while (world.tick < 2000) {
    play(world, 1);
    for (const { id, x, y, velocityX, velocityY } of [...world.characters, ...world.solids]) {
      seen.push([id, x, y, velocityX, velocityY]);
    }
  }
  return seen.join("\n");
}
